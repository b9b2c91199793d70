"""Each level's floor, wall, wall top and surrounding ground."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.props.brush import Brush
from tools.art.props.materials import DARKER, KEY
from tools.art.temple_vault.motifs import tones
from tools.art.terrain import caps
from tools.art.terrain.brush import SPAN, Seamless, cloud, crack, masonry, pixels, spots


def _laid(
    rng: Random, course: int, widths: tuple[int, ...], inks: str, height: int = SPAN
) -> Seamless:
    c = Seamless(height=height)
    masonry(c, rng, range(0, height, course), widths, [tones(i) for i in inks.split()], 45)
    return c


def _stained(c: Canvas, rng: Random, ink: str, over: float = 0.85) -> Canvas:
    damp = cloud(rng, 32)
    for x, y in pixels(c):
        if damp(x, y) + rng.random() * 0.25 > over and (x + y) % 2:
            c.dot(x, y, KEY[ink])
    return c


def _footed(c: Canvas, rng: Random, slime: str) -> Canvas:
    """Shaded under its top, with a tide mark at its foot."""
    for x in range(SPAN):
        for y in (10, 11, 12, 61, 62, 63):
            c.dot(x, y, DARKER.get(c.at(x, y), c.at(x, y)))
        for y in range(rng.randint(49, 56), 64):
            if rng.random() < 0.55:
                c.dot(x, y, KEY[rng.choice(slime)])
    return c


def drain_floor(rng: Random) -> Canvas:
    return _stained(_laid(rng, 8, (16,), "abc bcd bcd bcd abc"), rng, "g", 0.98)


def cellar_floor(rng: Random) -> Canvas:
    return _stained(_laid(rng, 16, (20, 28, 36), "cde cde cdu bcd"), rng, "c")


def footing_floor(rng: Random) -> Canvas:
    c = _laid(rng, 32, (30, 44, 54), "234 345 345")
    for x, y in spots(c, rng, 14):
        crack(c, rng, x, y, 18, KEY["1"])
    return _stained(c, rng, "p", 0.8)


def tesserae(rng: Random) -> Canvas:
    """An older city's pavement, worn through in patches."""
    c, worn = Seamless(KEY["b"]), cloud(rng, 32)
    for y in range(0, SPAN, 4):
        for x in range(0, SPAN, 4):
            ring = max(abs(x % 64 - 30), abs(y % 64 - 30)) // 4
            inks = ("yx", "rr", "ue", "ll", "ue", "ue", "rq", "ed", "ed")[ring]
            if worn(x, y) + rng.random() * 0.2 < 0.85:
                c.rect(x, y, 3, 3, KEY[rng.choice(inks)])
    return c


def mud(rng: Random) -> Canvas:
    c = Seamless(KEY["b"])
    for ink, count in (("c", 260), ("a", 160), ("d", 30), ("4", 24)):
        for x, y in spots(c, rng, count):
            c.rect(x, y, rng.randint(2, 6), 1, KEY[ink])
    return _stained(c, rng, "a")


def concrete(rng: Random) -> Canvas:
    return _stained(_laid(rng, 64, (64,), "345 345"), rng, "3", 0.75)


def _water(rng: Random, inks: str, height: int) -> Seamless:
    c = Seamless(KEY[inks[1]], height=height)
    for ink, count in ((inks[0], height), (inks[2], height // 2)):
        for x, y in spots(c, rng, count):
            c.rect(x, y, rng.randint(3, 11), 1, KEY[ink])
    return c


def channel(rng: Random) -> Canvas:
    c, kerb = _water(rng, "fgh", 32), _laid(rng, 4, (16,), "345 456", 4)
    c.rect(0, 4, SPAN, 4, KEY["1"])
    c.paste(kerb)
    c.paste(kerb, 0, 28)
    return c


def pool(rng: Random) -> Canvas:
    """Its top row has the kerb."""
    c = _water(rng, "2lm", SPAN)
    c.rect(0, 6, SPAN, 5, KEY["1"])
    c.paste(_laid(rng, 6, (16,), "deu", 6))
    return c


def drain_wall(rng: Random) -> Canvas:
    return _footed(_laid(rng, 4, (12,), "aqr qrs qrs qrd abc", 64), rng, "ggh")


def tiled_wall(rng: Random) -> Canvas:
    c = _laid(rng, 8, (16,), "duv uvw duv", 64)
    c.paste(_laid(rng, 8, (16,), "fgh ghi", 24), 0, 40)
    return _footed(_stained(c, rng, "d"), rng, "fg")


def cellar_wall(rng: Random) -> Canvas:
    c = Brush(SPAN, 64)
    c.paste(_laid(rng, 8, (14, 18, 22), "cde deu deu", 64))
    for left in (0, 64):
        for y in range(18, 64):
            half = 26 if y > 38 else round((26**2 - ((38 - y) * 1.28) ** 2) ** 0.5)
            c.shade(left + 32 - half, y, 2 * half, 1)
            c.shade(left + 32 - half, y, 4, 1)
    return _footed(c, rng, "bc")


def crypt_wall(rng: Random) -> Canvas:
    return _footed(_laid(rng, 8, (14, 18, 22), "345 456 345", 64), rng, "23g")


def footing_wall(rng: Random) -> Canvas:
    return _footed(_laid(rng, 16, (26, 38, 46), "1pP 234 234 2p4", 64), rng, "12l")


def _cap(rng: Random, inks: str) -> Canvas:
    c, swap = caps.cellar(rng), {KEY[a]: KEY[b] for a, b in zip("23456", inks, strict=True)}
    for x, y in pixels(c):
        c.dot(x, y, swap.get(c.at(x, y), c.at(x, y)))
    return c


def drain_cap(rng: Random) -> Canvas:
    return _cap(rng, "aqrrd")


def cellar_cap(rng: Random) -> Canvas:
    return _cap(rng, "bcdeu")


def crypt_cap(rng: Random) -> Canvas:
    return _cap(rng, "23456")


def footing_cap(rng: Random) -> Canvas:
    return _cap(rng, "1234P")


def _ground(rng: Random, inks: str) -> Canvas:
    """Strata, with stones in them."""
    c, drift = Seamless(KEY[inks[0]]), cloud(rng, 32)
    for x, y in pixels(c):
        if (y + 22 * drift(x, y)) % 32 < 5 and rng.random() < 0.45:
            c.dot(x, y, KEY[inks[1]])
    for x, y in spots(c, rng, 46):
        wide = rng.randint(2, 6)
        c.rect(x, y, wide, 2, KEY[inks[2]])
        c.rect(x + 1, y + 2, wide, 1, KEY["0"])
    return c


def drain_ground(rng: Random) -> Canvas:
    return _ground(rng, "bcc")


def cellar_ground(rng: Random) -> Canvas:
    return _ground(rng, "bad")


def crypt_ground(rng: Random) -> Canvas:
    return _ground(rng, "2g4")


def footing_ground(rng: Random) -> Canvas:
    return _ground(rng, "2p3")
