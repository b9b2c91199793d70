"""Five-step ramps (deep, dark, body, lit, glint) and the letters sprites are typed in."""

from itertools import pairwise

from tools.art.palette import (
    AMBER,
    BRASS,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    PLUM,
    SKIN,
    SLATE,
    WALNUT,
    Colour,
)

Ramp = tuple[Colour, ...]

_LETTERS = {
    "012": INK,
    "3456": SLATE,
    "abcde": WALNUT,
    "qrst": OXBLOOD,
    "fghi": GREEN,
    "xy": BRASS,
    "zZ": AMBER,
    "lmn": MOON,
    "uvw": PAPER,
    "oO": SKIN,
    "pP": PLUM,
}
KEY = {k: c for letters, colours in _LETTERS.items() for k, c in zip(letters, colours, strict=True)}


def _ramp(letters: str) -> Ramp:
    return tuple(KEY[k] for k in letters)


WOOD = _ramp("abcde")
DARKWOOD = _ramp("0abcd")
PINE = _ramp("bcdev")
RED = _ramp("qrsto")
WINE = _ramp("aqrst")
LEAF = _ramp("fghiv")
BOTTLE = _ramp("0fghi")
GOLD = _ramp("cxyzZ")
COPPER = _ramp("bcdtO")
CLAY = _ramp("brdto")
COAL = _ramp("01235")
IRON = _ramp("12345")
STONE = _ramp("3456v")
STEEL = _ramp("2456w")
MARBLE = _ramp("456ww")
SANDSTONE = _ramp("45uvw")
LINEN = _ramp("5uvww")
SACK = _ramp("cduvw")
BLUE = _ramp("2lmnw")
NAVY = _ramp("12lmn")
VIOLET = _ramp("1pP6w")
ROSE = _ramp("rstoO")
GLOW = _ramp("xyzZw")

# One step into shade without leaving the palette.
DARKER = {
    KEY[light]: KEY[dark]
    for chain in ("0123456", "0abcde", "aqrst", "0fghi", "cxyzZ", "2lmn", "duvw", "doO", "1pP")
    for dark, light in pairwise(chain)
}
