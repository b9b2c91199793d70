"""A screen with boxes to type in, which may be repainted at any moment."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import pygame

from game.gui import keys
from game.gui.screens.screen import Screen
from game.gui.widgets.field import Field

ENTERS = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Form(Screen):
    @property
    def fields(self) -> Mapping[Field, Callable[[], object] | None]:
        """Each, with what Enter does in it."""
        return {}

    def handle(self, event: pygame.Event) -> None:
        field = next((field for field in self.fields if field.editing), None)
        typed = event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)
        if field is None or not (typed or keys.clicked(event)):
            super().handle(event)
            return
        if event.type == pygame.KEYDOWN and event.key in ENTERS:
            field.editing, taken = False, True
            if entered := self.fields[field]:
                entered()
        else:
            taken = field.handle(event)
        if not field.editing:
            self.left(field)
        if self.app.screen is self:
            self.refresh()
        if not taken:
            super().handle(event)

    def left(self, field: Field) -> None:
        """The typing in it has ended."""

    def build(self) -> None:
        super().build()
        self.focus = next((n for n, one in enumerate(self.buttons) if one.typing), self.focus)

    def refresh(self) -> None:
        """Paints afresh. The focus stays on its button, or goes to the nearest if that has gone."""
        was = self.buttons[self.focus]
        self.build()
        if self.buttons[self.focus].typing:
            return

        def distance(index: int) -> tuple[bool, float]:
            one = self.buttons[index]
            return one.label != was.label, pygame.Vector2(one.rect.center).distance_to(
                was.rect.center
            )

        self.focus = min(range(len(self.buttons)), key=distance)
        if self.buttons[self.focus].label != was.label:
            self.app.gate.appeared()
