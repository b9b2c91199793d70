"""What is underfoot, from the road to the ice house."""

import math
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.props.materials import KEY
from tools.art.terrain.brush import SPAN, Seamless, Tones, cloud, masonry, pixels, spots


def tones(letters: str) -> Tones:
    return KEY[letters[0]], KEY[letters[1]], KEY[letters[2]]


def laid(rng: Random, course: int, widths: tuple[int, ...], stones: str, wear: int = 60) -> Canvas:
    c = Seamless()
    masonry(c, rng, range(0, SPAN, course), widths, [tones(s) for s in stones.split()], wear)
    return c


def sandstone(rng: Random) -> Canvas:
    c = Seamless()
    for y in range(0, SPAN, 32):
        for x in range(0, SPAN, 32):
            c.rect(x, y, 32, 32, KEY["d"])
            c.rect(x, y, 31, 31, KEY["u"])
            c.rect(x, y, rng.randint(10, 28), 1, KEY["v"])
    for x, y in spots(c, rng, 130):
        c.rect(x, y, 2, 1, KEY["e"])
    for y in range(0, SPAN, 32):
        for x in range(0, SPAN, 32):
            for j in range(-5, 6):
                c.rect(x - 6 + abs(j), y - 1 + j, 11 - 2 * abs(j), 1, KEY["3" if j < 0 else "2"])
    return c


def tartan(_rng: Random) -> Canvas:
    c, sett = Seamless(), "gggggggrgggggggffff2222l2222ffff"
    for x, y in pixels(c):
        c.dot(x, y, KEY[sett[(x if (x + y) % 2 else y) % 32]])
    return c


def basketweave(rng: Random) -> Canvas:
    c = Seamless(KEY["a"])
    for y in range(0, SPAN, 16):
        for x in range(0, SPAN, 16):
            for k in range(0, 16, 4):
                if (x + y) % 32:
                    c.rect(x + k, y, 3, 15, KEY[rng.choice("bbc")])
                else:
                    c.rect(x, y + k, 15, 3, KEY[rng.choice("ccb")])
    return c


def drugget(_rng: Random) -> Canvas:
    c = Seamless(KEY["q"])
    for x, y in pixels(c):
        if abs(x % 32 - 16) + abs(y % 32 - 16) in (15, 16, 4):
            c.dot(x, y, KEY["r"])
        elif x % 32 == y % 32 == 16:
            c.dot(x, y, KEY["y"])
    return c


def setts(rng: Random) -> Canvas:
    c = laid(rng, 8, (10, 12, 14), "345 345 345 345 234 334")
    for x, y in spots(c, rng, 26):
        c.rect(x, y, 4, 1, KEY["x"])
    return c


def straw(rng: Random) -> Canvas:
    c, drift = laid(rng, 8, (16,), "abc bcd"), cloud(rng, 32)
    for x, y in spots(c, rng, 1500):
        if drift(x, y) > rng.uniform(0.35, 0.8):
            lean, ink = rng.choice((-1, 0, 1)), KEY[rng.choice("xxy")]
            for k in range(5):
                c.dot(x + k, y + k * lean // 2, ink)
    return c


def decking(rng: Random) -> Canvas:
    return laid(rng, 8, (48, 64, 80), "acd acd abc", 40)


def water(rng: Random) -> Canvas:
    c, swell = Seamless(KEY["l"]), cloud(rng, 32)
    for x, y in spots(c, rng, 190):
        high = swell(x, y)
        c.rect(x, y, rng.randint(4, 14), 1, KEY["m" if high > 0.62 else "2"])
        if high > 0.8:
            c.rect(x + 2, y, 2, 1, KEY["n"])
    return c


def lane(rng: Random) -> Canvas:
    c = Seamless(KEY["3"])
    for x, y in spots(c, rng, 600):
        c.rect(x, y, rng.randint(1, 3), 1, KEY[rng.choice("4424b")])
    for rut in (44, 84):
        for x in range(SPAN):
            y = rut + round(1.5 * math.sin(x * math.tau / SPAN))
            c.rect(x, y, 1, 4, KEY["2"])
            c.dot(x, y + 4, KEY["4"])
            c.dot(x, y + 2, KEY["l" if x % 50 < 22 else "2"])
    return c


def frost(rng: Random) -> Canvas:
    c = laid(rng, 16, (16, 24), "456 456 4m6")
    for x, y in spots(c, rng, 26):
        c.stamp(x, y, ".n. nwn .n.", KEY)
    return c


def brickwork(rng: Random) -> Canvas:
    return laid(rng, 8, (16,), "abc abc aqr abb fbg")


def meadow(rng: Random) -> Canvas:
    c, lush = Seamless(KEY["g"]), cloud(rng, 32)
    for x, y in spots(c, rng, 330):
        c.stamp(x, y, "h.h .h." if lush(x, y) > 0.45 else "f.f .f.", KEY)
    for x, y in spots(c, rng, 9):
        c.stamp(x, y, "6 h", KEY)
    return c


def shore(rng: Random) -> Canvas:
    """A bank to lay over water, by the sides that have land: bits as in `caps`."""
    sheet = Canvas(SPAN, SPAN)
    for sides in range(16):
        for x, y in pixels(Canvas(TILE, TILE)):
            near = [max(0, 26 - g) for b, g in enumerate((y, 31 - x, 31 - y, x)) if sides >> b & 1]
            depth = 26 - math.hypot(*near) + rng.random() + math.sin((x + y) * math.tau / 16)
            for limit, ink in ((3, "g"), (5, "h"), (8, "b"), (9, "m")):
                if depth < limit:
                    sheet.dot(sides % 4 * TILE + x, sides // 4 * TILE + y, KEY[ink])
                    break
    return sheet
