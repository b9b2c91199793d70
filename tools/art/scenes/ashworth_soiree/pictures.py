"""The picture for the job list, and those for the endings.

Guests are silhouettes, since who the seller is changes with the seed.
"""

from random import Random

import pygame

from tools.art import strake_hall
from tools.art.backdrops import night
from tools.art.backdrops.light import DARKER, HEIGHT, WARMER, WIDTH, glow, paint, region, relight
from tools.art.canvas import ART, Canvas
from tools.art.palette import AMBER, BRASS, INK, OXBLOOD, SLATE, WALNUT, Colour
from tools.art.props.brush import Brush
from tools.art.props.easel import paint as painted
from tools.art.props.easel import shadow_in_floor
from tools.art.props.materials import GOLD, LINEN, RED, SANDSTONE, WINE
from tools.art.props.parts import candle, panes, sparkle, tied_back

FLOOR = 232
# Outlines in hundredths of a guest's height, from between the feet.
TAILS = "-8,0 -7,30 -13,26 -11,56 -15,54 -14,78 -4,84 4,84 13,79 15,64 24,70 25,66 14,57 10,62 8,40 7,3 12,0 2,0 0,36 -2,0"  # noqa: E501
GOWN = "-22,0 -12,14 -10,44 -6,60 -12,56 -11,78 -3,82 -2,86 2,86 3,82 10,78 13,66 21,74 23,71 13,60 8,68 6,60 10,44 10,16 15,0"  # noqa: E501


def _guest(p: Canvas, x: int, y: int, tall: int, gown: bool, rim: Colour, facing: int) -> None:
    unit = tall / 100
    outline = [point.split(",") for point in (GOWN if gown else TAILS).split()]

    def at(across: float, up: float, dx: int) -> tuple[int, int]:
        return round(x + facing * across * unit) + dx, round(y - up * unit) - abs(dx)

    for colour, dx in ((rim, facing), (INK[0], 0)):
        p.polygon([at(int(a), int(b), dx) for a, b in outline], colour)
        for across, up, size in ((0, 91, 14), (-6, 96, 9) if gown else (1, 94, 13)):
            pygame.draw.circle(p.surface, colour, at(across, up, dx), size * unit / 2)
        p.polygon([at(6, 93, dx), at(9, 89, dx), at(5, 87, dx)], colour)
        if gown:
            p.polygon([at(-2, 97, dx), at(-4, 110, dx), at(-12, 112, dx)], colour)
    p.line(*at(23, 69, 0), *at(23, 77, 0), SLATE[3])
    p.polygon([at(19, 81, 0), at(27, 81, 0), at(23, 77, 0)], AMBER[0])
    if not gown:
        p.polygon([at(3, 83, 0), at(8, 81, 0), at(6, 66, 0)], SLATE[2])


