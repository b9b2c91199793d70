"""Doors between rooms, stairs between floors, and the ways in from the street."""

from __future__ import annotations

from itertools import combinations

from game.content.vocabulary import WALL_FACE
from game.contracts.book import book
from game.contracts.construction import Construction, Link
from game.contracts.draft import DraftObject
from game.contracts.layout import Join, PlannedRoom, UnusableHouse, along, join
from game.contracts.openings import FACING, Side, in_the_way, openings
from game.core.adding import add_up

WAYS_IN = {
    # Fitting, kind and label.
    "front_door": ("front_door", "door", "front door"),
    "back_door": ("servant_door", "door", "back door"),
    "gate": ("servant_door", "door", "gate"),
    "window": ("window_out", "window", "street window"),
    "wall": ("wall_foothold", "wall", "wall"),
}
MOST_WAYS_IN = 3


def add_doors(works: Construction) -> None:
    """Raises `UnusableHouse`."""
    joins = works.layout.joins
    for door in joins:
        _between(works, door, spare=False)
    # Spare doors make loops, which give a thief a way round a guard.
    joined = [{door.room, door.other} for door in joins]
    for room, other in combinations(works.rooms, 2):
        spare = None if {room, other} in joined else join(room, other)
        if spare and works.chance.below(4 + 4 * (room.kind.private or other.kind.private)) < 3:
            _between(works, spare, spare=True)
    for foot, head in works.layout.flights:
        _stairs(works, foot, head)
    _ways_in(works)


def _clear(works: Construction, room: PlannedRoom, side: Side, at: int) -> None:
    works.cleared[room] += in_the_way(room.piece, side, at - along(room.box, side))


def _between(works: Construction, door: Join, *, spare: bool) -> None:
    _, room, other, side, at = door
    at += along(room.box, side)
    _clear(works, room, side, at)
    _clear(works, other, FACING[side], at)
    kinds, sideways = (room.kind, other.kind), side in ("east", "west")
    outdoors = sum(kind.outdoors for kind in kinds)
    formal = not outdoors and not any(kind.private or kind.service for kind in kinds)
    fitting, kind = "door_v" if sideways else "door_h", "door"
    if sideways and outdoors == 2:
        fitting, kind = "garden_arch_v", "arch"
    elif sideways and outdoors and spare:
        fitting, kind = "window_v", "window"
    elif sideways and formal and works.chance.below(2):
        fitting, kind = "arch_v", "arch"
    elif not sideways and any(kind.glazed for kind in kinds):
        fitting = "glass_door"
    elif not sideways and (outdoors or any(kind.service for kind in kinds)):
        fitting = "servant_door"
    box = room.box
    places = {
        "north": (at, box.y - WALL_FACE),
        "south": (at, box.bottom),
        "west": (box.x - 1, at + (kind == "window")),
        "east": (box.right, at + (kind == "window")),
    }
    # It is named for the further room, unless another door already is.
    ends = (room, other) if other.piece.kind == "hall" else (other, room)
    free = [end for end in ends if f"{end.id}_{kind}" not in works.draft.taken]
    label = f"{(free or ends)[0].piece.says['title']} {'' if free else 'side '}{kind}"
    mark = works.draft.fit("Doors", fitting, places[side], "Door", works.draft.name(label))
    mark.says = {"label": label, "kind": kind, "text": book().doors[kind]}
    if kind == "window":
        mark.says["tier"] = 1
    works.links.append(Link(room, other, mark))


def _stairs(works: Construction, foot: PlannedRoom, head: PlannedRoom) -> None:
    label = "stairs" if head.floor > 0 else "cellar steps"
    ends = []
    for room, name in ((foot, label), (head, f"{label} end")):
        flight = room.piece.all("Stairs")[0]
        x, y, width, height = flight.area
        area = room.box.x + x, room.box.y + y, width, height
        ends.append(works.draft.add("Doors", area, flight.gid, "Door", works.draft.name(name)))
    text = book().doors["stairs"]
    ends[0].says = {"label": label, "kind": "stairs", "to": ends[1].name, "text": text}
    works.links.append(Link(foot, head, ends[0]))


