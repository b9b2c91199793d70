"""What a job's owner may be told once it is over: the debrief, and par."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.core.command import Command
from game.core.events import Event
from game.play.glossary import Glossary
from game.rules.burglary.view import View
from game.rules.scenes import view as scenes


class Moment(NamedTuple):
    command: Command | None
    """The move that led to it. The first moment has none."""
    view: View
    events: tuple[Event, ...]
    noise: int
    """In the loudest room."""
    suspicion: int
    """The most that anyone had, whether or not the thief knew."""


class Slip(NamedTuple):
    """The move that gave the thief away, or came nearest to it."""

    cause: Literal["seen", "woke", "noticed", "noise", "watch", "close_call", "nothing"]
    moment: int = 0
    person: str = ""
    loudest: int | None = None
    """For noise: an earlier move that made more of it than this one did."""


class Debrief(NamedTuple):
    moments: list[Moment]
    slip: Slip
    glossary: Glossary


class SceneMoment(NamedTuple):
    command: Command | None
    view: scenes.View
    events: tuple[Event, ...]


class SceneDebrief(NamedTuple):
    moments: list[SceneMoment]
    slip: int
    """The moment that cost most, or 0 if none cost anything."""
    cause: Event | None
    """What gave the player away then. Without one, it is the kind's danger dial that is blamed."""
    truth: tuple[scenes.Note, ...]


class Par(NamedTuple):
    """What a search for a clean run found."""

    verdict: str
    turns: int
    has_run: bool
    commands_tried: int
    thief: str
    cadence: int
    out_of_reach: list[str]
    """The names of the prizes that the thief could not get at even with all night."""
    allowance: int = 0
    """Of its turns, those that are for fumbles and retries."""
