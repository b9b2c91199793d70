"""The canvas a place is drawn on: solid shapes with a lit edge, and light over them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

import numpy as np
import pygame
from numpy.typing import ArrayLike

from tools.art.backdrops.light import (
    COOLER,
    DARKER,
    HEIGHT,
    WARMER,
    WIDTH,
    Steps,
    X,
    Y,
    glow,
    relight,
)
from tools.art.canvas import Canvas
from tools.art.palette import AMBER, BRASS, INK, MOON, OXBLOOD, PAPER, PLUM, SLATE, WALNUT, Colour
from tools.art.places.hours import AFTERGLOW, FIXED, LIGHTER, SUNLIT, Hour, fixed

WIDE, HIGH = 288, 112
Ramp = Sequence[Colour]

GOLD = (WALNUT[1], *BRASS, *AMBER)
IRON = (*INK, *SLATE[:2])
STONE = (INK[2], *SLATE)
SILVER = (*SLATE, PAPER[2])
BLUE = (INK[2], *MOON, PAPER[2])


def _up(ramp: Ramp) -> Steps:
    return {ramp[i]: ramp[i + 1] for i in range(len(ramp) - 1)}


WARM = WARMER | _up(OXBLOOD) | _up(PAPER) | _up(PLUM)
COLD = COOLER | {WALNUT[0]: INK[2], WALNUT[1]: SLATE[0], WALNUT[2]: SLATE[1], WALNUT[3]: SLATE[2]}


class Stage(Canvas):
    """As large as a backdrop, so the same lighting works; only the top left corner is kept."""

    def __init__(self, seed: int, hour: Hour, *, outdoors: bool = False) -> None:
        super().__init__(WIDTH, HEIGHT, INK[1])
        self.rng, self.hour, self.outdoors = Random(seed), hour, outdoors
        self.windows: list[tuple[int, int, int, int]] = []

    @property
    def sunlit(self) -> bool:
        """Lamps are out, and cast no light."""
        return self.outdoors and self.hour == "day"

    @contextmanager
    def thing(self, shadow: bool = True) -> Iterator[None]:
        """What is drawn inside gets one outline and one shadow."""
        behind, self.surface = self.surface, Canvas(WIDTH, HEIGHT).surface
        yield
        self.outline()
        if shadow:
            # A step down the ramp stays in the palette, which a translucent shadow would not.
            cast = np.roll(pygame.surfarray.array_alpha(self.surface) > 0, (2, 1), (0, 1))
            front, self.surface = self.surface, behind
            self.shade(cast * 1.0)
            self.surface = front
        behind.blit(self.surface, (0, 0))
        self.surface = behind

    @contextmanager
    def within(self, x: int, y: int, w: int, h: int) -> Iterator[None]:
        self.surface.set_clip((x, y, w, h))
        yield
        self.surface.set_clip(None)

    def box(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        self.rect(x, y, w, h, ramp[0])
        self.rect(x, y, w - 1, h - 1, ramp[1])
        self.rect(x, y, w, 1, ramp[2])

    def panel(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        self.rect(x, y, w, h, ramp[2])
        self.rect(x, y, w - 1, h - 1, ramp[0])
        self.rect(x + 1, y + 1, w - 2, h - 2, ramp[1])

    def ball(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        self.ellipse(x, y, w, h, ramp[0])
        self.ellipse(x, y, w - max(1, w // 7), h - max(1, h // 7), ramp[1])
        self.ellipse(x + w // 5, y + h // 6, max(2, w // 3), max(2, h // 4), ramp[2])

    def tube(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        """An upright cylinder, brightest a third of the way across."""
        for i in range(w):
            tone = 1 - abs((i + 0.5) / w - 0.35) / 0.66
            self.rect(x + i, y, 1, h, ramp[min(len(ramp) - 1, int(tone * len(ramp)))])

    def arch(self, x: int, y: int, w: int, h: int, colour: Colour) -> None:
        with self.within(x, y, w, h):
            self.ellipse(x, y, w, w, colour)
            self.rect(x, y + w // 2, w, h, colour)

    def ring(self, x: int, y: int, w: int, h: int, colour: Colour, thick: int = 1) -> None:
        pygame.draw.ellipse(self.surface, colour, (x, y, w, h), thick)

    def wheel(self, x: int, y: int, r: int, spokes: int, colour: Colour, past: int = -1) -> None:
        """`past` is how far the spokes run beyond the rim."""
        for i in range(spokes):
            a = math.tau * i / spokes
            dx, dy = round(math.cos(a) * (r + past)), round(math.sin(a) * (r + past))
            self.line(x, y, x + dx, y + dy, colour)
        self.ring(x - r, y - r, 2 * r + 1, 2 * r + 1, colour, 1 + r // 8)
        self.ball(x - 2, y - 2, 5, 5, GOLD[1:])

    def sag(self, x0: int, x1: int, y: int, drop: int, colour: Colour) -> list[tuple[int, int]]:
        """A slack line; its points come back so that things can be hung on it."""
        points = [
            (x, y + round(drop * math.sin(math.pi * (x - x0) / (x1 - x0))))
            for x in range(x0, x1 + 1)
        ]
        pygame.draw.lines(self.surface, colour, False, points)
        return points

    def scatter(
        self, area: tuple[int, int, int, int], count: int, ramp: Ramp, long: int = 1
    ) -> None:
        x, y, w, h = area
        for _ in range(count):
            px, py = x + self.rng.randrange(w), y + self.rng.randrange(h)
            self.rect(px, py, self.rng.randint(1, long), 1, self.rng.choice(ramp))

    def light(self, field: ArrayLike, steps: Steps = WARM) -> None:
        if steps is DARKER or not self.sunlit:
            relight(self, steps, np.asarray(field, np.float64), 0.5)

    def pool(
        self, x: int, y: int, across: int, down: int, power: float, steps: Steps = WARM
    ) -> None:
        self.light(glow(x, y, across, down) * power, steps)

    def shade(self, field: ArrayLike) -> None:
        self.light(field, DARKER)

    def gloom(self, x: int = 178, y: int = 56, power: float = 1.7) -> None:
        """Darken towards the corners, away from where the eye should go."""
        power *= {"night": 1, "dusk": 0.8, "day": 0 if self.outdoors else 0.3}[self.hour]
        self.shade(np.clip(0.62 - glow(x, y, 200, 125), 0, 1) * power / 0.62)

    def _let_the_sun_in(self) -> None:
        day = self.hour == "day"
        if self.outdoors:
            relight(self, SUNLIT if day else AFTERGLOW, np.ones_like(X), 0)
            return
        if day:
            relight(self, LIGHTER, np.ones_like(X), 0)
        # With no window in sight, there is one just out of it.
        for x, y, w, h in self.windows or [(30, -44, 40, 44)]:
            along = X - x - w
            across = (Y - y - along * (0.8 if day else 0.42)) / (h + w * 0.3)
            shaft = (along > 0) & (across > 0) & (across < 1) & (abs(across - 0.5) > 0.04)
            fading = np.clip(1.25 - along / 190, 0, 1)
            relight(self, LIGHTER if day else WARM, shaft * fading, 0.6)

    def picture(self) -> Canvas:
        if self.hour != "night":
            self._let_the_sun_in()
            relight(self, {fixed(colour): colour for colour in FIXED}, np.ones_like(X), 0)
        kept = Canvas(WIDE, HIGH)
        kept.paste(self)
        return kept
