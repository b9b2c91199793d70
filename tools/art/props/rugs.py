"""Rugs and mats. Their patterns stay low in contrast so that figures read on top."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat

_FLOWER = "...A... ..ABA.. .A.B.A. ABBCBBA .A.B.A. ..ABA.. ...A..."


def _weave(p: Brush, inks: str) -> None:
    """A carpet fringed at its sides; `inks` is dark, field, light, border, thread, accent."""
    dark, field, light, border, thread, accent = list(inks)
    w, h = p.width, p.height
    flower = _FLOWER.replace("A", thread).replace("B", accent).replace("C", "v")
    p.under(5, 4, w - 8, h - 5)
    for y in range(4, h - 4, 2):
        p.fill(1 + (p.rng.random() < 0.3), y, w - 3 - (p.rng.random() < 0.3), 1, "u")
    for inset, ink in ((0, dark), (1, thread), (2, border), (13, thread), (14, dark), (16, field)):
        p.fill(4 + inset, 2 + inset, w - 8 - inset * 2, h - 5 - inset * 2, ink)
    for k in range(across := round((w - 23) / 11) + 1):
        for y in (6, h - 14):
            p.art(8 + k * (w - 23) // (across - 1), y, flower)
    for k in range(1, down := round((h - 20) / 11)):
        for x in (8, w - 15):
            p.art(x, 6 + k * (h - 20) // down, flower)
    cx, cy = w / 2 - 0.5, h / 2 - 1
    for y in range(18, h - 19):
        for x in range(20, w - 20):
            dx, dy = int(abs(x - cx)), int(abs(y - cy))
            # Stepping the distance gives the knotted edge of a woven medallion.
            reach = dx // 3 * 2 + dy // 2 * 2
            corner = (w // 2 - 21 - dx) // 3 * 2 + (h // 2 - 19 - dy) // 2 * 2
            rings = ("v", accent, accent, dark, thread, border, border, border, light, dark, thread)
            if reach < 22:
                dotted = 10 <= reach <= 14 and dx % 3 == 1 and dy % 4 == 1
                p.fill(x, y, 1, 1, thread if dotted else rings[reach // 2])
            elif corner < 12:
                p.fill(
                    x, y, 1, 1, (accent, dark, border, border, dark, thread)[max(corner, 0) // 2]
                )
            elif abs(dx % 8 - 4) + abs(dy % 8 - 4) == 1:
                p.fill(x, y, 1, 1, light)
    p.speckle(5, 3, w - 10, h - 6, field + dark, 50, 2)


@flat
def rug_green(p: Brush) -> None:
    _weave(p, "fghqxs")


@flat
def rug_blue(p: Brush) -> None:
    _weave(p, "1lm2um")


@flat
def rug_rose(p: Brush) -> None:
    _weave(p, "qrspeP")


@flat
def runner(p: Brush) -> None:
    p.under(7, 4, 85, 154)
    for x in range(7, 90, 2):
        p.fill(x, p.rng.randint(0, 1), 1, 158, "u")
    for inset, ink in ((0, "a"), (1, "r"), (3, "y"), (4, "q"), (13, "y"), (14, "r")):
        p.fill(6 + inset, 3 + inset, 84 - inset * 2, 153 - inset * 2, ink)
    flower = _FLOWER.replace("A", "x").replace("B", "s").replace("C", "z")
    for y in range(8, 146, 8):
        for x in range(11, 80, 1):
            if x in (11, 78) or (y in (8, 144) and x in (21, 30, 40, 49, 59, 68)):
                p.art(x, y, flower)
    for y in range(20, 140, 6):
        for x in range(23 + y % 12 // 6 * 4, 73, 8):
            p.art(x, y, ".s. s.s")
    for y in (39, 79, 119):
        for r, ink in ((18, "q"), (17, "y"), (16, "s"), (12, "q"), (8, "x"), (7, "r")):
            p.poly(ink, (47 - r, y), (47, y - r), (47 + r, y), (47, y + r))
        p.art(44, y - 3, flower)


@flat
def doormat(p: Brush) -> None:
    p.under(7, 8, 53, 21)
    p.fill(6, 6, 52, 21, "a")
    p.fill(7, 7, 50, 19, "d")
    p.speckle(7, 7, 50, 19, "de", 170)
    p.speckle(7, 7, 50, 19, "dc", 170)
    p.edge(9, 9, 46, 15, "b")
    for x in (16, 28, 40):
        p.art(x, 13, _FLOWER.replace("A", "b").replace("B", "r").replace("C", "e"))
