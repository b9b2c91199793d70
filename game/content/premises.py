"""A building and where everything in it stands: all that the stage needs, in any mode."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from game.content.pieces import Piece
from game.content.survey import Survey
from game.scene.building import Building
from game.scene.things import Lamp
from game.tiled.drawn import only_drawn
from game.tiled.model import TileMap


@dataclass(frozen=True)
class Premises:
    building: Building
    tiles: TileMap
    pieces: dict[str, Piece]
    ends: dict[tuple[str, str], Piece]
    """Each doorway's piece, by doorway and room: stairs have a different one on each floor."""
    lamps: dict[str, Lamp]
    """Those that are in a room."""
    street: str
    """The room that is all outdoors, if there is one."""

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.tiles, (piece for piece in self.pieces.values() if piece.kind == "Room"))

    @property
    def in_play(self) -> set[int]:
        """Tiled's ids of the pieces."""
        return {piece.object.id for piece in self.pieces.values()}

    @cached_property
    def saved_tiles(self) -> TileMap:
        """The map as a save holds it. Saves are shared, and a map can name any picture."""
        return only_drawn(self.tiles, self.in_play)
