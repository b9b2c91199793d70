"""Settings, each remembered as it is changed."""

from __future__ import annotations

from functools import partial

from game.gui import colours, keys, text_size, window_size
from game.gui.pen import Pen
from game.gui.screens.controls import ControlsScreen
from game.gui.screens.screen import Overlay
from game.gui.tables import table
from game.gui.widgets.button import Button, button, tab_row

WIDTH, HEIGHT, TOP, PITCH, CHOICES = 760, 450, 140, 56, 460
ACROSS = 3
"""Of the window's sizes, whose labels are long."""
PAGES = table("settings", "pages", list[tuple[str, str, str, str]])
CHOICE_SETS = table("settings", "choices", dict[str, object])


class SettingsScreen(Overlay):
    page = "Play"

    def paint(self, pen: Pen) -> list[Button]:
        panel = self.panel(pen, "Settings", WIDTH, HEIGHT)
        buttons = tab_row(panel, WIDTH, {page: page for page in PAGES}, self.page, self._turn_to)
        panel.fill(colours.OLD_BRASS, (32, 125, WIDTH - 64, 1))
        for n, row in enumerate(PAGES[self.page]):
            buttons += self._row(panel.at(0, TOP + n * PITCH), *row)
        controls, y = partial(self.app.push, ControlsScreen(self.app)), HEIGHT - 70
        return [
            *buttons,
            button(panel, "Controls", (32, y, 180, 44), controls, icon="keyboard"),
            button(panel, "Done", (WIDTH - 212, y, 180, 44), self.back, "primary"),
        ]

    def _row(self, pen: Pen, field: str, name: str, note: str, choice_set: str) -> list[Button]:
        pen.text(name, 32, 11 if note else 19, 18, face="bold")
        note = note.format(full_screen_key=keys.bound_to("full_screen"))
        pen.text(note, 32, 31, 14, colours.MUTED)
        choices = CHOICE_SETS[choice_set]
        across, now = len(choices), getattr(self.app.settings, field)
        if field == "window":
            choices = {f"{w} × {h}": (w, h) for w, h in window_size.presets(self.app.desktop)}
            across, now = ACROSS, not self.app.settings.full_screen and self.app.window.size
        pitch = CHOICES / across
        return [
            button(
                pen,
                label,
                (WIDTH - 26 - CHOICES + n % across * pitch, n // across * 46, pitch - 6, 40),
                partial(self._change, field, value),
                "chosen" if value == now else "plain",
                icon="check" if value == now else "",
                size=16,
            )
            for n, (label, value) in enumerate(choices.items())
        ]

    def turn(self, by: int) -> bool:
        pages = list(PAGES)
        self._turn_to(pages[(pages.index(self.page) + by) % len(pages)])
        return True

    def _turn_to(self, page: str) -> None:
        self.page, self.focus = page, list(PAGES).index(page)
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
