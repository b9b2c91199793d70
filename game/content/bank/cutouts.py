"""Room tiles that carry their own small pictures, and a board drawn with them.

They need no tileset, so a server can lay out tiles that it has never had the files of.
"""

from __future__ import annotations

import io
from collections.abc import Callable, Mapping
from dataclasses import replace as changed
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from game.content.bank import board
from game.content.bank.faces import BoardArt, Face, take_apart
from game.content.bank.tiles import HEIGHT, PITCH, WIDTH, PrintedTile, printed_for, shipped_tiles
from game.content.pieces import as_id
from game.content.vocabulary import BOARD_CLASSES, CELL
from game.core.schema import Schema
from game.rules.bank.box import RoomTile
from game.rules.bank.dealing import Layout
from game.tiled.headers import stated_size
from game.tiled.joining import Collage
from game.tiled.model import GID_BITS, MapColour, MapObject, ObjectLayer, Tile, TileLayer, TileMap

if TYPE_CHECKING:
    from pygame import Surface

PARTS = ("Stash", "Exit", "Post")
KINDS = (*PARTS, "Lamp")
Gid = Annotated[int, Meta(ge=0, lt=1 << 32)]
Offset = Annotated[int, Meta(ge=-1000, le=1000)]
_ROOM = "room"


class Cutout(Schema, frozen=True, omit_defaults=True):
    """One picture of a tileset. The first has the tile number 1."""

    png: bytes
    offset: tuple[Offset, Offset] = (0, 0)
    transparent: MapColour | None = None
    fills_cell: bool = False
    keeps_shape: bool = False
    walkable: bool = False
    alt: Gid = 0
    """Its picture once it is opened or put out."""


class CutTile(Schema, frozen=True):
    layers: tuple[tuple[Gid, ...], ...]
    """The cells that no neighbour covers, row by row."""
    objects: tuple[MapObject, ...]
    surface: str


class CutTiles(Schema, frozen=True):
    tiles: dict[str, CutTile]
    cutouts: tuple[Cutout, ...]


def cut_out(tiles: Mapping[str, PrintedTile]) -> CutTiles:
    """Only what is drawn of them, and each picture once."""
    scissors = _Scissors()
    cut = {
        id: _renumbered(_cut(one), lambda gid, map=one.map: scissors.number(map, gid))  # type: ignore[misc]
        for id, one in sorted(tiles.items())
    }
    return CutTiles(cut, tuple(scissors.numbers))


class _Scissors:
    def __init__(self) -> None:
        self.numbers: dict[Cutout, int] = {}
        self._sheets: dict[bytes, Surface] = {}
        self._pictures: dict[tuple[bytes, object], bytes] = {}

    def number(self, source: TileMap, gid: int, *, with_alt: bool = True) -> int:
        if (tile := source.tile(gid)) is None:
            return 0
        other = tile.properties.get("alt") if with_alt else None
        alt = tile.first_gid + other if isinstance(other, int) else 0
        cutout = Cutout(
            self._png(source.images[tile.image], tile.area),
            tile.offset,
            tile.transparent,
            tile.fills_cell,
            tile.keeps_shape,
            bool(tile.properties.get("walkable")),
            alt and self.number(source, alt, with_alt=False),
        )
        return gid & ~GID_BITS | self.numbers.setdefault(cutout, len(self.numbers) + 1)

    def _png(self, image: bytes, area: tuple[int, int, int, int]) -> bytes:
        import pygame

        if image not in self._sheets:
            sheet = pygame.image.load(io.BytesIO(image))
            pixels = pygame.image.tobytes(sheet, "RGBA")
            self._sheets[image] = pygame.image.frombytes(pixels, sheet.size, "RGBA")
        if (image, area) not in self._pictures:
            sheet, file = self._sheets[image], io.BytesIO()
            within = pygame.Rect(area).clip(sheet.get_rect())
            part = sheet.subsurface(within) if within else pygame.Surface((1, 1), pygame.SRCALPHA)
            pygame.image.save(part, file, "png")
            self._pictures[image, area] = file.getvalue()
        return self._pictures[image, area]


