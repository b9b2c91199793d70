"""The deal, and the questions that verbs, systems and the view ask of an infiltration."""

from itertools import cycle
from typing import Any

from game.rules.scenes.components import LastSeen
from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration.components import CLUES, GUARD, KEY, PRIZES, VAULT
from game.rules.scenes.infiltration.events import DayNews
from game.rules.scenes.infiltration.premises import Workplace, listed
from game.rules.scenes.state import KindState
from game.scene.actor import Actor, Attempt
from game.scene.components import PLAYER, SCENE, Carried, Place, Stowed
from game.scene.state import Unlisted, refuse

ANSWERS = ("bluff", "explain", "cite")
SUBJECTS: tuple[Any, ...] = (*PRIZES, *PRIZES, "staff", *PRIZES, "staff")


class Infiltration(KindState):
    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.place = Workplace(self.setting)
        self.numbers = self.book.numbers_at(self.terms.security)
        for key, knack in self.numbers["knacks"].items():
            if self.terms.visitor.bonuses.get(knack["skill"], 0) >= self.numbers["knack_at"]:
                self.numbers[key] += knack["adds"]
        self.rounds = {id: self.place.round(id) for id in self.setting.people}

    def deal(self) -> None:
        place, world, chance = self.place, self.world, self.dice.stream("deal")
        self.learn_the_plan()
        for id in (*self.setting.people, *place.outfits, *place.errands, *place.papers):
            self.learn(id)
        world.put(PLAYER, c.Cover(place.worn[0]))
        self.pick_up(place.worn[0])
        for id, rooms in self.rounds.items():
            world.put(id, c.OnRound(step := chance.below(len(rooms))))
            world.put(id, Place(rooms[step]))
        for id, subject in zip(chance.shuffled(place.sources), cycle(SUBJECTS)):
            world.put(id, c.ClueSource(subject))
        disguises = chance.shuffled(id for id in place.outfits if id not in place.worn)
        for id, outfit in zip(
            chance.shuffled(place.staff)[: self.numbers["sharp"]], cycle(disguises)
        ):
            world.put(id, c.KnowsFaces(outfit))
        hour = self.numbers["key_earliest"] + chance.below(self.numbers["key_spread"])
        holder, cabinet, guard = map(chance.pick, ([*place.desks], place.cabinets, place.guards))
        # He trusts an outfit that can be worn near him, and that he would not see through.
        near = {id for room in self.rounds[guard] for id in place.admits.get(room, disguises)}
        fit = [
            id
            for id in disguises
            if id in near and world.find(guard, c.KnowsFaces) != c.KnowsFaces(id)
        ]
        trusts = chance.pick(fit or place.worn)
        world.put(SCENE, c.BankSecrets(holder, hour, cabinet, guard, trusts))

    def suppose(self) -> None:
        super().suppose()
        self.world.put(SCENE, self.secrets)
        for id, faces in self.world.each(c.KnowsFaces):
            self.world.put(id, faces if faces.learnt else c.KnowsFaces(""))
        for id, round in self.world.each(c.OnRound):
            if round.learnt:
                self.world.put(id, Place(self.rounds[id][round.step]))
            else:
                self.world.remove(id, c.OnRound)

    def sees_into(self, room: str) -> bool:
        return self.building.hops(self.here).get(room, 2) <= 1

    def look_around(self) -> None:
        super().look_around()
        for id, round in self.world.each(c.OnRound):
            if round.learnt:
                self.world.put(id, LastSeen(self.room_of(id)))

    @property
    def cover(self) -> c.Cover:
        return self.world.get(PLAYER, c.Cover)

    @property
    def look(self) -> str:
        return self.place.outfits[self.cover.outfit]

    @property
    def secrets(self) -> c.BankSecrets:
        """As much of them as has been learnt."""
        real, clues = self.world.get(SCENE, c.BankSecrets), self.cover.clues.count
        return c.BankSecrets(
            real.holder if clues(KEY) else "",
            real.key_from if clues(KEY) >= CLUES else 0,
            real.cabinet if clues(VAULT) else "",
            real.guard if clues(GUARD) >= CLUES else "",
            real.trusts if clues(GUARD) else "",
        )

    def wants(self, subject: str) -> bool:
        """Whether there is more to learn about it."""
        return self.cover.clues.count(subject) < (CLUES if subject in PRIZES else 1)

    def target(self, prize: str) -> str:
        """The desk, the cabinet or the guard, once that is known."""
        known = self.secrets
        desk = self.place.desks.get(known.holder, "")
        return {KEY: desk, VAULT: known.cabinet, GUARD: known.guard}.get(prize, "")

    @property
    def key_hours(self) -> tuple[int, int]:
        """The turns until the key is left out, and until it is taken back."""
        opens = self.secrets.key_from - self.turn
        return opens, opens + self.numbers["key_out_for"]

    @property
    def errand(self) -> str:
        return next(iter(self.world.by_id(c.Expected)), "")

    @property
    def challengers(self) -> list[str]:
        return [*self.world.by_id(c.Challenging)]

    def staff_in(self, room: str) -> list[str]:
        return [id for id in self.people_in(room) if id in self.place.staff]

    def stay(self, person: str) -> tuple[int, str]:
        """The turns until they move on, if they ever do, and where to."""
        ahead = (self.rounds[person] * 2)[self.world.get(person, c.OnRound).step :]
        return next(((n, room) for n, room in enumerate(ahead) if room != ahead[0]), (0, ""))

    def admitted(self, room: str) -> bool:
        admits, errand = self.place.admits.get(room), self.place.errands.get(self.errand)
        sent = errand is not None and room in (errand.to, *listed(errand.opens))
        return admits is None or self.cover.outfit in admits or sent

    def objection(self, person: str, room: str) -> c.Objection | None:
        """What the player knows that they would object to."""
        met, faces = self.world.find(person, c.FirstMet), self.world.find(person, c.KnowsFaces)
        if met and met.outfit != self.cover.outfit:
            return "contradiction"
        if faces and faces.learnt and faces.outfit == self.cover.outfit:
            return "false_face"
        return None if self.admitted(room) else "trespass"

    def learn_from(self, id: str) -> None:
        """Its clue, and a person's own round."""
        world, source = self.world, self.world.find(id, c.ClueSource)
        world.remove(id, c.ClueSource)
        subject = source.subject if source and self.wants(source.subject) else ""
        for kind in () if self.supposing else (c.OnRound, c.KnowsFaces):
            for person in [*world.by_id(kind)]:
                if subject == "staff" or person == id:
                    world.change(person, kind, learnt=True)
        if subject and not self.supposing:
            world.change(PLAYER, c.Cover, clues=(*self.cover.clues, subject))
            known, how = self.secrets, f"{subject}_{self.cover.clues.count(subject)}"
            if what := known.trusts if subject == GUARD else self.target(subject):
                self.learn(what)
            self.tell(DayNews(how, what, known.holder if subject == KEY else known.guard))

    def pick_up(self, id: str) -> None:
        self.world.remove(id, Stowed)
        self.world.remove(id, Place)
        self.world.put(id, Carried(self.turn))

    def end_errand(self) -> None:
        """Another like it is waiting where that one was."""
        self.world.put(self.errand, Stowed())
        self.world.remove(self.errand, Carried)
        self.world.remove(self.errand, c.Expected)

    def doubt(self, change: int) -> None:
        most = self.numbers["most_doubt"]
        self.world.change(PLAYER, c.Cover, doubt=max(0, min(most, self.cover.doubt + change)))
        if self.cover.doubt == most:
            self.end("unmasked")

    def walk_out(self) -> None:
        takings, numbers = self.cover.takings, self.numbers
        if len(takings) < numbers["needed"]:
            return self.end("short", takings=takings)
        spare = numbers["closing"] - self.turn + 2 * (numbers["most_doubt"] - self.cover.doubt)
        score = numbers["prize_score"] * len(takings) + numbers["spare_score"] * spare
        return self.end("everything" if len(takings) == len(PRIZES) else "out", score, 0, takings)


class Impostor(Actor[Infiltration]):
    began = 0
    """The turn on which the move in hand set off."""

    def require_able(self, verb: str) -> None:
        asking, row = self.state.challengers, self.state.verbs[verb]
        if asking and row.turns and verb not in ANSWERS:
            raise refuse("infiltration.answer_first", person=self.state.label(asking[0]))
        if verb in ANSWERS and not asking:
            raise Unlisted(refuse("infiltration.no_question").args[0])

    def set_off(self, verb: str, attempt: Attempt) -> None:
        self.began = self.state.turn
