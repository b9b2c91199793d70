"""The ballroom's floor and wall, and the card room's carpet."""

from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.props.materials import KEY
from tools.art.terrain.brush import SPAN, Seamless, pixels
from tools.art.terrain.caps import CAP


def dance_floor(rng: Random) -> Canvas:
    """Basket-weave oak, waxed."""
    c = Seamless()
    for top in range(0, SPAN, 16):
        for left in range(0, SPAN, 16):
            across = (left + top) // 16 % 2
            for n in range(0, 16, 4):
                x, y, w, h = (left, top + n, 16, 4) if across else (left + n, top, 4, 16)
                c.rect(x, y, w, h, KEY["d" if across else "c"])
                body = rng.choice("eeed" if across else "ddde")
                c.rect(x, y, w - 1 + across, h - across, KEY[body])
    return c


def gilt_wall(_rng: Random) -> Canvas:
    c = Seamless(KEY["v"], height=2 * TILE)
    for x in range(0, SPAN, TILE):
        c.rect(x + 5, CAP + 7, 22, 36 - CAP, KEY["w"])
        c.frame(x + 4, CAP + 6, 24, 38 - CAP, KEY["y"])
        c.rect(x - 1, CAP, 2, 46, KEY["u"])
        c.stamp(x + 13, 28, "..yy.. .yzzy. yzxxzy .yzzy. ..yy..", KEY)
        c.frame(x + 4, 51, 24, 6, KEY["u"])
    for top, inks in ((CAP, "xzyu"), (46, "zyx"), (59, "wuucb")):
        for dy, ink in enumerate(inks):
            c.rect(0, top + dy, SPAN, 1, KEY[ink])
    return c


def card_carpet(rng: Random) -> Canvas:
    c = Seamless()
    for x, y in pixels(c):
        lattice = (x + y) % 16 == 0 or (x - y) % 16 == 0
        c.dot(x, y, KEY["r" if lattice else rng.choice("qqqqqqqqqa")])
    for y in range(0, SPAN, 16):
        for x in range(0, SPAN, 16):
            c.stamp(x + 7, y - 1, ".x. xyx .x.", KEY)
    return c
