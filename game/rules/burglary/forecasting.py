"""Works out a forecast by playing the attempt on trial, and telling only what the thief knows.

The thief's part is played by the game's own code. The house's part is not, since it turns on
people unseen. Meetings come from the thief's foresight. For the alarm, and for each person's own
odds, those in view are supposed to stay where they are, and are asked what they would do.
"""

from __future__ import annotations

from math import prod

from game.core.adding import add_up
from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary.events import Result
from game.rules.burglary.forecast import Branch, Forecast
from game.rules.burglary.foresight import Outlook, foresight_of
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.rehearsal import Rehearsal, Rehearser
from game.rules.burglary.state import BurglaryState
from game.scene.actor import Attempt, until_changed
from game.scene.building import Route

CERTAIN: dict[Result, float] = {"success": 1.0}
Way = tuple[Branch, Rehearsal]


def forecast(thief: Intruder, verb: str, attempt: Attempt) -> Forecast:
    return _forecaster(thief).forecast(verb, attempt)


@until_changed
def _forecaster(thief: Intruder) -> Forecaster:
    return Forecaster(thief)


class Forecaster:
    """It holds what is the same for every move from one position."""

    def __init__(self, thief: Intruder) -> None:
        self._job = job = thief.job
        self._rehearser, self._foresight = Rehearser(thief), foresight_of(thief)
        self._alarm, self._drag = job.alarm, thief.drag()
        known = job.world.each(c.LastSeen)
        self._up = {id: at.room for id, at in known if at.condition == "awake" and not at.lost}
        """Where those who are awake were last known to be."""
        due = job.watch_due(job.known_cadence)
        self._watch_in = None if due is None else due - job.telephone_delay - job.turn
        """In turns, but for the telephone."""

    def forecast(self, verb: str, attempt: Attempt) -> Forecast:
        job, chances = self._job, attempt.check.chances() if attempt.check else CERTAIN
        outlooks = self._outlooks(verb, attempt.route, fumbles="fumble" in chances)
        ways: list[Way] = []
        for result, odds in chances.items():
            trial = self._rehearser.rehearse(verb, attempt, result, outlooks)
            ways.append((self._branch(result, odds, trial), trial))
        best = ways[0][1]
        unseen = _unseen(ways) if best.onlookers else {}
        callers = _callers(job, ways) if best.onlookers and not self._alarm else ()
        return Forecast(
            branches=tuple([branch for branch, _ in ways]),
            mana=attempt.cost,
            route=attempt.route,
            carries=_carries(job, best.noise),
            heard_in=tuple(sorted(filter(job.knows, best.heard_in))) if best.heard_in else (),
            unseen=unseen,
            ahead=self._ahead(attempt.route, unseen) if attempt.route else (),
            warnings=callers + attempt.warnings,
        )

    def _outlooks(self, verb: str, route: Route, *, fumbles: bool) -> list[Outlook]:
        """As far ahead as the move could last."""
        rules = self._job.rules
        row = rules.verb(verb)
        if not route:
            return self._foresight.ahead(row.turns + rules.rolls.fumble_turns)
        each = row.turns + self._drag + fumbles
        return self._foresight.along(route, each * len(route), leaps=row.leaps)

    def _ahead(self, route: Route, unseen: dict[str, float]) -> tuple[str, ...]:
        rooms = {step.end for step in route}
        return tuple([id for id, room in self._up.items() if room in rooms and id not in unseen])

    def _branch(self, result: Result, odds: float, trial: Rehearsal) -> Branch:
        unsure: tuple[str, ...] = ()
        alarm_turn = trial.alarm_turn
        for turn, loud in trial.loud:
            unsure, snorer = _unseen_sleepers(self._job, loud)
            if snorer and (alarm_turn is None or turn < alarm_turn):
                alarm_turn = turn
        alarm = alarm_turn is not None and not self._alarm
        return Branch(
            result=result,
            odds=odds,
            turns=trial.turns,
            added=trial.added,
            noise=trial.noise,
            wakes=trial.wakes,
            alarm=alarm,
            unsure=unsure,
            watch=self._watch_enters(trial, alarm_turn if alarm else None),
            meetings=trial.lookout.meetings,
            unseen=round(trial.lookout.unseen, 4) if trial.lookout.meetings else 1.0,
            stops=trial.lookout.stops,
        )

    def _watch_enters(self, trial: Rehearsal, alarm_turn: int | None) -> bool:
        # The watch never meets a thief who steps out on the turn that it enters.
        job, turns = self._job, trial.turns - trial.leaves - trial.delay
        called = alarm_turn is not None and turns > alarm_turn + job.rules.people.watch_delay
        comes = called or (self._watch_in is not None and turns >= self._watch_in)
        return comes and trial.turns > 0 and not job.watch_is_in


def _unseen(ways: list[Way]) -> dict[str, float]:
    # Nothing is promised of those that a getaway leaves behind, since they may follow.
    return {
        id: round(add_up(way.odds * prod(trial.onlookers[id].misses) for way, trial in ways), 4)
        for id, onlooker in ways[0][1].onlookers.items()
        if onlooker.misses
    }


def _callers(job: BurglaryState, ways: list[Way]) -> tuple[Reason, ...]:
    return tuple(
        Reason("burglary.may_call", person=job.label(id))
        for id in ways[0][1].onlookers
        if any(trial.onlookers[id].may_call and not way.alarm for way, trial in ways)
    )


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
