"""What the game itself lays on the board: doorways, open and bricked up, and tokens."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import GOLD, IRON, STEEL, STONE, WOOD, Ramp
from tools.art.props.parts import panel


def _threshold(p: Brush, x: int, y: int, w: int, h: int) -> None:
    """Pale lozenges: lighter than any wall, and never to be taken for courses of brick."""
    for j in range(y, y + h):
        for i in range(x, x + w):
            p.fill(i, j, 1, 1, "uv"[((i + j) // 12 + (i - j + 4) // 12) % 2])


def _bricks(p: Brush, x: int, y: int, w: int, h: int) -> None:
    p.fill(x, y, w, h, "3")
    for row, j in enumerate(range(y, y + h, 4)):
        for i in range(x - row % 2 * 4, x + w, 8):
            left = max(i, x)
            p.fill(left, j, min(i + 7, x + w) - left, 3, p.rng.choice("cccbrr"))


def _jambs(p: Brush, top: int, ramp: Ramp) -> None:
    for x in (0, 27):
        p.fill(x, top, 5, 64 - top, "1")
        p.post(x + (x == 0), top, 4, 64 - top, ramp)
        p.box(x, 58, 5, 6, ramp)


@flat
def door_across(p: Brush) -> None:
    """The wall is cut right through, so that the way shows from the rooms on both sides."""
    _threshold(p, 0, 0, 32, 64)
    for y in (0, 62):
        p.fill(0, y, 32, 1, "z")
        p.fill(0, y + 1, 32, 1, "x")
    p.shade(4, 17, 2, 45)
    for x in (0, 28):
        p.fill(x, 0, 4, 64, "0")
        p.post(x + (x > 0), 10, 3, 53, WOOD)
        p.box(x, 1, 4, 9, STONE, 1)
        for y in (10, 58):
            p.box(x, y, 4, 4, GOLD)
    p.fill(0, 10, 32, 7, "0")
    p.box(0, 11, 32, 5, WOOD)
    p.box(13, 10, 6, 7, GOLD)
    p.shade(4, 17, 24, 6)


@flat
def door_along(p: Brush) -> None:
    _threshold(p, 0, 18, 32, 42)
    for x in (0, 30):
        p.fill(x, 18, 1, 42, "z")
        p.fill(x + 1, 18, 1, 42, "x")
    p.shade(0, 18, 32, 4)
    p.fill(0, 0, 32, 18, "0")
    p.box(1, 4, 30, 13, WOOD)
    for x in (3, 17):
        panel(p, x, 6, 12, 9)
    for y in (0, 59):
        p.fill(0, y, 32, 5, "0")
        p.box(1, y + 1, 30, 3, STONE, 1)


@flat
def bricked_across(p: Brush) -> None:
    p.fill(0, 0, 32, 64, "3")
    for y, ink in enumerate("0543333450"):
        p.fill(0, y, 32, 1, ink)
    _bricks(p, 4, 17, 24, 47)
    p.shade(4, 17, 24, 4)
    _jambs(p, 17, IRON)
    p.box(0, 10, 32, 7, IRON, 3)
    p.box(13, 10, 6, 9, STONE)


@flat
def bricked_along(p: Brush) -> None:
    for inset, ink in enumerate("0542"):
        p.fill(inset, 0, 32 - 2 * inset, 64, ink)
    _bricks(p, 4, 6, 24, 52)
    p.shade(4, 6, 24, 3)
    for y in (0, 58):
        p.box(3, y + 1, 26, 4, STONE, 1)


@prop
def chip(p: Brush) -> None:
    p.oval(3, 8, 26, 21, "c")
    p.oval(3, 6, 26, 21, "x")
    for x in range(5, 28, 3):
        p.fill(x, 16, 1, 11 - abs(x - 16) ** 2 // 22, "y")
    p.oval(3, 2, 26, 21, "Z")
    p.oval(4, 3, 25, 20, "z")
    p.oval(7, 5, 18, 15, "x")
    p.oval(8, 6, 17, 14, "y")
    p.art(11, 7, """
        ....ZZ....
        ....ZZ....
        ...ZZzz...
        ZZZZZzzzzz
        .zZZZzzzzx
        ..zZzzzzx.
        ..Zzzzzz..
        ..zzxxzzx.
        .zzx...zz.
        .xx.....xx
    """)  # fmt: skip


@prop
def handcuffs(p: Brush) -> None:
    for x, y in ((1, 14), (17, 11)):
        p.ball(x, y, 14, 14, STEEL)
        p.oval(x + 3, y + 3, 8, 8, ".")
        p.box(x + 4, y - 3, 7, 5, STEEL)
        p.fill(x + 7, y - 2, 1, 2, "0")
    for x, y in ((8, 7), (11, 4), (15, 3), (19, 4)):
        p.art(x, y, ".w6. w..5 6..5 .55.")
