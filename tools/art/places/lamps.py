"""Lamps and fires. Each lights what is drawn so far, so they go in last."""

from __future__ import annotations

import numpy as np

from tools.art.backdrops.light import Steps, X, Y, glow
from tools.art.palette import AMBER, BRASS, GREEN, INK, MOON, OXBLOOD, PAPER, SLATE
from tools.art.places.stage import GOLD, WARM, Ramp, Stage


def pendant(s: Stage, x: int, y: int, ramp: Ramp, reach: int = 50, steps: Steps = WARM) -> None:
    cone = np.clip(((Y - y) * 0.7 + 8 - abs(X - x)) / 6, 0, 1) * (y < Y)
    s.light(cone * glow(x, y, reach * 1.3, reach * 1.5) * 1.7 + glow(x, y, 22, 18) * 1.2, steps)
    s.rect(x, 0, 1, y, INK[0])
    s.ellipse(x - 3, y - 2, 7, 6, AMBER[1] if steps is WARM else PAPER[2])
    with s.thing(shadow=False), s.within(x - 10, y - 10, 21, 10):
        s.ball(x - 9, y - 7, 19, 16, ramp[-3:])
        s.rect(x - 1, y - 9, 3, 2, BRASS[1])
    s.rect(x - 8, y, 17, 1, AMBER[0] if steps is WARM else MOON[2])


def lantern(
    s: Stage, x: int, y: int, reach: int = 36, glass: Ramp = GOLD, steps: Steps = WARM
) -> None:
    s.pool(x, y, reach, reach, 2.3, steps)
    glass = SLATE[:2] if s.sunlit else glass
    with s.thing(shadow=False):
        s.polygon([(x - 4, y - 4), (x + 4, y - 4), (x + 2, y + 4), (x - 2, y + 4)], glass[-2])
        s.rect(x - 1, y - 3, 3, 6, glass[-1])
    s.polygon([(x - 6, y - 5), (x, y - 9), (x + 6, y - 5)], INK[0])
    s.rect(x - 1, y + 5, 3, 3, INK[0])


def street_lamp(s: Stage, x: int, y: int, base: int) -> None:
    lantern(s, x, y, 18)
    s.tube(x - 1, y + 7, 3, base - y - 7, INK)
    s.tube(x - 2, base - 10, 5, 10, INK)
    s.rect(x - 5, y + 10, 11, 1, INK[0])


def table_lamp(s: Stage, x: int, base: int, ramp: Ramp = GREEN) -> None:
    s.pool(x, base - 6, 28, 20, 2)
    with s.thing(shadow=False):
        s.rect(x, base - 9, 1, 9, BRASS[1])
        s.box(x - 3, base - 2, 7, 2, GOLD[1:])
        s.polygon(
            [(x - 4, base - 15), (x + 4, base - 15), (x + 7, base - 10), (x - 7, base - 10)],
            ramp[-2],
        )
        s.rect(x - 3, base - 14, 5, 2, ramp[-1])
        s.rect(x - 6, base - 9, 13, 1, AMBER[1])


def fire(s: Stage, x: int, base: int, w: int, h: int) -> None:
    for rank, colour in enumerate((OXBLOOD[2], OXBLOOD[3], *AMBER)):
        for left in range(x + rank * w // 10, x + w - rank * w // 10 - 3, 3):
            swell = 1 - abs(left + 2 - x - w / 2) / w
            tip = base - int(h * swell * (1 - rank * 0.21) * s.rng.uniform(0.6, 1))
            s.polygon([(left, base), (left + s.rng.randint(0, 3), tip), (left + 4, base)], colour)
