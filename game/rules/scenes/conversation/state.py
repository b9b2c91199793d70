"""A party's world, and the changes that its verbs and systems share."""

from functools import cached_property

from game.rules.scenes.components import LastSeen
from game.rules.scenes.conversation import components as c
from game.rules.scenes.conversation import logic
from game.rules.scenes.conversation.dealing import dealt
from game.rules.scenes.conversation.script import Script
from game.rules.scenes.state import KindState
from game.scene.components import SCENE, Place


class Party(KindState):
    @cached_property
    def script(self) -> Script:
        return Script(self.setting)

    @property
    def soiree(self) -> c.Soiree:
        return self.world.get(SCENE, c.Soiree)

    def deal(self) -> None:
        self.learn_the_plan()
        super().look_around()  # The whole house stays in view, so once is enough.
        for id in (*self.script.traits, *self.script.tables):
            self.learn(id)
        self.world.put(SCENE, c.Soiree(self.numbers["evening"]))
        for id, part in dealt(self.script, self.numbers, self.dice):
            self.world.put(id, part)
        for id, guest in self.script.guests.items():
            self.settle(id, guest.room, (self.numbers["notice"], self.numbers["stay"][1]))
            if guest.gossip:
                self.world.put(id, c.Gossips())

    def check_loaded(self) -> None:
        world, script = self.world, self.script
        for id, part in dealt(script, self.numbers, self.dice):
            if not isinstance(part, c.Noted) and world.find(id, type(part)) != part:
                raise ValueError("the party is not the one that its seed deals")
        guests = {id for id in script.guests if self.room_of(id) and self.knows(id)}
        traits = {clue.trait for clue in self.soiree.clues}
        traits |= {trait for _, noted in world.each(c.Noted) for trait in noted.traits}
        if guests != {*world.by_id(c.Leaving), *script.guests} or traits - set(script.traits):
            raise ValueError("its guests or their traits are not those of this party")

    def suppose(self) -> None:
        self.world.remove(SCENE, c.Sale)
        for id, noted in self.world.each(c.Noted):
            self.world.remove(id, c.Nature)
            if not self.leaving(id):
                self.world.remove(id, c.Leaving)
            if not noted.sounded:
                self.world.remove(id, c.Keeps)

    def sees_into(self, room: str) -> bool:
        return True

    def look_around(self) -> None:
        for id in self.people_in(self.here):
            self.note_traits(id, *(key for key, row in self.script.traits.items() if row.plain))

    def noted(self, guest: str) -> c.Noted:
        return self.world.get(guest, c.Noted)

    def note_traits(self, guest: str, *traits: str) -> None:
        known = self.noted(guest).traits
        if not self.supposing and (new := [id for id in traits if id not in known]):
            real = self.world.get(guest, c.Nature).traits
            self.world.change(guest, c.Noted, traits=known | {id: real[id] for id in new})

    def leads(self) -> dict[str, c.Keeps]:
        """The clues that guests are known to keep, and have yet to tell."""
        kept = self.world.each(c.Keeps)
        return {id: x for id, x in kept if self.noted(id).sounded and not self.noted(id).told}

    def has_rumour(self, guest: str) -> bool:
        return self.knows(self.script.rumour_of[guest]) and not self.noted(guest).stale

    def could_be(self, role: logic.Form, guest: str) -> bool:
        """By the clues about that one person alone. Putting clues together is the player's job."""
        known, soiree = self.noted(guest).traits, self.soiree
        clash = any(form == role and known.get(id, says) != says for form, id, says in soiree.clues)
        return not clash and not (role == "seller" and guest in soiree.cleared)

    def pairs(self) -> list[logic.Pair]:
        return logic.pairs_at({id: at.table for id, at in self.world.each(c.Noted)})

    def earshot(self, guest: str) -> tuple[str, ...]:
        """Who else hears what is said to a guest."""
        return tuple(id for id in self.people_in(self.room_of(guest)) if id != guest)

    def confidant(self, guest: str) -> str:
        """Whom they are known to be saving a clue for, if anyone."""
        lead = self.leads().get(guest)
        return lead.other if lead and lead.way == "meeting" else ""

    def gossips_by(self, guest: str, other: str) -> tuple[str, ...]:
        return tuple(x for x in self.earshot(guest) if x != other and self.world.has(x, c.Gossips))

    def has_met(self, guest: str) -> bool:
        """Whether they are with the one they would tell, and no other gossip is by."""
        other = self.confidant(guest)
        return other in self.earshot(guest) and not self.gossips_by(guest, other)

    def add_talk(self, amount: int) -> None:
        talk = min(max(0, self.soiree.talk + amount), self.numbers["talk"])
        self.world.change(SCENE, c.Soiree, talk=talk)

    def settle(self, guest: str, room: str, stay: tuple[int, int]) -> None:
        """For a number of turns in that range. Then they go next door, with a pull towards home."""
        self.world.put(guest, Place(room))
        self.world.put(guest, LastSeen(room))
        self.world.remove(guest, c.Leaving)
        if not self.supposing:
            chance, home = self.dice.stream(guest, self.turn), self.script.guests[guest].room
            ways = [step.end for step in self.building.steps_from(room)]
            to = chance.pick(ways + [self.building.towards(room, home)] * (room != home))
            self.world.put(guest, c.Leaving(to, self.turn + chance.pick(range(*stay))))

    def leaving(self, guest: str) -> c.Leaving | None:
        """Their next move, once it shows."""
        move = self.world.find(guest, c.Leaving)
        return move if move and move.turn - self.turn <= self.numbers["notice"] else None

    def clue_words(self, clue: logic.Clue) -> tuple[str, str]:
        """The key of its note, and the map's words for its trait."""
        row = self.script.traits[clue.trait]
        if clue.form == "pair":
            return ("alike", self.label(clue.trait)) if clue.value else ("unlike", row.has)
        return clue.form, row.has if clue.value else row.lacks
