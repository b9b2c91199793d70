"""What every screen with a stage shares: typing, the story, dragging and zooming."""

from __future__ import annotations

from collections.abc import Callable

import pygame

from game.core.command import Command
from game.gui import keys
from game.gui.app import App
from game.gui.requests import ToTitle
from game.gui.screens.screen import Screen
from game.gui.stage.performer import Performer
from game.gui.stage.stage import Stage
from game.gui.widgets.panels import Panels
from game.saves.format import Line
from game.text.console import Console, Reply

ECHOED = 200
"""Characters of a typed line."""
DRAG_FROM = 6
"""Pixels that a pressed pointer must travel to be dragging, not clicking."""
MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
Pixel = tuple[int, int]


def submit_typed(
    app: App, console: Console, line: str, vet: Callable[[Command], bool] | None = None
) -> Reply | None:
    """Echoes the line in the story, and answers it. None if it quit to the title screen."""
    assert console.seat
    console.seat.story.append(Line(f"> {line[:ECHOED]}", "command"))
    reply = console.submit(line, vet)
    if reply.quits:
        app.ask(ToTitle())
    return None if reply.quits else reply


class Playing(Screen):
    """A mode fills in `on_key`, `on_hover` and `on_click`, and gets the rest."""

    animated = heavy = True
    stage: Stage
    director: Performer
    panels: Panels
    pointer: Pixel | None = None
    """None while the keyboard is in use."""
    _pressed_at: Pixel | None = None
    _dragging = False

    def on_key(self, event: pygame.Event) -> None:
        raise NotImplementedError

    def on_hover(self, at: Pixel) -> None:
        raise NotImplementedError

    def on_click(self, at: Pixel, button: int) -> None:
        raise NotImplementedError

    def takes(self, event: pygame.Event, at: Pixel) -> bool:
        """A chance for something that floats over the stage to have a mouse event first."""
        return False

    def close_menu(self) -> None:
        """The view is about to move, or typing to start."""

    @property
    def typing(self) -> bool:
        return self.panels.line.active

    def on_pause(self) -> None:
        self.close_menu()
        self.back()

    def animate(self, seconds: float) -> None:
        self.director.update(seconds)
        self.stage.update(seconds)

    def on_stage(self, at: Pixel) -> bool:
        story = self.panels.rect("story")
        return self.stage.camera.viewport.collidepoint(at) and not story.collidepoint(at)

    def handle(self, event: pygame.Event) -> None:
        panels, action = self.panels, keys.action(event)
        if event.type in MOUSE:
            self.pointer = getattr(event, "pos", self.pointer)
            self._mouse(event, self.pointer or (-1, -1))
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self.pointer = None
            if lines := panels.scrolls(action):
                self.close_menu()
                panels.scroll_story(lines)
            elif action == "pause":
                self.on_pause()
            elif panels.line.active:
                panels.line.handle(event)
                panels.paint_line()
            elif action in keys.LOOKS:
                self.close_menu()
                self.stage.drag(-keys.look(event) * self.app.unit)
            elif action == "zoom":
                self.close_menu()
                self.stage.camera.cycle_zoom()
            elif action == "back" and panels.story_open:
                panels.shut_story()
            elif (opening := keys.opening(event)) is not None:
                self.close_menu()
                panels.set_typing(True, opening)
            elif event.type == pygame.KEYDOWN:
                self.on_key(event)

    def _mouse(self, event: pygame.Event, at: Pixel) -> None:
        if event.type == pygame.MOUSEBUTTONUP:
            pressed_at, self._pressed_at = self._pressed_at, None
            if pressed_at and not self._dragging:
                self._click(pressed_at, event.button)
        elif event.type == pygame.MOUSEMOTION and self._pressed_at:
            moved = pygame.Vector2(at).distance_to(self._pressed_at) > DRAG_FROM
            self._dragging = self._dragging or (moved and self.on_stage(self._pressed_at))
            if self._dragging:
                self.close_menu()
                self.stage.drag(event.rel)
        elif self.takes(event, at):
            self._pressed_at = None
        elif event.type == pygame.MOUSEMOTION:
            self.on_hover(at)
        elif event.type == pygame.MOUSEWHEEL and self.panels.rect("story").collidepoint(at):
            self.panels.scroll_story(event.y)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.close_menu()
            self.stage.camera.zoom_by(1 if event.y > 0 else -1)
        elif keys.clicked(event) or keys.clicked(event, pygame.BUTTON_RIGHT):
            self._pressed_at, self._dragging = at, False

    def _click(self, at: Pixel, button: int) -> None:
        panels = self.panels
        on_line = panels.rect("line").collidepoint(at)
        panels.set_typing(on_line, panels.line.text if on_line else "")
        if panels.rect("story").collidepoint(at) and not panels.story_open:
            self.close_menu()
            panels.scroll_story(1)
        elif panels.story_open and not on_line:
            panels.shut_story()
        elif on_line:
            self.close_menu()
        else:
            self.on_click(at, button)
