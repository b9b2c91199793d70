"""A search over the real rules for a run that meets every goal unseen, and needs little luck.

It plays with the best dice, and charges each move for the odds that real ones would spoil it.
The chart steers it hard, so it finds a good run quickly and does not prove it the shortest.
"""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import count
from math import log
from typing import NamedTuple

from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import Refused
from game.core.events import Event
from game.core.world import Snapshot
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.game import Burglary
from game.scene.checks import Check
from game.solver.chart import NEVER, Charts
from game.solver.dodges import dodges, leaps

STEER = 3.5
"""How much more a turn on the chart counts than one that is spent."""
RISK, DARING = 90.0, 30.0
"""In turns, for each time that the odds of staying unseen fall by a factor of e."""
LEAST_ODDS = 0.45
STUCK = 0.15
"""For each position already reached that is no further on, so that a dead end is left."""
STALE = 3.0
"""For each position already reached with the same room, turn and work done. Without it the
search would drown in ways of passing the time."""
TOOL_COST, LURE_COST, RETRY_COST = 2.0, 3.0, 8.0


class Leg(NamedTuple):
    command: Command
    mark: Hashable
    """How the game should stand after it."""


class Plan(NamedTuple):
    legs: tuple[Leg, ...]
    turn: int
    odds: float
    """That nobody sees the thief, if each of their own rolls is made in the end."""
    complete: bool

    @property
    def commands(self) -> tuple[Command, ...]:
        return tuple(leg.command for leg in self.legs)


class Reached(NamedTuple):
    world: Snapshot
    plan: Plan
    cost: float
    left: float


class Planning:
    """From the game as it stands, which it takes over. Call `advance` until it is `done`."""

    def __init__(self, game: Burglary, charts: Charts | None = None, risk: float = RISK) -> None:
        self.game, self._job, self._risk = game, game.thief.job, risk
        self._job.dice = Dice("", "best")
        self.charts = charts or Charts(game)
        self.start = game.snapshot()
        self.played = 0
        self.found: Plan | None = None
        self._open: list[tuple[float, int, Reached, Command, float]] = []
        self._order = count()
        self._least: dict[Hashable, float] = {}
        self._alike = Counter[Hashable]()
        self._loaded: Snapshot | None = self.start
        left = self.charts.now().left(game.thief.room)
        self._nearest = Reached(self.start, Plan((), self._job.turn, 1.0, False), 0.0, left)
        self._expand(self._nearest)

    @property
    def done(self) -> bool:
        return bool(self.found or not self._open)

    def run(self, budget: int, enough: float = NEVER) -> Plan:
        """If no whole run is found, the start of one: the nearest that it came.

        It stops early once it has got `enough` turns further along the chart.
        """
        far_enough = self._nearest.left - enough
        while not self.done and self.played < budget and self._nearest.left > far_enough:
            self.advance()
        return self.found or self._nearest.plan

    def advance(self) -> None:
        """Plays one more command."""
        *_, before, command, surcharge = heapq.heappop(self._open)
        game, job = self.game, self._job
        if self._loaded is not before.world:
            game.restore(before.world)
            self._loaded = before.world
        self.played += 1
        try:
            offer = game.offer(command)
            slow = not offer.blocked and job.rules.verb(command.verb).fumbles
            foreseen = offer.forecast().unseen_odds if slow else 1.0
            if foreseen < LEAST_ODDS:
                return
            events = game.apply(command)
        except Refused:
            return
        self._loaded = None
        odds, retry = _gamble(events, job.rules.rolls.sides)
        odds = min(odds, foreseen)
        spoilt = job.target.no_trace and job.traces()
        if odds < LEAST_ODDS or spoilt or job.watch_is_in:
            return
        cost = (
            before.cost + job.turn - before.plan.turn + surcharge + retry - self._risk * log(odds)
        )
        legs = (*before.plan.legs, Leg(command, (job.turn, state := standing(game, self.charts))))
        plan = Plan(legs, job.turn, before.plan.odds * odds, job.over)
        if outcome := game.outcome():
            self.found = plan if outcome.everything else None
        elif cost < self._least.get(state, NEVER):
            self._least[state] = cost
            self._loaded = world = game.snapshot()
            self._expand(Reached(world, plan, cost, self.charts.now().left(game.thief.room)))

    def _expand(self, at: Reached) -> None:
        thief, job, chart = self.game.thief, self._job, self.charts.now()
        due = job.watch_due(job.target.cadence)
        assert due is not None
        # The chart overstates what is left, so only a run that is well out of time is dropped.
        late = max(0.0, job.turn + at.left - due)
        if at.left >= NEVER or late > 0.4 * at.left + 2 + job.rules.workings.telephone_delay:
            return
        if at.left + at.cost / STEER / 2 < self._nearest.left + self._nearest.cost / STEER / 2:
            self._nearest = at

        alike = thief.room, thief.stance.hidden, job.turn, at.left
        delay = late + STALE * self._alike[alike] + STUCK * self._alike[at.left]
        self._alike.update((alike, at.left))

        def push(command: Command, turns: float, left: float, surcharge: float) -> None:
            if left < NEVER:
                priority = at.cost + turns + surcharge + STEER * left + delay
                heapq.heappush(self._open, (priority, next(self._order), at, command, surcharge))

        moves = chart.moves(thief.room)
        for move in moves:
            if move.command.verb == "pickpocket" and job.room_of(move.command.object) != thief.room:
                continue
            turns = job.rules.verbs[move.command.verb].turns
            # What a method costs beyond its turns is charged now, since the dice will not.
            extra = 0.0 if move.command.verb in ("sneak", "pickpocket") else move.cost - turns
            push(move.command, turns, move.left, extra)
            if move.command.verb == "photograph" and job.is_dark(thief.room):
                for lamp in job.target.lamps_in[thief.room]:
                    push(Command("kindle", lamp.id), 1, at.left - 1, 0)
        for command in leaps(thief):
            push(command, 1, chart.left(command.object), TOOL_COST + 0.5)
        for command in dodges(thief, loud_work=any(move.loud for move in moves)):
            row = job.rules.verbs[command.verb]
            surcharge = TOOL_COST if row.tool else LURE_COST if row.lures else 0.0
            # A dog that is fed, or a body that is stowed, is out of the way for good.
            lasting = command.verb in ("feed", "stow") or (command.verb == "cut" and late)
            push(command, row.turns, at.left - (row.turns + 2) * bool(lasting), surcharge)


