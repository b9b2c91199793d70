"""Pastes a planned delve into a map: earth, walls, rooms, arches, stairs and the hunter."""

from __future__ import annotations

from collections import defaultdict
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from game.content.scenes import books
from game.content.vocabulary import CELL, WALL_FACE
from game.contracts.delve.pieces import Stratum, kit, recipe
from game.contracts.delve.plan import LEVEL, MARGIN, Cavity, LevelPlan
from game.contracts.draft import as_name
from game.contracts.geometry import Area, CellRect, PlotCell, around, meets
from game.contracts.shell import EAST, NORTH, SOUTH, WEST
from game.core.dice import Stream
from game.tiled.drawn import only_drawn
from game.tiled.model import GID_BITS, MapObject, ObjectLayer, Shape, TileLayer, TileMap

BURIED = ("boulders", "bones", "crock", "roots", "boulders")
HOARD = 2
"""How many times richer a sealed room's caches are."""


class DelveDraft:
    def __init__(self) -> None:
        self.tiles: dict[str, dict[PlotCell, int]] = {
            name: {} for name in ("Ground", "Floors", "Floor detail", "Shade", "Wall tops")
        }
        self.objects: dict[str, list[MapObject]] = {"Rooms": [], "Scenery": [], "Things": []}
        self.count, self.names = 0, set[str]()

    def fill(self, layer: str, swatch: str, box: CellRect) -> None:
        at = kit().swatch(swatch).at
        self.tiles[layer].update({(x, y): at(x - box.x, y - box.y) for x, y in box.cells()})

    def add(self, area: Area, gid: int, kind: str = "", name: str = "", /, **says: Any) -> int:
        """Returns its number. A name that is taken gets a number too."""
        x, y, w, h = (float(round(part * CELL)) for part in area)
        shape: Shape = "tile" if gid else "rectangle" if w else "point"
        points = ((x, y), (x + w, y), (x + w, y + h), (x, y + h))[: 4 if w else 1]
        self.count += 1
        name = f"{name}_{self.count}" if name and name in self.names else name
        self.names.add(name)
        rules = books.classes("delve")[kind].properties if kind else {}
        inherited = kit().map.tiles[gid & GID_BITS].properties if gid else {}
        own = inherited | {key: value for key, value in says.items() if value != rules[key].default}
        flat = inherited.get("walkable") and not kind
        layer = "Rooms" if kind == "Room" else "Scenery" if flat else "Things"
        self.objects[layer].append(MapObject(self.count, shape, points, name, kind, gid, True, own))
        return self.count


