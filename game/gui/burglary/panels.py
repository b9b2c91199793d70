"""Everything around the stage. Each panel is painted when it changes, and copied each frame."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface, Vector2

from game.gui import colours, keys
from game.gui.burglary import side_panel, top_bar
from game.gui.burglary.house import Stage
from game.gui.burglary.side_panel import SidePanel
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.gui.widgets.command_line import CommandLine
from game.gui.widgets.story import story_panel
from game.play.session import UNLIMITED, Session
from game.rules.burglary.forecast import Forecast

STORY, STORY_OPEN, ACTIONS = 92, 400, 46
BUTTONS = {
    "go": ("Go to", "map_marker", 94),
    "hide": ("Hide", "incognito", 90),
    "wait": ("Wait", "timer_sand", 90),
    "more": ("More", "dots_horizontal", 94),
    "rewind": ("Rewind", "undo_variant", 124),
    "out": ("Get out", "exit_run", 110),
}


class Panels:
    def __init__(self, session: Session, stage: Stage, line: CommandLine) -> None:
        self.session, self.line = session, line
        self.side = SidePanel(session, stage)
        self.story_open = False
        self.story_back = 0
        self.story_fresh = 0
        self._painted: dict[str, tuple[Surface, Rect]] = {}

    def lay_out(self, pen: Pen, act: Callable[[str], None]) -> dict[str, Button]:
        self.pen, self.width = pen, pen.width - side_panel.WIDTH
        below = pen.height - ACTIONS
        self.viewport = pen.rect((0, top_bar.HEIGHT, self.width, below - STORY - top_bar.HEIGHT))
        session, buttons, x = self.session, {}, 8.0
        for action, (label, icon, width) in BUTTONS.items():
            if action == "rewind" and session.rewinds != UNLIMITED:
                label += f" {session.rewinds}"
            grey = (
                session.rewind_blocked
                if action == "rewind"
                else action == "out" and not session.exits()
            )
            urgent = action == "out" and session.view.phase == "escape"
            buttons[action] = button(
                pen,
                label,
                (x, below + 5, width, 36),
                partial(act, action),
                "grey" if grey else "primary" if urgent else "plain",
                icon=icon,
                key=keys.key_for(action),
                size=15,
            )
            x += width + 5
        self._line_box = (x + 2, 5, self.width - x - 10, 36)
        self.line_rect = pen.at(0, below).rect(self._line_box)
        buttons["back"] = button(
            pen, "", (pen.width - 46, 6, 38, 33), lambda: act("back"), icon="pause"
        )
        self.paint_story()
        self.paint_line()
        return buttons

    def _sheet(self, name: str, box: tuple[float, float, float, float]) -> Pen:
        rect = self.pen.rect(box)
        self._painted[name] = Surface(rect.size), rect
        return Pen(self._painted[name][0], self.pen.unit)

    def paint_dials(self, forecast: Forecast | None, hint: str) -> None:
        pen, top = self.pen, top_bar.HEIGHT
        top_bar.paint_top_bar(self._sheet("top", (0, 0, pen.width, top)), self.session, forecast)
        side = self._sheet("side", (self.width, top, side_panel.WIDTH, pen.height - top))
        self.side.paint(side, forecast, hint)

    def paint_story(self) -> None:
        height = STORY_OPEN if self.story_open else STORY
        sheet = self._sheet("story", (0, self.pen.height - ACTIONS - height, self.width, height))
        story_panel(
            sheet, self.session.story, self.story_back, 0 if self.story_open else self.story_fresh
        )

    def paint_line(self) -> None:
        sheet = self._sheet("line", (0, self.pen.height - ACTIONS, self.width, ACTIONS))
        sheet.leather((0, 0, sheet.width, ACTIONS))
        sheet.fill(colours.SLATE, (0, 0, sheet.width, 1))
        self.line.paint(sheet, self._line_box)

    def scroll_story(self, lines: int) -> None:
        """Scrolling back opens it, and scrolling past its end shuts it."""
        back = self.story_back + (lines if self.story_open else min(0, lines))
        self.story_open = back >= 0
        self.story_back = max(0, min(back, len(self.session.story) - 1))
        self.paint_story()

    def shut_story(self) -> None:
        self.story_open, self.story_back = False, 0
        self.paint_story()

    @property
    def story_rect(self) -> Rect:
        return self._painted["story"][1]

    def slots(self) -> dict[str, Rect]:
        """Where the side panel shows each carried item and each room."""
        corner = self._painted["side"][1].topleft
        return {id: rect.move(corner) for id, rect in self.side.slots.items()}

    def bag(self) -> Vector2:
        return Vector2(self.side.bag.center) + self._painted["side"][1].topleft

    def draw(self, surface: Surface) -> None:
        surface.fblits(list(self._painted.values()))
