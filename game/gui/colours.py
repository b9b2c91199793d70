"""The interface's colours, from the art's palette. Text pairs keep a contrast of 4.5 to 1."""

Colour = tuple[int, int, int]

INK: Colour = (11, 13, 23)
LEATHER: Colour = (23, 21, 31)
RAISED: Colour = (35, 42, 65)
SLATE: Colour = (52, 62, 89)
BRASS: Colour = (196, 150, 58)
OLD_BRASS: Colour = (138, 101, 43)
OXBLOOD: Colour = (114, 32, 47)
BLUEPRINT: Colour = (24, 46, 88)
FELT: Colour = (18, 41, 44)
PAPER: Colour = (230, 217, 184)

# Text on dark.
CREAM: Colour = (245, 238, 219)
MUTED: Colour = (157, 168, 187)
AMBER: Colour = (242, 194, 96)
MOON: Colour = (147, 192, 230)
GREEN: Colour = (150, 205, 140)
RED: Colour = (255, 135, 115)

# Text on paper.
PEN: Colour = (46, 29, 34)
PENCIL: Colour = (96, 72, 56)
RED_INK: Colour = (140, 30, 42)
GREEN_INK: Colour = (28, 88, 57)
VIOLET_INK: Colour = (58, 44, 120)

ON_DARK = {
    "plain": CREAM,
    "command": MOON,
    "good": GREEN,
    "warning": AMBER,
    "danger": RED,
    "note": MUTED,
    "speech": CREAM,
}
ON_PAPER = {"good": GREEN_INK, "warning": RED_INK, "danger": RED_INK}
SUSPICION = {"clear": GREEN, "wary": AMBER, "alarmed": (255, 165, 90), "hostile": RED}


def mix(one: Colour, other: Colour, share: float) -> Colour:
    r, g, b = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return r, g, b
