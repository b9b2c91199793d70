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


def frond(p: Brush, x: int, y: int, degrees: int, length: int, lit: bool) -> None:
    """A drooping stem with leaflets; 0 degrees is straight up."""
    dx, dy = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
    spine = [
        (round(x + dx * t), round(y + dy * t + abs(dx) * t * t / length * 0.62))
        for t in range(length)
    ]
    for t in range(length // 4, length, 2):
        i, j = spine[t]
        reach = 1 + round(2.6 * math.sin(math.pi * t / length))
        if abs(dx) < 0.4:
            p.path("h" if lit else "g", (i - reach, j - 1), (i, j + 1), (i + reach, j - 1))
            p.path("g" if lit else "f", (i - reach, j), (i, j + 2), (i + reach, j))
        else:
            side = 1 if dx > 0 else -1
            p.path("g" if lit else "f", (i - side, j), (i, j + reach))
            p.path("h" if lit else "g", (i + side, j - reach // 2), (i, j), (i + side, j + reach))
    p.path("i" if lit else "h", *spine)


def creeper(p: Brush, x: int, top: int, bottom: int, spread: int) -> None:
    """Ivy climbing a wandering stem."""
    stem = [(x + round(3 * math.sin(y / 6 + x)), y) for y in range(top, bottom)]
    p.path("c", *stem)
    for i, j in stem[:-3]:
        reach = 1 + spread * (j - top + 20) // (bottom - top + 20)
        leaf = (
            "h.h. hhhg .hg. .f..",
            "i.i. iihh .hg. .f..",
            "g.g. gggf .gf.",
            ".i.. ihhg hhgf .f..",
        )
        p.art(i - 2 + p.rng.randint(-reach, reach), j, p.rng.choice(leaf))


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
