"""All that the thief's seat is sent. It is never sent the target or the seed."""

from __future__ import annotations

from typing import NamedTuple

import msgspec

from game.content.premises import Premises
from game.core.command import Command
from game.core.offers import Move
from game.core.reasons import Reason
from game.hosts.host import Update
from game.play.glossary import Glossary
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.outcome import Outcome
from game.rules.burglary.rulebook import Rulebook, Thief
from game.rules.burglary.target import Night
from game.rules.burglary.view import View
from game.tiled.model import Point


class BurglaryFixed(msgspec.Struct, frozen=True):
    house: Premises
    concealed: dict[str, str]
    """Each piece that is not drawn until it is found, and the id that the view will give it."""
    target: str
    title: str
    address: str
    briefing: str
    tier: int
    best_night: Night
    night: Night
    hour: int
    thief: Thief
    cased: list[str]
    """The text of each fact."""
    rulebook: Rulebook
    security: int
    twists: str


class Placing(NamedTuple):
    """Where on the map to draw a person whom the thief knows of."""

    spot: Point | None = None
    """Their bed, or the point of their round that they are on."""
    post: Point | None = None
    """Where they usually stand, if that is in the room that they are in."""
    round: tuple[Point, ...] = ()
    in_bed: bool = False
    resident: bool = False
    ahead: tuple[Point | None, ...] = ()
    """For each turn of their path, where in that room they stand, if it is known."""


class JobEnding(NamedTuple):
    outcome: Outcome
    left_behind: list[int]
    """The worth of each valuable that is still in the house."""
    grades: dict[str, int]
    """The least score for each."""


class BurglaryUpdate(Update, frozen=True, kw_only=True):
    view: View
    moves: tuple[Move[Forecast | None], ...]
    exits: list[Command]
    """The moves that would take the thief out of the house."""
    ways_out: dict[str, Command]
    """For each open exit that can be reached, nearest first, the next move towards it."""
    glossary: Glossary
    placings: dict[str, Placing]
    moved_aside: list[str]
    """Such as a painting, once the safe behind it is found."""
    caches: list[str]
    """The things that casing revealed."""
    rewinds: int
    rewind_blocked: Reason | None
    ending: JobEnding | None
