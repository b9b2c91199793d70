"""Walls, floors, windows and weather."""

from __future__ import annotations

import numpy as np

from tools.art.backdrops import night
from tools.art.backdrops.light import WIDTH, Steps, X, Y, glow, noise, paint
from tools.art.palette import AMBER, BRASS, INK, MOON, SLATE, WALNUT, Colour
from tools.art.places.hours import FAR_ROOFS, SKIES, fixed
from tools.art.places.stage import HIGH, STONE, WARM, WIDE, Ramp, Stage


def masonry(s: Stage, area: tuple[int, int, int, int], ramp: Ramp, w: int = 10, h: int = 4) -> None:
    left, top, wide, high = area
    with s.within(*area):
        s.rect(*area, ramp[0])
        for i, y in enumerate(range(top, top + high, h)):
            for x in range(left - i % 2 * w // 2, left + wide, w):
                s.rect(x, y, w - 1, h - 1, ramp[1])
                if s.rng.random() < 0.45:
                    s.rect(x, y, s.rng.randint(w // 3, w - 1), 1, ramp[2])
                if s.rng.random() < 0.08:
                    s.rect(x, y, w - 1, h - 1, ramp[2])


def planks(s: Stage, area: tuple[int, int, int, int], ramp: Ramp, w: int = 7) -> None:
    left, top, wide, high = area
    with s.within(*area):
        s.rect(*area, ramp[1])
        for x in range(left, left + wide, w):
            s.rect(x, top, 1, high, ramp[0])
            for tone in (0, 2, 2):
                s.rect(
                    x + s.rng.randrange(1, w),
                    top + s.rng.randrange(high),
                    1,
                    s.rng.randint(2, 8),
                    ramp[tone],
                )


def wallpaper(s: Stage, ground: Colour, motif: Colour) -> None:
    s.rect(0, 0, WIDE, HIGH, ground)
    for i, x in enumerate(range(0, WIDE, 8)):
        for y in range(i % 2 * 6, HIGH, 12):
            s.stamp(x, y, ".x. x.x x.x .x.", {"x": motif})


def wainscot(s: Stage, top: int, base: int, ramp: Ramp = WALNUT) -> None:
    s.box(0, top, WIDE, base - top, ramp)
    s.rect(0, top + 2, WIDE, 1, ramp[0])
    for x in range(2, WIDE, 18):
        s.panel(x, top + 5, 14, base - top - 9, ramp)


def floor(s: Stage, top: int, ramp: Ramp = WALNUT, tile: int = 0) -> None:
    """Boards, or a chequer of `tile` pixels, running back to a point above the middle."""
    depth = np.maximum(Y - top + 34, 1) / 34
    across = (X - 170) / depth
    if tile:
        tone = (across // tile + (110 / depth) // 11) % 2
    else:
        tone = (across % 9 >= 1 / depth) * (1.0 + (noise(2, 2, 9) > 0.85))
    paint(s, ramp, tone, top <= Y, 0)
    s.rect(0, top, WIDE, 1, INK[0])


def beam(s: Stage) -> None:
    with s.thing():
        s.box(0, -1, WIDE, 6, WALNUT)
        for x in range(14, WIDE, 43):
            s.box(x, 2, 7, 6, WALNUT[1:])


def daylight(s: Stage, top: int, horizon: int) -> None:
    """The sky of day or dusk, over all that the clip allows."""
    ramp, down = [fixed(colour) for colour in SKIES[s.hour]], (Y - top) / (horizon - top)
    if s.hour == "day":
        cloud = noise(1, 34, 7) + noise(2, 9, 3) * 0.25 > 0.86
        tone = np.where(cloud, 3, np.minimum(down * 2.2 + 0.2, 2))
    else:
        tone = down * 4 + (noise(1, 50, 3) - 0.5) * 1.1
    x, y, w, h = s.surface.get_clip()
    paint(s, ramp, tone, (x <= X) & (x + w > X) & (y <= Y) & (y + h > Y), 0.5)


def moon(s: Stage, x: int, y: int, radius: int) -> None:
    if s.hour == "night":
        night.moon(s, x, y, radius)


def skyline(s: Stage, seed: int, base: int, colour: Colour, lit_from: int = WIDTH) -> None:
    if s.hour != "night":
        colour = fixed(FAR_ROOFS[s.hour])
    night.skyline(s, seed, base, colour, WIDTH if s.hour == "day" else lit_from)


def sky(s: Stage, x: int, y: int, reach: int) -> None:
    if s.hour != "night":
        daylight(s, 0, 64)
        return
    tone = 1.1 + 2.6 * glow(x, y, reach, reach * 0.8) + Y / 90 + (noise(1, 50, 4) - 0.5) * 0.5
    paint(s, (*INK, *MOON[:2]), tone)


def rain(s: Stage, count: int, area: tuple[int, int, int, int] = (0, 0, WIDE, HIGH)) -> None:
    """Drops take their colour from what is behind them, so they shine near a lamp."""
    if s.hour != "night":
        return
    left, top, w, h = area
    with s.within(*area):
        for _ in range(count):
            x, y = left + s.rng.randrange(w), top + s.rng.randrange(-3, h)
            r, g, b, _ = s.at(x, y)
            tone = BRASS[1] if r > b + 40 else MOON[(g > 55) + (g > 115)]
            s.line(x, y, x - 1, y + 4, tone)


def window(s: Stage, x: int, y: int, w: int, h: int, frame: Ramp = WALNUT) -> None:
    """Rain on the panes, and the roofs across the street."""
    with s.thing():
        s.box(x - 2, y - 2, w + 4, h + 4, frame[1:])
        s.box(x - 4, y + h, w + 8, 3, frame[1:])
    with s.within(x, y, w, h):
        s.rect(x, y, w, h, MOON[0])
        if s.hour != "night":
            daylight(s, y, y + h * 2 // 3)
        for left in range(x, x + w, 9):
            top = y + h - s.rng.randint(h // 5, h // 2)
            s.polygon(
                [
                    (left, top),
                    (left + 4, top - 4),
                    (left + 8, top),
                    (left + 8, y + h),
                    (left, y + h),
                ],
                INK[1] if s.hour == "night" else fixed(FAR_ROOFS[s.hour]),
            )
            s.rect(left + 3, top + 3, 1, 2, SLATE[0] if s.hour == "day" else AMBER[0])
    s.windows.append((x, y, w, h))
    rain(s, w * h // 55, (x, y, w, h))
    s.rect(x + w // 2, y, 1, h, frame[0])
    for third in (1, 2):
        s.rect(x, y + h * third // 3, w, 1, frame[0])


def column(s: Stage, x: int, top: int, base: int, w: int) -> None:
    with s.thing():
        s.tube(x, top, w, base - top, STONE[:4])
        for flute in range(x + 2, x + w - 1, 3):
            s.rect(flute, top, 1, base - top, SLATE[1 if flute < x + w * 0.6 else 0])
        for y in (top, base - 3):
            s.box(x - 3, y, w + 6, 3, SLATE[1:])
        for y in (top + 3, base - 5):
            s.box(x - 1, y, w + 2, 2, SLATE[1:])


def steps(s: Stage, x: int, y: int, w: int, count: int, rise: int) -> None:
    for i in range(count):
        left, wide = x - i * 4, w + i * 8
        s.box(left, y + i * rise, wide, rise, STONE)
        s.rect(left, y + i * rise, wide, 1, SLATE[2])
        s.scatter((left, y + i * rise + 1, wide - 5, 1), wide // 14, SLATE[1:2], 6)


def wet(s: Stage, x: int, top: int, w: int, power: float = 4, steps: Steps = WARM) -> None:
    """A lamp's broken reflection, running down a wet street."""
    s.light(glow(x, top + 5, w, 34) * (top <= Y) * (0.35 + noise(x, 6, 1)) * power, steps)


def bars(s: Stage, x: int, y: int, w: int, h: int, gap: int = 6) -> None:
    with s.thing(shadow=False):
        for left in range(x, x + w, gap):
            s.rect(left, y, 1, h, SLATE[2])
        for top in (y, y + h // 2, y + h - 3):
            s.box(x, top, w, 3, SLATE)
