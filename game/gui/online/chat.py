"""What has been said at the table, a box to say more in, and a few ready phrases."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.gui import colours, keys, text_size
from game.gui.online.visit import Visit
from game.gui.online.words import say
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.button import Button, button
from game.online.requests import Chat

PHRASES = table("online", "phrases", list[str])
ACROSS, ROW, SIZE = 3, 36, 15


class ChatPane:
    def __init__(self, visit: Visit, repaint: Callable[[], None]) -> None:
        self.visit, self.repaint = visit, repaint
        self.field, self.field.editing = visit.draft, False
        self.back = 0
        """How many lines it is scrolled."""

    def enter(self) -> None:
        """Enter on an empty box ends the typing."""
        if words := self.field.text.strip():
            self.field.text, self.field.editing = "", True
            self._say(words)

    def _say(self, words: str) -> None:
        self.back = 0
        self.visit.sitting.ask(Chat(words))

    def scrolls(self, event: pygame.Event) -> bool:
        """Returns whether it took the event."""
        lines = {"older": 3, "newer": -3}.get(keys.action(event), 0)
        if lines := event.y if event.type == pygame.MOUSEWHEEL else lines:
            self.back = max(0, min(self.back + lines, len(self.visit.talk) - 1))
            self.repaint()
        return bool(lines)

    def paint(self, pen: Pen, width: float, height: float) -> list[Button]:
        phrases = PHRASES["game" if self.visit.game else "lobby"]
        top = height - ROW * -(-len(phrases) // ACROSS) + 4
        self._paint_log(pen, FRect(0, 0, width, top - 50))
        buttons = [self.field.button(pen, (0, top - 44, width, 38), self.repaint)]
        pitch = (width + 4) / ACROSS
        for number, words in enumerate(phrases):
            box = (number % ACROSS * pitch, top + number // ACROSS * ROW, pitch - 4, ROW - 4)
            buttons.append(button(pen, words, box, partial(self._say, words), size=14))
        return buttons

    def _paint_log(self, pen: Pen, box: FRect) -> None:
        pen.plate(colours.mix(colours.INK, colours.RAISED, 0.4), colours.SLATE, box, 1, 5)
        talk, width = self.visit.talk, box.width - 20
        if not talk:
            pen.text(say("no_chat_yet"), 10, box.bottom - 18, SIZE, colours.MUTED, width=width)
        y, size = box.bottom - 6, SIZE if pen.magnifying else SIZE * text_size.scale()
        for one in reversed(talk[: len(talk) - self.back]):
            ink = colours.ON_DARK[one.line.tone]
            words = pen.wrapped(one.line.text, width, size, ink)
            if words.height / pen.unit > box.height - 10:
                words = pen.wrapped(one.line.text, width, text_size.FLOOR, ink)
            if (y := y - words.height / pen.unit - 2) < 2:
                break
            pen.place(words, 10, y, "topleft")
