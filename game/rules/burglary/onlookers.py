"""The part of a forecast that is about the people in view: who will see, and who will call."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.burglary import components as c
from game.rules.burglary.attempt import Attempt, Beat, verb_row
from game.rules.burglary.events import Result
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems import suspicion


class Look(NamedTuple):
    """One look that someone gets at the thief, supposing that they stay where they are."""

    person: str
    beat: int
    misses: float
    calls: bool
    """They will have raised the alarm, if they see the thief at this look and each before."""
    sure: bool
    """They cannot have missed the thief or walked off by then."""


def looks(
    job: BurglaryState, attempt: Attempt, result: Result, played: list[Beat]
) -> Iterator[Look]:
    for person in job.at_home("awake"):
        # Whoever is being fought or talked to is covered by the attempt's own roll.
        if person == attempt.stills or not job.in_view(person):
            continue
        points, sure = job.world.get(person, c.Suspicion).points, True
        room, their_room = job.here, job.room_of(person)
        for index, beat in enumerate(played):
            room = beat.step.end if beat.step else room
            if room != their_room or not suspicion.would_look(job, person, job.turn + index + 1):
                sure = False
                continue
            misses = _odds_of_missing(job, attempt, result, person, beat.verb)
            shock = suspicion.shock_of(job, person, room, beat.verb)
            sure = sure and not misses
            yield Look(person, index, misses, suspicion.calls_out(job, points, shock), sure)
            points += shock


def _odds_of_missing(
    job: BurglaryState, attempt: Attempt, result: Result, person: str, verb: str
) -> float:
    stays_hidden = job.thief.hidden and verb_row(job, verb).keeps_cover
    if stays_hidden or (verb == "hide" and result != "failure"):
        return float(not suspicion.finds_hidden(job, person))
    dark = job.is_dark(job.room_of(person), attempt.object if verb == "douse" else "")
    check = suspicion.unseen_check(job, person, verb, dark=dark)
    return check.odds if check else 0.0
