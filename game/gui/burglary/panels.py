"""Everything around the house: the top bar, the side panel, and the strip and buttons below."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.gui import colours, keys, text_size
from game.gui.burglary import kit_bar, side_panel, strip, top_bar
from game.gui.burglary.foreseen import Preview
from game.gui.burglary.house import HouseStage
from game.gui.burglary.side_panel import SidePanel
from game.gui.burglary.strip import Strip
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.button import Button, Style, button, custom
from game.gui.widgets.command_line import CommandLine
from game.gui.widgets.panels import PointedPanels
from game.gui.widgets.tip import Zone
from game.play.orders import UNLIMITED
from game.seats.burglary import BurglarySeat

STORY, SHORT_STORY, ACTIONS = 92, 72, 46
TALL_STRIP = 100
"""A strip taller than this takes a line from the story."""
BUTTONS = table("burglary", "buttons", tuple[str, str, int])


class JobPanels(PointedPanels):
    def __init__(self, seat: BurglarySeat, house: HouseStage, line: CommandLine) -> None:
        super().__init__(seat.story, line)
        self.seat, self.side = seat, SidePanel(seat, house)
        self.strip = Strip(seat)
        self._security = Zone(Rect())

    def lay_out(self, pen: Pen, act: Callable[[str], None]) -> dict[str, Button]:
        self.pen = pen
        self.width, below = pen.width - side_panel.WIDTH, pen.height - ACTIONS
        ahead, kit = strip.height(self.seat.view), kit_bar.width(self.seat)
        story = (SHORT_STORY if ahead > TALL_STRIP else STORY) * text_size.scale()
        foot = below - story - ahead
        self.viewport = pen.rect((0, top_bar.HEIGHT, self.width, foot - top_bar.HEIGHT))
        # Before the story, which opens over it.
        self._strip = self.sheet("strip", (0, foot, self.width, ahead))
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
        if kit:
            shelf = self.sheet("kit", (self.width - kit, below - story, kit, story))
            shelf.leather(shelf.whole)
            shelf.fill(colours.OLD_BRASS, (0, 0, shelf.width, 1))
            top = below - (story + kit_bar.TALL) / 2
            buttons |= kit_bar.buttons(pen.at(self.width - kit, top), self.seat, act)
        if ahead and (omens := strip.omens(self.seat.view)):
            night = (self.width - strip.NIGHT + 4, foot + 4, strip.NIGHT - 8, ahead - 7)
            paint, tip = partial(strip.paint_night, omens), "\n".join(map(strip.told, omens))
            buttons["night"] = custom(pen, "The night", night, partial(act, "night"), paint, tip)
        pause = (pen.width - 46, 6, 38, 33)
        buttons["back"] = button(pen, "", pause, partial(act, "back"), icon="pause")
        line = (x, below, self.width - x, ACTIONS)
        self.place(pen, (0, below - story, self.width - kit, story), line)
        bar = self.sheet("actions", (0, below, x, ACTIONS))
        bar.leather((0, 0, x + 1, ACTIONS + 1))
        bar.fill(colours.SLATE, (0, 0, x + 1, 1))
        return buttons

    def _style(self, action: str) -> Style:
        seat = self.seat
        if action == "out" and seat.update.exits:
            return "primary" if seat.view.phase == "escape" else "plain"
        blocked = action == "out" or (action == "rewind" and seat.update.rewind_blocked)
        return "grey" if blocked else "plain"

    def paint_dials(self, preview: Preview | None, hint: str, pointed: str = "") -> None:
        pen, top, forecast = self.pen, top_bar.HEIGHT, preview.forecast if preview else None
        bar = self.sheet("top", (0, 0, pen.width, top))
        self._security = top_bar.paint_top_bar(bar, self.seat, forecast)
        side = self.sheet("side", (self.width, top, side_panel.WIDTH, pen.height - top))
        self.side.paint(side, preview, hint, pointed)
        self.strip.paint(self._strip, preview, pointed)

    def zones(self) -> list[Zone]:
        """All that can be pointed at on the panels, but for buttons and slots."""
        parts = {"top": [self._security], "strip": self.strip.zones, "side": self.side.zones}
        return [
            zone._replace(rect=zone.rect.move(self.rect(name).topleft))
            for name, zones in parts.items()
            for zone in zones
            if name != "strip" or not self.story_open
        ]

    def slots(self) -> dict[str, Rect]:
        """Where the side panel shows each carried item and each room."""
        return {id: rect.move(self.rect("side").topleft) for id, rect in self.side.slots.items()}

    def bag(self) -> Vector2:
        return Vector2(self.side.bag.center) + self.rect("side").topleft