def _cut(printed: PrintedTile) -> CutTile:
    """With its map's own tile numbers."""
    cells = [y * WIDTH + x for y in range(PITCH) for x in range(PITCH)]
    layers = (x for x in printed.map.layers if isinstance(x, TileLayer) and x.visible)
    objects = map(_plain, board.contents_of(_ROOM, printed)[1:])
    return CutTile(
        tuple(tuple(layer.gids[cell] for cell in cells) for layer in layers),
        tuple(item for item in objects if item.kind or (item.gid and item.visible)),
        printed.surface,
    )


def _plain(item: MapObject) -> MapObject:
    """Without the classes and the properties that are its designer's own."""
    kind = next((kind for kind in KINDS if kind.lower() == item.kind.lower()), "")
    known = BOARD_CLASSES[kind].properties if kind else ()
    says = {as_id(name): value for name, value in item.properties.items() if as_id(name) in known}
    return replace(item, id=0, name="", kind=kind, properties=says)


def _renumbered(tile: CutTile, number: Callable[[int], int]) -> CutTile:
    return CutTile(
        tuple(tuple(gid and number(gid) for gid in layer) for layer in tile.layers),
        tuple(replace(item, gid=item.gid and number(item.gid)) for item in tile.objects),
        tile.surface,
    )


def tileset(cutouts: tuple[Cutout, ...]) -> TileMap:
    """As a room tile with nothing on it. Raises ValueError for what is no picture."""
    tiles = {}
    for gid, one in enumerate(cutouts, 1):
        says: dict[str, Any] = {"walkable": one.walkable, "alt": one.alt}
        tiles[gid] = Tile(
            image=f"{gid}.png",
            area=(0, 0, *stated_size(one.png)),
            first_gid=0,
            offset=one.offset,
            properties={name: value for name, value in says.items() if value},
            transparent=one.transparent,
            fills_cell=one.fills_cell,
            keeps_shape=one.keeps_shape,
        )
    images = {f"{gid}.png": one.png for gid, one in enumerate(cutouts, 1)}
    return TileMap(WIDTH, HEIGHT, CELL, CELL, (), tiles, images, {})


def objects_of(tile: RoomTile, cut: CutTile, blank: TileMap) -> list[MapObject]:
    """As a `Face` has them. `blank` is from `tileset`."""
    room = board.contents_of("", PrintedTile(tile, blank, {}, cut.surface))[0]
    return [room, *(replace(x, name=x.kind * (x.kind in PARTS)) for x in cut.objects)]


def board_art(layout: Layout, box: Mapping[str, RoomTile], own: CutTiles) -> BoardArt:
    """It says neither where a tile lies, nor which were left in the box.

    So every tile has a face, laid or not, and every room has the same back.
    """
    back = next(x.tile for x in shipped_tiles().values() if x.tile.role == "entrance")
    backs = changed(layout, laid={id: replace(x, tile=back) for id, x in layout.laid.items()})
    bare = take_apart(board.premises(board.lay_out(backs), backs.building), backs).bare
    collage, blank, cut = Collage(bare), tileset(own.cutouts), {}
    for id, tile in sorted(box.items()):
        printed = None if id in own.tiles else printed_for(tile)
        shift = collage.shift(printed.map if printed else blank)
        cut[id] = _renumbered(_cut(printed) if printed else own.tiles[id], shift.__add__)
    *under, top = bare.layers
    assert isinstance(top, ObjectLayer)
    first = board.own_layers()
    depth = max(len(under) - first, *(len(one.layers) for one in cut.values()))
    under += [TileLayer((0,) * (bare.width * bare.height))] * (first + depth - len(under))
    faces = {}
    for id, one in cut.items():
        layers = (*one.layers, *[(0,) * PITCH**2] * (depth - len(one.layers)))
        faces[id] = Face(dict(enumerate(map(list, layers), first)), objects_of(box[id], one, blank))
    return BoardArt(replace(collage.finished(), layers=(*under, top)), faces)
