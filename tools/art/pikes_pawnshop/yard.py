"""What is too big to keep indoors, and the market's stalls."""

from tools.art.pikes_pawnshop.parts import package, tag, wheel
from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BLUE,
    COPPER,
    GOLD,
    LEAF,
    LINEN,
    MARBLE,
    PINE,
    RED,
    SACK,
    VIOLET,
    WOOD,
    Ramp,
)
from tools.art.props.parts import cloth, planks, wood


@prop
def mangle(p: Brush) -> None:
    for x in (3, 21):
        p.post(x, 24, 4, 37, LEAF)
    p.pad(3, 21, 22, 5, LEAF)
    for y in (28, 35):
        p.pad(6, y, 16, 7, SACK, 2)
    p.box(5, 52, 18, 3, LEAF)
    wheel(p, 23, 36, 7, "s", "r")
    tag(p, 9, 42)


@prop
def bathtub(p: Brush) -> None:
    for x in (13, 47):
        p.ball(x, 24, 6, 6, GOLD)
    p.pad(7, 10, 51, 17, MARBLE, 8)
    p.pad(4, 4, 56, 14, LINEN, 7)
    p.oval(8, 6, 48, 9, "l")
    p.ring(20, 8, 12, 5, "m")
    p.art(40, 6, "..zz. ..z0t zzzz. .zzy.")
    tag(p, 28, 17)


@prop
def bicycle(p: Brush) -> None:
    for x in (16, 46):
        wheel(p, x, 20, 9, "6", "4")
    p.path("t", (16, 20), (25, 9), (41, 9), (30, 20), (16, 20))
    p.path("t", (30, 20), (24, 6))
    p.path("6", (46, 20), (40, 4), (35, 3))
    p.box(20, 4, 8, 3, WOOD)
    tag(p, 32, 9)


@prop
def washing(p: Brush) -> None:
    for x in (2, 123):
        p.post(x, 10, 3, 51, WOOD)
    p.path("u", (3, 12), (40, 16), (88, 16), (124, 12))
    for x, w, h, ramp in ((9, 30, 30, LINEN), (66, 22, 24, BLUE), (93, 25, 28, LINEN)):
        cloth(p, x, 15, [(j // 12, w) for j in range(h)], ramp, 3)
        tag(p, x + w - 7, 15)
    p.pad(44, 16, 17, 15, RED, 1)
    for x in (44, 54):
        p.post(x, 29, 7, 17, RED)


@prop
def handcart(p: Brush) -> None:
    for box in ((18, 34, 19, 18), (38, 34, 18, 13), (27, 17, 16, 10)):
        package(p, *box)
    wood(p, 1, 38, 20, 3)
    p.post(16, 44, 3, 16, WOOD)
    wood(p, 14, 32, 47, 14, LEAF)
    lettering(p, 27, 35, "PIKE", "z")
    wheel(p, 45, 49, 12, "d", "s")


def _stall(p: Brush, stripe: Ramp, fruit: tuple[Ramp, ...]) -> None:
    p.under(6, 50, 86, 43)
    for x in (6, 87):
        p.post(x, 40, 3, 52, WOOD)
    planks(p, 6, 72, 84, 17, WOOD, 7)
    for k, ramp in enumerate(fruit):
        wood(p, 10 + k * 26, 59, 24, 15, PINE)
        for n in range(8):
            p.ball(11 + k * 26 + n % 4 * 5 + n // 4, 58 + n // 4 * 5, 7, 7, ramp)
    for k in range(9):
        ramp = LINEN if k % 2 else stripe
        p.pad(3 + k * 10, 38, 10, 13, ramp, 4)
        p.rect(3 + k * 10, 16, 10, 27, ramp[2])
        p.rect(3 + k * 10, 16, 10, 2, ramp[3])
    p.shade(3, 37, 90, 6)


@prop
def stall_red(p: Brush) -> None:
    _stall(p, RED, (LEAF, GOLD, VIOLET))


@prop
def stall_green(p: Brush) -> None:
    _stall(p, LEAF, (RED, SACK, COPPER))