def _gamble(events: Sequence[Event], sides: int) -> tuple[float, float]:
    """The odds of having gone unseen, and the price of a dodge that might have to be redone."""
    unseen, own, looked_at = 1.0, 1.0, False
    for event in events:
        match event:
            case e.Seen() | e.AlarmRaised():
                return 0.0, 0.0
            case e.Overlooked(odds=odds):
                unseen, looked_at = unseen * odds, True
            case e.Rolled():
                own = Check(sides, event.bonus, event.difficulty, event.certain).odds
    verb = next(event.verb for event in events if isinstance(event, e.Began))
    retry = RETRY_COST * (1 - own) if verb in ("hide", "distract") else 0.0
    return unseen * (own if looked_at else 1.0), retry


def standing(game: Burglary, charts: Charts) -> Hashable:
    """All that a plan turns on but the turn itself, and noise."""
    thief, job = game.thief, game.thief.job
    world, turn, night = job.world, job.turn, job.world.find(c.JOB, c.Tightening)
    kit = world.find(thief.id, c.Kit)
    people = tuple(
        (
            job.room_of(id),
            world.get(id, c.Body),
            round.step % len(job.stops(id)),
            round.heading,
            round.linger,
            round.fooled,
            len(world.get(id, c.Suspicion).noticed),
        )
        for id, round in world.by_id(c.Round).items()
    )
    timers = tuple(
        (id, kind, timer.until - turn)
        for kind in (c.Wedged, c.Smoky, c.Ticking, c.Stunned, c.Guise)
        for id, timer in world.each(kind)
    )
    marks = tuple(tuple(world.by_id(kind)) for kind in (c.Lit, c.Muffled, c.PutAway, c.Disturbed))
    stance = thief.room, thief.stance.hidden, bool(thief.stance.way_in)
    return (
        stance,
        charts.situation(),
        people,
        timers,
        marks,
        night and night.passed,
        kit and tuple(kit.left.values()),
    )
