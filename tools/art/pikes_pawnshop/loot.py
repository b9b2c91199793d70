"""Keys, prizes and loot."""

from tools.art.pikes_pawnshop.parts import dial, fiddle, tag
from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BLUE,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    MARBLE,
    RED,
    ROSE,
    STEEL,
    STONE,
    Ramp,
)
from tools.art.props.parts import rivets


def _key(p: Brush, ramp: Ramp, round_bow: int) -> None:
    p.pad(13, 13, 14, 3, ramp, 0)
    for x in (20, 24):
        p.box(x, 15, 3, 5, ramp)
    p.pad(4, 9, 11, 11, ramp, round_bow)
    p.fill(8, 13, 3, 3, ".")
    tag(p, 8, 18)


@prop
def brass_key(p: Brush) -> None:
    _key(p, GOLD, 5)


@prop
def copper_key(p: Brush) -> None:
    _key(p, ROSE, 0)


@prop
def iron_key(p: Brush) -> None:
    _key(p, STEEL, 2)


@prop
def silver_key(p: Brush) -> None:
    _key(p, MARBLE, 5)


@prop
def black_key(p: Brush) -> None:
    _key(p, IRON, 3)


@prop
def violin(p: Brush) -> None:
    fiddle(p, 14, 2)
    p.path("v", (24, 4), (22, 27))


@prop
def lens(p: Brush) -> None:
    p.ball(6, 5, 19, 19, GOLD)
    p.ball(9, 8, 13, 13, BLUE)
    tag(p, 21, 20)


@prop
def canary(p: Brush) -> None:
    p.shape(GOLD, (3, 23), (10, 15), (13, 20))
    p.ball(9, 11, 15, 12, GOLD)
    p.ball(17, 6, 9, 9, GOLD)
    p.art(22, 9, "0..... ....tt ....t.")
    p.art(8, 5, "66.66 6w6w6 66666 ..6.. ..6.. ...6. ...6.")
    p.art(14, 23, "6..6 6..6 66.66")


@prop
def deed(p: Brush) -> None:
    p.box(7, 4, 19, 23, LINEN, 3)
    lettering(p, 17, 6, "DEED", "1")
    for y in (13, 16, 19):
        p.fill(10, y, 12, 1, "5")
    p.ball(17, 19, 8, 8, RED)


@prop
def tiara(p: Brush) -> None:
    p.shape(
        MARBLE,
        (4, 13),
        (9, 16),
        (11, 10),
        (13, 14),
        (16, 6),
        (19, 14),
        (21, 10),
        (23, 16),
        (28, 13),
        (25, 22),
        (7, 22),
    )
    p.ball(14, 14, 5, 6, RED)
    for x in (9, 21):
        p.art(x, 18, "nm ml")


@prop
def medals(p: Brush) -> None:
    for x, ribbon, metal in ((4, RED, GOLD), (12, BLUE, MARBLE), (20, LEAF, GOLD)):
        p.post(x + 1, 8, 6, 9, ribbon)
        p.ball(x, 16, 8, 8, metal)


@prop
def teeth(p: Brush) -> None:
    p.pad(6, 9, 20, 15, ROSE, 6)
    p.fill(7, 16, 18, 1, "q")
    rivets(p, 8, 12, 16, 3, "ZZ zz zz yy .. ZZ zz yy")


@prop
def carriage_clock(p: Brush) -> None:
    p.ring(11, 4, 11, 9, "z")
    p.box(8, 9, 17, 18, GOLD)
    dial(p, 16, 17, 5)


@prop
def overcoat(p: Brush) -> None:
    p.pad(5, 6, 22, 15, STONE, 4)
    p.pad(9, 5, 14, 23, STONE)
    p.art(13, 5, "3qqqq3 .3qq3. ..33.. ...... .z..z. ...... ...... .z..z. ...... ...... .z..z.")
    tag(p, 22, 18)
