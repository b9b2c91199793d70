"""Settings, each remembered as it is changed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.gui import colours, keys, text_size, window_size
from game.gui.pen import Pen
from game.gui.screens.controls import ControlsScreen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button, tab_row

WIDTH, HEIGHT, TOP, PITCH, CHOICES = 760, 450, 140, 56, 460
ACROSS = 3
"""Of the window's sizes, whose labels are long."""
SWITCH = {"Off": False, "On": True}
VOLUMES = {f"{step * 20}%" if step else "Off": step / 5 for step in range(6)}
REWINDS = {"Easy: any": "easy", "Normal: 3": "normal", "Hard: none": "hard"}
SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 2.0}
TEXT_SIZES = {step.capitalize(): step for step in text_size.SCALES}


class SettingRow(NamedTuple):
    field: str
    name: str
    note: str
    choices: Mapping[str, object]


class SettingsScreen(Overlay):
    page = "Play"

    def _pages(self) -> dict[str, list[SettingRow]]:
        sizes = {f"{w} × {h}": (w, h) for w, h in window_size.presets(self.app.desktop)}
        return {
            "Play": [
                SettingRow("difficulty", "Difficulty", "Rewinds, from the next job", REWINDS),
                SettingRow("hints", "Hints", "A next step, in the side panel", SWITCH),
                SettingRow("animation_speed", "Animation", "Any key or click skips it", SPEEDS),
                SettingRow(
                    "reduced_motion", "Reduced motion", "No rain, walking or scrolling", SWITCH
                ),
            ],
            "Display": [
                SettingRow("text_size", "Text size", "Story, hints, menus and cards", TEXT_SIZES),
                SettingRow(
                    "full_screen", "Full screen", f"Or press {keys.bound_to('full_screen')}", SWITCH
                ),
                SettingRow("window", "Window", "Or drag its edge", sizes),
            ],
            "Sound": [
                SettingRow("music", "Music", "", VOLUMES),
                SettingRow("effects", "Effects", "Steps, locks and dice", VOLUMES),
                SettingRow("ambience", "Ambience", "Rain, streets and rooms", VOLUMES),
            ],
        }

    def paint(self, pen: Pen) -> list[Button]:
        panel, pages = self.panel(pen, "Settings", WIDTH, HEIGHT), self._pages()
        buttons = tab_row(panel, WIDTH, {page: page for page in pages}, self.page, self._turn_to)
        panel.fill(colours.OLD_BRASS, (32, 125, WIDTH - 64, 1))
        for n, row in enumerate(pages[self.page]):
            buttons += self._row(panel.at(0, TOP + n * PITCH), row)
        controls, y = partial(self.app.push, ControlsScreen(self.app)), HEIGHT - 70
        return [
            *buttons,
            button(panel, "Controls", (32, y, 180, 44), controls, icon="keyboard"),
            button(panel, "Done", (WIDTH - 212, y, 180, 44), self.back, "primary"),
        ]

    def _row(self, pen: Pen, row: SettingRow) -> list[Button]:
        pen.text(row.name, 32, 11 if row.note else 19, 18, face="bold")
        pen.text(row.note, 32, 31, 14, colours.MUTED)
        across, now = len(row.choices), getattr(self.app.settings, row.field)
        if row.field == "window":
            across, now = ACROSS, not self.app.settings.full_screen and self.app.window.size
        pitch = CHOICES / across
        return [
            button(
                pen,
                label,
                (WIDTH - 26 - CHOICES + n % across * pitch, n // across * 46, pitch - 6, 40),
                partial(self._change, row.field, value),
                "chosen" if value == now else "plain",
                icon="check" if value == now else "",
                size=16,
            )
            for n, (label, value) in enumerate(row.choices.items())
        ]

    def turn(self, by: int) -> bool:
        pages = list(self._pages())
        self._turn_to(pages[(pages.index(self.page) + by) % len(pages)])
        return True

    def _turn_to(self, page: str) -> None:
        self.page, self.focus = page, list(self._pages()).index(page)
        self.build()

    def _change(self, field: str, value: object) -> None:
        if field == "full_screen":
            self.app.set_full_screen(bool(value))
        elif isinstance(value, tuple):
            self.app.set_window(value)
        else:
            setattr(self.app.settings, field, value)
            self.app.keep_settings()
        if field == "text_size":
            text_size.choose(self.app.settings.text_size)
            self.app.rebuild()
        self.build()
