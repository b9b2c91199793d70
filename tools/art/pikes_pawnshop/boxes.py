"""The chain of pledge boxes. Each one's fittings are the metal of its key."""

from tools.art.pikes_pawnshop.parts import tag
from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BLUE,
    COPPER,
    IRON,
    LINEN,
    MARBLE,
    VIOLET,
    WINE,
    WOOD,
    Ramp,
)
from tools.art.props.parts import keyhole, leg, rivets, wood


def _chest(p: Brush, x: int, w: int, body: Ramp, metal: Ramp, name: str) -> None:
    p.box(x, 15, w, 14, body)
    p.pad(x, 1 if p.alt else 4, w, 13, body)
    if p.alt:
        p.fill(x + 2, 3, w - 4, 7, "r")
        rivets(p, x + 4, 5, w - 8, 5, "q. .s")
        p.box(x, 11, w, 10, body)
        p.fill(x + 2, 12, w - 4, 7, "0")
        p.fill(x + 4, 16, w - 8, 3, "q")
    else:
        lettering(p, x + w // 2, 7, name, "w")
        p.fill(x, 16, w, 1, "0")
    top = 20 if p.alt else 4
    for at in (x + 1, x + w - 5):
        p.box(at, top, 4, 29 - top, metal)
    p.pad(x + w // 2 - 4, 20 if p.alt else 15, 9, 9, metal, 2)
    p.art(x + w // 2, 22 if p.alt else 17, "00 00 0. 0.")
    tag(p, x + w - 12, 20)


@prop
def sea_chest(p: Brush) -> None:
    _chest(p, 7, 50, BLUE, COPPER, "ROPE")
    for x in (2, 55):
        p.ring(x, 16, 7, 10, "e")


@prop
def gym_trunk(p: Brush) -> None:
    _chest(p, 10, 50, WINE, IRON, "TINY")
    for x, y in ((2, 12), (6, 16)):
        p.path("w", (x + 4, y), (12, 6))
        p.ball(x, y + 2, 10, 12, COPPER)
        p.box(x + 2, y, 6, 3, LINEN)


@prop
def deed_box(p: Brush) -> None:
    _chest(p, 1, 29, IRON, MARBLE, "PIKE")


@prop
def fiddle_case(p: Brush) -> None:
    for x in (12, 50):
        leg(p, x, 20, 10)
    wood(p, 7, 17, 50, 7, WOOD, 3)
    outline = ((9, 9), (14, 5), (24, 5), (28, 7), (35, 6), (40, 10), (55, 10), (55, 16))
    lower = ((40, 16), (35, 20), (28, 19), (24, 21), (14, 21), (9, 17))
    p.shape(VIOLET, *outline, *lower)
    if p.alt:
        p.shape(VIOLET, (10, 6), (14, 1), (36, 1), (40, 5), (55, 6), (55, 9), (10, 9))
        p.oval(12, 9, 27, 10, "s")
        p.fill(36, 12, 17, 3, "s")
    else:
        p.path("6", (14, 9), (23, 8))
        keyhole(p, 28, 15)
    tag(p, 46, 16)
