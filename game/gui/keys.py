"""What the keys mean. Letters go by what is printed on them, digits by where they are."""

from __future__ import annotations

import pygame

ACTIONS = {
    pygame.K_RETURN: "choose",
    pygame.K_KP_ENTER: "choose",
    pygame.K_SPACE: "choose",
    pygame.K_ESCAPE: "back",
    pygame.K_TAB: "next",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_PAGEUP: "older",
    pygame.K_PAGEDOWN: "newer",
    pygame.K_F1: "help",
    pygame.K_F2: "overlay",
    pygame.K_F11: "full_screen",
    pygame.K_g: "go",
    pygame.K_h: "hide",
    pygame.K_w: "wait",
    pygame.K_m: "more",
    pygame.K_r: "rewind",
    pygame.K_o: "out",
    pygame.K_z: "zoom",
}
OPENS_COMMAND_LINE = ("t", "T", "/")
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


REPEATS = (
    *(key for key, meant in ACTIONS.items() if meant in (*DIRECTIONS, "next", "older", "newer")),
    pygame.K_BACKSPACE,
)


class Held:
    """Drops the repeats of a key that chooses. They pile up while a screen loads."""

    def __init__(self) -> None:
        self._down: set[int] = set()

    def passes(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key not in REPEATS:
            fresh = event.key not in self._down
            self._down.add(event.key)
            return fresh
        if event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
        return True


def action(event: pygame.Event) -> str:
    if event.type != pygame.KEYDOWN:
        return ""
    meant = ACTIONS.get(event.key, "")
    return "previous" if meant == "next" and event.mod & pygame.KMOD_SHIFT else meant


def key_for(wanted: str) -> str:
    return next(pygame.key.name(key).upper() for key, meant in ACTIONS.items() if meant == wanted)


def digit(event: pygame.Event) -> int | None:
    """1 to 9. On AZERTY the top row needs no shift."""
    if event.type == pygame.KEYDOWN:
        for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
            if 0 <= event.scancode - first < 9:
                return int(event.scancode - first + 1)
    return None


def clicked(event: pygame.Event, button: int = pygame.BUTTON_LEFT) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == button
