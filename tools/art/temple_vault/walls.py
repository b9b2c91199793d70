"""South faces of the temple's walls, and the stone that tops them."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.props.brush import Brush
from tools.art.props.materials import DARKWOOD, GOLD, IRON, KEY, WOOD
from tools.art.props.parts import panel, rivets
from tools.art.temple_vault.motifs import IVORY, arch, balance, oil_lamp, skull, tones
from tools.art.terrain import caps
from tools.art.terrain.brush import SPAN, Seamless, masonry, pixels


def _ashlar(rng: Random, *inks: str, height: int = 64) -> Brush:
    c = Seamless(height=height)
    masonry(c, rng, range(0, height, 8), (14, 18, 22), [tones(i) for i in inks])
    p = Brush(SPAN, height, inks[0])
    p.paste(c)
    return p


def _bands(p: Brush, top: int, inks: str) -> None:
    for j, ink in enumerate(inks):
        p.fill(0, top + j, SPAN, 1, ink)


def cap(rng: Random) -> Canvas:
    """The shared cellar wall top, cut in the temple's own stone."""
    c = caps.cellar(rng)
    swap = {KEY[pair[0]]: KEY[pair[1]] for pair in ("2c", "3d", "4e", "5u", "6v", "1b")}
    for x, y in pixels(c):
        c.dot(x, y, swap.get(c.at(x, y), c.at(x, y)))
    return c


def nave(rng: Random) -> Canvas:
    p = _ashlar(rng, "uvw", "euv", height=96)
    p.fill(0, 10, SPAN, 58, "y")
    p.speckle(0, 10, SPAN, 58, "yx", 700, 2)
    p.speckle(0, 10, SPAN, 58, "yz", 500, 2)
    _bands(p, 10, "cvu2llll2z")
    _bands(p, 66, "xwvd")
    for x in range(0, SPAN, 16):
        p.art(x + 6, 14, ".zz. zwwz zwwz .zz.")
        arch(p, x + 2, 73, 12, 18, "d")
        arch(p, x + 3, 75, 10, 16, "l")
    _bands(p, 91, "wvudc")
    return p


def cloister(rng: Random) -> Canvas:
    p = _ashlar(rng, "deu", "deu", "cde")
    for x in range(0, SPAN, 64):
        arch(p, x + 4, 13, 56, 46, "v")
        arch(p, x + 7, 16, 50, 43, "b")
        arch(p, x + 9, 19, 48, 40, "r")
        p.speckle(x + 8, 18, 50, 42, "rq", 60, 3)
        p.fill(x + 9, 50, 48, 1, "y")
        p.post(x + 1, 38, 5, 20, IVORY)
        p.post(x + 58, 38, 5, 20, IVORY)
    _bands(p, 58, "vuedcb")
    return p


def arcade(rng: Random) -> Canvas:
    """Open arches on paired shafts: the ground shows through."""
    p = _ashlar(rng, "deu", "euv")
    for x in range(0, SPAN, 32):
        arch(p, x + 1, 13, 30, 20, "w")
        arch(p, x + 3, 16, 26, 36, "b")
        arch(p, x + 5, 18, 24, 34, " ")
        p.under(x, 16, 32, 40)
    for x in range(0, SPAN + 1, 32):
        p.fill(x - 4, 33, 8, 19, "b")
        p.post(x - 4, 33, 3, 19, IVORY)
        p.post(x + 1, 33, 3, 19, IVORY)
        p.box(x - 5, 30, 10, 4, GOLD)
    _bands(p, 51, "wvuc")
    _bands(p, 62, "cb")
    p.underlay(p.floor)
    return p


def linenfold(rng: Random) -> Canvas:
    p = Brush(SPAN, 64)
    p.fill(0, 0, SPAN, 64, "p")
    for x in range(0, SPAN, 16):
        p.art(x + 5, 17, "...y. ..yy. .yzy. yzZzy yzZzy .yyy.")
        p.box(x, 28, 16, 32, WOOD)
        panel(p, x + 2, 31, 12, 26, DARKWOOD)
        for i in (5, 8):
            p.post(x + i, 35, 3, 18, WOOD)
    _bands(p, 10, "abcy")
    _bands(p, 26, "edb")
    _bands(p, 60, "dcba")
    return p


def limewash(rng: Random) -> Canvas:
    p = _ashlar(rng, "uvw", "uvv")
    p.fill(0, 48, SPAN, 16, "l")
    p.speckle(0, 48, SPAN, 16, "l4", 50, 4)
    _bands(p, 10, "abcb")
    _bands(p, 46, "mw")
    _bands(p, 62, "21")
    return p


def burials(rng: Random) -> Canvas:
    p = _ashlar(rng, "345", "234")
    for x in range(0, SPAN, 64):
        for y in (17, 39):
            p.box(x + 8, y, 48, 18, IVORY, 1)
            p.fill(x + 10, y + 2, 44, 14, "1")
            p.pad(x + 21, y + 8, 30, 8, IVORY, 4)
            for i in range(26, 48, 5):
                p.path("d", (x + i, y + 9), (x + i + 2, y + 14))
            skull(p, x + 13, y + 9)
    _bands(p, 61, "421")
    return p


def skulls(rng: Random) -> Canvas:
    p = Brush(SPAN, 64, "skulls")
    p.fill(0, 0, SPAN, 64, "a")
    for y in range(12, 58, 16):
        for x in range(0, SPAN, 8):
            skull(p, x, y)
        for x in range(0, SPAN, 4):
            for j in (8, 12):
                p.art(x, y + j, rng.choice(("vu. uud .dc", "ue. edc .c.")))
    _bands(p, 59, "54321")
    return p


def strongroom(rng: Random) -> Canvas:
    p = _ashlar(rng, "123", "234")
    for x in range(0, SPAN, 32):
        p.box(x, 10, 5, 54, IRON)
        balance(p, x + 18, 22, 6, "y")
    for y in (11, 42, 58):
        _bands(p, y, "zyyx0")
        rivets(p, 1, y + 1, SPAN, 8, "w x")
    return p


def facade(rng: Random) -> Canvas:
    p = _ashlar(rng, "deu", "euv", "euv")
    _bands(p, 10, "cvwlllllllllllllvc")
    for x in range(0, SPAN, 32):
        oil_lamp(p, x + 3, 14)
        balance(p, x + 23, 17, 4, "z")
    _bands(p, 54, "wvcddddccb")
    return p
