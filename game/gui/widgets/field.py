"""A box to type a name in."""

from __future__ import annotations

from collections.abc import Callable

import pygame

from game.gui import colours, keys
from game.gui.pen import Box, Pen
from game.gui.widgets.button import Button, custom, focus_ring

LEAVES = ("choose", "back", "next", "previous", *keys.DIRECTIONS)


class Field:
    def __init__(self, text: str, prompt: str, longest: int) -> None:
        self.text, self.prompt, self.longest = text, prompt, longest
        self.editing = False

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether it took the event. Anything but typing ends the editing."""
        if event.type == pygame.TEXTINPUT:
            self.text = (self.text + "".join(filter(str.isprintable, event.text)))[: self.longest]
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self.text = self.text[:-1]
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN:
            self.editing = False
        elif keys.action(event) in LEAVES and event.key != pygame.K_SPACE:
            self.editing = False
            return keys.action(event) in ("choose", "back")
        elif keys.clicked(event):
            self.editing = False
        return event.type in (pygame.TEXTINPUT, pygame.KEYDOWN)

    def button(self, pen: Pen, box: Box, changed: Callable[[], None]) -> Button:
        def edit() -> None:
            self.editing = True
            changed()

        def paint(face: Pen, focused: bool) -> None:
            y, shown = face.height / 2 - 1, self.text[-80:]
            face.fill(colours.INK, face.whole, 5)
            if focused:
                focus_ring(face)
            while face.measure(shown, 17, "bold") > face.width - 40:
                shown = shown[1:]
            used = face.text(shown, 10, y, 17, face="bold") if shown else 0
            if self.editing:
                face.fill(colours.AMBER, (11 + used, y - 9, 1.5, 20))
            elif not shown:
                face.text(self.prompt, 10, y, 15, colours.MUTED, width=face.width - 40)
            face.icon("pencil", face.width - 15, y + 1, 15, colours.MUTED)

        field = custom(pen, self.prompt, box, edit, paint)
        field.typing = self.editing
        return field
