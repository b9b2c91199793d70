"""The desk under the case file, and the small things that the panels are made of."""

from __future__ import annotations

import numpy as np

from tools.art.backdrops.light import DARKER, HEIGHT, WIDTH, X, Y, glow, noise, paint, relight
from tools.art.backdrops.sprites import sprite
from tools.art.canvas import Canvas
from tools.art.palette import INK, WALNUT

_TILE = 128
_THINGS = (
    ("picks", -2, 236),
    ("matches", 4, 40),
    ("glass", 578, 14),
    ("key", 596, 150),
    *(("coin", x, y) for x, y in ((606, 292), (590, 312), (612, 318), (609, 314), (560, 338))),
    ("coin", 12, 170),
    ("ruby", 618, 266),
)


def desk() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    plank = Y // 72
    rings = np.sin((Y * 0.11 + noise(1, 170, 34) * 4 + plank * 2.3) * 6)
    grain = (rings > 0.55) * -0.42 + (noise(2, 46, 1.2) - 0.5) * 0.55 + np.sin(plank * 4) * 0.1
    lamp = 0.8 + glow(270, 120, 470, 330) * 1.9 + glow(250, 110, 250, 170) * 0.5
    paint(c, (INK[0], *WALNUT[:4]), lamp + grain - (Y % 72 == 0) * 1.2, grain=0.45)
    relight(c, DARKER, (abs(np.hypot(X - 586, Y - 98) - 17) < 1.2) * noise(3, 6, 6) * 1.4)
    for name, x, y in _THINGS:
        thing = sprite(name, "wine", outline=True)
        shadow = np.zeros_like(X)
        for dx, dy in np.ndindex(thing.width, thing.height):
            if thing.at(dx, dy)[3] and 0 <= x + dx + 2 < WIDTH and y + dy + 3 < HEIGHT:
                shadow[x + dx + 2, y + dy + 3] = 1
        relight(c, DARKER, shadow)
        c.paste(thing, x, y)
    return c


def texture(
    seed: int, base: tuple[int, int, int], layers: list[tuple[float, float, float]]
) -> Canvas:
    """Noise in layers of (width, height, strength). Filtering by FFT makes it tile."""
    rng, waves = np.random.default_rng(seed), np.fft.fftfreq(_TILE)
    field = np.zeros((_TILE, _TILE))
    for across, down, strength in layers:
        keep = np.exp(-((waves[:, None] * across) ** 2) - (waves[None, :] * down) ** 2)
        layer = np.fft.ifft2(np.fft.fft2(rng.normal(size=field.shape)) * keep).real
        field += (layer - layer.mean()) / layer.std() * strength
    c = Canvas(_TILE, _TILE)
    for x, y in np.ndindex(_TILE, _TILE):
        r, g, b = (round(channel + float(field[x, y])) for channel in base)
        c.dot(x, y, (r, g, b, 255))
    return c
