"""The manse's walls. Every one is stuffed with something, and the tops show it in section."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import Colour
from tools.art.props.brush import Brush
from tools.art.props.materials import KEY, SACK
from tools.art.terrain.brush import SPAN, Seamless, pixels, spots
from tools.art.terrain.caps import CAP, _set
from tools.art.terrain.walls import HIGH, _brick


def _bands(c: Canvas, top: int, inks: str) -> Canvas:
    for dy, ink in enumerate(inks):
        c.rect(0, top + dy, SPAN, 1, KEY[ink])
    return c


def _trimmed(c: Canvas) -> Canvas:
    _bands(c, CAP, "xzyxa")
    return _bands(c, 54, "zyx1222210")


def wadded_caps(_rng: Random) -> Canvas:
    def wadding(x: int, y: int) -> Colour:
        return KEY["c" if (y + abs(x % 8 - 4)) % 4 == 0 else "b"]

    return _set((KEY["0"], KEY["y"], KEY["x"], KEY["1"], KEY["2"]), wadding)


def _quilt(inks: str) -> Canvas:
    """Deep-buttoned diamonds; `inks` gives the crease, shade, body and sheen."""
    c = Seamless(height=HIGH)
    for x, y in pixels(c):
        u, v = (x + y) % 16, (y - x) % 16
        tone = 0 if not (u and v) else 1 if max(u, v) > 12 else 3 if u < 6 and 3 < v < 9 else 2
        c.dot(x, y, KEY[inks[tone]])
    for y in range(0, HIGH, 8):
        for x in range(y % 16, SPAN, 16):
            c.stamp(x, y, "zy yx", KEY)
    return _trimmed(c)


def red_quilt(_rng: Random) -> Canvas:
    return _quilt("qrst")


def green_quilt(_rng: Random) -> Canvas:
    return _quilt("fghi")


def pink_quilt(_rng: Random) -> Canvas:
    return _quilt("stoO")


def plum_quilt(_rng: Random) -> Canvas:
    return _quilt("1ppP")


def ticking(_rng: Random) -> Canvas:
    """Mattresses, nailed up edge to edge."""
    c = Seamless(KEY["4"], height=HIGH)
    for x in range(0, SPAN, 32):
        c.rect(x + 1, CAP + 2, 30, 50, KEY["u"])
        c.rect(x + 2, CAP + 3, 27, 46, KEY["v"])
        for stripe in range(4, 29, 4):
            c.rect(x + stripe, CAP + 3, 1, 47, KEY["5"])
        for y in (20, 34, 48):
            for button in (9, 21):
                c.stamp(x + button, y, ".u. u3u .w.", KEY)
    return _bands(c, HIGH - 2, "32")


def gilt_fans(_rng: Random) -> Canvas:
    c = Seamless(KEY["q"], height=HIGH)
    for x in range(0, SPAN, 32):
        for tip in range(4, 29, 6):
            c.line(x + 16, 53, x + tip, 18 + abs(tip - 16), KEY["y" if tip % 4 else "x"])
        c.rect(x, 0, 2, HIGH, KEY["x"])
        c.ellipse(x + 11, 47, 11, 11, KEY["z"])
    return _trimmed(c)


def glazed_brick(rng: Random) -> Canvas:
    c = _brick(rng, KEY["5"], (KEY["u"], KEY["v"], KEY["u"]))
    _bands(c, 42, "0zy0")
    for x, y in pixels(c):
        if y > 45:
            c.dot(x, y, KEY["a" if c.at(x, y) == KEY["5"] else "r"])
    return c


def sandbags(_rng: Random) -> Canvas:
    p = Brush(SPAN, HIGH)
    p.fill(0, 0, SPAN, HIGH, "a")
    for y in range(56, 0, -8):
        for x in range(y % 16 - 16, SPAN, 16):
            p.pad(x, y, 16, 9, SACK, 4)
            p.art(x + 12, y + 2, "d. .c d.")
    p.speckle(0, 0, SPAN, HIGH, "ue", 400, 2)
    return p


def frontage(rng: Random) -> Canvas:
    """Soot-black brick, with gilding wherever it would stick."""
    c = _brick(rng, KEY["1"], (KEY["2"], KEY["3"], KEY["3"], KEY["b"]))
    _bands(c, CAP, "zyx0")
    for x in range(0, SPAN, 16):
        c.stamp(x, 14, "zy.............y .yy...........yx ..xyy.......yyx. ....xxyzzyxx....", KEY)
    return _bands(c, 53, "zyxqrrrrrq0")


def corrugated(rng: Random) -> Canvas:
    c = Seamless(height=HIGH)
    for x, y in pixels(c):
        c.dot(x, y, KEY["2343"[x % 4] if x % 32 else "1"])
    for x, y in spots(c, rng, 46):
        c.rect(x, y, 1, rng.randint(3, 12), KEY[rng.choice("bc")])
    return _bands(c, 62, "10")
