"""What lies round each floor: the plot, the neighbours and the street, or the earth."""

from __future__ import annotations

from itertools import islice

from game.content.vocabulary import WALL_FACE
from game.contracts.construction import Construction
from game.contracts.draft import size_of
from game.contracts.geometry import Area, CellRect, around, meets
from game.contracts.roofs import roof
from game.core.dice import Stream

PAVEMENT, ROAD, FAR_SIDE = 2, 5, 10
"""The rows at which each begins."""
TREETOPS = ("crown", "crown", "crown_b", "crown_b", "holly", "copper_beech")
BURIED = ("roots", "boulders", "boulders") * 5 + ("crock", "crock", "bones")
FRONTS = ("wall_neighbour", "wall_garden", "wall_facade", "sooty_brick", "red_brick")


def surround(works: Construction) -> None:
    seed = str(works.chance.below(1 << 30))
    for floor, shift in works.shifts.items():
        if floor < 0:
            _surround_cellar(works, works.view.moved(shift, 0))
        else:
            # The same dice again, so that it is the same street from upstairs.
            _Neighbourhood(works, shift, Stream(seed)).draw()
    if 1 in works.shifts:
        _from_above(works, works.shifts[1])
    street = CellRect(works.plot.x - 1, PAVEMENT, works.plot.w + 2, 2)
    says = {"description": works.setting.description, "preposition": "on", "surface": "stone"}
    works.draft.add("Rooms", street, 0, "Room", "street", street=True, outdoors=True, **says)


