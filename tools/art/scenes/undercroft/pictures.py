"""The undercroft's picture for the job list, and those for its endings.

An ending's subject is on the left, since a card covers the right.
"""

import math

import pygame

from tools.art.canvas import Canvas
from tools.art.props.brush import Brush
from tools.art.props.materials import DARKER, KEY, SACK, STEEL
from tools.art.props.parts import lantern
from tools.art.scenes.undercroft import sexton
from tools.art.temple_vault.motifs import ramp
from tools.art.terrain.brush import pixels

WIDE, HIGH = 320, 180


def _tunnel(width: int, height: int, inks: str, water: int) -> Brush:
    """Rings of brick that run away to a black mouth, over water from `water` down."""
    p, cx, cy = Brush(width, height, "tunnel"), width // 2, height * 0.56
    for x, y in pixels(p):
        far = math.hypot(x - cx, min(0, y - cy) * 1.1) / height
        ring = math.log(max(far, 0.01)) * 7
        turn = (
            math.atan2(cy - y, abs(x - cx)) if y < cy else (cy - y) / height / max(far, 0.01)
        ) * 9
        turn += int(ring) % 2 / 2
        joint = ring % 1 < 0.13 or turn % 1 < 0.12
        tone = 3 - joint * 2 - ((int(ring) * 7 + int(turn + 40) * 3) % 5 == 0)
        p.dot(x, y, KEY["0" if far < 0.2 else inks[tone]])
        if y > water or (y > cy + far * height * 0.55):
            wave = math.sin(y * 1.9 + math.sin(x / 9 + y) * 1.4)
            p.dot(x, y, KEY["m" if wave > 0.93 else "l" if wave > -0.3 else "2"])
    return p


def _lit(p: Brush, cx: int, cy: int, reach: float) -> None:
    """A step darker for each `reach` from the light, dithered."""
    for x, y in pixels(p):
        dither = ((0, 2), (3, 1))[y % 2][x % 2] / 8
        colour = p.at(x, y)
        for _ in range(min(2, int(math.hypot(x - cx, y - cy) / reach + dither))):
            colour = DARKER.get(colour, colour)
        p.dot(x, y, colour)


def _scaled(picture: Canvas, by: int) -> Canvas:
    big = Canvas(picture.width * by, picture.height * by)
    big.surface = pygame.transform.scale_by(picture.surface, by)
    return big


def _lamp(p: Brush, x: int, y: int, glints: int) -> None:
    for n in range(glints):
        p.fill(x - p.rng.randint(2, 9), y + 17 + n * 2, p.rng.randint(4, 14), 1, "zy"[n % 2])
    lantern(p, x, y, 6, 11, True)


def _billing() -> Canvas:
    p = _tunnel(160, 90, "aqrst", 90)
    _lit(p, 42, 56, 48)
    p.surface.blit(sexton.sheet().surface, (64, 22), (0, 0, 32, 48))
    _lamp(p, 40, 56, 8)
    return p


def _out() -> Canvas:
    p = _tunnel(WIDE, HIGH, "aqrst", HIGH)
    _lit(p, 232, 40, 85)
    for x, y in pixels(p):
        if abs(x - 232) < 22 + y // 7 and y > 14 and (x + y) % 2 and y % 2:
            p.dot(x, y, KEY["m"])
    p.oval(202, 2, 60, 26, "0")
    p.oval(206, 5, 52, 20, "n")
    p.oval(236, 8, 10, 8, "w")
    for y in range(28, 144, 11):
        p.box(220, y, 24, 3, STEEL)
    for x in (217, 243):
        p.post(x, 18, 4, 132, STEEL)
    p.box(186, 144, 134, 36, ramp("12345"), 3)
    p.pad(254, 122, 28, 25, SACK, 10)
    p.pad(263, 115, 10, 9, SACK)
    _lamp(p, 200, 131, 0)
    return _scaled(p.mirrored(), 2)


def _drowned() -> Canvas:
    p = _tunnel(WIDE, HIGH, "12345", 62)
    _lit(p, 100, 100, 80)
    p.oval(38, 84, 44, 11, "0")
    p.pad(47, 72, 26, 17, ramp("abcde"), 6)
    p.fill(47, 84, 26, 3, "r")
    _lamp(p, 110, 90, 16)
    for size in (40, 70, 104):
        p.ring(110 - size // 2, 104 - size // 10, size, size // 5, "m")
    return _scaled(p, 2)


def _taken() -> Canvas:
    p = _tunnel(WIDE, HIGH, "0fghi", HIGH)
    p.paste(_scaled(sexton.bust(), 2), 36, 52)
    _lit(p, 80, 110, 78)
    _lamp(p, 22, 128, 10)
    return _scaled(p, 2)


def drawn() -> dict[str, Canvas]:
    return {
        "undercroft": _billing(),
        "undercroft_out": _out(),
        "undercroft_drowned": _drowned(),
        "undercroft_taken": _taken(),
    }
