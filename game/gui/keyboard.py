"""Turns what a keyboard really sends, under any layout and modifiers, into plain presses."""

from __future__ import annotations

import contextlib
import sys

import pygame
from pygame import Event

from game.gui import keys

SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
WITHOUT_NUM_LOCK = {
    pygame.KSCAN_KP_1: pygame.K_END,
    pygame.KSCAN_KP_2: pygame.K_DOWN,
    pygame.KSCAN_KP_3: pygame.K_PAGEDOWN,
    pygame.KSCAN_KP_4: pygame.K_LEFT,
    pygame.KSCAN_KP_5: pygame.K_CLEAR,
    pygame.KSCAN_KP_6: pygame.K_RIGHT,
    pygame.KSCAN_KP_7: pygame.K_HOME,
    pygame.KSCAN_KP_8: pygame.K_UP,
    pygame.KSCAN_KP_9: pygame.K_PAGEUP,
}
HAS_NUM_LOCK = sys.platform != "darwin"


class Keyboard:
    def __init__(self) -> None:
        self._down: set[int] = set()
        self._text_instead: str | None = None
        """For the text that follows the last press, if that is not what the press meant."""

    def read(self, event: Event, *, typing: bool, binding: bool) -> Event | None:
        """What a screen should see of an event, if anything. `binding` wants keys as they are."""
        if event.type == pygame.KEYDOWN and event.key + event.scancode:
            return self._press(event, typing=typing, binding=binding)
        if event.type == pygame.TEXTINPUT and self._text_instead is not None:
            text, self._text_instead = self._text_instead, None
            return Event(pygame.TEXTINPUT, text=text) if text else None
        if event.type == pygame.KEYUP:
            self._down.discard(event.scancode or event.key)
            self._text_instead = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
        return event

    def _press(self, event: Event, *, typing: bool, binding: bool) -> Event | None:
        key, scancode, mod = event.key, event.scancode, event.mod
        again, self._text_instead = (scancode or key) in self._down, None
        self._down.add(scancode or key)
        if HAS_NUM_LOCK and scancode in WITHOUT_NUM_LOCK and not mod & pygame.KMOD_NUM:
            key, scancode = WITHOUT_NUM_LOCK[scancode], 0
        elif not binding and (latin := _letter_in_its_place(key, scancode)):
            key, self._text_instead = latin, None if typing else chr(latin)
        if typing and not again and _pastes(key, mod):
            return Event(pygame.TEXTINPUT, text=_clipboard())
        if mod & SHORTCUT and key != pygame.K_BACKSPACE:
            # While typing, Option and AltGr make letters.
            self._text_instead = None if typing else ""
            alt_enter = key in (pygame.K_RETURN, pygame.K_KP_ENTER) and mod & pygame.KMOD_ALT
            return keys.press_of("full_screen") if alt_enter and not again else None
        press = Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, again=again)
        # The repeats of a key that chooses are dropped. They pile up while a screen loads.
        return press if not again or key == pygame.K_BACKSPACE or keys.may_repeat(press) else None


def _letter_in_its_place(key: int, scancode: int) -> int | None:
    """On a layout of another script, the QWERTY letter, unless the key is itself bound."""
    place = scancode - pygame.KSCAN_A
    foreign = not 0 < key < 128 and not keys.is_bound(key)
    return pygame.K_a + place if foreign and 0 <= place < 26 else None


def _pastes(key: int, mod: int) -> bool:
    command = mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not mod & pygame.KMOD_ALT
    return bool(
        command if key == pygame.K_v else key == pygame.K_INSERT and mod & pygame.KMOD_SHIFT
    )


def _clipboard() -> str:
    """As one line, so that pasting never plays a move."""
    with contextlib.suppress(pygame.error, ValueError):
        return "".join(filter(str.isprintable, " ".join(pygame.scrap.get_text().split())))
    return ""
