"""Leaves, fronds and flowers."""

import math

from tools.art.props.brush import Brush
from tools.art.props.materials import CLAY, KEY

_GREENS = "fghii"


def bush(p: Brush, x: int, y: int, w: int, h: int, dim: int = 0) -> None:
    """A ball of overlapping leaves, laid bottom first so that upper ones overhang."""
    p.oval(x + 1, y + 1, w - 2, h - 2, "f")
    for j in range(h - 2, -1, -2):
        for i in range(j % 4 // 2, w, 3):
            u, v = (2 * i + 1) / w - 1, (2 * j + 1) / h - 1
            if u * u + v * v > 0.9:
                continue
            light = 3.7 - 2.1 * math.hypot(u + 0.35, v + 0.55) + p.rng.uniform(-0.45, 0.45)
            tone = max(0, min(3, round(light) - dim))
            key = {"L": KEY[_GREENS[tone]], "D": KEY[_GREENS[max(tone - 1, 0)]]}
            leaf = p.rng.choice((".LL. LLLD .DD.", "LL.. LLLL .DLD", ".LLL LLLD DD.."))
            p.stamp(x + i - 1, y + j - p.rng.randint(0, 1), leaf, key)


def frond(p: Brush, x: int, y: int, tip: tuple[int, int], arch: int, lit: bool) -> None:
    """A feathered leaf that rises by `arch` pixels on its way to `tip`."""
    spine = []
    for step in range(25):
        t = step / 24
        reach = t**1.3
        spine.append(
            (round(x + (tip[0] - x) * reach), round(y + (tip[1] - y) * t - arch * 4 * t * (1 - t)))
        )
    for step, (i, j) in enumerate(spine):
        drop = round(4 * math.sin(math.pi * (step / 24) ** 1.6))
        p.fill(i, j, 1, drop + 2, "f")
        p.fill(i, j, 1, drop + 1 if i % 2 else 2, "h" if lit else "g")
    p.path("i" if lit else "h", *spine)


def creeper(p: Brush, x: int, top: int, bottom: int, spread: int) -> None:
    """Ivy climbing a wandering stem, loosely enough that the wall shows through."""
    stem = [(x + round(3 * math.sin(y / 6 + x)), y) for y in range(top, bottom)]
    p.path("c", *stem)
    leaves = ("..i.. iiihh .ihg. .h.g.", "..h.. hhhhg .hgg. .g.g.", "i..h iihh .hg. .g..")
    for k, (i, j) in enumerate(stem[:-4:3]):
        side = i + (1 if k % 2 else -1) * p.rng.randint(2, spread)
        p.path("g", (i, j + 3), (side, j + 1))
        p.art(side - 2, j, p.rng.choice(leaves))


def rose(p: Brush, x: int, y: int) -> None:
    p.art(x, y, p.rng.choice((".ts. tors srsr .rq.", ".tt. tsts srsr .rq.", ".Oo. Otot otts .sr.")))


def pot(p: Brush, cx: int, y: int) -> None:
    p.lathe(cx, y, "55444333", CLAY)
    p.fill(cx - 4, y, 8, 1, "a")


def orchid_spray(p: Brush, x: int, y: int) -> None:
    """The prize orchid in its pot, 18 by 23."""
    p.path("i", (x + 9, y + 17), (x + 10, y + 9), (x + 8, y + 4), (x + 4, y + 3))
    p.art(x + 2, y + 13, "ii..........ii .iih......hii. ..hiih..hiih.. ....hhhhhg....")
    p.lathe(x + 9, y + 17, "554433", CLAY)
    for i, j in ((0, 1), (7, 0), (10, 6)):
        p.art(x + i, y + j, "...w... ww.w.ww wwwPwwO .wPzPO. .wOsOw. ww.t.OO")
