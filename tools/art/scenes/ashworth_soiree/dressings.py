"""What is hung, laid and scattered for a party."""

import math

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import BLUE, GLOW, GOLD, LEAF, RED, ROSE
from tools.art.props.parts import glint


@flat
def sunburst(p: Brush) -> None:
    """Inlaid in the middle of the dance floor."""
    for y in range(p.height):
        for x in range(p.width):
            u, v = (2 * x + 1) / p.width - 1, (2 * y + 1) / p.height - 1
            far, turn = math.hypot(u, v), math.atan2(v, u) / math.tau * 16
            ray = far < 0.84 - abs(turn % 1 - 0.5) * (0.9 if math.floor(turn) % 2 else 1.3)
            rings = ((0.13, "z"), (0.17, "x"), (0.2, "b"))
            ink = next((ink for edge, ink in rings if far < edge), "")
            if not ink and far < 0.86:
                ink = ("v" if turn % 1 < 0.5 else "y") if ray else "c"
            elif not ink and far < 0.98:
                ink = "y" if far < 0.88 or far > 0.96 else "bd"[int(turn * 4 % 2)]
            if ink:
                p.fill(x, y, 1, 1, ink)


def _sag(x: int, span: int, depth: int) -> int:
    return round(depth * math.sin(math.pi * (x % span) / span))


@flat
def garland(p: Brush) -> None:
    for x in range(0, 62, 2):
        p.ball(x, 9 + _sag(x, 62, 9) + p.rng.randint(-1, 1), 5, 5, LEAF[:4] + LEAF[3:4])
    for x in range(6, 60, 8):
        p.ball(x, 10 + _sag(x, 62, 9), 4, 4, p.rng.choice((RED, ROSE)))
    for x in (0, 59):
        p.art(x, 8, "zy.yz yzzzy .yzy. .y.y. .y.x. y...x y...x")


@flat
def paper_lanterns(p: Brush) -> None:
    p.path("1", *((x, 3 + _sag(x, 128, 9)) for x in range(128)))
    for x, ramp in zip(range(9, 128, 26), (ROSE, GLOW, BLUE, GLOW, ROSE), strict=True):
        y = 5 + _sag(x + 4, 128, 9)
        p.oval(x - 1, y, 12, 13, "0")
        p.ball(x, y + 1, 10, 11, ramp)
        p.fill(x + 3, y, 4, 1, "x")
        p.art(x + 3, y + 5, ".ZZ. ZwwZ .ZZ.")
        p.art(x + 4, y + 12, "xx y. y.")


@flat
def confetti(p: Brush) -> None:
    for _ in range(22):
        x, y = (int(p.rng.triangular(0, 62)) for _ in range(2))
        p.fill(x, y, p.rng.randint(1, 2), p.rng.randint(1, 2), p.rng.choice("wZtnsP"))
    p.path("t", *((20 + n, 40 + round(3 * math.sin(n / 2)) - n // 3) for n in range(20)))


@flat
def pier_glass(p: Brush) -> None:
    p.pad(5, 14, 22, 42, GOLD, 8)
    p.pad(8, 17, 16, 36, BLUE, 6)
    glint(p, 10, 22, 12, 26)
    p.art(12, 11, "...ZZ... .zyzzyz. zyxyyxyz")


@flat
def red_carpet(p: Brush) -> None:
    p.fill(8, 0, 48, 94, "r")
    p.speckle(8, 0, 48, 94, "rs", 120, 2)
    for x in (8, 54):
        p.fill(x, 0, 2, 94, "y")
    for x in range(8, 56, 2):
        p.fill(x, 93, 1, 3, "z")


@prop
def balloons(p: Brush) -> None:
    for x, y, ramp in ((3, 10, BLUE), (16, 8, RED), (9, 2, GLOW), (10, 17, ROSE)):
        p.floor.line(x + 6, y + 14, 16, 56, GOLD[4])
        p.ball(x, y, 12, 14, ramp)
    p.lathe(16, 55, "12334", GOLD)
