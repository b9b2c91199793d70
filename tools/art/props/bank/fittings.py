"""What the game itself lays on the board: doorways, open and bricked up, and tokens."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import GOLD, SANDSTONE, STEEL, STONE, Ramp


def _threshold(p: Brush, x: int, y: int, w: int, h: int) -> None:
    p.fill(x, y, w, h, "u")
    for j in range(h):
        for i in range(w):
            if (i // 4 + j // 4) % 2:
                p.fill(x + i, y + j, 1, 1, "v")


def _bricks(p: Brush, x: int, y: int, w: int, h: int) -> None:
    p.fill(x, y, w, h, "a")
    for row, j in enumerate(range(y, y + h, 4)):
        for i in range(x - row % 2 * 4, x + w, 8):
            left = max(i, x)
            p.fill(left, j, min(i + 7, x + w) - left, 3, p.rng.choice("rrrbbc"))


def _jambs(p: Brush, top: int, ramp: Ramp) -> None:
    for x in (0, 27):
        p.fill(x, top, 5, 64 - top, "1")
        p.post(x + (x == 0), top, 4, 64 - top, ramp)
        p.box(x, 58, 5, 6, ramp)


@flat
def door_across(p: Brush) -> None:
    """The wall is cut right through, so that the way shows from the rooms on both sides."""
    _threshold(p, 4, 0, 24, 64)
    p.fill(9, 0, 14, 64, "y")
    p.fill(10, 0, 12, 64, "s")
    for y in range(3, 64, 8):
        p.art(14, y, ".rr. r..r .rr.")
    p.shade(5, 0, 3, 64)
    p.shade(4, 19, 24, 6)
    _jambs(p, 0, SANDSTONE)
    for x in (0, 27):
        p.box(x, 0, 5, 10, GOLD)
    p.fill(0, 10, 32, 9, "1")
    p.box(0, 11, 32, 7, SANDSTONE, 3)
    p.box(13, 10, 6, 9, GOLD)


@flat
def door_along(p: Brush) -> None:
    _threshold(p, 0, 22, 32, 38)
    p.fill(0, 33, 32, 16, "y")
    p.fill(0, 34, 32, 14, "s")
    for x in range(2, 32, 8):
        p.art(x, 39, ".rr. r..r r..r .rr.")
    p.shade(0, 22, 32, 4)
    p.fill(0, 0, 32, 22, "1")
    p.box(1, 5, 30, 16, SANDSTONE)
    for x in range(5, 28, 4):
        p.fill(x, 8, 1, 9, "5")
    p.box(0, 18, 32, 4, SANDSTONE)
    for y in (0, 58):
        p.fill(0, y, 32, 6, "0")
        p.box(1, y + 1, 30, 4, GOLD)


@flat
def bricked_across(p: Brush) -> None:
    p.fill(0, 0, 32, 64, "3")
    for y, ink in enumerate("0543333450"):
        p.fill(0, y, 32, 1, ink)
    _bricks(p, 4, 17, 24, 47)
    p.shade(4, 17, 24, 4)
    _jambs(p, 17, STONE)
    p.box(0, 10, 32, 7, STONE)
    p.box(13, 10, 6, 9, STONE)


@flat
def bricked_along(p: Brush) -> None:
    p.fill(0, 0, 32, 64, "0")
    _bricks(p, 2, 6, 28, 52)
    p.shade(2, 6, 28, 3)
    for y in (0, 58):
        p.box(1, y + 1, 30, 4, STONE, 1)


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
