"""A line to type commands on, with history and completion."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile

import pygame

from game.core.limits import LINE_CHARACTERS
from game.gui import colours, keys, text_size
from game.gui.pen import Box, Pen


class CommandLine:
    def __init__(self, complete: Callable[[str], list[str]], submit: Callable[[str], None]) -> None:
        self.complete, self.submit = complete, submit
        self.active = False
        self.text = ""
        self._history: list[str] = []
        self._recalled = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.text = (self.text + event.text)[: LINE_CHARACTERS + 1]
        elif event.type != pygame.KEYDOWN:
            return
        elif keys.action(event) == "back":
            self.active, self.text = False, ""
        elif event.key == pygame.K_BACKSPACE:
            by_word = event.mod & pygame.KMOD_CTRL
            self.text = self.text.rstrip().rpartition(" ")[0] if by_word else self.text[:-1]
        elif event.key in (pygame.K_TAB, pygame.K_RIGHT):
            self._fill_in()
        elif event.key in (pygame.K_UP, pygame.K_DOWN):
            self._recall(1 if event.key == pygame.K_UP else -1)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.text.strip():
            line, self.text, self._recalled = self.text, "", 0
            self._history.append(line)
            self.submit(line)

    def _fill_in(self) -> None:
        if matches := self.complete(self.text):
            alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*matches, strict=False))
            shared = "".join(letters[0] for letters in alike)
            self.text = shared if len(shared) > len(self.text) else matches[0]

    def _recall(self, step: int) -> None:
        self._recalled = max(0, min(len(self._history), self._recalled + step))
        self.text = self._history[-self._recalled] if self._recalled else ""

    def paint(self, pen: Pen, box: Box) -> None:
        x, y, width, height = box
        pen.fill(colours.INK, box, 5)
        pen.frame(colours.CREAM if self.active else colours.SLATE, box, 1 + self.active, 5)
        pen.icon("chevron_right", x + 14, y + height / 2, 18, colours.AMBER)
        x, y, room = x + 26, y + height / 2 - 1, width - 36
        if not self.active:
            key = keys.bound_to("type")
            prompt = f"Type a command ({key})"
            prompt = prompt if pen.measure(prompt, 15) <= room else f"Type ({key})"
            pen.text(prompt, x, y, 15, colours.MUTED, width=room)
            return
        shown, size = self.text[-80:], 15 * text_size.scale()
        while pen.measure(shown, size) > room:
            shown = shown[1:]
        used = pen.text(shown, x, y, size) if shown else 0
        guess = next(iter(self.complete(self.text)), "") if self.text else "Esc to stop typing"
        if guess.startswith(self.text) and room - used > 20:
            pen.text(
                guess[len(self.text) :], x + used + 2, y, size, colours.MUTED, width=room - used
            )
        pen.fill(colours.AMBER, (x + used, y - 8, 1.5, 18))
