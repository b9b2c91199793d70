"""Films the window as it is played, and writes the film as a GIF."""

from __future__ import annotations

from pathlib import Path

import pygame
from PIL import Image

from game.gui import colours, lettering, notices
from game.gui.app import App
from tools.driver import Driver, Point

FRAME_MS, STEPS, CAPTION = 120, 3, 44
ARROW = ((0, 0), (0, 20), (5, 15), (9, 23), (12, 21), (9, 14), (15, 14))
Part = list[Image.Image]


class Camera(Driver):
    """A player who moves the pointer at a human pace, and is filmed."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.parts: list[Part] = []
        self._caption = ("", "")

    def begin(self, title: str, caption: str, pointer: Point) -> None:
        """Starts a part, which has its own palette."""
        self.parts.append([])
        self._caption = title, caption
        self.app.notices.age(notices.SECONDS)
        self.hover(pointer)
        self.film(FRAME_MS / 1000)

    def film(self, seconds: float, pace: float = 1) -> None:
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            for _ in range(STEPS):
                self.app.frame([], pace * FRAME_MS / 1000 / STEPS)
            self.parts[-1].append(self._picture())

    def hold(self, seconds: float) -> None:
        """Time to read the last frame, which adds nothing to the file."""
        self.parts[-1] += self.parts[-1][-1:] * round(seconds * 1000 / FRAME_MS)

    def point_at(self, goal: Point, rest: float) -> None:
        start = pygame.Vector2(self.pointer)
        for share in (0.75, 1):
            x, y = start.lerp(goal, share)
            self.hover((round(x), round(y)))
            self.film(FRAME_MS / 1000)
        self.hold(rest)

    def go(self, goal: Point, rest: float = 0, seconds: float = 0.12) -> None:
        """Points, rests, clicks, and films for so many seconds."""
        self.point_at(goal, rest)
        self.click(goal)
        self.film(seconds)

    def film_to_rest(self) -> None:
        """At double speed, since walking and smoke are most of the file."""
        while self.app.screen.busy:
            self.film(FRAME_MS / 1000, pace=2)

    def _picture(self) -> Image.Image:
        width, height = self.app.surface.get_size()
        picture = pygame.Surface((width, CAPTION + height))
        picture.fill(colours.CREAM)
        picture.blit(self.app.surface, (0, CAPTION))
        title = lettering.lettered(self._caption[0], "heading", 24, colours.PEN)
        words = lettering.lettered(self._caption[1], "bold", 21, colours.PEN)
        picture.blit(title, title.get_rect(midleft=(14, CAPTION // 2)))
        picture.blit(words, words.get_rect(midright=(width - 14, CAPTION // 2)))
        arrow = [(self.pointer[0] + x, CAPTION + self.pointer[1] + y) for x, y in ARROW]
        pygame.draw.polygon(picture, "white", arrow)
        pygame.draw.polygon(picture, "black", arrow, 1)
        return Image.frombytes("RGB", picture.get_size(), pygame.image.tobytes(picture, "RGB"))

    def save(self, path: Path) -> None:
        first, *rest = (frame for part in self.parts for frame in _in_one_palette(part))
        first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def _in_one_palette(part: Part) -> Part:
    """So that what stands still is stored once. One colour is left free to mean "unchanged"."""
    samples, (width, height) = part[:: max(1, len(part) // 6)], part[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, number * height))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in part]
