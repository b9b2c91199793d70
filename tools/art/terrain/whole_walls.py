"""A tileset whose one brush paints a wall's top and its face together.

A brush sees only a cell's neighbours, which is too little for a wall two cells high. So each of
these tiles is two cells high, and hangs over the cell below its own.
"""

from __future__ import annotations

from itertools import product
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.terrain import caps, walls
from tools.art.terrain.wang import Edges, edge_set
from tools.art.tilesets import write_sheet

# Any face may meet any other, so a fifth would renumber every tile. Give it a new tileset.
FACES = {
    "Brick": ("#a5363a", walls.facade),
    "Green paper": ("#5c9159", walls.study),
    "Blue stripes": ("#4a7ab5", walls.parlour),
    "Kitchen tiles": ("#f5eedb", walls.scullery),
}
TILES: list[Edges] = list(product(range(len(FACES) + 1), repeat=4))
COLUMNS = 25


def _piece(edges: Edges, faces: list[Canvas], tops: Canvas) -> Canvas:
    north, east, south, west = edges
    piece, half = Canvas(TILE, walls.HIGH), TILE // 2
    if not south:
        for x, face in ((0, west or east or north), (half, east or west or north)):
            piece.surface.blit(faces[max(face - 1, 0)].surface, (x, 0), (x, 0, half, walls.HIGH))
    joins = sum(1 << side for side, face in enumerate(edges) if face)
    piece.surface.blit(tops.surface, (0, 0), (joins % 4 * TILE, joins // 4 * TILE, TILE, TILE))
    return piece


def build() -> None:
    faces = [paint(Random(name)) for name, (_, paint) in FACES.items()]
    tops = caps.house(Random("cap_house"))
    sheet = Canvas(COLUMNS * TILE, len(TILES) // COLUMNS * walls.HIGH)
    for id, edges in enumerate(TILES):
        sheet.paste(_piece(edges, faces, tops), id % COLUMNS * TILE, id // COLUMNS * walls.HIGH)
    terrains = {
        name: (colour, TILES.index((0, face, 0, face)))
        for face, (name, (colour, _)) in enumerate(FACES.items(), 1)
    }
    brush = edge_set("Walls", terrains, dict(enumerate(TILES)))
    write_sheet("walls", sheet, high=walls.HIGH, wang_sets=brush)
