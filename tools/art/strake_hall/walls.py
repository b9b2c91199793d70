"""South faces of the estate's walls, and the hedges of its maze."""

from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.props.brush import Brush
from tools.art.props.materials import DARKWOOD, KEY, WOOD
from tools.art.props.parts import books, panel, planks
from tools.art.strake_hall.floors import laid
from tools.art.terrain.brush import SPAN, pixels
from tools.art.terrain.caps import CAP, EAST, NORTH, SOUTH, WEST


def _face(behind: Canvas | None = None) -> Brush:
    p = Brush(SPAN, 2 * TILE, "face")
    if behind:
        p.paste(behind)
    return p


def _bands(p: Brush, y: int, inks: str) -> None:
    for j, ink in enumerate(inks):
        p.fill(0, y + j, SPAN, 1, ink)


def yew(rng: Random) -> Canvas:
    """Sixteen pieces of clipped hedge, by the sides that they join."""
    sheet = Canvas(SPAN, SPAN)
    for joins in range(16):
        p = Brush(TILE, TILE)
        left, right = (0 if joins & WEST else 2), (32 if joins & EAST else 30)
        top, brow = (0 if joins & NORTH else 1), (32 if joins & SOUTH else 17)
        for x, y in pixels(p):
            if left <= x < right and y >= top:
                inks = "hhhhhig" if y < brow else "ggfgh" if y < 26 else "ffg0"
                if (x == left != 0) or (x == right - 1 != 31) or (y == top != 0):
                    inks = "f"
                elif y == brow - 1 != 31:
                    inks = "iih"
                p.fill(x, y, 1 if x >= right - 2 else 2, 1, rng.choice(inks))
        sheet.paste(p, joins % 4 * TILE, joins // 4 * TILE)
    return sheet


def ashlar(rng: Random) -> Canvas:
    p = _face(laid(rng, 8, (16, 24), "duv duv duv deu"))
    _bands(p, CAP, "wvudc")
    for x in range(0, SPAN, 8):
        p.box(x, CAP + 4, 4, 4, WOOD, 3)
    _bands(p, 54, "vu54444433")
    return p


def baronial(rng: Random) -> Canvas:
    p = _face(laid(rng, 8, (16, 24), "345 456 456"))
    _bands(p, CAP, "cba3")
    for x in range(0, SPAN, 16):
        panel(p, x, 44, 16, 18, DARKWOOD)
    _bands(p, 42, "dc")
    _bands(p, 61, "cba")
    return p


def shelving(_rng: Random) -> Canvas:
    p = _face()
    p.fill(0, 0, SPAN, 64, "a")
    for base in (24, 36, 48, 60):
        books(p, 0, base, SPAN)
        _bands(p, base, "db")
    for x in range(0, SPAN, 32):
        p.post(x, CAP, 4, 54, WOOD)
    _bands(p, CAP, "cyb")
    _bands(p, 62, "ba")
    return p


def silk(_rng: Random) -> Canvas:
    p = _face()
    p.fill(0, 0, SPAN, 64, "x")
    for x in range(0, SPAN, 8):
        for y in range(CAP + x % 16 // 2, 50, 8):
            p.art(x + 2, y, ".y. y.y .y.")
    _bands(p, CAP, "wvuc")
    _bands(p, 50, "wvuvvvvvvvwuuc")
    return p


def campaign(_rng: Random) -> Canvas:
    """Hung like the inside of a marquee."""
    p = _face()
    for x in range(SPAN):
        p.fill(x, 0, 1, 64, "uvvvvvvuqrrrrrrq"[x % 16])
    for x in range(0, SPAN, 16):
        p.oval(x, CAP - 3, 16, 14, "y")
        p.oval(x, CAP - 4, 16, 13, "l")
    _bands(p, 56, "ycbbbbaa")
    return p


def weatherboard(_rng: Random) -> Canvas:
    p = _face()
    planks(p, 0, 0, SPAN, 64, tuple(KEY[k] for k in "12lm6"), 8)
    _bands(p, CAP, "vu2")
    _bands(p, 58, "4gfgff")
    return p


def drystone(rng: Random) -> Canvas:
    p = _face(laid(rng, 6, (8, 12, 18), "245 234 245 2gh 256", 30))
    _bands(p, CAP, "12")
    return p


def vaulting(rng: Random) -> Canvas:
    p = _face(laid(rng, 4, (8,), "aqr abc aqr abb"))
    for x in range(0, SPAN, 64):
        for y in range(CAP, 64, 9):
            p.box(x, y, 10, 9, tuple(KEY[k] for k in "23456"))
    return p


def limewash(rng: Random) -> Canvas:
    p = _face(laid(rng, 8, (16, 24), "uvv uvw uvv"))
    for x in range(0, SPAN, 64):
        p.post(x, CAP, 6, 54, DARKWOOD)
        for k in range(4):
            p.path("b", (x + 5, 32 + k), (x + 25, 12 + k))
            p.path("b", (x + 63, 32 + k), (x + 43, 12 + k))
    _bands(p, CAP, "cbba")
    _bands(p, 58, "cbbbaa")
    return p
