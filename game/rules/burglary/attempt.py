"""A command worked out in advance. The forecast adds up its beats; the game plays them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.burglary.events import Result
from game.rules.burglary.rolls import Check
from game.rules.burglary.state import BurglaryState
from game.scene.building import Route, Step
from game.scene.verbs import Verb


@dataclass(frozen=True, slots=True)
class Attempt:
    verb: str
    object: str = ""
    about: tuple[str, ...] = ()
    """What else a player might point at to mean this, such as the door to a room."""
    check: Check | None = None
    route: Route = ()
    mana: int = 0
    noise_in: str = ""
    """Where its noise lands, if not where the thief stands."""
    succeed: Callable[[], None] | None = None
    fail: Callable[[int], None] | None = None
    """Given the die."""
    warnings: tuple[str, ...] = ()
    stills: str = ""
    """Someone who neither wakes nor looks, if it succeeds."""
    provokes: tuple[Result, ...] = ()
    """The results that turn its object hostile."""


class Beat(NamedTuple):
    """One turn of an attempt."""

    verb: str
    sounds: tuple[tuple[str, int], ...]
    """Each room that it makes noise in, and how much. The first is the act's own."""
    step: Step | None = None


def verb_row(job: BurglaryState, verb: str) -> Verb:
    return job.rules.verbs.get(verb, job.rules.unknown_verb)


def armed_after(job: BurglaryState, verb: str) -> bool:
    return verb == "draw" or (job.thief.armed and verb != "sheathe")


def beats(job: BurglaryState, attempt: Attempt, result: Result) -> list[Beat]:
    verb, route = attempt.verb, attempt.route
    if result == "failure":
        # A failed sneak still gets there. Any other failed move goes nowhere.
        verb, route = ("walk", route) if verb == "sneak" else (verb, ())
    row = verb_row(job, verb)
    turns = row.turns + (job.rules.rolls.fumble_turns if result == "fumble" else 0)
    weapon = job.rules.noise.weapon if armed_after(job, verb) else 0

    played: list[Beat] = []
    for step in route or (None,):
        room = step.start if step else job.here
        rattle = ((room, weapon),) if weapon else ()
        # An act's noise comes as it ends, so that waking someone leaves the full time to run.
        played += [Beat(verb, ((room, 0), *rattle))] * (turns - 1)
        if turns:
            played.append(Beat(verb, ((attempt.noise_in or room, row.noise), *rattle), step))
    return played
