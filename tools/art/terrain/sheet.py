"""Packs the swatches into sheets, each as a block that can be stamped whole in Tiled."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.terrain import (
    bank_floors,
    bank_shell,
    bank_walls,
    buried,
    caps,
    floors,
    grounds,
    plants,
    roofs,
    walls,
    whole_walls,
)
from tools.art.terrain.wang import edge_set
from tools.art.tilesets import write_sheet

COLUMNS = 32

# Maps refer to tiles by position: add swatches at the end, and never resize one.
PAINTERS: dict[str, Callable[[Random], Canvas]] = {
    "marble": floors.marble,
    "medallion": floors.medallion,
    "parquet": floors.parquet,
    "boards": floors.boards,
    "carpet": floors.carpet,
    "quarry": floors.quarry,
    "flags": floors.flags,
    "glasshouse_tile": floors.glasshouse_tile,
    "terrace": grounds.terrace,
    "gravel": grounds.gravel,
    "lawn": grounds.lawn,
    "turf_edges": grounds.turf_edges,
    "pavement": grounds.pavement,
    "cobbles": grounds.cobbles,
    "earth": grounds.earth,
    "footings": grounds.footings,
    "roof_south": roofs.south,
    "roof_north": roofs.north,
    "roof_west": roofs.west,
    "roof_east": roofs.east,
    "flower_bed": plants.flower_bed,
    "canopy": plants.canopy,
    "crown": plants.crown,
    "crown_b": plants.crown,
    "cap_house": caps.house,
    "cap_cellar": caps.cellar,
    "cap_coping": caps.coping,
    "cap_glass": caps.glass,
    "shade": caps.shade,
    "hedge_down": plants.hedge_down,
    "eaves": roofs.eaves,
    "hips": roofs.hips,
    "dormer": roofs.dormer,
    "dormer_lit": roofs.dormer_lit,
    "ridge": roofs.ridge,
    "gloom": caps.gloom,
    "wall_study": walls.study,
    "wall_foyer": walls.foyer,
    "wall_parlour": walls.parlour,
    "wall_bedroom": walls.bedroom,
    "wall_scullery": walls.scullery,
    "wall_facade": walls.facade,
    "wall_neighbour": walls.neighbour,
    "wall_garden": walls.garden,
    "wall_glazing": walls.glazing,
    "wall_cellar": walls.cellar,
    "railings": walls.railings,
    "hedge_across": plants.hedge_across,
    "sewer": grounds.sewer,
    "balustrade": walls.balustrade,
    "pier": walls.pier,
    "kerb": grounds.kerb,
    "tramline": grounds.tramline,
    "copper_beech": plants.copper_beech,
    "holly": plants.holly,
    "roots": buried.roots,
    "earth_edges": buried.earth_edges,
    "boulders": buried.boulders,
    "bones": buried.bones,
    "crock": buried.crock,
    "gas_main": buried.gas_main,
    "skylight": roofs.skylight,
    "fallen_leaves": plants.fallen_leaves,
    "drain": grounds.drain,
}

# A sheet of its own, because the villa leaves the first one room for only 1024 tiles.
# The same rule holds: new swatches go at the very end, not into FLOORS or FACES.
BANK_PAINTERS: dict[str, Callable[[Random], Canvas]] = {
    **bank_floors.FLOORS,
    "roof": bank_shell.roof,
    "facade": bank_shell.facade,
    "cap_along": bank_shell.cap_along,
    "junction": bank_shell.junction,
    "parapet": bank_shell.parapet,
    **{name: bank_walls.capped(face) for name, face in bank_walls.FACES.items()},
    "roof_lantern": bank_shell.roof_lantern,
    "roof_vents": bank_shell.roof_vents,
    "kerbs": bank_shell.kerbs,
}

SHEETS = {"terrain": PAINTERS, "bank_terrain": BANK_PAINTERS}
BRUSHES = {
    "cap_house": "House wall tops",
    "cap_cellar": "Cellar wall tops",
    "cap_coping": "Garden wall tops",
    "cap_glass": "Glasshouse tops",
}


@dataclass(frozen=True)
class Swatch:
    """A picture and the tile of the sheet at its top left."""

    picture: Canvas
    column: int
    row: int

    def tile(self, x: int, y: int) -> int:
        """The id of its tile at (x, y), repeating."""
        across, down = self.picture.width // TILE, self.picture.height // TILE
        return (self.row + y % down) * COLUMNS + self.column + x % across


def swatches(name: str) -> dict[str, Swatch]:
    placed = {}
    column = row = bottom = 0
    for key, paint in SHEETS[name].items():
        # A seed apiece, so that repainting one swatch leaves the rest alone.
        picture = paint(Random(key))
        across = picture.width // TILE
        if column + across > COLUMNS:
            column, row = 0, bottom
        placed[key] = Swatch(picture, column, row)
        column += across
        bottom = max(bottom, row + picture.height // TILE)
    return placed


def build() -> None:
    for name in SHEETS:
        _write(name)
    whole_walls.build()


def _brushes(placed: dict[str, Swatch]) -> str:
    sets = ""
    for key, name in BRUSHES.items():
        if swatch := placed.get(key):
            tiles = {
                swatch.tile(joins, joins // 4): tuple(joins >> side & 1 for side in range(4))
                for joins in range(16)
            }
            sets += edge_set(name, {"Top": ("#f2c260", swatch.tile(3, 3))}, tiles)
    return sets


def _write(name: str) -> None:
    placed = swatches(name)
    rows = max(s.row + s.picture.height // TILE for s in placed.values())
    sheet = Canvas(COLUMNS * TILE, rows * TILE)
    for swatch in placed.values():
        sheet.paste(swatch.picture, swatch.column * TILE, swatch.row * TILE)
    write_sheet(name, sheet, wang_sets=_brushes(placed))
