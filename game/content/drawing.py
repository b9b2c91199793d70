"""A house as a player's window is sent it: what to draw, and none of what the rules go by."""

from __future__ import annotations

from msgspec.structs import replace

from game.content.pieces import Piece
from game.content.premises import Premises
from game.scene.building import Building, Doorway, Room
from game.scene.things import Lamp
from game.tiled.model import MapObject, Properties

DRAWN_CLASSES = ("Room", "Door", "HotSpot", "Item", "Lamp")
DRAWN_PROPERTIES = ("surface", "colour", "reach", "fixed", "alt", "walkable")


def drawing(site: Premises) -> Premises:
    """It lists what to keep, so that a new class or property is withheld until it is listed."""
    pieces = {
        id: Piece(id, piece.kind, _bare(piece.object), _drawn(piece.says))
        for id, piece in site.pieces.items()
        if piece.kind in DRAWN_CLASSES
    }
    tiles = replace(
        site.tiles.with_objects(lambda item: _bare(item) if item.gid else None),
        tiles={n: replace(t, properties=_drawn(t.properties)) for n, t in site.tiles.tiles.items()},
        properties={},
    )
    rooms = (
        Room(r.id, "", outdoors=r.outdoors, street=r.street, floor=r.floor)
        for r in site.building.rooms.values()
    )
    doors = map(drawn_doorway, site.building.doorways.values())
    ends = {key: pieces[end.id] for key, end in site.ends.items()}
    lamps = {id: Lamp(id=id, label="", room=x.room, lit=x.lit) for id, x in site.lamps.items()}
    return Premises(Building(rooms, doors), tiles, pieces, ends, lamps, site.street)


def drawn_doorway(door: Doorway) -> Doorway:
    return Doorway(door.id, "", door.rooms, door.muffling, door.kind)


def _bare(item: MapObject) -> MapObject:
    return replace(item, name="", kind="", properties={})


def _drawn(properties: Properties) -> Properties:
    return {key: value for key, value in properties.items() if key in DRAWN_PROPERTIES}
