"""The manse's floors: the dearest in the catalogue, with coal trodden into them."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.props.materials import DARKER, KEY
from tools.art.terrain.brush import SPAN, Seamless, cloud, crack, masonry, pixels, spots


def _grime(c: Canvas, rng: Random, above: float) -> Canvas:
    dust = cloud(rng, 32)
    for x, y in pixels(c):
        if dust(x, y) - rng.random() * 0.7 > above:
            c.dot(x, y, DARKER.get(c.at(x, y), c.at(x, y)))
    return c


def sunburst(rng: Random) -> Canvas:
    """Black marble, inlaid with brass fans."""
    c = Seamless()
    for x, y in pixels(c):
        u, v = abs((x + y // 16 % 2 * 16) % 32 - 15.5), y % 16
        reach = (u * u + (15.5 - v) ** 2) ** 0.5
        c.dot(x, y, KEY["x" if 15 <= reach < 16 else "4" if 8 <= reach < 9 else "32"[reach > 15]])
    return _grime(c, rng, 0.65)


def leopard(rng: Random) -> Canvas:
    c = Seamless(KEY["d"])
    for x, y in spots(c, rng, 500):
        c.rect(x, y, 2, 1, KEY["x"])
    rosettes = (".bb.b bccc. .cccb bb.b.", "bb.. bccb .ccb .bb.", ".bb. b.cb bcc. ..bb", "bb bb")
    for row, y in enumerate(range(0, SPAN, 8)):
        for x in range(row % 2 * 4, SPAN, 8):
            c.stamp(x + rng.randrange(3), y + rng.randrange(3), rng.choice(rosettes), KEY)
    return c


def plush(rng: Random) -> Canvas:
    """Red, with the family's shovel woven in."""
    c = Seamless(KEY["r"])
    for x, y in pixels(c):
        if (x + y) % 32 == 0 or (x - y) % 32 == 0:
            c.dot(x, y, KEY["q"])
    for y in range(0, SPAN, 16):
        for x in range(16 - y % 32, SPAN, 32):
            c.stamp(
                x - 2, y - 5, ".xxx. .x.x. ..x.. ..x.. ..x.. xxxxx xxxxx xxxxx .xxx. ..x..", KEY
            )
    return _grime(c, rng, 0.55)


def concrete(rng: Random) -> Canvas:
    c = Seamless(KEY["4"])
    for x, y in spots(c, rng, 260):
        c.dot(x, y, KEY[rng.choice("335")])
    for at in (0, 64):
        c.rect(at, 0, 1, SPAN, KEY["3"])
        c.rect(0, at, SPAN, 1, KEY["3"])
    for x, y in spots(c, rng, 4):
        crack(c, rng, x, y, 18, KEY["3"])
    return _grime(c, rng, 0.45)


def cinders(rng: Random) -> Canvas:
    c = Seamless(KEY["2"])
    for x, y in spots(c, rng, 520):
        c.stamp(x, y, rng.choice(("3", "33 11", "43 31", "1", "33", "b", "11")), KEY)
    return c


def lino(rng: Random) -> Canvas:
    c = Seamless()
    for x, y in pixels(c):
        c.dot(x, y, KEY["gh"[(x // 16 + y // 16) % 2]])
    return _grime(c, rng, 0.55)


def white_tile(rng: Random) -> Canvas:
    """The one clean floor in the house."""
    c = Seamless(KEY["5"])
    for y in range(0, SPAN, 8):
        for x in range(y % 16 // 2, SPAN, 8):
            c.rect(x, y, 7, 7, KEY["6"])
            if rng.random() < 0.2:
                c.rect(x + 1, y + 1, 3, 1, KEY["v"])
    return c


def harlequin(rng: Random) -> Canvas:
    c = Seamless()
    wave = cloud(rng, 16)
    for x, y in pixels(c):
        c.dot(x, y, KEY["p" if (x + y / 2 + wave(x, y) * 22) % 16 < 6 else "P"])
    return c


def pit_boards(rng: Random) -> Canvas:
    c = Seamless(KEY["c"])
    for x in range(0, SPAN, 16):
        c.rect(x, 0, 1, SPAN, KEY["a"])
        end = rng.randrange(SPAN)
        for _ in range(14):
            c.rect(x + rng.randint(2, 14), rng.randrange(SPAN), 1, 12, KEY[rng.choice("bbd")])
        c.rect(x, end, 16, 1, KEY["a"])
        c.stamp(x + 3, end + 3, "5........5 a........a", KEY)
    return _grime(c, rng, 0.5)


def sidings(rng: Random) -> Canvas:
    """One railway line, two tiles deep, to lay over cinders."""
    c = Seamless(height=64)
    for x in range(3, SPAN, 16):
        c.rect(x, 24 + rng.randrange(3), 8, 37, KEY["a"])
        c.rect(x, 27, 6, 32, KEY["b"])
    for y in (32, 53):
        for dy, ink in enumerate("6440"):
            c.rect(0, y + dy, SPAN, 1, KEY[ink])
    return c


def sooty_brick(rng: Random) -> Canvas:
    c = Seamless()
    tones = [(KEY["a"], KEY["b"], KEY["c"]), (KEY["b"], KEY["c"], KEY["c"])]
    masonry(c, rng, range(0, SPAN, 8), (16,), tones)
    return _grime(c, rng, 0.45)
