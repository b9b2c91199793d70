"""Reads the room tiles, each a small Tiled map."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.pieces import Piece, as_id, read_pieces
from game.content.vocabulary import CELL, TILE_CLASSES, TILE_FORMAT
from game.core import packs
from game.core.errors import FileFault
from game.core.files import data_root
from game.rules.bank.box import RoomTile
from game.tiled.model import TileMap

if TYPE_CHECKING:
    from game.tiled.bundle import Library

WIDTH, HEIGHT = 7, 8
PITCH = 6
"""Neighbours share their walls, so tiles lie closer than they are large."""
FLOOR = (1, 2, 5, 4)
"""A tile's floor: column, row, width and height."""
DOOR_PLACES = ((3, 0), (6, 3), (3, 6), (0, 3))
"""The top cell of each side's doorway, clockwise from north."""


@dataclass(frozen=True)
class PrintedTile:
    tile: RoomTile
    map: TileMap
    pieces: dict[str, Piece]
    surface: str


def folder() -> Path:
    return data_root() / "maps" / "bank"


@packs.content_cache
def shipped_tiles() -> dict[str, PrintedTile]:
    """The game's own, as the packs in use leave them. Raises `FileFault`."""
    files = packs.listing("maps", "bank", "tiles", suffixes=(".tmx", ".tmj"))
    return _read_all(files, packs.find("maps", "bank", "tiles"))


def read_tiles(tiles: Path) -> dict[str, PrintedTile]:
    """Those of one folder. Raises `FileFault`."""
    return _read_all({path.stem: path for path in sorted(tiles.glob("*.tmx"))}, tiles)


def _read_all(files: dict[str, Path], tiles: Path) -> dict[str, PrintedTile]:
    from game.tiled.bundle import Library

    shared = Library()
    printed = {as_id(name): read_tile(path, shared, as_id(name)) for name, path in files.items()}
    ids = Counter(map(as_id, files))
    faults = [f"two files give the id {id}. Rename one." for id in ids if ids[id] > 1]
    paths = {as_id(name): path for name, path in files.items()}
    for role in ("entrance", "vault"):
        # The last pack to have one replaces those before it.
        layers = {id: _layer(paths[id]) for id, one in printed.items() if one.tile.role == role}
        for id in (id for id in layers if layers[id] < max(layers.values())):
            del printed[id]
        if (count := sum(one.tile.role == role for one in printed.values())) != 1:
            faults.append(f"exactly one tile must have the role {role}, but {count} have.")
    if faults:
        raise FileFault(tiles, *faults)
    return printed


def _layer(path: Path) -> int:
    """0 for the game's own, and from 1 for the packs in use."""
    holders = (n for n, pack in enumerate(packs.in_use(), 1) if path.is_relative_to(pack.root))
    return max(holders, default=0)


def printed_for(tile: RoomTile) -> PrintedTile:
    """If its pack is gone, the most like it of those that there are, under its name."""
    there = shipped_tiles()

    def likeness(other: PrintedTile) -> tuple[bool, ...]:
        like = other.tile
        stash = bool(like.stash) == bool(tile.stash)
        return like.role == tile.role, stash, like.exit == tile.exit, like.guard == tile.guard

    return replace(there.get(tile.id) or max(there.values(), key=likeness), tile=tile)


def read_tile(path: Path, shared: Library | None = None, id: str = "") -> PrintedTile:
    """Raises `FileFault` with every fault at once."""
    from game.tiled.reader import read_map

    map, faults = read_map(path, shared), list[str]()
    says, pieces = read_pieces(map, faults, TILE_CLASSES)
    kinds = {kind: [p for p in pieces.values() if p.kind == kind] for kind in TILE_CLASSES}
    if says["format"] > TILE_FORMAT:
        faults.append(f"map format {says['format']} is from a newer release. Upgrade to play it.")
    if (map.width, map.height) != (WIDTH, HEIGHT):
        faults.append(f"a room tile is {WIDTH}×{HEIGHT} tiles. Use Map, Resize Map.")
    if (map.tile_width, map.tile_height) != (CELL, CELL):
        faults.append(f"its cells must be {CELL}×{CELL} pixels. See Map, Map Properties.")
    for kind in ("Stash", "Exit", "Post"):
        faults += [
            f"{extra}: a tile has only one {kind}. Delete this." for extra in kinds[kind][1:]
        ]
    if not kinds["Doorway"]:
        faults.append("it has no Doorway, so nobody could get in. Add one.")
    if says["role"] == "entrance" and not kinds["Exit"]:
        faults.append("the entrance needs an Exit. Add one.")
    if faults:
        raise FileFault(path, *faults)
    stash = kinds["Stash"][0].says if kinds["Stash"] else None
    tile = RoomTile(
        id=id or as_id(path.stem),
        title=says["title"] or packs.unprefixed(as_id(path.stem)).replace("_", " "),
        doors=tuple(sorted({_side(door, map) for door in kinds["Doorway"]})),
        description=says["description"],
        role=says["role"],
        guard=bool(kinds["Post"]),
        exit=bool(kinds["Exit"]),
        stash=stash["label"] if stash else "",
        **{key: stash[key] for key in ("chips", "lock", "bonus") if stash},
    )
    return PrintedTile(tile, map, pieces, says["surface"])


def _side(door: Piece, map: TileMap) -> int:
    places = [((x + 0.5) * map.tile_width, (y + 1) * map.tile_height) for x, y in DOOR_PLACES]
    return min(range(len(places)), key=lambda side: math.dist(places[side], door.object.centre))
