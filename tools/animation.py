"""Plays the start of the villa through the window, and writes it as the README's animation."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.gui.app import App
from game.gui.screens.title import Title
from game.saves.settings import Settings
from tools.driver import Driver, Point

OUT = Path(__file__).resolve().parents[1] / "docs" / "play.gif"
SIZE, SEED, FRAMES_A_SECOND = (1024, 640), "7", 8
ARROW = ((0, 0), (0, 20), (5, 15), (9, 23), (12, 21), (9, 14), (15, 14))


class Camera(Driver):
    """A player who moves the pointer at a human pace, and is filmed."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frames: list[Image.Image] = []

    def film(self, seconds: float) -> None:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            for _ in range(3):
                self.app.frame([], 1 / FRAMES_A_SECOND / 3)
            picture = self.app.surface.copy()
            arrow = [(self.pointer[0] + x, self.pointer[1] + y) for x, y in ARROW]
            pygame.draw.polygon(picture, "white", arrow)
            pygame.draw.polygon(picture, "black", arrow, 1)
            self.frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB")))

    def point_at(self, goal: Point, rest: float) -> None:
        start = pygame.Vector2(self.pointer)
        for share in (0.45, 0.85, 1):
            x, y = start.lerp(goal, share)
            self.hover((round(x), round(y)))
            self.film(1 / FRAMES_A_SECOND)
        self.film(rest)

    def go(self, goal: Point, rest: float = 0.25) -> None:
        self.point_at(goal, rest)
        self.click(goal)
        self.film(0.25)
        while self.app.screen.busy:
            self.film(0.25)


def play(camera: Camera) -> None:
    for label in ("Rob", "Rogue", "Start"):
        camera.click_button(label)
    camera.command("sneak scullery")
    camera.hover((420, 300))
    camera.go(camera.spot("study"), 1)
    camera.film(0.5)
    camera.go(camera.spot("desk_drawer"))
    camera.point_at(camera.row_spot("bash desk_drawer"), 1.5)
    camera.go(camera.row_spot("lockpick desk_drawer"), 1)
    camera.go(camera.spot("correspondence"))
    camera.go(camera.row_spot("take correspondence"))
    camera.film(2)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HEIST_HOME=home)
        app = App(Settings(), SIZE)
        app.show(Title(app, SEED))
        camera = Camera(app)
        play(camera)
        app.close()
    # One palette for every frame, so that what stands still is stored once.
    samples = camera.frames[:: len(camera.frames) // 6]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, number * SIZE[1]))
    palette = strip.quantize(255, kmeans=2)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in camera.frames)
    first.save(OUT, save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, loop=0)
    print(f"{OUT.name}: {len(camera.frames)} frames, {OUT.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
