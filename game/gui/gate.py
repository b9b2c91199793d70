"""The one rule for input that reaches a screen which has just changed: it must be meant for it.

So nothing is chosen by the second half of a double click, by more taps of whatever was hurrying
an animation, or in the instant after a screen appears by itself.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import pygame
from pygame import Event, Vector2

from game.gui import keys

DOUBLE_CLICK_SECONDS = 0.4
GESTURE_SECONDS = 0.65
"""From the first click of a double or triple click to its last."""
HURRY_SECONDS = 0.7
"""The longest gap between taps that are all hurrying."""
REACTION_SECONDS = 0.35
DRIFT = 12
"""Pixels that the pointer may move within one gesture."""
POINTER_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


class Press(NamedTuple):
    source: object
    at: Vector2
    time: float
    hurrying: bool


class Gate:
    def __init__(self) -> None:
        self._now = 0.0
        """Frames count for 0.1 s at most, so a slow load does not part a double click."""
        self._last: Press | None = None
        self._appeared = self._began = -math.inf
        self._pressed_on: object = None

    def age(self, seconds: float) -> None:
        self._now += seconds

    def appeared(self) -> None:
        """Something to choose from has come up by itself."""
        self._appeared = self._now

    def admits(self, event: Event, screen: object, *, hurriable: bool, repeats: bool) -> bool:
        """`repeats` is whether the pointer is on a button that is meant to be clicked quickly."""
        if event.type == pygame.MOUSEBUTTONUP:
            return screen is self._pressed_on
        click = event.type == pygame.MOUSEBUTTONDOWN and event.button in POINTER_BUTTONS
        if not (click or keys.chooses(event)):
            return True
        source = ("mouse", event.button) if click else (keys.action(event), keys.digit(event))
        at, last = Vector2(event.pos if click else (0, 0)), self._last
        again = last and last.source == source and last.at.distance_to(at) <= DRIFT
        gap = self._now - last.time if last and again else math.inf
        still_hurrying = bool(last and last.hurrying) and gap < HURRY_SECONDS
        too_soon = self._now - self._appeared < REACTION_SECONDS
        # Someone who clicks on and on means more than one move, so a gesture ends in time.
        in_gesture = gap < DOUBLE_CLICK_SECONDS and self._now - self._began < GESTURE_SECONDS
        doubled = click and in_gesture and not repeats
        hurries = hurriable and (click or keys.action(event) in ("choose", "back"))
        self._last = Press(source, at, self._now, hurries or still_hurrying or too_soon)
        admitted = not (still_hurrying or too_soon or doubled)
        if click:
            self._began = self._now if admitted else self._began
            self._pressed_on = screen if admitted else None
        return admitted
