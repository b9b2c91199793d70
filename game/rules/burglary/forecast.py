"""What an attempt will cost and risk, from nothing but what the thief knows."""

from __future__ import annotations

from dataclasses import dataclass
from math import prod

from game.core.adding import add_up
from game.rules.burglary import components as c
from game.rules.burglary.attempt import Attempt, Beat, beats, verb_row
from game.rules.burglary.events import Result
from game.rules.burglary.onlookers import Look, looks
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.noise import earshot
from game.rules.burglary.systems.waking import disturbance
from game.scene.building import Route


@dataclass(frozen=True, slots=True)
class Branch:
    """One way the roll can go."""

    result: Result
    odds: float
    turns: int
    added: int
    noise: dict[str, int]
    """The new total of each room that gets louder."""
    wakes: tuple[str, ...]
    alarm: bool
    """It is sure to raise the alarm. A chance of that, by being seen, is among the warnings."""
    unsure: tuple[str, ...]
    """Rooms where a sleeper would wake, for all the thief knows of who is there."""
    watch: bool
    """The watch enters before it is over."""


@dataclass(frozen=True, slots=True)
class Forecast:
    branches: tuple[Branch, ...]
    """Best first."""
    mana: int
    route: Route
    carries: dict[str, int]
    """How loud the noisiest room will be, as heard in each known room that it reaches."""
    heard_in: tuple[str, ...]
    """Known rooms from which anyone awake will come to look."""
    unseen: dict[str, float]
    """For each person in view who will get a look at the thief, the odds that they miss
    every time, if they stay where they are."""
    ahead: tuple[str, ...]
    """Who was awake in a room on the route when last known of, and is not in `unseen`."""
    warnings: tuple[str, ...]

    @property
    def best(self) -> Branch:
        return self.branches[0]

    @property
    def odds(self) -> float:
        return round(add_up(b.odds for b in self.branches if b.result != "failure"), 4)

    @property
    def sure_alarm(self) -> bool:
        return all(branch.alarm for branch in self.branches)


def forecast(job: BurglaryState, attempt: Attempt) -> Forecast:
    chances: dict[Result, float] = attempt.check.chances() if attempt.check else {"success": 1.0}
    played = {result: beats(job, attempt, result) for result in chances}
    seen = {result: list(looks(job, attempt, result, played[result])) for result in chances}
    branches = tuple(
        _branch(job, attempt, result, odds, played[result], seen[result])
        for result, odds in chances.items()
    )
    best = played[branches[0].result]
    heard: set[str] = set()
    for beat in best:
        heard |= earshot(job, *beat.sounds[0], verb_row(job, beat.verb))
    unseen, rooms = _unseen(chances, seen), {step.end for step in attempt.route}
    ahead = tuple(
        person
        for person, last in (job.world.each(c.LastSeen) if rooms else ())
        if last.room in rooms
        and last.condition == "awake"
        and not last.lost
        and person not in unseen
    )
    return Forecast(
        branches=branches,
        mana=attempt.mana,
        route=attempt.route,
        carries=_carries(job, branches[0].noise),
        heard_in=tuple(sorted(filter(job.knows, heard))),
        unseen=unseen,
        ahead=ahead,
        warnings=(*_callers(job, branches, seen), *attempt.warnings),
    )


def _branch(
    job: BurglaryState,
    attempt: Attempt,
    result: Result,
    odds: float,
    played: list[Beat],
    seen: list[Look],
) -> Branch:
    rules = job.rules.noise
    stilled = attempt.stills if result != "failure" else ""
    # The beats on which something raises the alarm. The first of them sets the watch running.
    alarms = [look.beat for look in seen if look.sure and look.calls]
    alarms += [0] if result in attempt.provokes else []
    totals: dict[str, int] = {}
    wakes: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()
    for index, beat in enumerate(played):
        for room, amount in beat.sounds:
            if amount:
                totals[room] = totals.get(room, job.world.get(room, c.Noise).total) + amount
        if loud := {room: total for room, total in totals.items() if total > rules.wakes_above}:
            wakes = _known_to_wake(job, loud, stilled)
            unsure, snorer = _unseen_sleepers(job, loud)
            if wakes or snorer or max(loud.values()) > rules.alarm_above:
                alarms.append(index)
    alarm = bool(alarms) and not job.alarm
    added = sum(amount for beat in played for _, amount in beat.sounds)
    watch = _watch_enters(job, played, min(alarms) if alarm else None)
    return Branch(result, odds, len(played), added, totals, wakes, alarm, unsure, watch)


def _watch_enters(job: BurglaryState, played: list[Beat], alarm_beat: int | None) -> bool:
    if job.watch_is_in or not played:
        return False
    # The watch never meets a thief who steps out on the turn that it enters.
    leaves = bool(played[-1].step and played[-1].step.end == job.target.street)
    turns, due = len(played) - leaves, job.watch_due(job.known_cadence)
    called = alarm_beat is not None and turns > alarm_beat + job.rules.people.watch_delay
    return called or (due is not None and job.turn + turns >= due)


def _known_to_wake(job: BurglaryState, loud: dict[str, int], stilled: str) -> tuple[str, ...]:
    return tuple(
        person
        for person, seen in job.world.each(c.LastSeen)
        if seen.condition == "asleep" and person != stilled and disturbance(job, person, loud)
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


def _unseen(chances: dict[Result, float], seen: dict[Result, list[Look]]) -> dict[str, float]:
    def missed_by(person: str) -> float:
        return add_up(
            odds * prod(look.misses for look in seen[result] if look.person == person)
            for result, odds in chances.items()
        )

    # Nothing is promised of those that a getaway leaves behind, since they may follow.
    people = sorted({look.person for look in seen[next(iter(chances))]})
    return {person: round(missed_by(person), 4) for person in people}


def _callers(
    job: BurglaryState, branches: tuple[Branch, ...], seen: dict[Result, list[Look]]
) -> list[str]:
    """A warning for each onlooker who may raise the alarm, where nothing is sure to."""
    people = {
        look.person
        for branch in branches
        for look in seen[branch.result]
        if look.calls and look.misses < 1 and not (branch.alarm or job.alarm)
    }
    return [f"If {job.label(id)} sees you, the alarm may go up." for id in sorted(people)]
