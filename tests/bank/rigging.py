"""A bank job under the classic rules, with loaded dice and pieces put where a test wants them."""

from functools import cached_property

import pytest
from msgspec.structs import replace

from game.content.bank.box import shipped_box
from game.content.bank.rules_files import pulled, read_levers
from game.core.command import Command
from game.core.errors import Refused
from game.play.match import Match, default_seats
from game.rules.bank import components as c
from game.rules.bank.box import Choice, Complication, Effect, GuardCard, Setup
from game.rules.bank.full.cards import ConditionCard
from game.rules.bank.full.components import SecretCards
from game.rules.bank.levers import PARTS, Levers
from game.seats.opening import seat_at

CLASSIC = read_levers("classic")
FULL_LEVERS = Levers.__struct_fields__[Levers.__struct_fields__.index(PARTS[0]) :]
SHRUG = GuardCard("Shrug", "", (Choice("a"), Choice("b"), Choice("c")))
HARMLESS = {f"level_{n}": Complication("Nothing", "", n, ()) for n in (1, 2, 3)}
CONDITIONS = {
    "hurt": ConditionCard("Hurt", "", "", levers={"action_points": -1}),
    "rattled": ConditionCard("Rattled", "", "", stops="push"),
    "marked": ConditionCard("Marked", "", "", lead=1, levers={"wake_on": -1}),
    "laden": ConditionCard("Laden", "", "", levers={"move_tension": 1}),
}
"""Their own figures, so that tuning the shipped cards breaks no test of a rule."""


def setup(players=2, seed="test", mission="payroll", **levers):
    return Setup(default_seats(players), mission, "classic", pulled(CLASSIC, levers, "test"), seed)


def card(*effects, **fields):
    """A guard card whose first choice has these effects: names, or names with amounts."""
    made = tuple(Effect(*(e if isinstance(e, tuple) else (e,))) for e in effects)
    return replace(SHRUG, choices=(Choice("a", made, **fields), *SHRUG.choices[1:]))


class Rig:
    """Its cards do nothing and its rooms have no guards, so only the rule under test acts."""

    def __init__(self, *args, guard_card=SHRUG, complications=HARMLESS, cards=None, **kwargs):
        """`cards` replaces decks of full_cards.toml, by name."""
        box = shipped_box()
        box = replace(box, full=replace(box.full, **{"conditions": CONDITIONS, **(cards or {})}))
        tiles = {id: replace(tile, guard=False) for id, tile in box.tiles.items()}
        box = replace(box, tiles=tiles, complications=complications, guard_cards={"it": guard_card})
        self.match = Match(setup(*args, **kwargs), box)
        self.table = table = self.match.game._table
        self.entrance, self.dice, fair = table.layout.entrance, [], table.throw
        table.throw = lambda why, n=1: (
            tuple(self.dice.pop(0) for _ in range(n)) if self.dice else fair(why, n)
        )
        vault = table.layout.vault
        self.path = [self.entrance]
        """From the entrance to the vault."""
        while self.path[-1] != vault:
            self.path.append(table.building.towards(self.path[-1], vault))

    def _fresh(self):
        self.match.game.restore(self.match.game.snapshot())
        self.match._refresh()
        return self.match

    @cached_property
    def _seat(self):
        return seat_at(self.match)

    @property
    def seat(self):
        self._fresh()
        self._seat.refresh()
        return self._seat

    @property
    def view(self):
        return self._fresh().view

    @property
    def me(self):
        return self.view.robbers[0]

    def option(self, line):
        return next(o for o in self._fresh().options if str(o.command) == line)

    def play(self, line, *dice):
        self.dice += dice
        events = self._fresh().play(Command.parse(line))
        assert not self.dice, "fewer dice were thrown than expected"
        return events

    def refused(self, line):
        with pytest.raises(Refused) as refusal:
            self.play(line)
        return str(refusal.value)

    def end_round(self, *dice):
        self.dice += dice
        round, events = self.view.round, []
        while self.view.round == round and not self.view.over:
            events += self._fresh().play(Command("end"))
        return events

    def put(self, room, seat=0, **fields):
        self.table.reveal(room)
        self.table.world.change(room, c.Revealed, exit=room == self.entrance)
        self.table.change_robber(seat, room=room, **fields)
        return self

    def stash(self, chips=9, lock="none", worth=1):
        self.table.world.change(self.me.room, c.Revealed, chips=chips, lock=lock, worth=worth)
        return self

    def guard(self, room=None, awake=False):
        self.table.place_guard(room or self.me.room, awake=awake)
        return self

    def track(self, tension, countdown=None):
        self.table.world.put(c.TABLE, c.Track(tension, countdown))
        return self

    def face_guard(self):
        """Seat 0 has a guard card before it, and all its action points."""
        self.guard(awake=True)
        self.table.world.put(c.TABLE, c.Facing(0, [*self.table.guards][-1], "it"))
        return self

    @property
    def full(self):
        return self.view.full

    def plays(self, *lines):
        return [event for line in lines for event in self.play(line)]

    def secret(self, seat, **fields):
        self.table.world.change(self.table.seats[seat], SecretCards, **fields)
        return self

    def briefed(self, traitor=None):
        """Past the briefing, with this traitor or none."""
        for seat in range(len(self.table.seats)):
            self.secret(seat, traitor=seat == traitor)
        while self.full.act == "briefing":
            self.play("ready")
        return self

    def huddle(self):
        while self.full.act != "huddle":
            self.play("end")
        return self

    def escape(self, *loot):
        """Each seat in turn leaves the lobby with this much."""
        for seat, carried in enumerate(loot):
            self.put(self.entrance, seat, loot=carried)
        return self.plays(*["escape"] * len(loot))


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]
