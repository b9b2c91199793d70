"""The street plan. It leaves room for the pins at the points in assets/data/city/city.toml."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import dist
from random import Random

from tools.art.canvas import Canvas
from tools.art.city import haunts, monuments, works
from tools.art.city.scene import Point

Draw = Callable[[Random], Canvas]
Path = Sequence[Point]

QUAY = 330
RIVER: Path = (
    (332, -8), (320, 30), (320, 70), (322, 116), (334, 146), (356, 172), (362, 196),
    (358, 244), (368, 274), (378, 298), (384, 340),
)  # fmt: skip
BRIDGES: Path = ((320, 68), (323, 119), (361, 192), (359, 246), (378, 297))
COUNTRY_ROAD: Path = ((200, 66), (200, 44), (194, 26), (201, 12), (197, -2))
# Each street is its width and its course.
STREETS: Sequence[tuple[int, Path]] = (
    (9, ((202, 120), (204, 66), (320, 68), (400, 71), (490, 70), (530, 62), (580, 62))),
    (9, ((-4, 130), (70, 132), (140, 122), (230, 116), (323, 119), (456, 116), (580, 120))),
    (9, ((-4, 192), (80, 190), (200, 190), (300, 190), (380, 192))),
    (7, ((380, 192), (392, 215), (446, 215), (474, 222), (504, 215), (580, 213))),
    (9, ((-4, 264), (110, 268), (160, 248), (250, 244), (359, 246), (390, 247))),
    (7, ((390, 247), (420, 260), (452, 256), (476, 222))),
    (8, ((-4, 298), (200, 296), (378, 297), (430, 302), (470, 299), (580, 300))),
    (7, ((168, 96), (166, 140), (154, 190), (160, 248), (152, 296))),
    (7, ((272, 68), (268, 118), (276, 156), (272, 190), (278, 244), (268, 296))),
    (5, ((452, 256), (462, 280), (456, 300), (464, 336))),
    (5, ((476, 222), (468, 196), (476, 166))),
    (5, ((556, 214), (548, 244), (558, 270), (550, 300))),
    (5, ((24, 192), (30, 230), (22, 264))),
    (7, ((494, 70), (498, 118))),
)
GREAT_DOME = (42, 26)
LIGHTHOUSE = (553, 379)
MARKET = (82, 166, 70, 70)
YARDS = ((62, 302, 34, 16), (126, 300, 36, 18), (236, 300, 44, 18), (336, 302, 30, 16))
SQUARES = (MARKET, (222, 218, 54, 28), (340, 108, 52, 24), (142, 84, 52, 34))
GARDENS = ((408, 26, 76, 38), (410, 124, 80, 14))
# The hill's terraces, the lower one first.
TERRACES: Sequence[Path] = (
    ((0, 0), (190, 0), (190, 76), (140, 76), (140, 98), (100, 108), (0, 108)),
    ((0, 0), (184, 0), (184, 58), (130, 58), (120, 76), (84, 82), (0, 82)),
)
# Each stands above or beside its pin.
LANDMARKS: Sequence[tuple[Draw, int, int]] = (
    (monuments.temple, 43, 78),
    (monuments.vault, 93, 46),
    (monuments.temple_gate, 168, 88),
    (monuments.estate, 236, 22),
    (monuments.ashworth_villa, 380, 64),
    (monuments.bank, 366, 111),
    (monuments.orangery, 456, 107),
    (monuments.club, 530, 55),
    (monuments.clock_tower, 247, 222),
    (haunts.three_keys, 276, 59),
    (haunts.watch_house, 300, 183),
    (haunts.guild_cellar, 196, 183),
    (haunts.herb_shop, 58, 184),
    (haunts.pawnshop, 88, 261),
    (haunts.chandlery, 198, 289),
    (haunts.blue_lamp, 310, 289),
    (haunts.newsroom, 420, 209),
    (haunts.pigeon_loft, 526, 209),
    (haunts.manse, 500, 294),
    (works.mill, 414, 294),
)


def along(path: Path, step: float) -> Iterator[Point]:
    """Points `step` apart, the first of them half a step in."""
    ahead = step / 2
    for a, b in pairwise(path):
        length = dist(a, b)
        while ahead < length:
            t = ahead / length
            yield round(a[0] + (b[0] - a[0]) * t), round(a[1] + (b[1] - a[1]) * t)
            ahead += step
        ahead -= length
