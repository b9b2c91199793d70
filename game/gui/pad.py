"""Turns gamepads into the same actions as the keys, so that no screen knows of them."""

from __future__ import annotations

import contextlib
from collections import defaultdict

import pygame
from pygame import Event, Vector2
from pygame._sdl2 import controller

from game.gui import keys
from game.gui.tables import table


def _by_number(name: str) -> dict[int, tuple[str, str]]:
    """The action and the label of each control."""
    return {getattr(pygame, id): row for id, row in table("input", name, tuple[str, str]).items()}


BUTTONS, TRIGGERS = _by_number("pad_buttons"), _by_number("pad_triggers")
LABELS = dict([*BUTTONS.values(), *TRIGGERS.values()])
LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
PRESSED, RELEASED = 0.6, 0.35
"""Shares of an axis's travel. The gap keeps a trembling thumb from pressing twice."""
FIRST_REPEAT, REPEAT = 0.4, 0.12
LOOK_PER_SECOND = 700
# SDL reports every pad a second time, as a bare joystick.
ECHOES = (pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)


class Pads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._axes: defaultdict[int, float] = defaultdict(float)
        self._pulled: set[int] = set()
        self._leaning = self._repeating = ""
        self._repeat_in = 0.0
        keys.show_instead({})

    def start(self) -> None:
        """Pads that are already plugged in then announce themselves, as later ones do."""
        with contextlib.suppress(pygame.error):
            controller.init()

    def close(self) -> None:
        self._open.clear()
        controller.quit()

    @property
    def held(self) -> bool:
        """Actions are coming, with no event to wake the loop."""
        return bool(self._repeating) or self._stick(RIGHT_STICK).length() > RELEASED

    def translate(self, events: list[Event], seconds: float) -> list[Event]:
        """Other devices' events pass through, in order."""
        self._repeat_in -= seconds
        return [*(made for event in events for made in self._read(event)), *self._holding(seconds)]

    def _read(self, event: Event) -> list[Event]:
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return self._press(BUTTONS[event.button][0]) if event.button in BUTTONS else []
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value / 32767
            return self._pull(event.axis) if event.axis in TRIGGERS else self._lean()
        if event.type == pygame.CONTROLLERBUTTONUP:
            self._release(BUTTONS.get(event.button, ("", ""))[0])
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            # It may be gone again already.
            with contextlib.suppress(pygame.error, IndexError):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            self._let_go()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._let_go()
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            keys.show_instead({})
        return [] if event.type in ECHOES else [event]

    def _press(self, action: str) -> list[Event]:
        keys.show_instead(LABELS)
        # Any other button ends a repeat, which would otherwise run on into the next screen.
        self._repeating = action if action in keys.DIRECTIONS else ""
        self._repeat_in = FIRST_REPEAT
        return [keys.press_of(action)]

    def _release(self, action: str) -> None:
        if action == self._repeating:
            self._repeating = ""

    def _let_go(self) -> None:
        self._axes.clear()
        self._pulled.clear()
        self._leaning = self._repeating = ""
        keys.show_instead({})

    def _pull(self, trigger: int) -> list[Event]:
        if self._axes[trigger] < RELEASED:
            self._pulled.discard(trigger)
        elif self._axes[trigger] > PRESSED and trigger not in self._pulled:
            self._pulled.add(trigger)
            return self._press(TRIGGERS[trigger][0])
        return []

    def _stick(self, axes: tuple[int, int]) -> Vector2:
        return Vector2(self._axes[axes[0]], self._axes[axes[1]])

    def _lean(self) -> list[Event]:
        along = {name: self._stick(LEFT_STICK).dot(way) for name, way in keys.DIRECTIONS.items()}
        if self._leaning and along[self._leaning] > RELEASED:
            return []
        self._release(self._leaning)
        most = max(along, key=along.__getitem__)
        self._leaning = most if along[most] > PRESSED else ""
        return self._press(most) if self._leaning else []

    def _holding(self, seconds: float) -> list[Event]:
        made, look = [], self._stick(RIGHT_STICK)
        if self._repeating and self._repeat_in <= 0:
            self._repeat_in = REPEAT
            made.append(keys.press_of(self._repeating, again=True))
        if look.length() > RELEASED:
            made += [
                keys.press_of(action, stride=look.dot(way) * LOOK_PER_SECOND * seconds)
                for action, way in keys.LOOKS.items()
                if look.dot(way) > 0
            ]
        return made
