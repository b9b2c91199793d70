"""The sky, the moon and the far city, shared by the outdoor scenes."""

from __future__ import annotations

from random import Random

import numpy as np

from tools.art.backdrops.light import HEIGHT, WIDTH, Field, X, Y, glow, noise, paint, solid
from tools.art.canvas import Canvas
from tools.art.palette import AMBER, BRASS, CLEAR, INK, MOON, PAPER, SLATE, Colour

_SKY = (*INK, *MOON)
# Seas and craters as (x, y, size), in moon radii.
_SEAS = (
    (-0.4, -0.45, 0.4),
    (0.1, -0.55, 0.26),
    (0.5, -0.2, 0.3),
    (-0.62, 0.05, 0.3),
    (0.62, 0.3, 0.17),
    (-0.25, 0.55, 0.2),
    (0.25, 0.7, 0.1),
)


def moon(canvas: Canvas, x: int, y: int, radius: int) -> None:
    disc = glow(x, y, radius, radius) > 0
    seas = sum(glow(x + a * radius, y + b * radius, s * radius, s * radius) for a, b, s in _SEAS)
    rough = (noise(3, 7, 6) - 0.5) * 0.5 + (noise(4, 3, 3) - 0.5) * 0.25
    tone = np.full_like(X, 2.0) - (seas + rough > 0.3)
    tone[glow(x + radius * 0.1, y - radius * 0.08, radius * 1.04, radius * 1.04) == 0] = 0
    paint(canvas, (MOON[2], PAPER[1], PAPER[2]), tone, disc, 0)


def _cloud(canvas: Canvas, rng: Random, light: Field, x: int, y: int, length: int) -> None:
    """A flat-bottomed bank in two ranks, each edged with the moon's light."""
    for rank in range(3):
        shape = Canvas(WIDTH, HEIGHT)
        base, left = y + rank * 5 - 4, x + rank * rng.randint(-16, 16)
        shape.ellipse(left - 16, base - 3, length + 32, 5, INK[0])
        for along in range(0, length, 8):
            swell = 1 - abs(2 * along / length - 1)
            high = int(3 + length / (5 + rank * 3) * swell * rng.uniform(0.35, 1))
            wide = high * 2 + rng.randint(2, 8)
            shape.ellipse(left + along - wide // 2, base - high, wide, high * 2, INK[0])
        shape.rect(0, base + 2, WIDTH, HEIGHT, CLEAR)
        body = solid(shape)
        toward = 1 if x + length / 2 > 320 else -1
        edge = sum(body & ~np.roll(body, (toward * d // 2, d), (0, 1)) for d in (1, 3, 6))
        tone = light * (0.5 + 0.17 * edge) + 0.22 * edge + 0.25
        paint(canvas, _SKY, tone, body, 0.3)


def sky(x: int, y: int, radius: int, clouds: list[tuple[int, int, int]], haze: Field) -> Canvas:
    canvas, rng = Canvas(WIDTH, HEIGHT), Random(x)
    light = 0.75 + 1.5 * glow(x, y, 400, 300) + 3.6 * glow(x, y, radius * 2.7, radius * 2.7) ** 1.3
    light = np.minimum(np.maximum(light, np.minimum(light + haze, 3.1)), 4.1)
    paint(canvas, _SKY, light + (noise(1, 90, 6) - 0.5) * 0.25, grain=0.5)
    for _ in range(150):
        sx, sy = rng.randrange(WIDTH), rng.randrange(200)
        if light[sx, sy] < 2.9:
            bright = light[sx, sy] > 1.7 and rng.random() < 0.4
            canvas.dot(sx, sy, MOON[2] if bright else SLATE[rng.randrange(2)])
    moon(canvas, x, y, radius)
    for cloud in clouds:
        _cloud(canvas, rng, light, *cloud)
    return canvas


def skyline(canvas: Canvas, seed: int, base: int, colour: Colour, lit_from: int = WIDTH) -> None:
    """A rank of roofs, domes and spires, with lamps in the windows right of `lit_from`."""
    rng, x = Random(seed), -8
    while x < WIDTH:
        wide, top, kind = rng.randrange(18, 40, 2), base - rng.randint(0, 26), rng.random()
        middle = x + wide // 2
        canvas.rect(x, top, wide + 1, HEIGHT, colour)
        if kind < 0.13:
            canvas.rect(middle - 4, top - 16, 9, 16, colour)
            canvas.polygon(
                [(middle - 5, top - 16), (middle, top - 44), (middle + 5, top - 16)], colour
            )
        elif kind < 0.25:
            canvas.ellipse(x + 2, top - wide // 2, wide - 3, wide, colour)
            canvas.rect(middle - 1, top - wide // 2 - 4, 3, 5, colour)
            canvas.rect(middle, top - wide // 2 - 9, 1, 5, colour)
        else:
            inset = wide // 2 if kind < 0.6 else 5
            roof = [(x, top), (x + inset, top - 9), (x + wide - inset, top - 9), (x + wide, top)]
            canvas.polygon(roof, colour)
            canvas.rect(x + 3, top - 13, 5, 13, colour)
            for pot in (3, 6):
                canvas.rect(x + pot, top - 16, 1, 3, colour)
        for wx in range(x + 4, x + wide - 3, 6):
            for wy in range(top + 5, top + 50, 9):
                if rng.random() < 0.11 and wx > lit_from:
                    canvas.rect(wx, wy, 2, 3, rng.choice((*BRASS, AMBER[0])))
        x += wide


def horizon(y: int) -> Field:
    """The city's own glow, strongest at height `y`."""
    field: Field = np.clip(1 - abs(Y - y) / 110, 0, 1)
    return field


def bricks(canvas: Canvas, rng: Random, area: tuple[int, int, int, int], colour: Colour) -> None:
    """Pick out a few bricks, which reads as a wall without the noise of drawing them all."""
    x, y, w, h = area
    for row in range(h // 4):
        for bx in range(x + row % 2 * 4, x + w - 7, 8):
            if rng.random() < 0.22:
                canvas.rect(bx, y + row * 4, 7, 3, colour)
