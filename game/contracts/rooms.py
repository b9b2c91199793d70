"""Reads the room pieces, each a small Tiled map: two rows of wall, then the floor."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.content.pieces import as_id, read_pieces
from game.content.vocabulary import CELL, PIECE_CLASSES, WALL_FACE
from game.contracts.book import book
from game.contracts.geometry import Area, area_of
from game.contracts.kit import kit
from game.core import packs
from game.core.errors import FileFault
from game.core.spelling import advice
from game.tiled.model import FLIP_X, ObjectLayer, TileLayer

SMALLEST, LARGEST = 4, 14


class Prop(NamedTuple):
    """One of a piece's objects, placed from the top left of the floor."""

    area: Area
    gid: int
    kind: str
    id: str
    says: dict[str, Any]
    flat: bool
    """It lies on the floor, and can be walked over."""


@dataclass(frozen=True, eq=False)
class RoomPiece:
    kind: str
    width: int
    height: int
    says: dict[str, Any]
    layers: tuple[tuple[int, ...], ...]
    props: tuple[Prop, ...]

    def all(self, kind: str) -> list[Prop]:
        return [prop for prop in self.props if prop.kind == kind]

    def stairs(self, leads: str) -> Prop | None:
        return next((p for p in self.all("Stairs") if p.says["leads"] == leads), None)

    def with_stairs(self, leads: str) -> RoomPiece:
        kept = self.stairs(leads)
        return replace(self, props=tuple(p for p in self.props if p.kind != "Stairs" or p == kept))

    def mirrored(self) -> RoomPiece:
        """Furniture changes places but is not flipped, so that lettering and shadows stay true."""
        rows = range(0, self.width * (self.height + WALL_FACE), self.width)
        layers = tuple(
            tuple(gid and gid ^ FLIP_X for row in rows for gid in gids[row:][: self.width][::-1])
            for gids in self.layers
        )
        props = (
            p._replace(area=(self.width - p.area[0] - p.area[2], *p.area[1:])) for p in self.props
        )
        return replace(self, layers=layers, props=tuple(props))


def kind_of(path: Path) -> str:
    return as_id(path.stem).split("_")[0]


@packs.content_cache
def piece_files() -> dict[str, list[Path]]:
    """By kind. That is in the file's name, so a house reads only the pieces that it uses."""
    files: dict[str, list[Path]] = {kind: [] for kind in book().kinds}
    for path in packs.listing("maps", "contracts", "rooms", suffixes=(".tmx", ".tmj")).values():
        if (kind := kind_of(path)) not in files:
            raise FileFault(path, f"its name must start with a kind of room. {advice(kind, files)}")
        files[kind].append(path)
    return files


@packs.content_cache
def read_piece(path: Path) -> RoomPiece:
    """Raises `FileFault` with every fault at once."""
    from game.tiled.reader import read_map

    source, faults = read_map(path, kit().library), list[str]()
    says, pieces = read_pieces(source, faults, PIECE_CLASSES)
    says["title"] = says["title"] or kind_of(path)
    width, height = source.width, source.height - WALL_FACE
    if (source.tile_width, source.tile_height) != (CELL, CELL):
        faults.append(f"its cells must be {CELL}×{CELL} pixels. See Map, Map Properties.")
    if min(width, height) < SMALLEST or max(width, height) > LARGEST:
        faults.append(f"its floor must be {SMALLEST} to {LARGEST} cells each way. Resize the map.")
    shown = [layer for layer in source.layers if layer.visible]
    painted = [layer.gids for layer in shown if isinstance(layer, TileLayer)]
    objects = [item for layer in shown if isinstance(layer, ObjectLayer) for item in layer.objects]
    used = {gid for gids in painted for gid in gids} | {item.gid for item in objects}
    own = {gid: kit().own(source, gid) for gid in sorted(used)}
    if not painted:
        faults.append("it has no floor. Add a tile layer.")
    classed, props = {piece.object.id: piece for piece in pieces.values()}, []
    for item in objects:
        (x, y, w, h), piece, tile = area_of(item), classed.get(item.id), source.tile(item.gid)
        if piece and not (0 <= x + w / 2 < width and 0 <= y + h / 2 < source.height):
            faults.append(f"{piece}: it is outside the room. Move it in.")
        flat = bool(tile and tile.properties.get("walkable")) and y >= WALL_FACE
        what = (piece.kind, piece.id, piece.says) if piece else ("", "", {})
        if piece or (tile and item.visible):
            props.append(Prop((x, y - WALL_FACE, w, h), own[item.gid], *what, flat))
    if faults:
        raise FileFault(path, *faults)
    layers = tuple(tuple(own[gid] for gid in gids) for gids in painted)
    return RoomPiece(kind_of(path), width, height, says, layers, tuple(props))
