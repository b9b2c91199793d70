"""All that a scene's seat is sent. It is never sent the setting or the seed."""

from __future__ import annotations

import msgspec

from game.content.premises import Premises
from game.core.offers import Move
from game.core.reasons import Reason
from game.hosts.host import Update
from game.rules.scenes.book import SceneBook
from game.rules.scenes.setting import Visitor
from game.rules.scenes.view import Forecast, View
from game.tiled.model import Point


class SceneFixed(msgspec.Struct, frozen=True, kw_only=True):
    house: Premises
    concealed: dict[str, str]
    """Each piece that is not drawn until it is found, and the id that the view will give it."""
    posts: dict[str, tuple[Point, ...]]
    """By room, good places to stand."""
    scene: str
    title: str
    address: str
    briefing: str
    visitor: Visitor
    security: int
    book: SceneBook


class SceneUpdate(Update, frozen=True, kw_only=True):
    view: View
    moves: tuple[Move[Forecast | None], ...]
    prepositions: dict[str, str]
    """Of each known room: in, or on."""
    homes: dict[str, Point]
    """Where the map put each person who is known to be in that same room."""
    rewinds: int
    rewind_blocked: Reason | None