class _Neighbourhood:
    def __init__(self, works: Construction, shift: int, chance: Stream) -> None:
        self.works, self.draft, self.setting = works, works.draft, works.setting
        self.shift, self.chance, margin = shift, chance, works.setting.margin
        self.view = works.view.moved(shift, 0)
        self.plot = works.plot.moved(shift, 0).grown(margin, margin, margin, -WALL_FACE)
        self.built: list[Area] = [
            room.walls.moved(shift - works.shifts[room.floor], 0)
            for room in works.rooms
            if room.floor >= 0
        ]

    def draw(self) -> None:
        draft, setting, plot = self.draft, self.setting, self.plot
        behind = self.view._replace(h=-self.view.y)
        draft.fill("Ground", setting.beyond, behind)
        draft.fill("Ground", setting.plot, plot)
        draft.fill("Gloom", "gloom", behind)
        draft.fill("Ground", setting.plot, self._rows(0, WALL_FACE))
        draft.fill("Lower walls", setting.fence, self._rows(0, WALL_FACE))
        back = "hedge_across" if setting.trees else setting.fence
        draft.fill("Ground detail", back, CellRect(plot.x, plot.y - WALL_FACE, plot.w, WALL_FACE))
        for x in (plot.x - 1, plot.right) if setting.trees else ():
            draft.fill("Ground detail", "hedge_down", CellRect(x, plot.y - 2, 1, plot.h + 2))
        if setting.trees:
            self._borders()
        else:
            self._outbuildings()
        self._clutter()
        self.built.append(plot.grown(0, 1, 0, 0))
        if setting.neighbours != "none":
            self._neighbours()
        self._trees(behind, setting.trees * 2)
        self._street()
        self._opposite()

    def _rows(self, top: int, count: int) -> CellRect:
        return CellRect(self.view.x, top, self.view.w, count)

    def _claim(self, area: Area) -> bool:
        free = not any(meets(area, other) for other in self.built)
        self.built += [area] * free
        return free

    def _outbuildings(self) -> None:
        """Fills the free corners of a town plot with sheds."""
        plot = self.plot
        for width, height in ((10, 6), (8, 6), (6, 6), (6, 4), (4, 4)):
            for x, y in ((x, y) for y in (plot.y, plot.y + 1) for x in range(plot.x, plot.right)):
                shed = CellRect(x, y, width, height)
                if shed.right <= plot.right and self._claim(shed.grown(0, 0, 1, WALL_FACE)):
                    self._house(shed, flat=False)

    def _borders(self) -> None:
        """A walk round the house, flowers under the hedge, and beds in what lawn is left."""
        draft, plot = self.draft, self.plot
        walks = [
            room.walls.moved(self.shift, 0).grown(1, 1, 1, 1) for room in self.works.layout.on(0)
        ]
        for walk in walks:
            draft.fill("Ground", self.setting.walk, walk._replace(h=min(walk.h, -walk.y)))
        draft.fill("Ground", "flower_bed", plot._replace(h=1))
        self.built += [*walks, plot._replace(h=1)]
        corners = self.chance.shuffled(plot.grown(0, 0, -6, -3).cells())
        for x, y in islice((at for at in corners if self._claim((*at, 7, 4))), self.setting.beds):
            draft.fill("Ground", self.setting.walk, CellRect(x, y, 7, 4))
            for left in (x + 1, x + 4):
                draft.fill("Ground", "flower_bed", CellRect(left, y + 1, 2, 2))
            draft.fit("Scenery", "urn", (x + 3, y + 1.4))

    def _clutter(self) -> None:
        """Scatters props next to walls, and trees anywhere."""
        chance, plot = self.chance, self.plot
        walls = [*self.built, plot.moved(0, -plot.h)]
        for _ in range(plot.w * plot.h // 3):
            thing = chance.pick(self.setting.clutter)
            width, height = size_of(thing)
            x = plot.x + chance.below(plot.w - int(width) + 1)
            y = plot.y + chance.below(plot.h - int(height) + 1)
            leans = any(meets((x - 1, y - 1, width + 2, height + 1), wall) for wall in walls)
            if (leans or thing == "tree") and self._claim((x, y, width, height)):
                self.draft.fit("Scenery", thing, (x, y))

    def _neighbours(self) -> None:
        chance, view, plot = self.chance, self.view, self.plot
        gap, flat = 2 if self.setting.trees else 0, self.setting.neighbours == "flat"
        for left, right in ((view.x, plot.x - gap), (plot.right + gap, view.right)):
            bottom = 0
            while bottom > view.y:
                depth = chance.pick((8, 10, 12))
                self._house(CellRect(left, bottom - depth, right - left, depth), flat=flat)
                bottom -= depth + 3 + 3 * gap
        x = plot.x
        while plot.right - x > 5:
            width = chance.pick((8, 10, 12))
            width = width if plot.right - x - width > 5 else plot.right - x
            self._house(CellRect(x, plot.y - 13 - chance.below(2), width, 8), flat=flat)
            x += width + 3 * gap

    def _house(self, box: CellRect, *, flat: bool) -> None:
        draft, face = self.draft, CellRect(box.x, box.bottom, box.w, WALL_FACE)
        self.built.append(box.grown(0, 0, 0, WALL_FACE))
        roof(self.works, box, flat=flat)
        draft.fill("Lower walls", self.chance.pick(FRONTS), face)
        for number, x in enumerate(range(box.x + 1, box.right - 1, 3)):
            window = self.chance.pick(("window_out", "window_out", "window_out_lit"))
            draft.fit("Scenery", "servant_door" if number == 1 else window, (x, face.y))

    def _trees(self, within: CellRect, tries: int) -> None:
        chance, tiles = self.chance, self.draft.tiles
        for _ in range(tries):
            x, y = within.x + chance.below(within.w - 3), within.y + chance.below(within.h - 3)
            top, box = chance.pick(TREETOPS), CellRect(x, y, 4, 4)
            if any(meets(box, other) for other in self.built):
                continue
            for layer in ("Treetops", "Near treetops"):
                if not any(cell in tiles[layer] for cell in box.cells()):
                    self.draft.stamp(layer, top, x, y)
                    break

    def _street(self) -> None:
        draft, chance, view = self.draft, self.chance, self.view
        draft.fill("Ground", "pavement", self._rows(PAVEMENT, ROAD - PAVEMENT))
        draft.fill("Ground", self.setting.road, self._rows(ROAD, FAR_SIDE - ROAD))
        draft.fill("Ground detail", "kerb", self._rows(ROAD - 1, 1))
        draft.fill("Ground", self.setting.road, self._rows(ROAD - 1, 1))
        if self.setting.trams:
            draft.fill("Ground detail", "tramline", self._rows(FAR_SIDE - 2, 1))
        for x in range(view.x + 2, view.right - 4, 5):
            draft.fit("Scenery", "puddle", (x + chance.below(3), ROAD + chance.below(8) / 2))
            draft.stamp("Trim", "fallen_leaves", x + chance.below(3), PAVEMENT + chance.below(2))
        car = self.plot.x + chance.below(self.plot.w), ROAD - 0.6
        if chance.below(3):
            draft.fit("Street furniture", "motor_car", car)
        x = view.x + chance.below(6)
        while x < view.right - 3:
            if any(meets((x - self.shift, 0, 1, 1), way) for way in self.works.busy):
                x += 1
                continue
            thing = chance.pick(("post_box", "dustbins", "cat", "manhole"))
            draft.fit("Street furniture", "street_lamp", (x, 0.1))
            if not self.shift:
                draft.glow((x + 0.5, PAVEMENT + 0.1), 5.0)
            if not any(meets((x - self.shift + 2, 0, 1, 1), way) for way in self.works.busy):
                draft.fit("Street furniture", thing, (x + 2, PAVEMENT + 0.9 - size_of(thing)[1]))
            x += 9 + chance.below(4)

    def _opposite(self) -> None:
        draft, view = self.draft, self.view
        far = self._rows(FAR_SIDE + 1, view.bottom - FAR_SIDE - 1)
        draft.fill("Ground", "pavement", self._rows(FAR_SIDE, 1))
        draft.fill("Ground", "canopy" if self.setting.opposite == "park" else "flags", far)
        if self.setting.opposite == "park":
            draft.fill("Lower walls", self.setting.fence, far._replace(h=WALL_FACE))
            self._trees(far.grown(0, -WALL_FACE, 0, 0), view.w // 2)
            return
        if self.setting.opposite == "canal":
            draft.fill("Lower walls", "sewer", far._replace(h=2))
            far = far.grown(0, -3, 0, 0)
        x = far.x
        while x < far.right:
            width = min(self.chance.pick((8, 10, 12)), far.right - x)
            roof(self.works, CellRect(x, far.y, width, 8), flat=self.setting.opposite == "canal")
            x += width


def _from_above(works: Construction, shift: int) -> None:
    """The ground floor again, with its roofs on and its gardens in the dark."""
    draft = works.draft
    for room in sorted(works.layout.on(0), key=lambda r: (not r.kind.outdoors, r.box.bottom)):
        box = room.walls.moved(shift, 0)
        face = CellRect(box.x, box.bottom - WALL_FACE, box.w, WALL_FACE)
        if not room.kind.outdoors:
            draft.fill("Lower walls", works.facade, face)
            roof(works, box.grown(0, 0, 0, -WALL_FACE))
            for x in range(face.x + 2, face.right - 1, 3) if face.y == 0 else ():
                draft.fit("Scenery", "window_out", (x, 0))
            continue
        for x, y in room.walls.cells():
            tiles = draft.tiles
            under = tiles["Walls"].get((x, y)) or tiles["Floors"].get((x, y))
            if under:
                tiles["Lower walls" if y >= 0 else "Ground"][x + shift, y] = under
            for upper, lower in (("Floor detail", "Ground detail"), ("Wall tops", "Treetops")):
                if (x, y) in tiles[upper]:
                    tiles[lower][x + shift, y] = tiles[upper][x, y]
        for prop in room.piece.props:
            left, top, width, height = prop.area
            area = room.box.x + shift + left, room.box.y + top, width, height
            if prop.gid and not any(meets(area, r.walls) for r in works.layout.on(1)):
                draft.add("Scenery", area, prop.gid)


def _surround_cellar(works: Construction, view: CellRect) -> None:
    draft, chance = works.draft, works.chance
    draft.fill("Ground", "earth", view)
    walls = [room.walls for room in works.layout.on(-1)]
    for box in walls:
        draft.fill("Ground", "footings", box.grown(1, 1, 1, 0))
    draft.fill("Lower walls", "sewer", CellRect(view.x, PAVEMENT, view.w, 2))
    main = around(walls).x - 3 - chance.below(4)
    draft.fill("Treetops", "gas_main", CellRect(main, view.y, 1, PAVEMENT - view.y))
    taken = [box.grown(1, 1, 1, 0) for box in walls]
    for _ in range(view.w * view.h // 25):
        find = chance.pick(BURIED)
        box = CellRect(view.x + chance.below(view.w - 4), view.y + chance.below(view.h - 4), 4, 4)
        if not any(meets(box, other) for other in taken):
            taken.append(box)
            draft.stamp("Ground detail", find, box.x, box.y)
