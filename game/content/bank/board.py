"""Lays a dealt building out as one map, for the stage to draw like any house."""

from __future__ import annotations

from functools import cache

from msgspec.structs import replace

from game.content.bank.tiles import DOOR_PLACES, FLOOR, PITCH, PrintedTile, folder, printed_for
from game.content.pieces import Piece, read_pieces
from game.content.premises import Premises
from game.content.survey import Survey
from game.content.vocabulary import BOARD_CLASSES
from game.core.errors import FileFault
from game.rules.bank.dealing import Layout
from game.rules.bank.grid import beside, cell_of, room_id
from game.scene.building import Building
from game.scene.things import Lamp
from game.tiled.joining import Collage, moved
from game.tiled.model import MapObject, ObjectLayer, TileMap

NEEDED = ("grid", "door_across", "door_along", "bricked_across", "bricked_along")


def part_of(room: str, kind: str) -> str:
    """The id of a room's Stash, Exit or Post on the board."""
    return f"{room}_{kind.lower()}"


@cache
def _board() -> tuple[TileMap, dict[str, Piece]]:
    from game.tiled.reader import read_map

    path, faults = folder() / "board.tmx", list[str]()
    board = read_map(path)
    _, pieces = read_pieces(board, faults, BOARD_CLASSES)
    faults += [f"it needs an object named {name}." for name in NEEDED if name not in pieces]
    if faults:
        raise FileFault(path, *faults)
    return board, pieces


def own_layers() -> int:
    """How many lie under the tiles'."""
    return len(_board()[0].layers)


def lay_out(layout: Layout) -> TileMap:
    """Only a tile's doors turn with it: furniture drawn from the south must stay upright."""
    board, fittings = _board()
    collage, size = Collage(board), (board.tile_width, board.tile_height)
    left, top = (
        round(at / side) for at, side in zip(fittings["grid"].object.centre, size, strict=True)
    )
    tiles = {laid.tile.id: printed_for(laid.tile) for laid in layout.laid.values()}
    for _, printed in sorted(tiles.items()):
        collage.add(printed.map, ())  # So that tile numbers say nothing of where a room lies.
    doors: list[MapObject] = []
    for room, laid in layout.laid.items():
        printed, (x, y) = tiles[laid.tile.id], cell_of(room)
        column, row = left + x * PITCH, top + y * PITCH
        collage.paste(printed.map, column, row)
        corner = (column * size[0], row * size[1])
        collage.add(printed.map, (moved(item, corner) for item in contents_of(room, printed)))
        for side in sorted(laid.doors):
            beyond = beside((x, y), side)
            joined = min(beyond) >= 0 and room_id(beyond) in layout.laid
            if joined and side in (0, 3):
                continue  # The neighbour on that side has hung it already.
            style = ("door" if joined else "bricked") + ("_along" if side % 2 else "_across")
            sample, (dx, dy) = fittings[style].object, DOOR_PLACES[side]
            by = corner[0] + dx * size[0] - sample.box[0], corner[1] + dy * size[1] - sample.box[1]
            name, kind = (f"{room}_{room_id(beyond)}", "Door") if joined else ("", "")
            doors.append(replace(moved(sample, by), name=name, kind=kind, visible=True))
    collage.add(board, doors)
    return collage.finished()


def contents_of(room: str, printed: PrintedTile) -> list[MapObject]:
    """Measured from the tile's corner. The Room is first."""
    width, height = printed.map.tile_width, printed.map.tile_height
    x, y, across, down = FLOOR
    corners = ((x, y), (x + across, y), (x + across, y + down), (x, y + down))
    outline = tuple((cx * width, cy * height) for cx, cy in corners)
    says = {"label": printed.tile.title, "surface": printed.surface}
    contents = [MapObject(0, "rectangle", outline, room, "Room", properties=says)]
    kinds = {piece.object.id: piece.kind for piece in printed.pieces.values()}
    for layer in printed.map.layers:
        for item in layer.objects if isinstance(layer, ObjectLayer) and layer.visible else ():
            kind = kinds.get(item.id, "")
            if kind != "Doorway":
                name = part_of(room, kind) if kind in ("Stash", "Exit", "Post") else ""
                contents.append(replace(item, name=name))
    return contents


def premises(board: TileMap, building: Building, file: object = "the board") -> Premises:
    """Raises `FileFault` if the map is not of this building."""
    faults: list[str] = []
    _, pieces = read_pieces(board, faults, BOARD_CLASSES)
    faults += [
        f"it lacks {id}." for id in (*building.rooms, *building.doorways) if id not in pieces
    ]
    if faults:
        raise FileFault(file, *faults)
    survey = Survey(board, (pieces[room] for room in building.rooms))
    ends = {(id, room): pieces[id] for id, door in building.doorways.items() for room in door.rooms}
    lamps = {
        id: Lamp(id=id, label=id, room=room)
        for id, piece in pieces.items()
        if piece.kind == "Lamp" and (room := survey.room_under(piece.object.centre))
    }
    return Premises(building, board, pieces, ends, lamps, street="")
