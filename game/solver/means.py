"""How one thief can get past each lock and doorway, and at what cost, found by asking the rules."""

from __future__ import annotations

from typing import NamedTuple

from game.core.command import Command
from game.rules.burglary import components as c
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.game import Burglary
from game.rules.burglary.verbs.moving import SCRAMBLE
from game.scene.building import Doorway
from game.scene.things import HotSpot

DRAWS, TOOL, MANA = 3.0, 1.0, 0.4
"""In turns: what it is worth not to draw a guard, and to keep a tool or a point of mana."""
CAUTION = 1.5
"""Long odds cost more than their retries, since each one is noise and a changed plan."""
TRACES = ("burglary.trace", "burglary.may_damage")


class Method(NamedTuple):
    command: Command
    cost: float
    """In turns, with its retries and its drawbacks."""
    tool: str = ""
    mana: int = 0
    loud: bool = False


class Means:
    """Each thing is tried by itself, with nobody awake and its alarm dead."""

    def __init__(self, game: Burglary) -> None:
        self._game, world = game, game.snapshot()
        awake = game.thief.job.at_home("awake")
        self._start = {id: parts for id, parts in world.items() if id not in awake}
        rows = game.rulebook.verbs
        # These two turn on what is known or switched, which the chart works out for itself.
        self._opening = [v for v, row in rows.items() if row.opens and v not in ("dial", "slice")]
        self._known: dict[tuple[str, object], list[Method]] = {}

    def to_open(self, lock: Doorway | HotSpot, *, stuck: bool) -> list[Method]:
        """Cheapest first."""
        if (lock.id, stuck) not in self._known:
            state = c.Fastening(stuck=stuck), c.Bypassed()
            self._known[lock.id, stuck] = self._try(lock, self._opening, state)
        return self._known[lock.id, stuck]

    def to_pass(self, door: Doorway) -> Method | None:
        """Once it is open."""
        if door.on_foot:
            return Method(Command("sneak", door.id), self._game.rulebook.verbs["sneak"].turns)
        if (door.id, None) not in self._known:
            self._known[door.id, None] = self._try(door, [SCRAMBLE[door.kind]], (c.Bypassed(),))
        return next(iter(self._known[door.id, None]), None)

    def _try(
        self, thing: Doorway | HotSpot, verbs: list[str], state: tuple[c.Saved, ...]
    ) -> list[Method]:
        game, thief, now = self._game, self._game.thief, self._game.snapshot()
        world, street = thief.job.world, game.target.street
        room = thing.room if isinstance(thing, HotSpot) else min(thing.rooms, key=street.__ne__)
        game.restore(self._start)
        world.put(thief.id, c.Place(room))
        thief.change(held_by="")
        for id in thief.carried():
            world.remove(id, c.Carried)
        world.remove(thing.id, c.Fastening)
        for component in (c.Known(), *state):
            world.put(thing.id, component)
        if isinstance(thing, Doorway) and thief.job.is_shuttered(thing):
            thrown = world.has(thing.switch, c.Thrown)
            if thrown:
                world.remove(thing.switch, c.Thrown)
            elif thing.switch:
                world.put(thing.switch, c.Thrown())
        offers = [game.offer(Command(verb, thing.id)) for verb in verbs]
        methods = [self._method(o.command, o.forecast()) for o in offers if not o.blocked]
        game.restore(now)
        return sorted(filter(None, methods), key=lambda method: method.cost)

    def _method(self, command: Command, forecast: Forecast) -> Method | None:
        rules, best = self._game.rulebook, forecast.best
        marks = any(warning.key in TRACES for warning in forecast.warnings)
        if best.alarm or (marks and self._game.target.no_trace):
            return None
        tool, loud = rules.verbs[command.verb].tool, best.added >= rules.noise.draws_from
        cost = (best.turns + DRAWS * loud) / forecast.odds**CAUTION
        return Method(
            command, cost + TOOL * bool(tool) + MANA * forecast.mana, tool, forecast.mana, loud
        )
