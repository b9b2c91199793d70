"""Works out a forecast by playing the attempt on trial, and telling only what the thief knows.

The thief's part is played by the game's own code. The house's part is not, since it turns on
people unseen. Meetings come from the thief's foresight. For the alarm, and for each person's own
odds, those in view are supposed to stay where they are, and are asked what they would do.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from math import prod

from game.core.adding import add_up
from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary.events import Result
from game.rules.burglary.forecast import Branch, Forecast
from game.rules.burglary.foresight import foresight_of
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.meetings import Lookout
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems import sight
from game.rules.burglary.systems.base import TheftTurn
from game.rules.burglary.systems.hearing import disturbed, earshot
from game.rules.burglary.systems.noise import sounds
from game.rules.burglary.traits import Sees
from game.scene.actor import Attempt
from game.scene.turns import take_turns


@dataclass(slots=True)
class Onlooker:
    """Someone awake and in view, supposing that each look so far has shown them the thief."""

    points: int
    misses: list[float] = field(default_factory=list)
    """The odds, at each look."""
    sure: bool = True
    """They have had a look every turn, and cannot have missed."""
    may_call: bool = False


@dataclass(slots=True)
class Rehearsal:
    """One way the roll can go, as far as it has been played."""

    onlookers: dict[str, Onlooker]
    lookout: Lookout
    turns: int = 0
    added: int = 0
    noise: dict[str, int] = field(default_factory=dict)
    loud: dict[int, dict[str, int]] = field(default_factory=dict)
    """After each turn, the totals that could wake someone."""
    wakes: tuple[str, ...] = ()
    alarms: list[int] = field(default_factory=list)
    """The turns, from 0, on which something is sure to raise the alarm."""
    heard_in: set[str] = field(default_factory=set)
    leaves: bool = False
    delay: int = 0
    """Of the watch, by a telephone that is cut by the end."""


def forecast(thief: Intruder, verb: str, attempt: Attempt) -> Forecast:
    job = thief.job
    chances: dict[Result, float] = attempt.check.chances() if attempt.check else {"success": 1.0}
    known, near = dict(job.world.by_id(c.LastSeen)), job.rooms_in_view()
    in_view = [
        id for id, at in known.items() if at.condition == "awake" and job.room_of(id) in near
    ]
    sleepers = {id for id, seen in known.items() if seen.condition == "asleep"}
    each = job.rules.verb(verb).turns + job.rules.rolls.fumble_turns * (not attempt.route)
    each += (thief.drag() + ("fumble" in chances)) * bool(attempt.route)
    most, leaps = each * max(1, len(attempt.route)), job.rules.verb(verb).leaps
    outlooks = foresight_of(thief).along(attempt.route, most, leaps=leaps)
    trials = [_try(thief, verb, attempt, r, in_view, sleepers, Lookout(outlooks)) for r in chances]
    branches = tuple(
        _branch(job, *chance, trial) for chance, trial in zip(chances.items(), trials, strict=True)
    )
    ways = list(zip(branches, trials, strict=True))
    # Nothing is promised of those that a getaway leaves behind, since they may follow.
    unseen = {
        id: round(add_up(way.odds * prod(trial.onlookers[id].misses) for way, trial in ways), 4)
        for id in in_view
        if trials[0].onlookers[id].misses
    }
    callers = [
        Reason("burglary.may_call", person=job.label(id))
        for id in in_view
        if not job.alarm and any(t.onlookers[id].may_call and not way.alarm for way, t in ways)
    ]
    rooms = {step.end for step in attempt.route}
    ahead = [id for id, seen in known.items() if seen.room in rooms and seen.condition == "awake"]
    return Forecast(
        branches=branches,
        mana=attempt.cost,
        route=attempt.route,
        carries=_carries(job, branches[0].noise),
        heard_in=tuple(sorted(filter(job.knows, trials[0].heard_in))),
        unseen=unseen,
        ahead=tuple(id for id in ahead if not known[id].lost and id not in unseen),
        warnings=(*callers, *attempt.warnings),
    )


def _try(
    thief: Intruder,
    verb: str,
    attempt: Attempt,
    result: Result,
    in_view: list[str],
    sleepers: set[str],
    lookout: Lookout,
) -> Rehearsal:
    job, told = thief.job, len(thief.job.events)
    onlookers = {id: Onlooker(job.world.get(id, c.Suspicion).points) for id in in_view}
    trial = Rehearsal(onlookers, lookout)
    with job.world.trial():
        for turn in take_turns(thief, verb, attempt, result, job.rules.rolls.sides):
            if job.alarm:
                trial.alarms.append(trial.turns)
            _listen(job, turn, trial, sleepers)
            if in_view:
                _look(job, turn, trial)
            lookout.watch(turn, trial.wakes)
            trial.turns += 1
            trial.leaves = bool(turn.step and turn.step.end == job.target.street)
        trial.delay = 0 if job.plain else job.telephone_delay
    del job.events[told:]
    return trial


def _listen(job: BurglaryState, turn: TheftTurn, trial: Rehearsal, sleepers: set[str]) -> None:
    rules, made = job.rules.noise, sounds(job, turn)
    if not made and not trial.noise:
        return
    for room, amount in made:
        trial.noise[room] = trial.noise.get(room, job.world.get(room, c.Noise).total) + amount
        trial.added += amount
        if amount >= rules.draws_from:
            trial.heard_in |= earshot(job, turn)
    if loud := {room: total for room, total in trial.noise.items() if total > rules.wakes_above}:
        trial.loud[trial.turns] = loud
        trial.wakes = tuple(id for id in disturbed(job, loud) if id in sleepers)
        if trial.wakes or max(loud.values()) > rules.alarm_above:
            trial.alarms.append(trial.turns)


def _look(job: BurglaryState, turn: TheftTurn, trial: Rehearsal) -> None:
    thief = turn.actor
    for id, onlooker in trial.onlookers.items():
        if not sight.gets_a_look(thief, id):
            onlooker.sure = False
            continue
        doing, sees = job.rules.verb(turn.verb), job.world.get(id, Sees)
        misses = sight.odds_of(sight.chance_to_miss(thief, doing, id, sees))
        shock = sight.shock_of(thief, doing, id)
        onlooker.misses.append(misses)
        onlooker.sure &= not misses
        if sight.calls_out(job, onlooker.points, shock):
            onlooker.may_call |= misses < 1
            if onlooker.sure:
                trial.alarms.append(trial.turns)
        onlooker.points += shock


def _branch(job: BurglaryState, result: Result, odds: float, trial: Rehearsal) -> Branch:
    unsure: tuple[str, ...] = ()
    for turn, loud in trial.loud.items():
        unsure, snorer = _unseen_sleepers(job, loud)
        if snorer:
            trial.alarms.append(turn)
    alarm = bool(trial.alarms) and not job.alarm
    watch = _watch_enters(job, trial, min(trial.alarms) if alarm else None)
    return Branch(
        result=result,
        odds=odds,
        turns=trial.turns,
        added=trial.added,
        noise=trial.noise,
        wakes=trial.wakes,
        alarm=alarm,
        unsure=unsure,
        watch=watch,
        meetings=tuple(trial.lookout.meetings),
        unseen=round(trial.lookout.unseen, 4),
        stops=trial.lookout.stops,
    )


def _watch_enters(job: BurglaryState, trial: Rehearsal, alarm_turn: int | None) -> bool:
    # The watch never meets a thief who steps out on the turn that it enters.
    turns, due = trial.turns - trial.leaves, job.watch_due(job.known_cadence)
    due = None if due is None else due + trial.delay - job.telephone_delay
    delay = job.rules.people.watch_delay + trial.delay
    called = alarm_turn is not None and turns > alarm_turn + delay
    comes = called or (due is not None and job.turn + turns >= due)
    return comes and trial.turns > 0 and not job.watch_is_in


def _unseen_sleepers(job: BurglaryState, loud: dict[str, int]) -> tuple[tuple[str, ...], bool]:
    """Where someone might wake, and whether a snorer who has only been heard will."""
    if job.cased("schedule"):
        return (), False
    rules = job.rules.noise
    unsure: dict[str, c.Holds] = {}
    for source, total in loud.items():
        for room, loss in job.building.losses(source).items():
            intel, excess = job.world.find(room, c.Intel), total - loss - rules.wakes_above
            if intel is None or intel.level == "seen" or excess <= 0:
                continue
            # An empty room is no comfort if the noise gets through it to who knows where.
            if intel.holds != "empty" or (intel.level == "named" and excess > rules.muffling):
                unsure[room] = intel.holds
    return tuple(unsure), "asleep" in unsure.values()


def _carries(job: BurglaryState, totals: dict[str, int]) -> dict[str, int]:
    if not totals:
        return {}
    source = max(totals, key=totals.__getitem__)
    heard = {}
    for room, loss in job.building.losses(source).items():
        if loss >= totals[source]:
            break
        if job.knows(room):
            heard[room] = totals[source] - loss
    return heard
