"""Settings, each remembered as it is changed."""

from __future__ import annotations

from functools import partial

from game.gui import colours
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button

WIDTH, PITCH, CHOICES = 720, 56, 430
SWITCH: dict[str, object] = {"Off": False, "On": True}
VOLUMES: dict[str, object] = {f"{step * 20}%" if step else "Off": step / 5 for step in range(6)}
ROWS: dict[str, tuple[str, str, dict[str, object]]] = {
    "difficulty": (
        "Difficulty",
        "Rewinds, from the next job",
        {"Easy: any": "easy", "Normal: 3": "normal", "Hard: none": "hard"},
    ),
    "hints": ("Hints", "A next step, in the side panel", SWITCH),
    "animation_speed": (
        "Animation",
        "Any key or click skips it",
        {"Slow": 0.6, "Normal": 1.0, "Fast": 2.0},
    ),
    "reduced_motion": ("Reduced motion", "No rain, walking or scrolling", SWITCH),
    "full_screen": ("Full screen", "Or press F11", SWITCH),
    "music": ("Music", "", VOLUMES),
    "effects": ("Effects and rain", "", VOLUMES),
}


class SettingsScreen(Overlay):
    def paint(self, pen: Pen) -> list[Button]:
        height = 158 + PITCH * len(ROWS)
        panel = self.panel(pen, "Settings", WIDTH, height)
        buttons = []
        for row, (field, (name, note, choices)) in enumerate(ROWS.items()):
            y, pitch = 80 + row * PITCH, CHOICES / len(choices)
            panel.text(name, 32, y + (11 if note else 19), 18, face="bold")
            panel.text(note, 32, y + 31, 13, colours.MUTED)
            for column, (label, value) in enumerate(choices.items()):
                box = (WIDTH - 26 - CHOICES + column * pitch, y, pitch - 6, 40)
                chosen = getattr(self.app.settings, field) == value
                change = partial(self._change, field, value)
                buttons.append(
                    button(panel, label, box, change, "chosen" if chosen else "plain", size=16)
                )
        done = (WIDTH / 2 - 90, height - 70, 180, 44)
        return [*buttons, button(panel, "Done", done, self.back, "primary")]

    def _change(self, field: str, value: object) -> None:
        if field == "full_screen":
            self.app.set_full_screen(bool(value))
        else:
            setattr(self.app.settings, field, value)
            self.app.keep_settings()
        self.build()
