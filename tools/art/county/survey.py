"""The county as a survey sheet under a lamp."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

import numpy as np
import pygame

from tools.art.backdrops.light import Mask, solid
from tools.art.canvas import Canvas
from tools.art.county import symbols as s
from tools.art.county.land import HEIGHT, WIDTH, Town, X, Y, grown, land, noise, towns
from tools.art.county.pen import Pen, curve
from tools.art.county.vignettes import VIGNETTES
from tools.art.palette import Colour

Sign = Callable[[Pen], None]

_RIVER = (
    "300,-4 284,24 300,52 280,84 298,112 268,134 270,180 268,214 236,236 206,222 180,248 "
    "146,249 128,251"
)
_BROOKS = ("560,176 526,190 520,240 552,280 536,320 552,364", "284,78 258,96 236,84 190,104 164,84")
_RAILWAY = "310,322 356,306 372,262 372,216 384,150 414,110 404,70 430,36 480,16 580,22"
# Roads leave a town from its point, or from the ends of Tollgate's bridge.
_ROADS = (
    "110,322 170,318 210,300 280,318",
    "280,318 350,326 410,312 470,328",
    "280,318 326,280 306,236 322,200 300,180",
    "90,202 150,206 190,174 240,180",
    "90,202 140,176 120,130 70,72",
    "70,72 130,84 160,58 210,62",
    "210,62 204,120 226,150 240,180",
    "210,62 270,70 310,56 360,68",
    "300,180 330,156 326,116 360,68",
    "300,180 350,180 380,204 430,207",
    "430,207 400,250 340,272 300,316",
    "430,207 450,256 424,290 470,328",
    "430,207 490,184 474,136 500,82",
    "360,68 420,88 460,74 500,82",
    "360,68 380,120 396,160 400,204",
)
# Each tract is a sign, an ellipse to scatter it in, and the gap between signs.
_TRACTS: tuple[tuple[Sign, int, int, int, int, int], ...] = (
    (s.pit, 346, 112, 46, 14, 44),
    (s.heap, 346, 114, 56, 16, 25),
    (s.heap, 338, 22, 22, 8, 22),
    (s.hill, 530, 134, 62, 36, 15),
    (s.hill, 470, 30, 110, 22, 16),
    (s.hill, 560, 70, 20, 50, 15),
    (s.hill, 104, 20, 40, 10, 17),
    (s.fir, 444, 130, 40, 34, 6),
    (s.fir, 90, 122, 36, 20, 6),
    (s.tree, 540, 220, 44, 42, 6),
    (s.tree, 206, 156, 32, 20, 6),
    (s.tree, 236, 266, 36, 16, 6),
    (s.tree, 400, 338, 24, 18, 6),
    (s.tree, 330, 226, 30, 16, 6),
    (s.reeds, 204, 64, 80, 60, 10),
    (s.reeds, 120, 312, 76, 46, 11),
    (s.house, 340, 296, 40, 40, 19),
    (s.house, 360, 200, 220, 130, 74),
    (s.tree, 288, 192, 300, 200, 30),
)
_FARMS = ((150, 200, 44, 44), (490, 268, 70, 34), (350, 166, 44, 30), (392, 256, 50, 24))


def _ink(c: Canvas, where: Mask, colour: Colour) -> None:
    pygame.surfarray.pixels3d(c.surface)[where] = colour[:3]


def _within(x: int, y: int, rx: int, ry: int) -> Mask:
    return np.asarray(np.hypot((X - x) / rx, (Y - y) / ry) + noise(x, 14) * 0.5 < 1)


def _ground(c: Canvas, dry: Mask) -> None:
    contour = np.floor((noise(20, 90) + noise(21, 34) * 0.3 + X / 500) * 8)
    _ink(c, contour != np.roll(contour, (1, 1), (0, 1)), (143, 129, 105, 255))
    u, v = X + Y * 0.35 + noise(22, 40) * 8, Y - X * 0.2
    rng = Random(2)
    plots = (v // 12 * 100 + (u + v // 12 * 7) // 18).astype(int)
    for plot in sorted(
        {int(plots[x, y]) for f in _FARMS for x, y in np.argwhere(_within(*f))[::150]}
    ):
        field, furrow = plots == plot, rng.choice((X, Y, X + Y)) % 3 == 0
        _ink(c, field, rng.choice(((164, 150, 116, 255), (140, 136, 104, 255), s.GROUND)))
        _ink(c, field & furrow, (134, 122, 97, 255))
        _ink(c, grown(field) & ~field, s.LEAF)
    for tract in ((204, 64, 76, 58), (110, 316, 76, 44)):
        marsh = _within(*tract)
        _ink(c, marsh & (Y % 3 == 0) & (noise(23, 6) > 0), (122, 127, 113, 255))
        pools = marsh & (noise(24, 11) > 0.27)
        _ink(c, pools, s.SHOAL)
        _ink(c, pools & ~np.roll(pools, 1, 1), s.SHADE)
    _ink(c, ~dry, s.SEA)
    reach = dry
    # Engravers echo the coast in lines that spread as the water deepens.
    for depth in range(1, 20):
        wider = grown(reach, diagonal=depth % 2 == 0)
        if depth == 1:
            _ink(c, wider & ~reach, s.LINE)
        elif depth in (2, 3, 4, 7, 12, 19):
            _ink(c, wider & ~reach, s.SHOAL if depth < 8 else (70, 88, 98, 255))
        reach = wider
    _ink(c, grown(grown(~dry)) & dry, s.PALE)


def _ways(dry: Mask) -> Canvas:
    sheet = Canvas(WIDTH, HEIGHT)
    p = Pen(sheet)
    for brook in _BROOKS:
        p.line(curve(brook), s.SHOAL, 2)
    for bank, ink in ((1, s.SHADE), (0, s.SHOAL)):
        for x, y in curve(_RIVER):
            p.oval(x, y, 2 + y / 110 + bank, 2 + y / 110 + bank, ink)
    for width, ink in ((4, s.FAINT), (2, s.PALE)):
        for road in _ROADS:
            p.line(curve(road), ink, width)
    rails = curve(_RAILWAY)
    p.line(rails, s.LINE, 3)
    dashes = Canvas(WIDTH, HEIGHT)
    Pen(dashes).line(rails, s.WHITE)
    _ink(sheet, solid(dashes) & ((X - Y) // 5 % 2 == 0), s.WHITE)
    # The river alone runs on over the coastline, to open its mouth.
    river = np.all(pygame.surfarray.array3d(sheet.surface) == s.SHOAL[:3], axis=2)
    pygame.surfarray.pixels_alpha(sheet.surface)[~dry & ~(river & grown(grown(dry)))] = 0
    return sheet


def _countryside(p: Pen, taken: Mask, places: dict[str, Town]) -> None:
    for _ in range(4):
        taken = grown(taken, diagonal=True)
    for town in places.values():
        taken |= (abs(X - town.x) < 46) & (town.y - 32 < Y) & (town.y + 30 > Y)
    rng = Random(7)
    placed: list[tuple[int, int, Sign]] = []
    for sign, cx, cy, rx, ry, gap in _TRACTS:
        spots = np.argwhere(_within(cx, cy, rx, ry) & ~taken).tolist()
        for x, y in rng.sample(spots, min(len(spots), 500)):
            if all(
                (x - a) ** 2 + (y - b) ** 2 > (gap if other is sign else 12) ** 2
                for a, b, other in placed
            ):
                placed.append((x, y, sign))
    for x, y, sign in sorted(placed, key=lambda item: item[1]):
        sign(p.at(x, y, rng.uniform(0.8, 1.35) if sign is s.hill else 1))


def _margin(p: Pen) -> None:
    p.canvas.frame(0, 0, WIDTH, HEIGHT, s.LINE)
    for inset in (1, 2):
        p.canvas.frame(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, s.PALE)
    p.canvas.frame(3, 3, WIDTH - 6, HEIGHT - 6, s.LINE)
    for along in range(0, WIDTH, 32):
        for x, y in ((1, 1), (WIDTH - 3, HEIGHT - 3)):
            p.box(along, y, 16, 2, s.SHADE)
            p.box(x, along, 2, 16, s.SHADE)


def _lamplight(c: Canvas) -> None:
    fall = np.hypot((X - 290) / 380, (Y - 180) / 290) ** 2
    grain = np.random.default_rng(3).random(X.shape) - 0.5
    light = 1.06 - fall * 0.4 + noise(30, 40) * 0.07 + grain * 0.04
    # The sheet has been folded in six.
    light -= 0.08 * ((X % 192 == 0) | (Y == 192)) - 0.04 * ((X % 192 == 1) | (Y == 193))
    light = np.round(light * 28) / 28
    pixels = pygame.surfarray.pixels3d(c.surface)
    pixels[:] = np.clip(pixels * light[..., None] ** (1.0, 0.94, 0.76), 0, 255)


def survey() -> Canvas:
    c, dry, places = Canvas(WIDTH, HEIGHT, s.GROUND), land(), towns()
    p, ways = Pen(c), _ways(dry)
    _ground(c, dry)
    c.paste(ways)
    _countryside(p, solid(ways) | ~dry, places)
    for x in (244, 264, 300, 320):
        p.box(x, 347, 4, 14, s.PALE, s.LINE)
    for name, town in places.items():
        VIGNETTES[name](p.at(town.x, town.y - 2))
    for x, y in ((24, 140), (66, 260), (190, 366)):
        s.smack(p.at(x, y))
    s.train(p.at(372, 226))
    s.steamer(p.at(356, 372))
    s.compass(p.at(29, 354))
    _margin(p)
    _lamplight(c)
    return c
