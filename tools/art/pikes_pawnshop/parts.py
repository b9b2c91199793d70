"""Small things that turn up all over the shop."""

import math

import pygame

from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.materials import (
    COPPER,
    GOLD,
    LEAF,
    NAVY,
    PINE,
    SACK,
    WINE,
    Ramp,
)


def tag(p: Brush, x: int, y: int) -> None:
    """A pawn ticket on its string. Everything here wears one."""
    p.art(x, y, "v.... .v... .www. wwswv w44wv wwwwv w44wv vvvvv")


def package(p: Brush, x: int, base: int, w: int, h: int) -> None:
    ramp = p.rng.choice((PINE, PINE, SACK, SACK, WINE, NAVY, LEAF))
    p.pad(x, base - h, w, h, ramp, 1)
    string = "c" if ramp is SACK else "v"
    p.fill(x + w // 2, base - h, 1, h, string)
    p.fill(x, base - h // 2 - 1, w, 1, string)
    p.art(x + w // 2 + 1, base - h // 2, p.rng.choice(("www w4w www", "ZZZ ZsZ ZZZ")))


def fiddle(p: Brush, cx: int, y: int, ramp: Ramp = COPPER) -> None:
    """Twenty-seven pixels from scroll to tail."""
    p.lathe(cx, y + 10, "34555433456666542", ramp)
    p.fill(cx - 1, y, 2, 17, "a")
    p.art(cx - 2, y, ".dd. edcd .cc. e..e")
    p.art(cx - 3, y + 18, "a....a a.vv.a ...... ..aa.. ..aa.. ..aa..")


def horn(p: Brush, cx: int, y: int) -> None:
    p.ring(cx - 1, y + 4, 7, 12, "y")
    p.lathe(cx, y, "21111111111111112223456", GOLD)
    p.art(cx - 4, y + 7, "Zzy ... Zzy ... Zzy")


def dial(p: Brush, cx: int, cy: int, r: int) -> None:
    """No two agree."""
    p.ball(cx - r - 1, cy - r - 1, 2 * r + 3, 2 * r + 3, GOLD)
    p.oval(cx - r, cy - r, 2 * r + 1, 2 * r + 1, "w")

    def at(hour: float, reach: float) -> tuple[int, int]:
        turn = hour * math.pi / 6
        return cx + round(reach * math.sin(turn)), cy - round(reach * math.cos(turn))

    for hour in range(0, 12, 1 if r > 7 else 3):
        p.path("4", at(hour, r - 1), at(hour, r - 1 - r // 6))
    hour = p.rng.randrange(12)
    p.path("0", at(hour, r * 0.5), (cx, cy), at(hour + p.rng.randint(3, 7), r * 0.75))


def wheel(p: Brush, cx: int, cy: int, r: int, rim: str, spoke: str) -> None:
    for k in range(6):
        dx, dy = (round((r - 1) * f(k * math.pi / 6)) for f in (math.cos, math.sin))
        p.path(spoke, (cx - dx, cy - dy), (cx + dx, cy + dy))
    for size in (r, r - 1):
        p.ring(cx - size, cy - size, 2 * size + 1, 2 * size + 1, rim)
    p.art(cx - 1, cy - 1, "zzy zyx yxx")


def sign(p: Brush, y: int, text: str, ink: str) -> None:
    """Double-size capitals, centred."""
    small = Brush(p.width // 2, 5)
    lettering(small, p.width // 4, 0, text, ink)
    p.surface.blit(pygame.transform.scale_by(small.surface, 2), (1, y))
