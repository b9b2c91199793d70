"""One game's world and definitions, with the small moves that every rule is made of."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property

import esper
from msgspec.structs import replace

from game.core.dice import Dice
from game.core.events import Event
from game.core.world import World
from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank.box import BOSS, GameBox, Setup
from game.rules.bank.components import TABLE, seat_id
from game.rules.bank.dealing import deal
from game.rules.bank.full import components as f
from game.rules.bank.full.cards import Ailment
from game.rules.bank.full.events import ActBegan
from game.rules.bank.full.tweaks import tweaked
from game.rules.bank.levers import SIDES, Levers, Role

_NO_COVER, _NO_INQUIRY, _NO_FAVOURS = f.Cover(), f.Inquiry(), c.Favours()


class BankState:
    def __init__(self, box: GameBox, setup: Setup, systems: Sequence[esper.Processor]) -> None:
        self.box, self.setup, self.cards = box, setup, box.full
        self.full = bool(setup.levers.parts)
        self.characters = tuple(who.character for who in setup.seats)
        self.abilities = [box.ability(who, setup.levers) for who in setup.seats]
        """By seat."""
        self.finale = setup.finale
        self._shuffled: dict[tuple[str, int], list[str]] = {}
        self.dice = Dice(setup.seed)
        self.layout = deal(box.tiles.values(), self.dice, every_tile=setup.every_tile)
        self.building = self.layout.building
        self.backs = {id: len(laid.doors) for id, laid in self.layout.laid.items()}
        self.mission = box.missions[setup.mission]
        self.seats = [seat_id(seat) for seat in range(len(setup.seats))]
        self._goal = setup.levers.goal(setup.mission, len(self.seats))
        self.budget = setup.levers.budget
        if setup.levers.own_coins and self.budget:
            self.budget = max(self.budget, len(self.seats))
        needed = any(card.counts == "vault_loot" for card in self.cards.agendas.values())
        self.minuted = self.full and (setup.levers.votes or needed)
        """Whether conduct and minutes are kept. They are not in a game from an older release."""
        self.noise_max = setup.levers.noise_per_player * len(self.seats)
        self.events: list[Event] = []
        self.world = world = World(systems)
        self._robbers, self._forms = world.by_id(c.Robber), world.by_id(f.Form)
        self._turn, self._track = world.by_id(c.Turn), world.by_id(c.Track)
        self._act, self._inquiry = world.by_id(f.Act), world.by_id(f.Inquiry)
        self._finished, self.guards = world.by_id(c.Finished), world.by_id(c.Guard)
        tension = min(self.mission.starting_tension, setup.levers.track(len(self.seats)) - 1)
        turn = c.Turn(1, 0, setup.levers.action_points)
        world.spawn(TABLE, turn, c.Track(tension), c.Decks(), c.Meetings())
        for room in self.building.rooms:
            world.spawn(room)
        for seat in self.seats:
            world.spawn(seat, c.Robber(self.layout.entrance))
        if self.full:
            world.put(TABLE, f.BoughtPlans())
            world.put(TABLE, f.Doubts())
            for seat in self.seats:
                world.put(seat, f.Form())
        if self.minuted:
            world.put(TABLE, f.Minutes())
            for seat in self.seats:
                world.put(seat, f.Conduct())
        if setup.levers.deduction:
            world.put(TABLE, f.Inquiry())
        if setup.levers.planning and setup.levers.own_coins:
            world.put(TABLE, f.Coins())
        if self.finale:
            self.abilities[BOSS] = self.finale.knack.ability
            world.put(TABLE, c.Favours())
            world.put(self.seats[BOSS], f.Form())
        self.follow_plans()
        self.reveal(self.layout.entrance)

    @cached_property
    def _twin(self) -> BankState:
        return BankState(self.box, self.setup, ())

    def copy(self) -> BankState:
        """To try something out on. It is good until the next copy is made."""
        twin = self._twin
        twin.world.restore(self.world.snapshot())
        twin.events = []
        twin.follow_plans()
        return twin

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def follow_plans(self) -> None:
        """Works out all that depends on the plans bought. Call it whenever they may change."""
        self.plans = self.world.get(TABLE, f.BoughtPlans).plans if self.full else ()
        cards = [self.cards.plans[id] for id in self.plans]
        self._plan_tweaks = [card.levers for card in cards]
        if self.favours.no_dye:
            self._plan_tweaks.append({"dye_one_in": -self.setup.levers.dye_one_in})
        self._tweaked: dict[tuple[int, tuple[Ailment, ...]], Levers] = {}
        self._spent = sum(card.cost for card in cards)
        self.levers = tweaked(self.setup.levers, self._plan_tweaks)
        self.top = self.levers.track(len(self.seats))
        self._laden_from = [
            self._levers(seat, ()).laden_from if self.levers.conditions else math.inf
            for seat in range(len(self.seats))
        ]

    @property
    def budget_left(self) -> int:
        """Under `own_coins`, a coin that is passed is gone."""
        now = self.act
        if self.levers.own_coins and now and now.name == "planning":
            return len(now.waiting)
        return self.budget - self._spent

    @property
    def goal(self) -> int:
        return self._goal + self.inquiry.goal_change - self.favours.goal_cut

    @property
    def favours(self) -> c.Favours:
        return self.world.get(TABLE, c.Favours) if self.finale else _NO_FAVOURS

    def share(self, percent: int = 100) -> int:
        """So much of one seat's part of the goal that the game began with."""
        return self.levers.share(self.setup.mission, len(self.seats), percent)

    def levers_of(self, seat: int) -> Levers:
        """With a seat's ability and conditions, as well as the plans."""
        if self.full:
            return self._levers(seat, self.ailments(seat))
        return self._levers(seat, ()) if self.finale else self.levers

    def _levers(self, seat: int, ailments: tuple[Ailment, ...]) -> Levers:
        if (levers := self._tweaked.get((seat, ailments))) is None:
            tweaks = self._plan_tweaks.copy()
            if ability := self.abilities[seat]:
                tweaks.append(ability.levers)
            tweaks += [self.cards.conditions[ailment].levers for ailment in ailments]
            levers = self._tweaked[seat, ailments] = tweaked(self.setup.levers, tweaks)
        return levers

    @property
    def act(self) -> f.Act | None:
        """None during the heist itself."""
        return self._act.get(TABLE)

    def begin_act(self, name: f.ActName, seats: tuple[int, ...]) -> None:
        self.world.put(TABLE, f.Act(name, seats))
        self.tell(ActBegan(name, seats))

    def stop_waiting_for(self, seat: int) -> None:
        waiting = list(self.world.get(TABLE, f.Act).waiting)
        waiting.remove(seat)
        self.world.change(TABLE, f.Act, waiting=tuple(waiting))

    @property
    def doubts(self) -> f.Doubts:
        return self.world.get(TABLE, f.Doubts)

    def form(self, seat: int) -> f.Form:
        return self._forms[self.seats[seat]]

    def secret(self, seat: int) -> f.SecretCards:
        return self.world.get(self.seats[seat], f.SecretCards)

    @property
    def inquiry(self) -> f.Inquiry:
        """Empty unless accusations go to a vote."""
        return self._inquiry.get(TABLE, _NO_INQUIRY)

    @property
    def unmasked(self) -> int | None:
        """The seat that has left the game for losing its cover."""
        found = self.inquiry.unmasked
        return found.seat if found else None

    def cover(self, seat: int) -> f.Cover:
        return self.world.find(self.seats[seat], f.Cover) or _NO_COVER

    def role(self, seat: int) -> Role:
        return "traitor" if self.secret(seat).traitor else "cop" if self.cover(seat).cop else "crew"

    def conduct(self, seat: int) -> f.Conduct:
        return self.world.get(self.seats[seat], f.Conduct)

    def use_ability(self, seat: int, what: str) -> None:
        self.world.change(self.seats[seat], f.Form, used=(*self.form(seat).used, what))

    def is_laden(self, seat: int) -> bool:
        return self._robbers[self.seats[seat]].loot >= self._laden_from[seat]

    def laden(self) -> list[bool]:
        """By seat."""
        limits = self._laden_from
        return [robber.loot >= limits[seat] for seat, robber in enumerate(self._robbers.values())]

    def ailments(self, seat: int) -> tuple[Ailment, ...]:
        id = self.seats[seat]
        return self._forms[id].conditions(self._robbers[id].loot >= self._laden_from[seat])

    @property
    def turn(self) -> c.Turn:
        return self._turn[TABLE]

    @property
    def track(self) -> c.Track:
        return self._track[TABLE]

    @property
    def over(self) -> bool:
        """Whether the heist has ended. Full rules continue with the getaway."""
        return TABLE in self._finished

    @property
    def by_police(self) -> bool:
        return self.world.get(TABLE, c.Finished).police

    def robber(self, seat: int) -> c.Robber:
        return self._robbers[self.seats[seat]]

    def change_robber(self, seat: int, **fields: object) -> None:
        id = self.seats[seat]
        self.world.put(id, replace(self._robbers[id], **fields))

    def robbers(self) -> list[c.Robber]:
        return list(self._robbers.values())

    def seats_with(self, status: c.Status) -> list[int]:
        robbers = enumerate(self._robbers.values())
        return [seat for seat, robber in robbers if robber.status == status]

    def inside(self) -> list[int]:
        return self.seats_with("inside")

    def catchable(self, seat: int) -> int:
        """How many chips a friend would save from this seat's bust."""
        most = self.levers.friend_catches
        return most if most and c.has_a_catcher(self.robbers(), seat) else 0

    def room(self, id: str) -> c.Revealed:
        return self.world.get(id, c.Revealed)

    def _count(self, what: str) -> int:
        """How many there have been before this one."""
        counts = self.world.get(TABLE, c.Decks).counts
        before = counts.get(what, 0)
        self.world.put(TABLE, c.Decks({**counts, what: before + 1}))
        return before

    def throw(self, purpose: str, dice: int = 1) -> tuple[int, ...]:
        """Each purpose has its own stream, so changing one lever leaves the other dice alone."""
        stream = self.dice.stream(purpose, self._count(purpose))
        return tuple([1 + stream.below(SIDES) for _ in range(dice)])

    def draw(self, deck: str, cards: Sequence[str]) -> str:
        """The next card. A deck that runs out is shuffled again."""
        lap, place = divmod(self._count(deck), len(cards))
        if (deck, lap) not in self._shuffled:
            self._shuffled[deck, lap] = self.dice.stream(deck, lap).shuffled(cards)
        return self._shuffled[deck, lap][place]

    def reveal(self, room: str) -> None:
        if self.world.has(room, c.Revealed):
            return
        tile, levers = self.layout.laid[room].tile, self.levers
        worth = 1 + tile.bonus + levers.deep_bonus * (self.layout.depth(room) >= levers.deep_from)
        exit = tile.exit or bool(self.finale and self.finale.vault_exit and tile.role == "vault")
        self.world.put(room, c.Revealed(tile.id, tile.chips, worth, tile.lock, exit))
        self.tell(e.RoomRevealed(room, tile.id))
        if tile.guard:
            self.place_guard(room)

    def reveal_around(self, seat: int) -> None:
        for step in self.building.steps_from(self.robber(seat).room):
            self.reveal(step.end)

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
        turn = self._turn[TABLE]
        now = min(points, turn.action_points) if turn.seat == seat else 0
        if now:
            self.world.put(TABLE, c.Turn(turn.round, seat, turn.action_points - now))
        if points != now:
            self.change_robber(seat, owed=self.robber(seat).owed + points - now)

    def begin_action(self, seat: int, points: int) -> None:
        """Any action ends hiding."""
        self.spend(seat, points)
        if self.robber(seat).hidden:
            self.change_robber(seat, hidden=False)

    def meet(self, seat: int, guard: str) -> None:
        waiting = self.world.get(TABLE, c.Meetings).waiting
        if all(guard != other for _, other in waiting):
            self.world.put(TABLE, c.Meetings((*waiting, (seat, guard))))
