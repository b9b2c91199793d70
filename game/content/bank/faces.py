"""Takes the tiles' faces off a laid-out board, and pastes back those that a seat has seen.

What is left is what the backs of the tiles show: walls and doors, bricked-up ones included.
The faces are cut from the game's own map, so a save draws the tiles that it was made with.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, product

import msgspec
from msgspec.structs import replace

from game.content.bank import board
from game.content.bank.tiles import FLOOR, HEIGHT, PITCH, WIDTH
from game.content.premises import Premises
from game.rules.bank.dealing import Layout
from game.rules.bank.view import View
from game.tiled.joining import moved
from game.tiled.model import MapObject, ObjectLayer, Point, TileLayer, TileMap


class Face(msgspec.Struct, frozen=True):
    """Measured from its own corner, so it does not say where it lies."""

    layers: dict[int, list[int]]
    """By the board's layer, the cells that no neighbour covers."""
    objects: list[MapObject]
    """The Room is first."""


class BoardArt(msgspec.Struct, frozen=True):
    bare: TileMap
    faces: dict[str, Face]
    """By tile, in order of id."""


def take_apart(site: Premises, layout: Layout) -> BoardArt:
    tiles, contents, public = site.tiles, *_split_objects(site)
    pasted = {n: x for n, x in enumerate(tiles.layers) if isinstance(x, TileLayer) and not x.name}
    bare, faces = {n: list(layer.gids) for n, layer in pasted.items()}, {}
    for room, laid in layout.laid.items():
        x, y = corner = _corner(tiles, site.pieces[room].object)
        own = list(_cells(tiles, corner, range(PITCH), range(PITCH)))
        layers = {n: [layer.gids[cell] for cell in own] for n, layer in pasted.items()}
        objects = [
            replace(moved(item, (-x, -y)), id=0, name=_part(room, item))
            for item in contents.get(room, ())
        ]
        faces[laid.tile.id] = Face(layers, objects)
        inside = set(_cells(tiles, corner, range(1, PITCH), range(PITCH)))
        for cell in _cells(tiles, corner, range(WIDTH), range(HEIGHT)):
            # The floor runs on under the walls, where it is hidden but would name the tile.
            stack = [n for n, layer in pasted.items() if layer.gids[cell]]
            for n in stack if cell in inside else stack[:-1][:1]:
                bare[n][cell] = 0
    return BoardArt(_rebuilt(tiles, bare, public), dict(sorted(faces.items())))


def assemble(art: BoardArt, view: View) -> Premises:
    """The board with every room that is face up in the view."""
    tiles, objects = art.bare, []
    layers = {n: list(x.gids) for n, x in enumerate(tiles.layers) if isinstance(x, TileLayer)}
    for item in _top_objects(tiles):
        room = view.rooms.get(item.name)
        if room is None or not (face := art.faces[room.tile]).objects:
            objects.append(item)
            continue
        corner = _corner(tiles, item)
        cells = list(_cells(tiles, corner, range(PITCH), range(PITCH)))
        for n, gids in face.layers.items():
            for cell, gid in zip(cells, gids, strict=False):
                layers[n][cell] = gid
        objects.append(replace(item, properties=face.objects[0].properties))
        objects += [
            replace(moved(one, corner), name=one.name and board.part_of(item.name, one.name))
            for one in face.objects[1:]
        ]
    return board.premises(_rebuilt(tiles, layers, objects), view.building)


def _split_objects(site: Premises) -> tuple[dict[str, list[MapObject]], list[MapObject]]:
    """Each room's own objects, which follow it, and then the bare rooms and the doors."""
    items, contents, public = _top_objects(site.tiles), dict[str, list[MapObject]](), []
    fittings = {piece.object.gid for piece in site.pieces.values() if piece.kind == "Fitting"}
    doors_from = max((n + 1 for n, x in enumerate(items) if x.gid not in fittings), default=0)
    own: list[MapObject] = []
    for number, item in enumerate(items):
        if item.name in site.building.rooms:
            own = contents[item.name] = [item]
            public.append(replace(item, properties={}))
        elif number >= doors_from or item.name in site.building.doorways:
            public.append(item)
        else:
            own.append(item)
    return contents, public


def _top_objects(tiles: TileMap) -> tuple[MapObject, ...]:
    top = tiles.layers[-1]
    return top.objects if isinstance(top, ObjectLayer) else ()


def _part(room: str, item: MapObject) -> str:
    return item.kind if item.name == board.part_of(room, item.kind) else ""


def _corner(tiles: TileMap, room: MapObject) -> Point:
    left, top, _, _ = room.box
    return left - FLOOR[0] * tiles.tile_width, top - FLOOR[1] * tiles.tile_height


def _cells(tiles: TileMap, corner: Point, columns: range, rows: range) -> Iterator[int]:
    left, top = round(corner[0] / tiles.tile_width), round(corner[1] / tiles.tile_height)
    for y, x in product(rows, columns):
        if 0 <= top + y < tiles.height and 0 <= left + x < tiles.width:
            yield (top + y) * tiles.width + left + x


def _rebuilt(tiles: TileMap, gids: dict[int, list[int]], objects: list[MapObject]) -> TileMap:
    """The objects are numbered afresh, since a gap would count a face-down room's furniture."""
    layers = list(tiles.layers)
    for n, cells in gids.items():
        layers[n] = replace(layers[n], gids=tuple(cells))
    if isinstance(top := layers[-1], ObjectLayer):
        below = replace(tiles, layers=tiles.layers[:-1]).objects()
        ids = count(max((item.id for item in below), default=0) + 1)
        layers[-1] = replace(top, objects=tuple(replace(item, id=next(ids)) for item in objects))
    return replace(tiles, layers=tuple(layers))
