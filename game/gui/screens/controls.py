"""Choosing a key for each action."""

from __future__ import annotations

from functools import partial

import pygame

from game.content.data import read_toml
from game.core.files import asset
from game.gui import colours, keys
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, Style, button

WIDTH, HEIGHT, COLUMN, PITCH, KEY = 900, 560, 286, 37, 104
GROUPS = read_toml(asset("data", "controls.toml"), dict[str, dict[str, str]])
NAMES = {action: name for group in GROUPS.values() for action, name in group.items()}
ADVICE = "Choose an action, then press its new key. Esc always goes back."


class ControlsScreen(Overlay):
    _waiting = ""
    """The action that the next key is for."""
    _swapped = ""
    _news = ""

    @property
    def wants_any_key(self) -> bool:
        return bool(self._waiting)

    def paint(self, pen: Pen) -> list[Button]:
        panel, buttons = self.panel(pen, "Controls", WIDTH, HEIGHT), []
        for column, (heading, group) in enumerate(GROUPS.items()):
            x = 32 + column * COLUMN
            panel.heading(heading, x, 82, COLUMN - 22)
            for row, action in enumerate(group):
                buttons.append(self._row(panel.at(x, 100 + row * PITCH), action))
        news, colour = self._news or ADVICE, colours.AMBER if self._news else colours.MUTED
        panel.text(news, WIDTH / 2, HEIGHT - 100, 17, colour, anchor="center", width=WIDTH - 40)
        return [
            *buttons,
            button(panel, "Reset to defaults", (32, HEIGHT - 70, 200, 44), self._reset),
            button(panel, "Done", (WIDTH - 212, HEIGHT - 70, 180, 44), self.back, "primary"),
        ]

    def _row(self, pen: Pen, action: str) -> Button:
        swapped, waiting = action == self._swapped, action == self._waiting
        pen.text(NAMES[action], 0, 15, 17, colours.AMBER if swapped else colours.CREAM)
        style: Style = "chosen" if waiting else "primary" if swapped else "plain"
        key = button(
            pen,
            "Press a key" if waiting else keys.bound_to(action),
            (COLUMN - 22 - KEY, 0, KEY, PITCH - 5),
            partial(self._tell, f"Press a key for {NAMES[action]}, or Esc to leave it.", action),
            style,
            icon="swap_horizontal" if swapped else "",
            size=15,
        )
        key.label = NAMES[action]
        return key

    def _tell(self, news: str, waiting: str = "", swapped: str = "") -> None:
        self._news, self._waiting, self._swapped = news, waiting, swapped
        self.build()

    def handle(self, event: pygame.Event) -> None:
        if not self._waiting:
            super().handle(event)
        elif event.type == pygame.MOUSEBUTTONDOWN or keys.action(event) == "back":
            self._tell("")
        elif event.type == pygame.KEYDOWN and event.key and not keys.repeated(event):
            self._take(event.key, event.scancode)

    def _take(self, key: int, scancode: int) -> None:
        action, label = self._waiting, keys.label(key)
        if reason := keys.kept_for(key, scancode):
            self.app.audio.play("refuse")
            self._tell(f"{label} {reason}. Press another key, or Esc to leave it.", action)
            return
        news, other = f"{NAMES[action]} is now {label}.", keys.rebind(action, key)
        if other:
            news += f" {NAMES[other]} had that key, and is now {keys.bound_to(other)}."
        self._keep()
        self._tell(news, swapped=other)

    def _reset(self) -> None:
        keys.bind({})
        self._keep()
        self._tell("Every key is back to its default.")

    def _keep(self) -> None:
        self.app.settings.keys = keys.changed()
        self.app.keep_settings()
        self.app.rebuild()
