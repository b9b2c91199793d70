"""A small stage on which a card's picture is set, with the game's own props and figures."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, radians, sin

import pygame

from tools.art.canvas import ART, Canvas
from tools.art.figures import HEIGHT as TALL
from tools.art.figures import WIDTH as WIDE
from tools.art.props.brush import Brush
from tools.art.props.materials import GOLD, SACK

WIDTH, HEIGHT, FLOOR = 96, 64, 48
POSES = {
    "stand": (0, 0),
    "work": (10, 0),
    "creep": (6, 0),
    "side": (0, 2),
    "run": (2, 2),
    "sneak": (6, 2),
    "reach": (10, 2),
    "back": (0, 3),
    "doze": (1, 4),
    "floored": (4, 4),
    "hide": (5, 4),
    "alarmed": (6, 4),
}
"""Each one's column and row on a figure's sheet."""


class Vignette(Brush):
    """Things are placed by the middle of their feet. Inks are the letters of `materials`."""

    def __init__(self, seed: str = "") -> None:
        super().__init__(WIDTH, HEIGHT, seed)

    def halo(self, inks: str, x: int = 48, y: int = 30) -> None:
        """A pool of light, from its darkest ink to its brightest."""
        self.fill(0, 0, WIDTH, HEIGHT, inks[0])
        for step, ink in enumerate(inks[1:]):
            across, down = 50 - 16 * step, 40 - 12 * step
            self.oval(x - across, y - down, 2 * across, 2 * down, ink)

    def room(self, wall: str = "23", floor: str = "bc", x: int = 48) -> None:
        self.halo(wall, x)
        self.fill(0, FLOOR - 3, WIDTH, 3, "a")
        self.fill(0, FLOOR, WIDTH, HEIGHT, floor[0])
        self.oval(x - 44, FLOOR + 2, 88, 20, floor[1])

    def night(self, moon: int = 78, road: int = FLOOR) -> None:
        self.fill(0, 0, WIDTH, HEIGHT, "l")
        self.fill(0, 0, WIDTH, 12, "2")
        self.oval(moon, 4, 11, 11, "w")
        x = -3
        while x < WIDTH:
            wide, high = self.rng.randint(9, 16), self.rng.randint(10, 24)
            self.fill(x, road - high, wide, high, "2")
            self.fill(x + 3, road - high + 4, 2, 3, self.rng.choice("z13"))
            x += wide
        self.fill(0, road, WIDTH, HEIGHT, "3")
        self.fill(0, road, WIDTH, 1, "4")

    def _stand(self, sprite: pygame.Surface, x: int, y: int, flip: bool, large: bool) -> None:
        sprite = sprite.subsurface(sprite.get_bounding_rect())
        sprite = pygame.transform.scale2x(sprite) if large else sprite
        sprite = pygame.transform.flip(sprite, flip, False)
        self.surface.blit(sprite, sprite.get_rect(midbottom=(x, y)))

    def put(self, name: str, x: int, y: int, *, flip: bool = False, large: bool = False) -> None:
        """A prop, or any picture by its path under assets/art."""
        path = ART / f"{name if '/' in name else 'props/' + name}.png"
        self._stand(pygame.image.load(path), x, y, flip, large)

    def who(self, look: str, pose: str, x: int, y: int = 61, *, flip: bool = False) -> None:
        sheet, (column, row) = pygame.image.load(ART / "figures" / f"{look}.png"), POSES[pose]
        self._stand(sheet.subsurface(column * WIDE, row * TALL, WIDE, TALL), x, y, flip, False)

    def set(self, thing: Canvas, x: int, y: int, *, flip: bool = False) -> None:
        self._stand(thing.surface, x, y, flip, False)

    @contextmanager
    def thing(self) -> Iterator[Brush]:
        """What is drawn on it is outlined, and laid on top."""
        layer = Brush(WIDTH, HEIGHT)
        yield layer
        layer.outline()
        self.paste(layer)

    def rays(self, x: int, y: int, near: int, far: int, *angles: int, ink: str = "Z") -> None:
        """Noise, or a glint. Angles are in degrees, anticlockwise from the right."""
        for turn in map(radians, angles or (20, 55, 90, 125, 160)):
            ends = ((round(x + cos(turn) * r), round(y - sin(turn) * r)) for r in (near, far))
            self.path(ink, *ends)

    def coins(self, *spots: tuple[int, int]) -> None:
        for x, y in spots:
            with self.thing() as t:
                t.ball(x, y, 5, 5, GOLD)

    def notes(self, *spots: tuple[int, int], inks: str = "iv") -> None:
        for x, y in spots:
            with self.thing() as t:
                tilt = (x + y) % 5 - 2
                t.poly(inks[1], (x, y), (x + 10, y + tilt), (x + 10, y + tilt + 5), (x, y + 5))
                t.oval(x + 3, y + 1 + tilt // 2, 5, 4, inks[0])

    def sack(self, x: int, y: int, size: int = 24) -> None:
        with self.thing() as t:
            top = y - size
            t.shape(SACK, (x - 6, top - 6), (x + 6, top - 7), (x + 2, top + 2), (x - 2, top + 2))
            t.ball(x - size // 2, top, size, size, SACK)
            t.fill(x - 3, top - 1, 7, 2, "r")
            t.art(x - 2, y - size // 2 - 4, "..bb. .b..b .b... bbbb. .b... .b... bbbbb")

    def zzz(self, x: int, y: int) -> None:
        self.art(x, y, "wwww ..w. .w.. wwww")
        self.art(x + 6, y - 7, "wwwww ...w. ..w.. .w... wwwww")

    def speed(self, x: int, y: int, ink: str = "6") -> None:
        for row, long in enumerate((10, 15, 8)):
            self.fill(x - long, y + row * 6, long, 1, ink)
