"""What a scene's screens, and the job list, can ask for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.play.orders import Orders

if TYPE_CHECKING:
    from game.text.scenes.console import SceneConsole


class AnotherGo(NamedTuple):
    """The same scene, with a new seed."""

    console: SceneConsole


class OpenScene(NamedTuple):
    name: str
    """Its id, or its map's path."""
    orders: Orders
    file: Path | None = None
    """A designer's map, to restart on whenever it is saved."""
