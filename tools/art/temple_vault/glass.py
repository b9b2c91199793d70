"""Stained glass, the light it throws, and the nave's mosaic roundel."""

import math

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import KEY
from tools.art.temple_vault.motifs import IVORY, arch, balance, oil_lamp
from tools.art.terrain.brush import pixels


def _glaze(p: Brush) -> None:
    """Lead diamond panes into whatever is painted plum."""
    for x, y in pixels(p):
        if p.at(x, y) == KEY["p"]:
            u, v = x + y, x - y + 96
            inks = ("mnm", "sts", "mPn", "ihz")[y // 14 % 4]
            p.fill(x, y, 1, 1, "1" if u % 7 == 0 or v % 7 == 0 else inks[(u // 7 + v // 7) % 3])


@prop
def rose_window(p: Brush) -> None:
    p.ball(7, 2, 82, 82, IVORY)
    for x, y in pixels(p):
        far = math.hypot(x - 47.5, y - 42.5)
        turn = math.atan2(y - 42.5, x - 47.5) / math.tau * 16 % 16
        off = abs(turn % 1 - 0.5) * far
        if far > 37:
            continue
        if far < 12:
            ink = "l"
        elif far < 14:
            ink = "z"
        elif far > 33:
            ink = "1" if far > 36 or off < 2 else "i"
        elif off > far / 2 - 2 or math.hypot(max(0, far - 26), off * 0.45) > 6.5 or 21 < far < 22:
            ink = "1"
        else:
            ink = ("ts", "nm")[int(turn) % 2][off > 5] if far > 22 else "ZP"[int(turn) % 2]
        p.fill(x, y, 1, 1, ink)
    oil_lamp(p, 43, 37)


def _lancet(p: Brush, top: int, h: int) -> None:
    arch(p, 3, top, 26, h, "v")
    arch(p, 5, top + 3, 22, h - 3, "1")
    arch(p, 6, top + 5, 20, h - 6, "p")
    _glaze(p)
    p.oval(7, top + h // 2 - 7, 18, 18, "z")
    p.oval(8, top + h // 2 - 6, 16, 16, "l")
    oil_lamp(p, 11, top + h // 2 - 4)
    p.box(2, top + h, 28, 4, IVORY, 3)


@prop
def lancet(p: Brush) -> None:
    _lancet(p, 14, 62)


@prop
def small_lancet(p: Brush) -> None:
    _lancet(p, 13, 36)


@flat
def coloured_light(p: Brush) -> None:
    """A lancet's picture, thrown slantwise on the floor."""
    for y in range(90):
        half = min(14, round((90 - y) * 0.8))
        for i in range(-half, half):
            u, v = i + y // 2 + 28, i - y // 2 + 98
            if u % 8 and v % 8:
                inks = ("ziz", "nPn", "tst", "nmZ")[y // 23]
                red, green, blue, _ = KEY[inks[(u // 8 + v // 8) % 3]]
                p.dot(16 + y // 3 + i, y, (red, green, blue, 170 - y // 2))


@flat
def roundel(p: Brush) -> None:
    for y in range(0, 128, 2):
        for x in range(0, 128, 2):
            far, turn = math.hypot(x - 63, y - 63), math.atan2(y - 63, x - 63) / math.tau * 20 % 1
            if far > 63:
                continue
            if far > 60 or 42 < far <= 45:
                inks = "yyz"
            elif far > 45:
                inks = "zzy" if abs(turn - 0.5) * 30 < 59 - far else "rrs"
            else:
                inks = "vvvvuw"
            p.fill(x, y, 2, 2, p.rng.choice(inks))
    balance(p, 65, 53, 23, "u")
    balance(p, 64, 52, 23, "l")
    p.oval(58, 34, 12, 15, "s")
    p.poly("s", (59, 39), (65, 26), (68, 39))
    p.oval(61, 39, 6, 9, "z")
