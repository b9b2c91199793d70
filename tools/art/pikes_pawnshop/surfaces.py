"""Floors, walls and roofs, all of them overdue for replacement."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.props.materials import KEY as K
from tools.art.terrain.brush import SPAN, Seamless, cloud, crack, masonry, pixels, runs, spots
from tools.art.terrain.caps import CAP


def linoleum(rng: Random) -> Canvas:
    c, wear = Seamless(K["g"]), cloud(rng, 32)
    for x, y in pixels(c):
        reach = abs(x % 16 - 7.5) + abs(y % 16 - 7.5)
        ink = "x" if reach > 13 else "f" if reach > 11 else "h" if reach in (4, 5) else "g"
        c.dot(x, y, K["g" if wear(x, y) + rng.random() * 0.3 > 0.95 else ink])
    return c


def _boards(rng: Random, gap: str, body: str, grain: str) -> Canvas:
    c = Seamless(K[body])
    for y in range(0, SPAN, 8):
        shift = rng.randrange(SPAN)
        for x, w in runs(rng, SPAN, (40, 56, 64)):
            for _ in range(4):
                at = x + shift + rng.randrange(w), y + rng.randint(1, 5)
                c.rect(*at, rng.randint(3, 14), 1, K[grain])
            c.rect(x + shift, y, 1, 8, K[gap])
            c.stamp(x + shift + 2, y + 2, f"{gap} . . {gap}", K)
        c.rect(0, y + 7, SPAN, 1, K[gap])
    return c


def tarred_boards(rng: Random) -> Canvas:
    return _boards(rng, "a", "b", "c")


def thin_boards(rng: Random) -> Canvas:
    """Lamplight from the room below shows in the gaps."""
    c = _boards(rng, "a", "c", "d")
    for x, y in spots(c, rng, 7):
        c.rect(x, y // 8 * 8 + 7, 13, 1, K["x"])
        c.rect(x + 3, y // 8 * 8 + 7, 6, 1, K["y"])
    return c


def red_tiles(rng: Random) -> Canvas:
    c = Seamless()
    for x, y in pixels(c):
        joint = x % 16 == 15 or y % 16 == 15
        c.dot(x, y, K["a" if joint else "r" if (x // 16 + y // 16) % 2 else "b"])
    for x, y in spots(c, rng, 14):
        crack(c, rng, x, y, 6, K["a"])
    return c


def setts(rng: Random) -> Canvas:
    c, damp = Seamless(), cloud(rng, 32)
    tones = [(K["2"], K["4"], K["5"])] * 5 + [(K["2"], K["3"], K["4"]), (K["2"], K["c"], K["d"])]
    masonry(c, rng, range(0, SPAN, 8), (8, 10, 12), tones)
    for x, y in pixels(c):
        if c.at(x, y) == K["2"] and damp(x, y) > 0.55:
            c.dot(x, y, K["g"])
    return c


def pantiles(rng: Random) -> Canvas:
    c = Seamless()
    for y in range(0, SPAN, 8):
        for x in range(0, SPAN, 8):
            roll = rng.choice(("bcddccba",) * 7 + ("qrssrrqa", "bcdedcba"))
            c.stamp(x, y, f"{roll} " * 6 + f"a{roll[1:5]}111 11aa1111", K)
    return c


def _bands(c: Canvas, top: int, inks: str) -> None:
    for dy, ink in enumerate(inks):
        c.rect(0, top + dy, SPAN, 1, K[ink])


def _matchboard(boards: str, rail: str) -> Canvas:
    c = Seamless(height=64)
    for x, y in pixels(c):
        c.dot(x, y, K[boards[x % 8]])
    _bands(c, CAP, rail)
    _bands(c, 58, "dcbbaa")
    return c


def ochre_wall(_rng: Random) -> Canvas:
    c = _matchboard("cyxxxxxx", "bdcb")
    _bands(c, 44, "ihg" + "gggggggggg" + "f")
    return c


def blue_wall(_rng: Random) -> Canvas:
    return _matchboard("2mllllll", "2yx2")


def lath_wall(rng: Random) -> Canvas:
    c, fallen = _matchboard("uuuuuuuu", "abcb"), cloud(rng, 16)
    for x, y in pixels(c):
        if CAP + 4 <= y < 58 and fallen(x, y) > 0.62:
            c.dot(x, y, K["5" if fallen(x, y) < 0.66 else "dcca"[y % 4]])
    for x in (0, 64):
        c.stamp(x, CAP + 3, "cbbba " * 45, K)
    return c


def ticket_wall(rng: Random) -> Canvas:
    """Papered with lapsed tickets, which cost nothing."""
    c = _matchboard("55555555", "abcb")
    for y in range(CAP + 4, 54, 7):
        for x in range(y % 2 * 5, SPAN, 10):
            c.rect(x, y, 9, 6, K[rng.choice("uuuuvve6")])
            c.rect(x + 2, y + 2, rng.randint(2, 5), 1, K[rng.choice("55d")])
    _bands(c, 58, "dcbbaa")
    return c


def shopfront(_rng: Random) -> Canvas:
    c = _matchboard("gggggggg", "yxff")
    for x in range(3, SPAN, 32):
        for y, h in ((18, 24), (45, 11)):
            c.frame(x + 1, y + 1, 26, h, K["h"])
            c.frame(x, y, 26, h, K["f"])
    _bands(c, 58, "544332")
    return c
