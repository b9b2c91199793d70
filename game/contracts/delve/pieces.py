"""Reads maps/delve: the kit of walls and arches, and each level's room pieces."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.content.data import read_data
from game.content.pieces import as_id, read_pieces
from game.content.scenes import books
from game.content.vocabulary import CELL, MAP, WALL_FACE, MapClass, expanded
from game.contracts.geometry import Area, area_of
from game.contracts.kit import RoomPieces
from game.core import packs
from game.core.errors import FileFault
from game.core.files import data_root
from game.core.schema import Schema
from game.tiled.model import TileLayer

HEIGHT = 5
"""Of every piece's floor, in cells."""
WIDTHS = range(6, 13)
ROOMS = 6
"""To a level."""


class Stratum(Schema, frozen=True):
    style: str
    """The start of the names of its swatches and fittings in the kit."""
    stairs: str
    """What its way down is called."""


class DelveRecipe(Schema, frozen=True):
    says: dict[str, Any]
    hunter: dict[str, str]
    levels: tuple[Stratum, ...]
    classes: dict[str, Any]


class Furnishing(NamedTuple):
    area: Area
    """In cells, from the top left of the floor."""
    gid: int
    kind: str
    name: str
    says: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Chamber:
    id: str
    width: int
    says: dict[str, Any]
    layers: tuple[tuple[int, ...], ...]
    things: tuple[Furnishing, ...]
    stairs: Area

    @property
    def has_cache(self) -> bool:
        return any(thing.says.get("use") == "cache" for thing in self.things)


def folder() -> Path:
    return data_root() / "maps" / "delve"


@packs.content_cache
def recipe() -> DelveRecipe:
    return read_data(DelveRecipe, "undercroft.toml")


@packs.content_cache
def kit() -> RoomPieces:
    return RoomPieces(folder() / "kit.tmx")


def vocabulary() -> dict[str, MapClass]:
    own = msgspec.convert(expanded(recipe().classes), dict[str, MapClass])
    return {name: books.classes("delve")[name] for name in ("HotSpot", "Lamp")} | own


@packs.content_cache
def chambers() -> tuple[Chamber, ...]:
    """Raises `FileFault`."""
    classes = vocabulary()
    files = packs.listing("maps", "delve", "rooms", suffixes=(".tmx", ".tmj"))
    found = tuple(replace(read_chamber(path, classes), id=as_id(id)) for id, path in files.items())
    last = len(recipe().levels)
    for level in range(1, last + 1):
        roles = [one.says["role"] for one in found if one.says["level"] == level]
        wanted = {"any": ROOMS - 1, "entrance": level == 1, "vault": level == last}
        for role, count in wanted.items():
            if roles.count(role) < count:
                why = f"level {level} needs at least {count:d} whose role is {role}. Add a piece."
                raise FileFault(folder() / "rooms", why)
    return found


def read_chamber(path: Path, classes: dict[str, MapClass]) -> Chamber:
    from game.tiled.reader import read_map

    tiles, faults = read_map(path, kit().library), list[str]()
    says, pieces = read_pieces(tiles, faults, classes)
    by_number = {piece.object.id: piece for piece in pieces.values()}
    painted = [layer.gids for layer in tiles.layers if isinstance(layer, TileLayer)]
    used = {gid for gids in painted for gid in gids} | {item.gid for item in tiles.objects()}
    own = {gid: kit().own(tiles, gid) for gid in sorted(used)}
    if tiles.height != HEIGHT + WALL_FACE or tiles.width not in WIDTHS or tiles.tile_width != CELL:
        size = f"{WIDTHS[0]} to {WIDTHS[-1]} tiles wide and {HEIGHT + WALL_FACE} high"
        faults.append(f"a piece is {size}, in tiles of {CELL} pixels. Resize it.")
    things = []
    for item in tiles.objects():
        (x, y, w, h), piece = area_of(item), by_number.get(item.id)
        about = (piece.kind, as_id(item.name), piece.says) if piece else ("", "", {})
        things.append(Furnishing((x, y - WALL_FACE, w, h), own[item.gid], *about))
    stairs = [thing for thing in things if thing.kind == "Stairs"]
    if len(stairs) != 1:
        faults.append("it needs one Stairs, where a stair may be put. Draw it 2 tiles square.")
    if says["role"] == "vault" and all(t.says.get("use") != "vault_wall" for t in things):
        faults.append("its role is vault, so it needs a HotSpot whose use is vault_wall.")
    if says["level"] > len(recipe().levels):
        faults.append(f"the {MAP}'s level must be from 1 to {len(recipe().levels)}.")
    if faults:
        raise FileFault(path, *faults)
    layers = tuple(tuple(own[gid] for gid in gids) for gids in painted)
    kept = tuple(t for t in things if t.kind != "Stairs" and (t.gid or t.kind))
    return Chamber(as_id(path.stem), tiles.width, says, layers, kept, stairs[0].area)