def draw(levels: list[LevelPlan], chance: Stream) -> TileMap:
    draft, strata = DelveDraft(), recipe().levels
    whole = around(room.box for level in levels for room in level.rooms)
    frame = CellRect(0, 0, whole.right + MARGIN, whole.bottom + MARGIN)
    numbers: dict[Cavity, int] = {}
    for depth, (level, stratum) in enumerate(zip(levels, strata, strict=True)):
        top = MARGIN + depth * LEVEL - 4 if depth else 0
        draft.fill("Ground", f"{stratum.style}_ground", frame._replace(y=top, h=frame.h - top))
        _shell(draft, level, stratum.style)
        numbers |= {room: _room(draft, room, depth) for room in level.rooms}
    for level, stratum in zip(levels, strata, strict=True):
        _furnish(draft, level, stratum)
    for (upper, lower), stratum in zip(pairwise(levels), strata, strict=False):
        foot, head = lower.top, upper.bottom
        ends = (foot.area(foot.piece.stairs), kit().fitting("stairs_up"), "Door")
        says = {"kind": "stairs", "label": stratum.stairs}
        below = draft.add(*ends, f"{as_name(stratum.stairs)}_foot", **says)
        ends = (head.area(head.piece.stairs), kit().fitting("stairs_down"), "Door")
        draft.add(*ends, as_name(stratum.stairs), to=below, **says)
    lair = levels[len(levels) // 2].bottom.box
    draft.add((lair.x + lair.w / 2, lair.y + 3, 0, 0), 0, "Person", "sexton", **recipe().hunter)
    _bury(draft, frame, chance)
    cells = list(frame.cells())
    draft.objects["Things"].sort(key=lambda item: item.points[-1][1])
    layers = (
        *(TileLayer(tuple([x.get(c, 0) for c in cells]), name=n) for n, x in draft.tiles.items()),
        *(ObjectLayer(tuple(some), name=name) for name, some in draft.objects.items()),
    )
    own = recipe().says | {"start": numbers[levels[0].top]}
    made = replace(kit().map, width=frame.w, height=frame.h, layers=layers, properties=own)
    return only_drawn(made)


def _shell(draft: DelveDraft, level: LevelPlan, style: str) -> None:
    joins: dict[PlotCell, int] = defaultdict(int)
    for box in (room.box for room in level.rooms):
        draft.fill("Floors", f"{style}_wall", CellRect(box.x - 1, box.bottom, box.w + 2, WALL_FACE))
        ring = box.grown(1, WALL_FACE, 1, 1)
        left, top, right, bottom = ring.x, ring.y, ring.right - 1, ring.bottom - 1
        for x, y in ring.cells():
            if y in (top, bottom):
                joins[x, y] |= EAST * (x < right) | WEST * (x > left)
            if x in (left, right):
                joins[x, y] |= SOUTH * (y < bottom) | NORTH * (y > top)
    caps = kit().swatch(f"{style}_cap").gids
    draft.tiles["Wall tops"] |= {cell: caps[sides] for cell, sides in joins.items()}


def _room(draft: DelveDraft, room: Cavity, depth: int) -> int:
    box, shade = room.box, kit().swatch("shade").gids
    for number, gids in enumerate(room.piece.layers):
        painted = zip(box.grown(0, WALL_FACE, 0, 0).cells(), gids, strict=True)
        draft.tiles["Floor detail" if number else "Floors"] |= {c: gid for c, gid in painted if gid}
    for x, y in box.cells():
        if sides := NORTH * (y == box.y) + EAST * (x == box.right - 1) + WEST * (x == box.x):
            draft.tiles["Shade"][x, y] = shade[sides]
    says = {key: room.piece.says[key] for key in ("label", "description", "preposition")}
    says |= {"floor": -1 - depth, "surface": "stone", "sunken": room.sunken}
    return draft.add(box, 0, "Room", room.piece.id, **says)


def _furnish(draft: DelveDraft, level: LevelPlan, stratum: Stratum) -> None:
    for passage in level.passages:
        what = "wall" if passage.bricked else "arch"
        gid = kit().fitting(f"{stratum.style}_{what}_{'side' if passage.sideways else 'face'}")
        first, second = (room.piece.id.split("_")[-1] for room in passage.rooms)
        about = {"kind": "arch", "bricked": passage.bricked, "label": f"{first}-{second} {what}"}
        draft.add(passage.area, gid, "Door", f"{first}_{second}_{what}", **about)
    for room in level.rooms:
        clear = [passage.approach for passage in level.passages if room in passage.rooms]
        if room in (level.top, level.bottom) and room.piece.says["role"] == "any":
            clear.append(room.area(room.piece.stairs))
        for thing in room.piece.things:
            area, says = room.area(thing.area), dict(thing.says)
            if room.sealed and says.get("use") == "cache":
                says["richness"] = min(9, says["richness"] * HOARD)
            if thing.kind or not any(meets(area, zone, 0.25) for zone in clear):
                draft.add(area, thing.gid, thing.kind, thing.name, **says)


def _bury(draft: DelveDraft, frame: CellRect, chance: Stream) -> None:
    """Scatters odd things through the earth, wherever there is room."""
    for _ in range(frame.w * frame.h // 25):
        swatch = kit().swatch(name := chance.pick(BURIED))
        box = CellRect(chance.below(frame.w), chance.below(frame.h), swatch.width, swatch.height)
        near = list(box.grown(1, 1, 1, 1).cells())
        if not any(cell in draft.tiles[x] for x in draft.tiles if x != "Ground" for cell in near):
            draft.fill("Floor detail", name, box)
