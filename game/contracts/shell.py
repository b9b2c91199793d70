"""Floors, walls, and what hangs on the outside of them."""

from __future__ import annotations

from collections import defaultdict

from game.content.vocabulary import WALL_FACE
from game.contracts.book import Decor
from game.contracts.construction import Construction
from game.contracts.geometry import CellRect, PlotCell
from game.contracts.kit import kit
from game.contracts.layout import PlannedRoom

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
"""A set of sixteen tiles is numbered by the sides that each one joins."""


def build(works: Construction) -> None:
    # A room's far wall covers the outside of the one behind it, so outsides go first.
    for room in sorted(works.rooms, key=lambda room: (room.box.bottom, not room.kind.outdoors)):
        face = works.south_face(room).grown(1, 0, 1, 0)
        works.draft.fill("Walls", _outside(works, room), face)
    for room in works.rooms:
        _paint(works, room)
    _wall_tops(works)


def _outside(works: Construction, room: PlannedRoom) -> str:
    if room.floor < 0:
        return "footings"
    if room.kind.outdoors:
        return "wall_garden"
    return "wall_glazing" if room.kind.glazed else works.facade


def _paint(works: Construction, room: PlannedRoom) -> None:
    draft, box, piece = works.draft, room.box, room.piece
    whole, surface = box.grown(0, WALL_FACE, 0, 0), piece.says["surface"]
    draft.erase(whole, "Walls")
    for number, gids in enumerate(piece.layers):
        painted = {cell: gid for cell, gid in zip(whole.cells(), gids, strict=True) if gid}
        draft.tiles["Floor detail" if number else "Floors"] |= painted
    if piece.says["decor"] != "own":
        decor: Decor = getattr(works.scheme, piece.says["decor"])
        floor = works.chance.pick(decor.floors)
        surface = kit().swatch(floor).surface
        draft.fill("Floors", floor, box)
        draft.fill("Floors", works.chance.pick(decor.walls), whole._replace(h=WALL_FACE))
    for behind in works.rooms if room.kind.outdoors else ():
        if behind.box.bottom == whole.y and not behind.kind.outdoors:
            left, right = max(box.x, behind.walls.x), min(box.right, behind.walls.right)
            face = CellRect(left, whole.y, right - left, WALL_FACE)
            draft.fill("Floors", _outside(works, behind), face)
    shade = kit().swatch("shade").gids
    for x, y in box.cells():
        if sides := NORTH * (y == box.y) + EAST * (x == box.right - 1) + WEST * (x == box.x):
            draft.tiles["Shade"][x, y] = shade[sides]
    draft.add(
        "Rooms",
        box,
        0,
        "Room",
        room.id,
        label=piece.says["title"],
        description=piece.says["description"],
        preposition=piece.says["preposition"],
        private=room.kind.private,
        outdoors=room.kind.outdoors,
        floor=room.floor,
        surface=surface,
    )


def _wall_tops(works: Construction) -> None:
    joins: dict[PlotCell, int] = defaultdict(int)
    styles: dict[PlotCell, str] = {}
    # Where two rooms share a wall, the more solid one built it.
    for room in sorted(works.rooms, key=lambda r: (not r.kind.outdoors, not r.kind.glazed)):
        ring = room.walls.grown(0, 0, 0, -1)
        left, top, right, bottom = ring.x, ring.y, ring.right - 1, ring.bottom - 1
        style = "cap_cellar" if room.floor < 0 else "cap_house"
        style = "cap_coping" if room.kind.outdoors else "cap_glass" if room.kind.glazed else style
        for x, y in ring.cells():
            if y in (top, bottom):
                joins[x, y] |= EAST * (x < right) | WEST * (x > left)
                styles[x, y] = style
            if x in (left, right):
                joins[x, y] |= SOUTH * (y < bottom) | NORTH * (y > top)
                styles[x, y] = style
    for cell, style in styles.items():
        works.draft.tiles["Wall tops"][cell] = kit().swatch(style).gids[joins[cell]]


def decorate(works: Construction) -> None:
    """Windows, ivy and piers, wherever the doors have left space."""
    draft, chance = works.draft, works.chance
    piers = chance.below(3)
    for room in (room for room in works.rooms if room.floor >= 0):
        face = works.south_face(room)
        for x in (face.x - 1, face.right) if piers and face.y == 0 else ():
            draft.stamp("Trim", "pier", x, 0)
        if room.kind.glazed:
            continue
        hangings: tuple[str, ...] = ("window_out", "window_out", "window_out_lit")
        if room.kind.outdoors:
            hangings = ("ivy", "ivy", "poster") if face.y == 0 else ("ivy",)
        count = (face.w + 1) // 3
        for number in range(count):
            left = face.x + (number + 0.5) * face.w / count - 0.5
            if works.is_bare((left, face.y, 1, WALL_FACE)):
                hanging = chance.pick(hangings)
                draft.fit("Scenery", hanging, (left, face.y + 0.5 * (hanging == "poster")))
