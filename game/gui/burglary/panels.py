"""Everything around the house: the top bar, the side panel, and the buttons below."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.gui import colours, keys, text_size
from game.gui.burglary import side_panel, top_bar
from game.gui.burglary.house import HouseStage
from game.gui.burglary.side_panel import SidePanel
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.button import Button, Style, button
from game.gui.widgets.command_line import CommandLine
from game.gui.widgets.panels import Panels
from game.play.orders import UNLIMITED
from game.rules.burglary.forecast import Forecast
from game.seats.burglary import BurglarySeat

STORY, ACTIONS = 92, 46
BUTTONS = table("burglary", "buttons", tuple[str, str, int])


class JobPanels(Panels):
    def __init__(self, seat: BurglarySeat, house: HouseStage, line: CommandLine) -> None:
        super().__init__(lambda: seat.story[: self.told] if self.told else seat.story, line)
        self.told = 0
        """While a move is acted out, how many of the story's lines came before it."""
        self.seat, self.side = seat, SidePanel(seat, house)

    def lay_out(self, pen: Pen, act: Callable[[str], None]) -> dict[str, Button]:
        self.width, below = pen.width - side_panel.WIDTH, pen.height - ACTIONS
        story = STORY * text_size.scale()
        self.viewport = pen.rect((0, top_bar.HEIGHT, self.width, below - story - top_bar.HEIGHT))
        buttons, x = {}, 3.0
        for action, (label, icon, width) in BUTTONS.items():
            if action == "rewind" and self.seat.update.rewinds != UNLIMITED:
                label += f" {self.seat.update.rewinds}"
            box, key = (x + 5, below + 5, width, 36), keys.key_for(action)
            buttons[action] = button(
                pen,
                label,
                box,
                partial(act, action),
                self._style(action),
                icon=icon,
                key=key,
                size=15,
            )
            x += width + 5
        pause = (pen.width - 46, 6, 38, 33)
        buttons["back"] = button(pen, "", pause, partial(act, "back"), icon="pause")
        self.place(pen, (0, below - story, self.width, story), (x, below, self.width - x, ACTIONS))
        strip = self.sheet("actions", (0, below, x, ACTIONS))
        strip.leather((0, 0, x + 1, ACTIONS + 1))
        strip.fill(colours.SLATE, (0, 0, x + 1, 1))
        return buttons

    def _style(self, action: str) -> Style:
        seat = self.seat
        if action == "out" and seat.update.exits:
            return "primary" if seat.view.phase == "escape" else "plain"
        blocked = action == "out" or (action == "rewind" and seat.update.rewind_blocked)
        return "grey" if blocked else "plain"

    def paint_dials(self, forecast: Forecast | None, hint: str) -> None:
        pen, top = self.pen, top_bar.HEIGHT
        top_bar.paint_top_bar(self.sheet("top", (0, 0, pen.width, top)), self.seat, forecast)
        side = self.sheet("side", (self.width, top, side_panel.WIDTH, pen.height - top))
        self.side.paint(side, forecast, hint)

    def slots(self) -> dict[str, Rect]:
        """Where the side panel shows each carried item and each room."""
        return {id: rect.move(self.rect("side").topleft) for id, rect in self.side.slots.items()}

    def bag(self) -> Vector2:
        return Vector2(self.side.bag.center) + self.rect("side").topleft
