"""Moves each piece's furniture into the house."""

from __future__ import annotations

from game.content.vocabulary import WALL_FACE
from game.contracts.construction import Construction
from game.contracts.layout import PlannedRoom

MOON = "#ff7fa8e0"


def furnish(works: Construction, room: PlannedRoom) -> None:
    draft, title = works.draft, room.piece.says["title"]
    names = {
        prop.id: draft.name(prop.id, f"{room.id}_{prop.id}")
        for prop in room.piece.props
        if prop.kind == "HotSpot" or (prop.kind == "Lamp" and not prop.says["fixed"])
    }
    for prop in room.piece.props:
        if prop in works.cleared[room] or prop.kind in ("Stairs", "Bed"):
            continue
        x, y = room.box.x + prop.area[0], room.box.y + prop.area[1]
        area, says, name = (x, y, *prop.area[2:]), dict(prop.says), names.get(prop.id, "")
        if name and name != prop.id:
            says["label"] = f"{title} {says['label']}"
        if prop.kind == "Lamp":
            draft.add("Lamps", area, prop.gid, "Lamp", name, **says)
        elif prop.kind == "HotSpot":
            holds = says.pop("holds")
            says["inside"] = names.get(says["inside"], "")
            says["tier"] = 0 if says["opens"] == "none" else 1
            mark = draft.add("Furniture", area, prop.gid, "HotSpot", name, **says)
            if holds:
                works.holders.append((room, mark))
        elif prop.kind == "Window" and _faces_no_outside(works, room, x):
            picture = works.chance.pick(("portrait_a", "portrait_b", "mirror"))
            draft.fit("Furniture", picture, (x, y + 0.1))
        else:
            draft.add("Scenery" if prop.flat else "Furniture", area, prop.gid)
            if prop.kind == "Window":
                draft.glow((x + 0.5, room.box.y + 1), 2.5, MOON)


def _faces_no_outside(works: Construction, room: PlannedRoom, x: float) -> bool:
    behind = works.room_in((x, room.box.y - WALL_FACE - 1, 1, 1))
    return room.floor < 0 or bool(behind and not behind.kind.outdoors)
