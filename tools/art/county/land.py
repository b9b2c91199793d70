"""The shape of the county: its coast and who holds which ground."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pygame

from tools.art.backdrops.light import Field, Mask, solid
from tools.art.canvas import ROOT, Canvas
from tools.art.county.pen import Pen
from tools.art.palette import INK

WIDTH, HEIGHT = 576, 384
X, Y = np.indices((WIDTH, HEIGHT)).astype(np.float64)
# A border shorter than this would look like two corners touching.
_LEAST_BORDER = 24

_COAST = (
    "62,-30 50,14 30,36 16,62 22,92 44,114 58,130 40,150 34,180 42,214 52,236 90,243 128,245 "
    "158,245 130,257 96,268 62,278 48,304 58,336 80,356 128,362 168,350 196,336 222,349 "
    "270,353 326,351 356,338 384,345 414,362 480,368 530,360 610,346 610,-30"
)
_HOLDINGS = {
    "cold_harbour": "-40,-40 128,-40 146,50 138,120 90,132 -40,128",
    "gallow_fen": "128,-40 296,-40 286,60 294,112 240,116 190,134 138,120 146,50",
    "pitfield": "296,-40 420,-40 430,60 440,128 362,138 294,112 286,60",
    "blackstone": "420,-40 620,-40 620,170 510,146 440,128 430,60",
    "eelmarket": "-40,128 90,132 138,120 190,134 180,190 166,245 -40,262",
    "tollgate": "190,134 240,116 294,112 362,138 346,190 346,240 270,246 208,262 166,245 180,190",
    "huntsville": "362,138 440,128 510,146 620,170 620,250 480,262 388,270 346,240 346,190",
    "saltings": "-40,262 166,245 208,262 194,310 198,420 -40,420",
    "dockside": "208,262 270,246 346,240 388,270 376,320 372,420 198,420 194,310",
    "marl_end": "388,270 480,262 620,250 620,420 372,420 376,320",
}


@dataclass(frozen=True)
class Town:
    x: int
    y: int
    borders: list[str]


def towns() -> dict[str, Town]:
    data = tomllib.loads((ROOT / "assets/data/outfit/county.toml").read_text(encoding="utf-8"))
    return {
        name: Town(town["at"][0], town["at"][1], town.get("borders", []))
        for name, town in data["towns"].items()
    }


def noise(seed: int, size: float) -> Field:
    """Smooth noise from -0.5 to 0.5 over the whole map."""
    grid = np.random.default_rng(seed).random((int(WIDTH / size) + 2, int(HEIGHT / size) + 2))
    i, j = (X / size).astype(int), (Y / size).astype(int)
    u, v = (t * t * (3 - 2 * t) for t in (X / size - i, Y / size - j))
    top = grid[i, j] * (1 - u) + grid[i + 1, j] * u
    field: Field = top * (1 - v) + (grid[i, j + 1] * (1 - u) + grid[i + 1, j + 1] * u) * v - 0.5
    return field


def grown(mask: Mask, diagonal: bool = False) -> Mask:
    padded = np.pad(mask, 1)
    steps = [(i, j) for i in range(3) for j in range(3) if diagonal or 1 in (i, j)]
    return np.asarray(np.any([padded[i : i + WIDTH, j : j + HEIGHT] for i, j in steps], axis=0))


def _wobbly(outline: str, amount: float) -> Mask:
    """Every outline bends by the same noise, so neighbours still meet."""
    sheet = Canvas(WIDTH + 80, HEIGHT + 80)
    Pen(sheet, 40, 40).shape(outline, INK[0])
    dx, dy = (noise(s, 30) * 20 + noise(s + 1, 11) * 8 + noise(s + 2, 5) * 3 for s in (1, 5))
    bent: Mask = solid(sheet)[
        (X + 40 + dx * amount).astype(int), (Y + 40 + dy * amount).astype(int)
    ]
    return bent


def land() -> Mask:
    return _wobbly(_COAST, 0.7)


def territories() -> dict[str, Mask]:
    free, held = land(), {}
    for name, outline in _HOLDINGS.items():
        held[name] = grown(_wobbly(outline, 1)) & free
        free &= ~held[name]
    assert not free.any(), "some land belongs to no town"
    _check(held, towns())
    return held


def _check(held: dict[str, Mask], listed: dict[str, Town]) -> None:
    assert held.keys() == listed.keys(), "county.toml and the map have different towns"
    for name, town in listed.items():
        assert held[name][town.x, town.y], f"{name} stands outside its territory"
    for a, b in combinations(held, 2):
        shared = int((grown(held[a], diagonal=True) & held[b]).sum())
        if b in listed[a].borders or a in listed[b].borders:
            assert shared >= _LEAST_BORDER, f"{a} and {b} should share a border"
        else:
            assert shared == 0, f"{a} and {b} should not touch"


def stencil(mask: Mask) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    pygame.surfarray.pixels3d(canvas.surface)[mask] = 255
    pygame.surfarray.pixels_alpha(canvas.surface)[mask] = 255
    return canvas
