"""How the house should look, given what the thief knows."""

from __future__ import annotations

from collections.abc import Mapping, Set

from game.content.premises import Premises
from game.gui.stage.dressing import Dressing, RoomLook
from game.hosts.burglary_messages import BurglaryFixed, BurglaryUpdate
from game.rules.burglary.view import View


def looks_for(site: Premises, view: View) -> dict[str, RoomLook]:
    looks: dict[str, RoomLook] = {}
    for id, room in site.building.rooms.items():
        sight = view.rooms[id].sight if id in view.rooms else "named"
        if sight == "in_view":
            looks[id] = "lit"
        elif sight == "seen" or room.outdoors:
            looks[id] = "remembered"
        else:
            looks[id] = "blueprint" if sight == "cased" else "unknown"
    return looks


def unknown_doors(fixed: BurglaryFixed, view: View) -> frozenset[str]:
    """The secret ones that are yet to be found."""
    doors = fixed.house.building.doorways
    return frozenset(id for id in fixed.concealed.values() if id in doors and id not in view.things)


def dress(
    fixed: BurglaryFixed, update: BurglaryUpdate, looks: Mapping[str, RoomLook], ajar: Set[str]
) -> Dressing:
    house, things = fixed.house, update.view.things
    opened = {id for id, thing in things.items() if thing.state in ("open", "broken")}
    unlit = {id for id, lamp in house.lamps.items() if not lamp.lit}
    unlit |= {id for id, thing in things.items() if thing.state == "out"}
    unlit -= {id for id, thing in things.items() if thing.state == "lit"}
    works = {id: thing.workings for id, thing in things.items() if thing.workings}
    opened |= {id for id, its in works.items() if its.thrown or its.shutter == "up"}
    opened -= {id for id, its in works.items() if its.shutter == "down"}
    # A switch's other picture is of it thrown, not of its box open.
    opened -= {id for id, its in works.items() if its.works != "nothing" and not its.thrown}
    rooms = update.view.rooms
    dark = {id for id, room in rooms.items() if room.dark and looks[id] == "blueprint"}
    absent = {piece for piece, id in fixed.concealed.items() if id not in things}
    absent |= {id for id, piece in house.pieces.items() if piece.kind == "Item"}
    return Dressing(dict(looks), absent, {*opened, *update.moved_aside, *unlit, *ajar}, unlit, dark)
