"""Furniture that more than one place owns."""

from __future__ import annotations

from collections.abc import Sequence

from tools.art.palette import BRASS, GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places.stage import BLUE, GOLD, SILVER, STONE, Ramp, Stage
from tools.art.places.trinkets import put, row


def shelf(
    s: Stage, x: int, y: int, w: int, names: str = "", ramps: Sequence[Ramp] = (SILVER,)
) -> None:
    with s.thing():
        s.box(x, y, w, 2, WALNUT[2:])
        for left in (x + 3, x + w - 5):
            s.rect(left, y + 2, 2, 2, WALNUT[2])
    if names:
        row(s, x + 2, y, w - 3, names, ramps)


def bookcase(s: Stage, x: int, y: int, w: int, rows: int) -> None:
    with s.thing():
        s.box(x, y, w, rows * 12 + 4, WALNUT[1:])
    for base in range(y + 13, y + rows * 12 + 2, 12):
        s.rect(x + 2, base - 10, w - 4, 10, INK[0])
        for left in range(x + 3, x + w - 4, 3):
            h, ramp = s.rng.randint(6, 9), s.rng.choice((OXBLOOD, GREEN[1:], WALNUT[2:], BLUE))
            s.tube(left, base - h, 3, h, ramp[:2])
            s.rect(left, base - h + 2, 2, 1, BRASS[0])


def counter(s: Stage, x: int, y: int, w: int, h: int, ramp: Ramp = WALNUT) -> None:
    with s.thing():
        s.box(x, y, w, h, ramp)
        count = w // 18
        for i in range(count):
            s.panel(x + 3 + i * (w - 3) // count, y + 7, (w - 3) // count - 3, h - 11, ramp)
        s.rect(x, y + 4, w, 1, INK[0])
        s.box(x - 2, y, w + 4, 4, WALNUT[2:])


def table(s: Stage, x: int, y: int, w: int, h: int, ramp: Ramp = WALNUT[1:]) -> None:
    with s.thing():
        for left in (x + 2, x + w - 4):
            s.tube(left, y, 2, h, ramp[:2])
        s.rect(x + 2, y + h - 6, w - 4, 1, ramp[0])
        s.box(x, y, w, 3, ramp)


def chair(s: Stage, x: int, base: int, ramp: Ramp = WALNUT[1:], seat: Ramp = OXBLOOD) -> None:
    with s.thing():
        s.ring(x, base - 30, 14, 20, ramp[2])
        s.ring(x + 4, base - 26, 6, 15, ramp[1])
        s.line(x + 1, base - 12, x, base, ramp[1])
        s.line(x + 12, base - 12, x + 13, base, ramp[1])
        s.rect(x + 1, base - 6, 12, 1, ramp[1])
        s.box(x - 1, base - 14, 16, 3, seat)


def barrel(s: Stage, x: int, base: int, w: int = 20, h: int = 26) -> None:
    with s.thing():
        s.tube(x + 2, base - h, w - 4, h, WALNUT[1:4])
        s.tube(x, base - h + 4, w, h - 8, WALNUT[1:4])
        for left in range(x + 4, x + w - 2, 4):
            s.rect(left, base - h + 1, 1, h - 1, WALNUT[1])
        for y in (base - h + 4, base - 7):
            s.tube(x, y, w, 2, STONE[:4])


def crate(s: Stage, x: int, base: int, w: int, h: int) -> None:
    with s.thing():
        s.box(x, base - h, w, h, WALNUT[1:])
        s.panel(x + 2, base - h + 2, w - 4, h - 4, WALNUT)
        for shift in (0, 1):
            s.line(x + 2 + shift, base - 3, x + w - 4 + shift, base - h + 2, WALNUT[3 - shift])


def safe(s: Stage, x: int, base: int, ramp: Ramp = GREEN) -> None:
    with s.thing():
        s.box(x, base - 34, 28, 32, ramp)
        s.panel(x + 2, base - 31, 24, 27, ramp)
        s.frame(x + 4, base - 29, 20, 23, BRASS[0])
        for y in (base - 27, base - 13):
            s.box(x + 25, y, 3, 4, GOLD[1:])
        for left in (x + 2, x + 22):
            s.rect(left, base - 2, 4, 2, ramp[1])
        s.wheel(x + 14, base - 17, 5, 4, BRASS[1], 1)


def clock(s: Stage, x: int, y: int, r: int = 7) -> None:
    with s.thing():
        s.ball(x - r, y - r, 2 * r + 1, 2 * r + 1, GOLD[1:])
        s.ellipse(x - r + 2, y - r + 2, 2 * r - 3, 2 * r - 3, PAPER[2])
        s.line(x, y, x, y - r + 3, INK[0])
        s.line(x, y, x - r // 2, y - 2, INK[0])


def sheet(s: Stage, x: int, y: int, w: int, h: int, face: str = "") -> None:
    """A poster or a page: strokes stand in for print."""
    s.rect(x + 1, y + 1, w, h, INK[0])
    s.box(x, y, w, h, PAPER)
    s.rect(x + 2, y + 2, w - 4, 2, OXBLOOD[1] if face else INK[2])
    for line in range(y + (19 if face else 6), y + h - 1, 2):
        s.rect(x + 2, line, w - 4 - s.rng.randrange(3), 1, SLATE[2])
    if face:
        put(s, face, x + w // 2 - 5, y + 17, (*WALNUT[3:], PAPER[2]))


def rug(s: Stage, x: int, y: int, w: int, h: int, ramp: Ramp = OXBLOOD) -> None:
    s.ellipse(x, y, w, h, ramp[0])
    s.ring(x + 3, y + 1, w - 6, h - 2, BRASS[0])
    s.ellipse(x + 10, y + 3, w - 20, h - 6, ramp[1])
    s.ring(x + 22, y + 5, w - 44, h - 10, ramp[0])


def cot(s: Stage, x: int, y: int, w: int, blanket: Ramp) -> None:
    with s.thing():
        s.box(x, y + 6, w, 4, WALNUT[1:])
        s.box(x + 1, y + 1, w - 2, 5, PAPER)
        for left in range(x + 2, x + w - 2, 3):
            s.rect(left, y + 2, 1, 3, SLATE[2])
        s.ellipse(x + w - 17, y - 4, 15, 6, PAPER[0])
        s.ellipse(x + w - 17, y - 4, 14, 4, PAPER[2])
        hem = [(x + w - 24, y + 13), (x + 22, y + 11), (x + 7, y + 14)]
        s.polygon([(x + 5, y), (x + 14, y - 2), (x + w - 23, y - 1), *hem], blanket[1])
        for left in range(x + 11, x + w - 26, 7):
            s.line(left, y + 2, left + 1, y + 11, blanket[0])
        s.rect(x + w - 25, y - 1, 3, 13, PAPER[1])
        s.rect(x + 7, y, w - 32, 1, blanket[2])