def _chandelier(p: Brush, x: int, y: int) -> None:
    p.fill(x, 0, 2, y + 20, "x")
    p.lathe(x + 1, y + 10, "1223443211234566543211", GOLD)
    for reach, drop in ((22, 8), (44, 24)):
        for dx in range(-reach, reach + 1, 11):
            p.path("y", (x, y + drop + 10), (x + dx * 2 // 3, y + drop + 12), (x + dx, y + drop))
            candle(p, x + dx, y + drop - 7, 7, lit=True)
            p.art(x + dx, y + drop + 4, "w . n . w n")
    sparkle(p, x - 30, y + 38)


def _ballroom() -> Brush:
    p = Brush(WIDTH, HEIGHT, "ballroom")
    paint(p, (*WALNUT, AMBER[0]), 0.8 + 4 * glow(320, 70, 420, 260))
    for x in range(24, WIDTH, 128):
        p.pad(x - 3, 47, 86, 176, GOLD, 4)
        panes(p, x + 2, 52, 76, 166, 3, 5, "x2lm")
        for right in (False, True):
            tied_back(p, x - 6 + 62 * right, 44, 30, 186, RED, right)
        p.pad(x - 8, 36, 96, 16, WINE, 5)
        p.post(x + 96, 20, 16, FLOOR - 20, SANDSTONE)
        for y in (20, FLOOR - 9):
            p.box(x + 93, y, 22, 9, GOLD)
    p.box(-2, 10, WIDTH + 4, 10, GOLD, 1)
    floor = region([(0, FLOOR), (WIDTH, FLOOR), (WIDTH, HEIGHT), (0, HEIGHT)])
    paint(p, (INK[1], *WALNUT), 1 + 4 * glow(320, 270, 400, 130), floor)
    for n in range(-14, 15):
        p.line(320 + 26 * n, FLOOR, 320 + 70 * n, HEIGHT, WALNUT[1])
    for x in (128, 320, 512):
        _chandelier(p, x, 24 if x == 320 else 8)
    return p


def _crowd(p: Canvas, gap: int, rim: Colour) -> None:
    """In three ranks, all facing the middle, which is kept clear."""
    rng = Random(gap)
    for y, tall, step in ((252, 78, 30), (290, 108, 48), (366, 160, 84)):
        for side in (-1, 1):
            for n, away in enumerate(range(gap + tall // 2, 350, step)):
                x, height = 320 + side * away + rng.randint(-6, 6), tall + rng.randint(-7, 7)
                _guest(p, x, y + rng.randint(-4, 4), height, (n + side // 2) % 2 == 0, rim, -side)


def _off_centre(room: Canvas) -> Canvas:
    """Moved one window to the left, since the result's card covers the right."""
    moved = Canvas(WIDTH, HEIGHT)
    moved.paste(room, -128)
    moved.paste(room.mirrored(), WIDTH - 128)
    return moved


def unmasked() -> Canvas:
    p = _ballroom()
    relight(p, DARKER, 2.2 - 5 * glow(320, 190, 200, 330))
    relight(p, WARMER, 2.5 * glow(320, 300, 110, 34))
    _crowd(p, 70, BRASS[1])
    p.polygon([(308, 300), (330, 300), (362, 352), (300, 352)], WALNUT[1])
    _guest(p, 318, 302, 124, False, AMBER[1], 1)
    return _off_centre(p)


def mistaken() -> Canvas:
    """The room has closed ranks, and a glass is on the floor."""
    p = _ballroom()
    relight(p, DARKER, 3.2 - 3 * glow(320, 150, 330, 300))
    _crowd(p, -12, OXBLOOD[2])
    p.ellipse(296, 328, 56, 10, OXBLOOD[1])
    p.shape(LINEN, (300, 322), (312, 326), (312, 329), (298, 333))
    p.path("w", (312, 327), (326, 325), (326, 320), (327, 330))
    return _off_centre(p)


def carriages() -> Canvas:
    p = Brush(WIDTH, HEIGHT, "carriages")
    p.paste(night.sky(566, 46, 20, [(470, 66, 130), (20, 40, 110)], night.horizon(250)))
    night.skyline(p, 4, 250, INK[1])
    p.poly("3", (110, 96), (150, 58), (490, 58), (530, 96))
    p.fill(116, 96, 408, 164, "q")
    night.bricks(p, p.rng, (116, 96, 408, 164), OXBLOOD[1])
    for y in (92, 168):
        p.box(110, y, 420, 6, SANDSTONE, 1)
    for x in range(138, 500, 56):
        for y, high in ((112, 42), (186, 58)):
            p.box(x - 2, y - 2, 32, high + 4, SANDSTONE, 1)
            panes(p, x, y, 28, high, 2, 3, "xyzZ")
            if p.rng.random() < 0.6:
                _guest(p, x + 12, y + high, high - 16, p.rng.random() < 0.5, BRASS[0], 1)
    p.box(292, 176, 56, 84, SANDSTONE)
    p.fill(300, 186, 40, 74, "Z")
    ground = region([(0, 260), (WIDTH, 260), (WIDTH, HEIGHT), (0, HEIGHT)])
    paint(p, (*INK, *SLATE[:2]), 1 + 3 * glow(320, 270, 380, 110), ground)
    spill = region([(300, 260), (340, 260), (400, HEIGHT), (240, HEIGHT)])
    paint(p, (SLATE[0], WALNUT[2], *BRASS, AMBER[0]), 4.5 * glow(320, 256, 130, 110), spill)
    _guest(p, 318, 260, 58, False, BRASS[1], 1)
    coach = painted(strake_hall.ID, "carriage", (96, 64), shadow_in_floor)
    coach.surface = pygame.transform.scale_by(coach.surface, 2)
    rank = Canvas(WIDTH, HEIGHT)
    for x in (30, 420):
        rank.paste(coach, x, 220)
    relight(rank, DARKER, 2 - 2 * glow(320, 260, 300, 200))
    p.paste(rank)
    return p


def billing() -> Canvas:
    """Two guests with their heads together, under the chandelier."""
    room, card = _ballroom(), Canvas(160, 90)
    relight(room, DARKER, 2.6 - 3.4 * glow(320, 62, 120, 90))
    card.paste(room, -240, -26)
    for x, gown, facing in ((10, True, 1), (62, False, 1), (100, True, -1), (152, False, -1)):
        _guest(card, x, 128, 84, gown, AMBER[1], facing)
    return card


def build() -> None:
    billing().save(ART / "scenes" / "ashworth_soiree.png")
    for draw in (unmasked, mistaken, carriages):
        draw().save(ART / "scenes" / f"party_{draw.__name__}.png")
