"""How the house should look, given what the thief knows."""

from __future__ import annotations

from collections.abc import Mapping, Set

from game.content.site import Site
from game.gui.stage.dressing import Dressing, RoomLook
from game.rules.burglary.view import View


def looks_for(site: Site, view: View) -> dict[str, RoomLook]:
    looks: dict[str, RoomLook] = {}
    for id, room in site.target.building.rooms.items():
        sight = view.rooms[id].sight if id in view.rooms else "named"
        if sight == "in_view":
            looks[id] = "lit"
        elif sight == "seen" or room.outdoors:
            looks[id] = "remembered"
        else:
            looks[id] = "blueprint" if sight == "cased" else "unknown"
    return looks


def dress(site: Site, view: View, looks: Mapping[str, RoomLook], ajar: Set[str]) -> Dressing:
    target, things = site.target, view.things
    secret = {s.id for s in target.spots.values() if s.inside or s.revealed_by != "sight"}
    unknown_doors = {
        end.id
        for (door, _), end in site.ends.items()
        if target.building.doorways[door].fact and door not in things
    }
    opened = {id for id, thing in things.items() if thing.state in ("open", "broken", "out")}
    # A painting is off its hook once the safe behind it is found.
    moved = {
        spot.inside
        for spot in target.spots.values()
        if spot.id in things and spot.revealed_by == "examine"
        and target.spots[spot.inside].opens == "none"
    }  # fmt: skip
    unlit = {id for id, lamp in target.lamps.items() if not lamp.lit}
    unlit |= {id for id, thing in things.items() if thing.state == "out"}
    absent = (secret - things.keys()) | unknown_doors | target.items.keys()
    return Dressing(dict(looks), absent, opened | moved | unlit | ajar, unlit)
