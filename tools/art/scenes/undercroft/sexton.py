"""The hunter: long, pale and eyeless, with ears like a bat's, in what is left of a black coat."""

from tools.art.canvas import Canvas
from tools.art.figures import HEIGHT, WIDTH, grounded, laid_out
from tools.art.portraits import SIZE
from tools.art.props.brush import Brush
from tools.art.props.materials import IRON
from tools.art.temple_vault.motifs import ramp

PALE = ramp("456vw")
_FACE = """
    v................6
    vv.....wwvv.....66
    vov..wwwvvvv6..6o6
    voov.wwvvvvv6.6oo5
    .voovwvvvvvv66oo5.
    .vvovv556v5566o55.
    ..vvvvvvvvvv6655..
    .....vvv44v66.....
    .....v0w0w0w5.....
    .....v0qrrq05.....
    ......6w00w5......
    .......6655.......
"""
_PROFILE = """
    v............
    vv....wwvv...
    vov.wwwvvvv..
    voovwwvvvvvv.
    .voovvvvv556.
    .vvovvvvvvvvv
    ..6vvvvvvvv4v
    ...66vv0w0w0.
    ....66v0qr...
    .....66vw0w..
    ......66655..
"""
_NAPE = _FACE.translate(str.maketrans("o0qr4", "66666"))


def _limb(p: Brush, *points: tuple[int, int]) -> None:
    p.path("v", *points)
    p.path("6", *((x + 1, y) for x, y in points))


def _hand(p: Brush, x: int, y: int) -> None:
    p.art(x - 2, y, ".vvv6 v.v.6 v.v.6 w.w.v")


def _coat(p: Brush, left: int, top: int, wide: int) -> None:
    p.pad(left, top, wide, 33 - top, IRON, 5)
    for x in range(left, left + wide - 1, 3):
        p.fill(x, 30, 2, 4 + x * 7 % 5, "3" if x % 2 else "2")


def _facing(step: int, stoop: int, head: str, reach: int = 0) -> Brush:
    p = Brush(WIDTH, HEIGHT)
    for x, side in ((12, 1), (18, -1)):
        foot = 44 - 3 * (step == side)
        _limb(p, (x, 32), (x - side, 38), (x, foot), (x - 2 * side, foot))
    _coat(p, 9, 11 + stoop // 2, 14)
    for y in (20, 23, 26) if head == _FACE else ():
        p.art(13, y, "vv66v6 .5445.")
    for x, side in ((8, -1), (22, 1)):
        y = 35 + 2 * step * side - reach
        _limb(p, (x, 16 + stoop // 2), (x + 4 * side, 25 - reach // 3), (x + 3 * side, y))
        _hand(p, x + 3 * side, y)
    p.art(7, 3 + stoop, head)
    return p


def _side(step: int, stoop: int) -> Brush:
    p = Brush(WIDTH, HEIGHT)
    for side in (1, -1):
        x = 11 + 4 * step * side
        _limb(p, (11, 31), (x + 3, 37), (x, 44), (x + 3, 44))
    _coat(p, 5, 16, 12)
    p.shape(IRON, (5, 21), (9, 11 + stoop // 2), (19, 11 + stoop), (19, 21), (14, 28))
    _limb(p, (15, 18), (18 - step, 27), (25 - 2 * step, 32 + stoop // 2))
    _hand(p, 26 - 2 * step, 32 + stoop // 2)
    p.art(16, 5 + stoop, _PROFILE)
    return p


def _huddled(breath: int) -> Brush:
    p = Brush(WIDTH, HEIGHT)
    p.ball(3, 28 - breath, 22, 17 + breath, IRON)
    _limb(p, (14, 35), (17, 43), (27, 43))
    p.art(17, 30, _PROFILE)
    return p


def _finished(p: Brush) -> Canvas:
    p.outline()
    return grounded(p)


def sheet() -> Canvas:
    strides = [(step, stoop + abs(step)) for stoop in (0, 5) for step in (1, 0, -1, 0)]
    poses = [(0, 0), (0, 1), *strides, (0, 8), (0, 10)]
    east = [_finished(_side(*pose)) for pose in poses]
    resting = [_huddled(n % 2) for n in range(6)]
    return laid_out(
        [
            [_finished(_facing(*pose, _FACE)) for pose in poses],
            [cell.mirrored() for cell in east],
            east,
            [_finished(_facing(*pose, _NAPE)) for pose in poses],
            [*map(_finished, resting), *(_finished(_facing(0, 0, _FACE, n)) for n in (14, 20))],
        ]
    )


def bust() -> Brush:
    p = Brush(SIZE, SIZE, "sexton")
    p.shape(IRON, (0, 64), (6, 48), (22, 43), (42, 43), (58, 48), (64, 64), depth=4)
    p.shape(PALE, (26, 40), (38, 40), (41, 54), (32, 64), (23, 54), depth=3)
    for side in (-1, 1):
        p.shape(PALE, *((32 + side * x, y) for x, y in ((11, 18), (29, 2), (28, 20), (13, 35))))
        p.poly("o", *((32 + side * x, y) for x, y in ((15, 20), (26, 8), (24, 20), (15, 29))))
    p.shape(
        PALE,
        *((18, 16), (24, 7), (32, 5), (40, 7), (46, 16), (46, 31), (40, 48), (32, 53), (24, 48)),
        (18, 31),
        depth=4,
    )
    p.poly("v", (21, 17), (26, 9), (34, 8), (31, 19), (30, 30), (21, 31))
    for x in (21, 35):
        p.art(x, 21, ".555555. 55666655 .566665. ..5555..")
    p.art(29, 29, "4...4 3...3 33.33")
    p.oval(24, 35, 16, 14, "0")
    p.oval(28, 42, 8, 5, "r")
    p.art(25, 36, ".ww.ww.ww.ww. .w..w...w..w. ....w...w....")
    p.art(27, 46, "w..w..w..w")
    p.speckle(18, 6, 28, 26, "65", 14)
    p.outline()
    return p


def portrait() -> Canvas:
    p, wall = bust(), Brush(SIZE, SIZE)
    for row, y in enumerate(range(0, SIZE, 8)):
        for x in range(-8 * (row % 2), SIZE, 16):
            wall.box(x, y, 16, 8, ramp("0fghi"), 1)
    p.underlay(wall)
    return p
