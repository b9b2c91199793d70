"""The named swatches and fittings that walls, doors and streets are made from."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.content.pieces import read_pieces
from game.content.vocabulary import KIT_CLASSES
from game.contracts.geometry import CellRect, area_of
from game.core import packs
from game.core.errors import FileFault
from game.core.files import data_root
from game.core.spelling import advice
from game.tiled.model import GID_BITS, TileLayer, TileMap

T = TypeVar("T")


class Swatch(NamedTuple):
    width: int
    height: int
    gids: tuple[int, ...]
    surface: str

    def at(self, x: int, y: int) -> int:
        return self.gids[y % self.height * self.width + x % self.width]


class RoomPieces:
    def __init__(self, path: Path) -> None:
        from game.tiled.bundle import Library
        from game.tiled.reader import read_map

        self.library = Library()
        """The tilesets and images, which every room piece shares."""
        self.path, self.map, faults = path, read_map(path, self.library), list[str]()
        self.as_drawn = self.map
        """Without the tilesets that `own` has since taken into `map`."""
        _, pieces = read_pieces(self.map, faults, KIT_CLASSES)
        painted = next((x.gids for x in self.map.layers if isinstance(x, TileLayer)), ())
        self._swatches: dict[str, Swatch] = {}
        for id, piece in pieces.items():
            if piece.kind != "Swatch":
                continue
            box = CellRect(*map(round, area_of(piece.object)))
            cells = [y * self.map.width + x for x, y in box.cells()]
            if cells and cells[0] >= 0 and cells[-1] < len(painted):
                gids = tuple(painted[cell] for cell in cells)
                self._swatches[id] = Swatch(box.w, box.h, gids, piece.says["surface"])
            else:
                faults.append(f"{piece}: it covers no whole block of tiles. Move it over one.")
        if faults:
            raise FileFault(path, *faults)
        self._fittings = {id: p.object.gid for id, p in pieces.items() if p.kind == "Fitting"}
        self._gids = {(self.map.images[t.image], t.area): gid for gid, t in self.map.tiles.items()}

    def swatch(self, name: str) -> Swatch:
        return self._named("Swatch", self._swatches, name)

    def fitting(self, name: str) -> int:
        return self._named("Fitting", self._fittings, name)

    def _named(self, kind: str, known: dict[str, T], name: str) -> T:
        if name not in known:
            raise FileFault(self.path, f"it has no {kind} named {name}. {advice(name, known)}")
        return known[name]

    def own(self, source: TileMap, gid: int) -> int:
        """The kit's number for another map's tile. Tiled renumbers tilesets as it saves."""
        tile = source.tile(gid)
        if tile is None:
            return 0
        if (picture := (source.images[tile.image], tile.area)) not in self._gids:
            self._take_in(source, tile.first_gid)
        return self._gids[picture] | gid & ~GID_BITS

    def _take_in(self, source: TileMap, first_gid: int) -> None:
        """A whole tileset, since a tile names its other picture by its place in the set."""
        first, tiles, images = max(self.map.tiles) + 1, dict(self.map.tiles), dict(self.map.images)
        for gid, tile in source.tiles.items():
            if tile.first_gid == first_gid:
                own, image = gid - first_gid + first, f"{first}/{tile.image}"
                tiles[own] = replace(tile, image=image, first_gid=first)
                images[image] = source.images[tile.image]
                self._gids.setdefault((images[image], tile.area), own)
        self.map = replace(self.map, tiles=tiles, images=images)


def folder() -> Path:
    return data_root() / "maps" / "contracts"


@packs.content_cache
def kit() -> RoomPieces:
    """Raises `FileFault`."""
    return RoomPieces(folder() / "kit.tmx")
