"""The one palette. Each ramp runs dark to light; shadows lean blue and lights lean amber."""

Colour = tuple[int, int, int, int]


def _ramp(*codes: str) -> tuple[Colour, ...]:
    return tuple((int(c[:2], 16), int(c[2:4], 16), int(c[4:], 16), 255) for c in codes)


INK = _ramp("0b0d17", "161a2b", "232a41")
SLATE = _ramp("343e59", "4c5876", "6f7c98", "9da8bb")
WALNUT = _ramp("2e1d22", "4b2e28", "6f4531", "976240", "bf8b58")
OXBLOOD = _ramp("451526", "72202f", "a5363a", "d2604e")
GREEN = _ramp("12292c", "1c4439", "2f6647", "5c9159")
BRASS = _ramp("8a652b", "c4963a")
AMBER = _ramp("f2c260", "ffe9a8")
MOON = _ramp("2b4a7a", "4a7ab5", "93c0e6")
PAPER = _ramp("b3a287", "d9cbab", "f5eedb")
SKIN = _ramp("d9a07c", "f2c9a2")
PLUM = _ramp("432a5c", "734a8c")

CLEAR: Colour = (0, 0, 0, 0)
SHADOW: Colour = (11, 13, 23, 96)
