"""Plays the thief's part of an attempt on trial, and notes what is heard and seen of it."""

from __future__ import annotations

import msgspec
from msgspec.structs import replace

from game.rules.burglary import components as c
from game.rules.burglary.events import Result
from game.rules.burglary.foresight import Outlook
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.meetings import Lookout
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems import sight
from game.rules.burglary.systems.base import TheftTurn
from game.rules.burglary.systems.hearing import disturbed, earshot
from game.rules.burglary.systems.noise import sounds
from game.rules.burglary.traits import Sees
from game.scene.actor import Attempt
from game.scene.checks import Check
from game.scene.turns import take_turns


class Onlooker(msgspec.Struct, frozen=True):
    """Someone awake and in view, supposing that each look so far has shown them the thief."""

    points: int
    misses: tuple[float, ...] = ()
    """The odds, at each look."""
    sure: bool = True
    """They have had a look every turn, and cannot have missed."""
    may_call: bool = False


class Rehearsal(msgspec.Struct):
    """One way the roll can go, as far as it has been played."""

    onlookers: dict[str, Onlooker]
    lookout: Lookout
    turns: int = 0
    added: int = 0
    noise: dict[str, int] = {}
    loud: tuple[tuple[int, dict[str, int]], ...] = ()
    """Each turn, from 0, after which a total could wake someone, with those totals."""
    wakes: tuple[str, ...] = ()
    alarm_turn: int | None = None
    """The first, from 0, on which something is sure to raise the alarm."""
    heard_in: frozenset[str] = frozenset()
    leaves: bool = False
    delay: int = 0
    """Of the watch, by a telephone that is cut by the end."""

    def copy(self) -> Rehearsal:
        return replace(
            self,
            onlookers=dict(self.onlookers),
            lookout=replace(self.lookout),
            noise=dict(self.noise),
        )

    def note_alarm(self) -> None:
        if self.alarm_turn is None:
            self.alarm_turn = self.turns


class Leg(msgspec.Struct):
    """A walk that has come through a doorway, and will go on."""

    so_far: Rehearsal
    onward: Legs


Legs = dict[str, Leg]
"""By the next doorway."""


class Rehearser:
    """It tries attempts from the position that it was made in, and serves for no other."""

    def __init__(self, thief: Intruder) -> None:
        job, known = thief.job, thief.job.world.each(c.LastSeen)
        self._thief = thief
        self._sleepers = {id for id, seen in known if seen.condition == "asleep"}
        self._onlookers = {
            id: Onlooker(job.world.get(id, c.Suspicion).points)
            for id, seen in known
            if seen.condition == "awake" and job.in_view(id)
        }
        self._walks: dict[tuple[str, Result, Check | None], Legs] = {}
        """The ways to most rooms begin alike, so each beginning is played only once."""

    def rehearse(
        self, verb: str, attempt: Attempt, result: Result, outlooks: list[Outlook]
    ) -> Rehearsal:
        thief, job, told = self._thief, self._thief.job, len(self._thief.job.events)
        trial, legs = Rehearsal(dict(self._onlookers), Lookout(outlooks)), None
        with job.world.trial():
            if _only_walks(job, attempt):
                legs = self._walks.setdefault((verb, result, attempt.check), {})
                attempt, trial, legs = _skip_ahead(thief, attempt, trial, legs)
            for turn in take_turns(thief, verb, attempt, result, job.rules.rolls.sides):
                self._note(job, turn, trial)
                if legs is not None and turn.step and not turn.last:
                    legs[turn.step.doorway.id] = leg = Leg(trial.copy(), {})
                    legs = leg.onward
            trial.delay = 0 if job.plain else job.telephone_delay
        del job.events[told:]
        return trial

    def _note(self, job: BurglaryState, turn: TheftTurn, trial: Rehearsal) -> None:
        if job.alarm:
            trial.note_alarm()
        if (made := sounds(job, turn)) or trial.noise:
            _listen(job, turn, made, trial, self._sleepers)
        if trial.onlookers:
            _look(job, turn, trial)
        trial.lookout.watch(turn, trial.wakes)
        trial.turns += 1
        trial.leaves = turn.step is not None and turn.step.end == job.target.street


def _only_walks(job: BurglaryState, attempt: Attempt) -> bool:
    """Whether it does no more than move the thief, so that its start is like any other's."""
    if len(attempt.route) < 2 or attempt.succeed or attempt.fail or attempt.lands_in:
        return False
    # The household's paths turn on which wedges are knocked out, and when.
    wedged = job.world.by_id(c.Wedged)
    return not wedged or not any(step.doorway.id in wedged for step in attempt.route)


def _skip_ahead(
    thief: Intruder, attempt: Attempt, fresh: Rehearsal, legs: Legs
) -> tuple[Attempt, Rehearsal, Legs]:
    """Puts the thief as far along the route as has been played already.

    It returns what is left to do, how the walk has gone so far, and the legs that go on from there.
    """
    so_far, gone = fresh, 0
    # The last doorway is always played, since a move ends differently from how it passes through.
    for step in attempt.route[:-1]:
        if (leg := legs.get(step.doorway.id)) is None:
            break
        so_far, legs, gone = leg.so_far, leg.onward, gone + 1
    if not gone:
        return attempt, fresh, legs
    world, trial = thief.job.world, so_far.copy()
    world.put(c.JOB, c.Clock(thief.job.turn + trial.turns))
    world.put(thief.id, c.Place(attempt.route[gone].start))
    trial.lookout.outlooks = fresh.lookout.outlooks  # These reach as far as this route needs.
    return attempt._replace(route=attempt.route[gone:]), trial, legs


def _listen(
    job: BurglaryState,
    turn: TheftTurn,
    made: list[tuple[str, int]],
    trial: Rehearsal,
    sleepers: set[str],
) -> None:
    rules = job.rules.noise
    for room, amount in made:
        trial.noise[room] = trial.noise.get(room, job.world.get(room, c.Noise).total) + amount
        trial.added += amount
        if amount >= rules.draws_from:
            trial.heard_in |= earshot(job, turn)
    if max(trial.noise.values()) > rules.wakes_above:
        loud = {room: total for room, total in trial.noise.items() if total > rules.wakes_above}
        trial.loud += ((trial.turns, loud),)
        trial.wakes = tuple(id for id in disturbed(job, loud) if id in sleepers) if sleepers else ()
        if trial.wakes or max(loud.values()) > rules.alarm_above:
            trial.note_alarm()


def _look(job: BurglaryState, turn: TheftTurn, trial: Rehearsal) -> None:
    thief = turn.actor
    for id, was in trial.onlookers.items():
        if not sight.gets_a_look(thief, id):
            trial.onlookers[id] = replace(was, sure=False)
            continue
        doing, sees = job.rules.verb(turn.verb), job.world.get(id, Sees)
        misses = sight.odds_of(sight.chance_to_miss(thief, doing, id, sees))
        shock = sight.shock_of(thief, doing, id)
        sure, calls = was.sure and not misses, sight.calls_out(job, was.points, shock)
        may_call = was.may_call or (calls and misses < 1)
        trial.onlookers[id] = Onlooker(was.points + shock, (*was.misses, misses), sure, may_call)
        if calls and sure:
            trial.note_alarm()
