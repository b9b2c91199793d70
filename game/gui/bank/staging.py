"""A scene that plays out a piece at a time. It can be skipped, and reduced motion stills it."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import keys
from game.gui.app import App
from game.gui.pen import Box, Pen
from game.gui.screens.screen import Screen

FLIGHT, TURN = 0.35, 0.3
Paint = Callable[[Pen], None]


class Cue(NamedTuple):
    at: float
    face: Surface
    rect: Rect
    sound: str
    back: Surface | None
    """Lies in its place until it is turned over. Without one, it fades in."""
    dealt: tuple[float, Vector2] | None
    """When its back is dealt, and from where."""


class Staged(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cues: list[Cue] = []
        self.age = 0.0

    def build(self) -> None:
        self.cues = []
        super().build()

    def cue(
        self,
        pen: Pen,
        at: float,
        box: Box,
        paint: Paint,
        sound: str = "",
        *,
        back: Paint | None = None,
        dealt: tuple[float, Vector2] | None = None,
    ) -> None:
        """`paint` and `back` draw from the box's own corner."""

        def side(paint: Paint) -> Surface:
            sheet = Pen.blank(box[2], box[3], pen.unit)
            sheet.magnifying = pen.magnifying
            paint(sheet)
            return sheet.surface

        self.cues.append(Cue(at, side(paint), pen.rect(box), sound, back and side(back), dealt))

    @property
    def now(self) -> float:
        return math.inf if self.app.settings.reduced_motion else self.age

    @property
    def playing(self) -> bool:
        return any(self.now < cue.at + TURN for cue in self.cues)

    @property
    def busy(self) -> bool:
        return self.playing

    @property
    def hurriable(self) -> bool:
        return self.busy

    def hurry(self) -> None:
        self.age = math.inf

    def update(self, seconds: float) -> None:
        before, playing = self.age, self.playing
        self.age += seconds * self.app.settings.animation_speed
        due = [cue.sound for cue in self.cues if cue.sound and before <= cue.at < self.age]
        if self.app.settings.reduced_motion and self.age != math.inf:
            self.age, due = math.inf, [cue.sound for cue in self.cues if cue.sound]
        for sound in due[-1:]:
            self.app.audio.play(sound)
        if playing and not self.playing:
            self.app.gate.appeared()

    def handle(self, event: pygame.Event) -> None:
        if self.playing and (keys.clicked(event) or keys.action(event) in ("choose", "back")):
            self.hurry()
        else:
            super().handle(event)

    def draw(self, surface: Surface) -> None:
        surface.blit(self.sheet)
        self.draw_moving(surface)
        for cue in self.cues:
            _draw_cue(surface, cue, self.now)
        if not self.playing:
            self.draw_buttons(surface)

    def draw_moving(self, surface: Surface) -> None:
        """Whatever moves behind the cues."""


def _draw_cue(surface: Surface, cue: Cue, now: float) -> None:
    done = min(1, (now - cue.at) / TURN)
    if done == 1:
        surface.blit(cue.face, cue.rect)
    elif cue.back is None:
        if done > 0:
            cue.face.set_alpha(round(255 * done))
            surface.blit(cue.face, cue.rect.move(0, 12 * (1 - done)))
            cue.face.set_alpha(255)
    elif done > 0:
        edge_on = (max(1, round(cue.rect.width * abs(1 - 2 * done))), cue.rect.height)
        turning = pygame.transform.scale(cue.face if done > 0.5 else cue.back, edge_on)
        surface.blit(turning, turning.get_rect(center=cue.rect.center))
    elif cue.dealt and (flown := (now - cue.dealt[0]) / FLIGHT) < 1:
        if flown > 0:
            small = pygame.transform.scale_by(cue.back, 0.2 + 0.8 * flown)
            surface.blit(small, small.get_rect(center=cue.dealt[1].lerp(cue.rect.center, flown)))
    else:
        surface.blit(cue.back, cue.rect)