def _ways_in(works: Construction) -> None:
    front = [room for room in works.layout.on(0) if room.box.bottom == 0]
    front = sorted(works.chance.shuffled(front), key=lambda r: r.piece.kind != "hall")
    offers: list[tuple[PlannedRoom, str]] = []
    for room in front:
        if room.kind.outdoors:
            walled_in = all(other.piece.kind != "hall" for other in front)
            offers += [(room, "gate")] * walled_in + [(room, "wall")]
        elif room.piece.kind == "hall":
            offers.append((room, "front_door"))
        elif not room.kind.glazed:
            offers.append((room, "back_door" if room.kind.service else "window"))
    used: list[str] = []
    for room, way in offers:
        if way not in used and len(used) < MOST_WAYS_IN and _way_in(works, room, way):
            used.append(way)
    if works.chance.below(3):
        _drainpipe(works)
    if len(works.ways_in) < 2 or all("fact" in way.says for way in works.ways_in):
        raise UnusableHouse


def _way_in(works: Construction, room: PlannedRoom, way: str) -> bool:
    draft, (fitting, kind, label) = works.draft, WAYS_IN[way]
    width, clear = 2 if way == "front_door" else 1, openings(room.piece, "south")
    places = [
        (add_up(clear[at + n] for n in range(width)) + abs(at + (width - room.box.w) / 2), at)
        for at in clear
        if at + width - 1 in clear and works.is_bare((room.box.x + at, 0, width, 1))
    ]
    if not places:
        return False
    x = room.box.x + min(places)[1]
    for n in range(width):
        _clear(works, room, "south", x + n)
    label = f"{room.piece.says['title']} {label}" if room.kind.outdoors else label
    mark = draft.fit("Doors", fitting, (x, 0), "Door", draft.name(label), label=label, kind=kind)
    easy = way in ("back_door", "gate") and works.brief.tier == 1
    tier = works.brief.tier if way == "front_door" else 1 + works.chance.below(works.brief.tier)
    mark.says |= {"text": book().doors[way], "tier": 0 if easy else tier}
    if way == "front_door":
        draft.fit("Scenery", "front_steps", (x - 1, WALL_FACE))
        draft.fit("Scenery", "doormat", (x, -1))
    for side in {"front_door": (-1, width), "gate": (width,), "back_door": (width,)}.get(way, ()):
        draft.fit("Scenery", "porch_lantern", (x + side, 0.4))
    if kind == "door":
        draft.glow((x + width / 2, WALL_FACE + 0.1), 3.5)
    _enter(works, room, mark, x, width)
    return True


def _enter(works: Construction, room: PlannedRoom, mark: DraftObject, x: int, width: int) -> None:
    if mark.says["kind"] in ("wall", "drainpipe"):
        mark.says["fact"] = "layout"
    works.busy.append((x - 1, 0, width + 2, WALL_FACE))
    works.ways_in.append(mark)
    works.entries.append(room)


def _drainpipe(works: Construction) -> None:
    """Up the front of the house, to the window of a room that is above that spot."""
    draft = works.draft
    walls = [r.box for r in works.layout.on(0) if r.box.bottom == 0 and not r.kind.outdoors]
    for room in works.chance.shuffled(works.layout.on(1)):
        for at in works.chance.shuffled(openings(room.piece, "south")):
            top, sill = room.box.x + at, room.box.bottom
            x = top - works.shifts[1]
            if (
                any(wall.x <= x < wall.right for wall in walls)
                and works.is_bare((x, 0, 1, 1))
                and works.is_bare((top, sill, 2, -sill))
            ):
                _clear(works, room, "south", top)
                end = draft.fit("Doors", "window_out", (top, sill), "Door", draft.name("sill"))
                works.busy.append((top - 1, sill, 4, WALL_FACE))
                draft.fit("Scenery", "drainpipe", (top + 0.9, sill))
                mark = draft.fit("Doors", "drainpipe", (x, 0), "Door", draft.name("drainpipe"))
                mark.says = {"label": "drainpipe", "kind": "drainpipe", "to": end.name}
                mark.says |= {"tier": works.brief.tier, "text": book().doors["drainpipe"]}
                _enter(works, room, mark, x, 1)
                return
