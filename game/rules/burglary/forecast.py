"""What an attempt will cost and risk, from nothing but what the thief knows."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.burglary import components as c
from game.rules.burglary.attempt import Attempt, Beat, beats, verb_row
from game.rules.burglary.events import Result
from game.rules.burglary.job import Job
from game.rules.burglary.rolls import unseen_check
from game.rules.burglary.systems.noise import earshot
from game.rules.burglary.systems.suspicion import would_look
from game.rules.burglary.systems.waking import disturbance
from game.rules.burglary.target import WATCH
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
    """For each person in view who will get a look at the thief, the odds that they miss."""
    warnings: tuple[str, ...]

    @property
    def best(self) -> Branch:
        return self.branches[0]

    @property
    def odds(self) -> float:
        return round(sum(b.odds for b in self.branches if b.result != "failure"), 4)

    @property
    def sure_alarm(self) -> bool:
        return all(branch.alarm for branch in self.branches)


def forecast(job: Job, attempt: Attempt) -> Forecast:
    chances: dict[Result, float] = attempt.check.chances() if attempt.check else {"success": 1.0}
    played = {result: beats(job, attempt, result) for result in chances}
    branches = tuple(_branch(job, result, chances[result], played[result]) for result in chances)
    best = played[branches[0].result]
    heard: set[str] = set()
    for beat in best:
        heard |= earshot(job, *beat.sounds[0], verb_row(job, beat.verb))
    return Forecast(
        branches=branches,
        mana=attempt.mana,
        route=attempt.route,
        carries=_carries(job, branches[0].noise),
        heard_in=tuple(sorted(filter(job.knows, heard))),
        unseen=_unseen(job, attempt, best[0]) if best else {},
        warnings=attempt.warnings,
    )


def _branch(job: Job, result: Result, odds: float, played: list[Beat]) -> Branch:
    totals: dict[str, int] = {}
    added = 0
    for beat in played:
        for room, amount in beat.sounds:
            if amount:
                totals[room] = totals.get(room, job.world.get(room, c.Noise).total) + amount
                added += amount
    rules = job.rules.noise
    loud = {room: total for room, total in totals.items() if total > rules.wakes_above}
    wakes, unsure, snorer = _sleepers(job, loud) if loud else ((), (), False)
    alarm = bool(wakes) or snorer or any(total > rules.alarm_above for total in loud.values())

    # The watch never meets a thief who steps out on the turn that it enters.
    leaves = bool(played and played[-1].step and played[-1].step.end == job.target.street)
    due = None if job.watch_is_in else job.watch_due(job.known_cadence)
    watch = due is not None and job.turn + len(played) - leaves >= due
    return Branch(
        result, odds, len(played), added, totals, wakes, alarm and not job.alarm, unsure, watch
    )


def _sleepers(job: Job, loud: dict[str, int]) -> tuple[tuple[str, ...], tuple[str, ...], bool]:
    """Who is known to wake, where someone might, and whether a snorer only heard will."""
    wakes = tuple(
        person
        for person, seen in job.world.each(c.LastSeen)
        if seen.condition == "asleep" and disturbance(job, person, loud)
    )
    if job.cased("schedule"):
        return wakes, (), False
    reached = {
        room: job.world.find(room, c.Intel)
        for source, total in loud.items()
        for room, loss in job.building.losses(source).items()
        if total - loss > job.rules.noise.wakes_above
    }
    unseen = {room: intel for room, intel in reached.items() if intel and intel.level != "seen"}
    unsure = tuple(room for room, intel in unseen.items() if intel.holds != "empty")
    snoring = any(intel.holds == "asleep" for intel in unseen.values())
    return wakes, unsure, snoring


def _carries(job: Job, totals: dict[str, int]) -> dict[str, int]:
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


def _unseen(job: Job, attempt: Attempt, first: Beat) -> dict[str, float]:
    room = first.step.end if first.step else job.here
    stays_hidden = job.thief.hidden and verb_row(job, attempt.verb).keeps_cover
    if room not in (job.here, job.thief.peeking) or stays_hidden or attempt.verb == "hide":
        return {}
    onlookers = [
        person
        for person in job.at_home("awake", room=room)
        if person != attempt.object and would_look(job, person, job.turn + 1)
    ]
    if not onlookers:
        return {}
    odds = _odds_unseen(job, room, sneaking=False)
    if attempt.verb == "sneak" and attempt.check:
        quiet = attempt.check.odds
        odds = quiet * _odds_unseen(job, room, sneaking=True) + (1 - quiet) * odds
    return {person: 0.0 if person == WATCH else round(odds, 4) for person in onlookers}


def _odds_unseen(job: Job, room: str, *, sneaking: bool) -> float:
    check = unseen_check(job, room, sneaking=sneaking)
    return check.odds if check else 0.0
