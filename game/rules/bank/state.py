"""One game's world and definitions, with the small moves that every rule is made of."""

from __future__ import annotations

from collections.abc import Sequence

import esper

from game.core.dice import Dice
from game.core.events import Event
from game.core.world import World
from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank.box import GameBox, Setup
from game.rules.bank.components import TABLE, seat_id
from game.rules.bank.dealing import deal
from game.rules.bank.full import components as f
from game.rules.bank.full.cards import Ability, Ailment
from game.rules.bank.full.tweaks import tweaked
from game.rules.bank.levers import SIDES, Levers


class BankState:
    def __init__(self, box: GameBox, setup: Setup, systems: Sequence[esper.Processor]) -> None:
        self.box, self.setup, self.evening = box, setup, box.evening
        self.full = bool(setup.levers.parts)
        self._tweaked: dict[tuple[object, ...], Levers] = {}
        self.dice = Dice(setup.seed)
        self.layout = deal(box.tiles.values(), self.dice)
        self.building = self.layout.building
        self.mission = box.missions[setup.mission]
        self.seats = [seat_id(seat) for seat in range(len(setup.seats))]
        self.goal = setup.levers.goal(setup.mission, len(self.seats))
        self.events: list[Event] = []
        self.world = world = World(systems)
        tension = min(self.mission.starting_tension, setup.levers.track(len(self.seats)) - 1)
        turn = c.Turn(1, 0, setup.levers.action_points)
        world.spawn(TABLE, turn, c.Track(tension), c.Decks(), c.Meetings())
        for room in self.building.rooms:
            world.spawn(room)
        for seat in self.seats:
            world.spawn(seat, c.Robber(self.layout.entrance), *[f.Form()] * self.full)
        for part in (f.BoughtPlans(), f.Doubts()) if self.full else ():
            world.put(TABLE, part)
        self.reveal(self.layout.entrance)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    @property
    def levers(self) -> Levers:
        """As the crew's plan has left them."""
        return self._levers(self.plans, "", ()) if self.full else self.setup.levers

    def levers_of(self, seat: int) -> Levers:
        """With a seat's ability and conditions too."""
        if not self.full:
            return self.setup.levers
        return self._levers(self.plans, self.setup.seats[seat].character, self.ailments(seat))

    def _levers(
        self, plans: tuple[str, ...], character: str, ailments: tuple[Ailment, ...]
    ) -> Levers:
        key, cards = (plans, character, ailments), self.evening
        if key not in self._tweaked:
            ability = cards.abilities.get(character) if self.setup.levers.abilities else None
            tweaks = [cards.plans[id].levers for id in plans] + [ability.levers if ability else {}]
            tweaks += [cards.conditions[ailment].levers for ailment in ailments]
            self._tweaked[key] = tweaked(self.setup.levers, tweaks)
        return self._tweaked[key]

    @property
    def top(self) -> int:
        return self.levers.track(len(self.seats))

    @property
    def plans(self) -> tuple[str, ...]:
        return self.world.get(TABLE, f.BoughtPlans).plans

    @property
    def doubts(self) -> f.Doubts:
        return self.world.get(TABLE, f.Doubts)

    def form(self, seat: int) -> f.Form:
        return self.world.get(self.seats[seat], f.Form)

    def secret(self, seat: int) -> f.SecretCards:
        return self.world.get(self.seats[seat], f.SecretCards)

    def ability(self, seat: int) -> Ability | None:
        character = self.setup.seats[seat].character
        return self.evening.abilities.get(character) if self.setup.levers.abilities else None

    def use_ability(self, seat: int, what: str) -> None:
        self.world.change(self.seats[seat], f.Form, used=(*self.form(seat).used, what))

    def is_laden(self, seat: int) -> bool:
        limit = self._levers(self.plans, self.setup.seats[seat].character, ()).laden_from
        return self.setup.levers.conditions and self.robber(seat).loot >= limit

    def ailments(self, seat: int) -> tuple[Ailment, ...]:
        ailments = self.form(seat).ailments
        return (*ailments, "laden") if self.is_laden(seat) else ailments

    @property
    def turn(self) -> c.Turn:
        return self.world.get(TABLE, c.Turn)

    @property
    def track(self) -> c.Track:
        return self.world.get(TABLE, c.Track)

    @property
    def over(self) -> bool:
        """Whether the heist has ended. Full rules continue with the getaway."""
        return self.world.has(TABLE, c.Finished)

    @property
    def by_police(self) -> bool:
        return self.world.get(TABLE, c.Finished).police

    def robber(self, seat: int) -> c.Robber:
        return self.world.get(self.seats[seat], c.Robber)

    def change_robber(self, seat: int, **fields: object) -> None:
        self.world.change(self.seats[seat], c.Robber, **fields)

    def robbers(self) -> list[c.Robber]:
        return [self.world.get(seat, c.Robber) for seat in self.seats]

    def inside(self) -> list[int]:
        return [seat for seat, robber in enumerate(self.robbers()) if robber.status == "inside"]

    def room(self, id: str) -> c.Revealed:
        return self.world.get(id, c.Revealed)

    def guards(self) -> list[tuple[str, c.Guard]]:
        return self.world.each(c.Guard)

    def _count(self, what: str) -> int:
        """How many there have been before this one."""
        counts = self.world.get(TABLE, c.Decks).counts
        self.world.put(TABLE, c.Decks(counts | {what: counts.get(what, 0) + 1}))
        return counts.get(what, 0)

    def throw(self, purpose: str, dice: int = 1) -> tuple[int, ...]:
        """Each purpose has its own stream, so changing one lever leaves the other dice alone."""
        stream = self.dice.stream(purpose, self._count(purpose))
        return tuple(1 + stream.below(SIDES) for _ in range(dice))

    def draw(self, deck: str, cards: Sequence[str]) -> str:
        """The next card. A deck that runs out is shuffled again."""
        lap, place = divmod(self._count(deck), len(cards))
        return self.dice.stream(deck, lap).shuffled(cards)[place]

    def reveal(self, room: str) -> None:
        if self.world.has(room, c.Revealed):
            return
        tile, levers = self.layout.laid[room].tile, self.levers
        worth = 1 + tile.bonus + levers.deep_bonus * (self.layout.depth(room) >= levers.deep_from)
        self.world.put(room, c.Revealed(tile.id, tile.chips, worth, tile.lock, tile.exit))
        self.tell(e.RoomRevealed(room, tile.id))
        if tile.guard:
            self.place_guard(room)

    def place_guard(self, room: str, *, awake: bool = False) -> None:
        self.world.spawn(f"guard_{self._count('guards') + 1}", c.Guard(room, awake))

    def move(self, seat: int, room: str) -> None:
        self.change_robber(seat, room=room, hidden=False)
        self.tell(e.Moved(seat, room))
        self.reveal(room)

    def nearest_exit(self, room: str) -> str:
        known = self.world.find
        exits = (id for id in self.building.hops(room) if (r := known(id, c.Revealed)) and r.exit)
        return next(exits)

    def spend(self, seat: int, points: int) -> None:
        """What a seat cannot pay now comes off its next turn."""
        turn = self.turn
        now = min(points, turn.action_points) if turn.seat == seat else 0
        if now:
            self.world.put(TABLE, c.Turn(turn.round, seat, turn.action_points - now))
        if points != now:
            self.change_robber(seat, owed=self.robber(seat).owed + points - now)

    def meet(self, seat: int, guard: str) -> None:
        waiting = self.world.get(TABLE, c.Meetings).waiting
        if all(guard != other for _, other in waiting):
            self.world.put(TABLE, c.Meetings((*waiting, (seat, guard))))
