"""The engraver's stock of people, motors and buildings. Each stands on the pen's origin."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from tools.art.canvas import Canvas
from tools.art.county.pen import Pen
from tools.art.county.press import BLACK, DARK, HEIGHT, LIGHT, WHITE, WIDTH
from tools.art.palette import Colour


def cut_out(p: Pen, draw: Callable[[Pen], None]) -> None:
    """Draw with a white line round it, or black on black would be lost."""
    layer = Canvas(WIDTH, HEIGHT)
    draw(Pen(layer, p.x, p.y, p.scale))
    layer.outline(WHITE)
    p.canvas.paste(layer)


def _coat(p: Pen) -> None:
    p.shape("-2,-25 2,-25 5,-22 5,-15 6,-8 -6,-8 -5,-15 -5,-22", BLACK)
    p.shape("-4,-8 -1,-8 -2,0 -5,0 -4,-2", BLACK)
    p.shape("1,-8 4,-8 4,-2 5,0 2,0", BLACK)
    p.box(-2, -29, 5, 5, WHITE, BLACK)


def man(p: Pen) -> None:
    _coat(p)
    p.shape("-5,-28 -3,-29 -2,-32 2,-32 3,-29 5,-28", BLACK)
    p.line("-2,-23 0,-19 2,-23; 1,-14 1,-9", WHITE)


def constable(p: Pen) -> None:
    _coat(p)
    p.shape("-4,-28 -3,-30 -2,-34 0,-36 2,-34 3,-30 4,-28", BLACK)
    p.line("-4,-14 4,-14", WHITE)
    for y in (-32, -22, -19, -17, -11):
        p.box(0, y, 1, 1, WHITE)
    p.line("5,-16 10,-10", BLACK, 2)


def mourner(p: Pen) -> None:
    _coat(p)
    p.box(-2, -29, 5, 5, BLACK)
    p.line("4,-20 4,-41", BLACK)
    p.shape("-8,-31 -5,-36 0,-39 7,-39 12,-36 15,-31 11,-32 7,-31 3,-32 0,-31 -4,-32", BLACK)
    p.line("2,-38 -1,-35 -2,-33; 5,-38 8,-35 9,-33", WHITE)


def wheel(p: Pen) -> None:
    p.oval(0, 0, 8, 8, BLACK)
    p.oval(0, 0, 5, 5, WHITE)
    p.line("-5,0 5,0; 0,-5 0,5; -4,-4 4,4; -4,4 4,-4", BLACK)


def van(p: Pen, body: Colour = BLACK) -> None:
    """86 long and facing right. The side from x 3 to 43 is left for its trade."""
    trim = WHITE if body == BLACK else BLACK
    p.shape("0,-10 0,-39 60,-39 60,-26 80,-25 82,-23 82,-10", body, BLACK)
    p.box(-2, -42, 67, 3, BLACK)
    p.box(48, -36, 11, 11, WHITE, BLACK)
    p.oval(52, -29, 2, 3, BLACK)
    p.line("49,-32 56,-32", BLACK)
    p.line("45,-37 45,-13; 2,-19 59,-19; 62,-24 62,-17; 79,-23 79,-17; 66,-23 76,-23", trim)
    p.oval(84, -23, 2, 3, WHITE, BLACK)
    p.box(0, -11, 84, 3, BLACK)
    for x in (16, 70):
        p.oval(x, -9, 11, 9, BLACK)
        p.at(x, -8).line("-12,0 -9,-7 -4,-10 4,-10 9,-7 12,0", WHITE)
        wheel(p.at(x, -7))


def roofs(p: Pen, seed: int, tone: Colour, lit: bool = False) -> None:
    rng, x = Random(seed), -3
    while x < WIDTH:
        wide, high = rng.randint(12, 22), rng.randint(6, 18)
        gable = [(x, 0), (x, -high), (x + wide / 2, -high - 6), (x + wide, -high), (x + wide, 0)]
        p.box(x + 2, -high - 7, 3, 7, BLACK if lit else tone)
        p.shape(list(gable), tone, BLACK)
        for wx in range(x + 3, x + wide - 2, 5):
            for wy in range(2 - high, -3, 6):
                if lit and rng.random() < 0.5:
                    p.box(wx, wy, 2, 3, WHITE)
        x += wide


def window(p: Pen, wide: int = 11, high: int = 15) -> None:
    p.box(-1, -1, wide + 2, high + 2, WHITE)
    p.box(0, 0, wide, high, BLACK)
    p.box(wide // 2, 1, 1, high - 2, WHITE)
    p.box(1, high // 2, wide - 2, 1, WHITE)
    p.box(-2, high + 1, wide + 4, 1, BLACK)


def bricks(p: Pen, high: int) -> None:
    for row, y in enumerate(range(0, high, 6)):
        p.box(0, y, WIDTH, 1, BLACK)
        for x in range(row % 2 * 7, WIDTH, 14):
            p.box(x, y, 1, 6, BLACK)


def road(p: Pen, top: int) -> None:
    rng = Random(top)
    p.box(0, top, WIDTH, HEIGHT, WHITE)
    p.box(0, top, WIDTH, 1, BLACK)
    for _ in range((HEIGHT - top) * 3):
        p.box(rng.randrange(WIDTH), rng.randrange(top, HEIGHT, 2), rng.randint(2, 8), 1, BLACK)


def smoke(p: Pen, puffs: int, drift: float) -> None:
    rng = Random(puffs)
    for i in reversed(range(puffs)):
        x, y, r = i * drift + rng.randint(-5, 5), -i * 4, 5 + i * 0.9
        p.oval(x, y, r + 2, r, BLACK)
        p.at(x, y, r / 8).line("-8,-1 -6,-5 -2,-7 2,-6", WHITE)


def barrel(p: Pen) -> None:
    p.shape("-6,0 -8,-6 -8,-13 -6,-19 6,-19 8,-13 8,-6 6,0", WHITE, BLACK)
    p.shape("3,-18 6,-18 7,-10 6,-1 3,-1 4,-10", DARK)
    p.line("-7,-5 7,-5; -7,-14 7,-14", BLACK, 2)
    p.line("-2,-19 -3,-10 -2,0", BLACK)


def crate(p: Pen) -> None:
    p.box(0, -17, 18, 18, WHITE, BLACK)
    p.box(3, -14, 12, 12, LIGHT, BLACK)
    p.line("3,-3 14,-14", BLACK, 2)
