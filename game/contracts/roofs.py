"""Roofs, for the neighbours and for the ground floor as it is seen from upstairs."""

from __future__ import annotations

from game.contracts.construction import Construction
from game.contracts.geometry import CellRect
from game.contracts.kit import kit

LAYERS = ("Roofs", "Hips and ridges", "Eaves", "Dormers")


def roof(works: Construction, box: CellRect, *, flat: bool = False) -> None:
    draft, chance = works.draft, works.chance
    draft.erase(box, *LAYERS)
    eaves = kit().swatch("eaves")
    for x, y in box.cells():
        column, row = (x > box.x) + (x == box.right - 1), (y > box.y) + (y == box.bottom - 1)
        draft.tiles["Eaves"][x, y] = eaves.at(column, row)
    if flat:
        draft.fill("Roofs", chance.pick(("roof", "roof_vents")), box)
    else:
        _hip(works, box)
    for x in range(box.x + 2, box.right - 3, 4) if box.h > 5 else ():
        light = "skylight" if flat else chance.pick(("dormer", "dormer_lit", "skylight"))
        if chance.below(3):
            draft.stamp("Dormers", light, x, box.bottom - 2 - (box.h > 7))
    stack = box.x + 1 + chance.below(max(1, box.w - 2)), box.y + box.h // 2 - 2
    if not any(room.walls.grown(1, 2, 0, 0).holds(stack) for room in works.rooms):
        draft.fit("Scenery", "chimney", stack)


def _hip(works: Construction, box: CellRect) -> None:
    slates, trim = works.draft.tiles["Roofs"], works.draft.tiles["Hips and ridges"]
    slopes = {side: kit().swatch(f"roof_{side}") for side in ("north", "south", "west", "east")}
    hips, ridge = kit().swatch("hips"), kit().swatch("ridge").gids[0]
    for x, y in box.cells():
        south, east = y - box.y >= box.h // 2, x - box.x >= box.w // 2
        down = box.bottom - 1 - y if south else y - box.y
        across = box.right - 1 - x if east else x - box.x
        if across < down:
            slates[x, y] = slopes["east" if east else "west"].at(x, y)
            continue
        slates[x, y] = slopes["south" if south else "north"].at(x, y)
        if across == down:
            trim[x, y] = hips.at(east, south)
        elif y - box.y == box.h // 2:
            trim[x, y] = ridge
