"""Everything around a scene's stage: the top bar, the side panel, and the buttons below."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect, Vector2

from game.gui import colours, keys, text_size
from game.gui.pen import Pen
from game.gui.scenes import side_panel, telling
from game.gui.scenes.side_panel import SidePanel
from game.gui.scenes.stage import SceneStage
from game.gui.scenes.telling import say
from game.gui.tables import table
from game.gui.widgets.button import Button, Style, button
from game.gui.widgets.command_line import CommandLine
from game.gui.widgets.panels import PointedPanels
from game.gui.widgets.story import story_height
from game.gui.widgets.tip import Zone
from game.play.orders import UNLIMITED
from game.rules.scenes.view import Forecast
from game.scene.components import PLAYER
from game.text.scenes import wording
from game.text.words import capital

TOP, STORY, ACTIONS = 46, 112, 46
STORY_RISES, MOST_FRESH = 84, 12
SLOT, WIDEST_BAG = 35, 230
SHELF, SHELF_ROWS = 176, 3
"""The width of a column of the kind's own buttons, and how many are in one."""
VERB = "verb "
"""Begins the action of a button for a verb with no object."""
BUTTONS = table("scenes", "buttons", tuple[str, str, int])


class ScenePanels(PointedPanels):
    def __init__(self, stage: SceneStage, line: CommandLine) -> None:
        super().__init__(stage.seat.story, line)
        self.seat, self.side = stage.seat, SidePanel(stage)
        self.stage = stage
        self._on_top: list[Zone] = []
        self._bag = Rect()

    def lay_out(self, pen: Pen, act: Callable[[str], None]) -> dict[str, Button]:
        self.pen, update = pen, self.seat.update
        self.width, below = pen.width - side_panel.WIDTH, pen.height - ACTIONS
        story = STORY * min(1.25, text_size.scale())
        self.viewport = pen.rect((0, TOP, self.width, below - story - TOP))
        buttons, x = {}, 3.0
        for action, (label, icon, width) in BUTTONS.items():
            if action == "rewind" and update.rewinds != UNLIMITED:
                label += f" {update.rewinds}"
            why = str(update.rewind_blocked or "") if action == "rewind" else ""
            box, key = (x + 5, below + 5, width, 36), keys.key_for(action)
            style: Style = "grey" if why else "plain"
            buttons[action] = button(
                pen, label, box, partial(act, action), style, icon=icon, key=key, size=15, tip=why
            )
            x += width + 5
        own, shelf = self._shelf(pen.at(0, below - story), story, act)
        pause = button(pen, "", (pen.width - 46, 6, 38, 33), partial(act, "back"), icon="pause")
        help = button(pen, "", (pen.width - 90, 6, 38, 33), partial(act, "help"), icon="help")
        line = (x, below, self.width - x, ACTIONS)
        self.place(pen, (0, below - story, self.width - shelf, story), line)
        bar = self.sheet("actions", (0, below, x, ACTIONS))
        bar.leather((0, 0, x + 1, ACTIONS + 1))
        bar.fill(colours.SLATE, (0, 0, x + 1, 1))
        self._paint_top(self.sheet("top", (0, 0, pen.width, TOP)))
        return {**buttons, **own, "help": help, "back": pause}

    def shut_story_height(self) -> float:
        """It rises over the stage, rather than lose the start of what has just happened."""
        box, fresh = self._story_box, self.story()[self.story_fresh :][-MOST_FRESH:]
        needed = story_height(self.pen, fresh, box.width) if self.story_fresh else 0
        return max(box.height, min(needed, box.height + STORY_RISES))

    def _shelf(
        self, pen: Pen, height: float, act: Callable[[str], None]
    ) -> tuple[dict[str, Button], float]:
        """The kind's own buttons, each always in one place, and the width that they take."""
        seat = self.seat
        verbs = {
            verb: row
            for verb, row in seat.book.verbs.items()
            if row.listed and verb not in BUTTONS and (row.button or not row.objects)
        }
        slots = list(dict.fromkeys(row.in_place_of or verb for verb, row in verbs.items()))
        rows = max(SHELF_ROWS, -(-len(slots) // 2))
        width = SHELF * -(-len(slots) // rows)
        left, pitch, buttons = self.width - width, min(40, (height - 6) / rows), {}
        sheet = self.sheet("shelf", (left, pen.origin[1], width, height))
        if width:
            sheet.leather(sheet.whole)
            sheet.fill(colours.OLD_BRASS, (0, 0, sheet.width, 1))
        for verb, row in verbs.items():
            moves = [move for move in seat.options if move.command.verb == verb]
            if not (moves or row.button):
                continue
            column, place = divmod(slots.index(row.in_place_of or verb), rows)
            box = (left + column * SHELF, 5 + place * pitch, SHELF - 6, pitch - 3)
            label = row.button or wording.move_label(seat, moves[0].command)
            style: Style = "grey" if all(move.blocked for move in moves) else "plain"
            tip, action = row.help if moves else say("not_yet", help=row.help), VERB + verb
            buttons[action] = button(
                pen, label, box, partial(act, action), style, icon=row.icon, size=14, tip=tip
            )
        return buttons, width

    def _paint_top(self, pen: Pen) -> None:
        seat, fixed, y = self.seat, self.seat.fixed, TOP / 2 - 1
        pen.leather((0, 0, pen.width, TOP))
        pen.fill(colours.OLD_BRASS, (0, TOP - 1, pen.width, 1))
        x = 28 + pen.text(fixed.title, 14, y, 21, colours.AMBER, "heading", width=270)
        when = f"{say('turn', turn=seat.view.turn)} · {say('level', level=fixed.security)}"
        pen.text(when, x, y + 2, 15, colours.MUTED)
        left = x = x + 156
        pen.portrait(seat.view.look, (x, 5, 35, 35))
        x += 54 + pen.text(fixed.visitor.name, x + 44, y, 17, face="bold")
        self._on_top = []
        right = self._paint_bag(pen, pen.width - 100)
        for one in seat.view.marks:
            row, words = seat.book.marks[one.key], capital(wording.mark(seat, one))
            colour = colours.ON_DARK[row.tone] if row.tone != "plain" else colours.MOON
            if row.icon and x + 22 < right:
                pen.icon(row.icon, x + 9, y + 1, 18, colour)
                x += 22
            if x + pen.measure(words, 15, "bold") < right:
                x += 14 + pen.text(words, x, y + 1, 15, colour, "bold")
        tip = telling.marked(seat, PLAYER)
        self._on_top.append(Zone(pen.rect((left, 0, x - left, TOP)), tip=tip))

    def _paint_bag(self, pen: Pen, right: float) -> float:
        """Returns its left edge."""
        seat, carrying, pieces = self.seat, self.seat.view.carrying, self.stage.site.pieces
        self._bag = pen.rect((right - SLOT, 5, SLOT, SLOT))
        pitch = min(SLOT + 3, WIDEST_BAG / max(1, len(carrying)))
        left = right - pitch * len(carrying)
        for slot, id in enumerate(carrying):
            box = FRect(left + slot * pitch, 5, max(2, pitch - 3), SLOT)
            pen.fill(colours.RAISED, box, 4)
            pen.art(self.stage.art.icon(pieces[id].object), box)
            tip = f"{telling.name(seat, id)}. {telling.marked(seat, id)}".strip()
            self._on_top.append(Zone(pen.rect(box), id, tip))
        if carrying:
            words = say("carrying").upper()
            left -= 16 + pen.text(words, left - 8, TOP / 2, 13, colours.BRASS, "bold", "midright")
        return left

    def paint_dials(self, forecast: Forecast | None, hint: str, pointed: str) -> None:
        side = self.sheet("side", (self.width, TOP, side_panel.WIDTH, self.pen.height - TOP))
        self.side.paint(side, forecast, hint, pointed)

    def zones(self) -> list[Zone]:
        corner = self.rect("side").topleft
        return [*self._on_top, *(z._replace(rect=z.rect.move(corner)) for z in self.side.zones)]

    def slots(self) -> dict[str, Rect]:
        return {id: rect.move(self.rect("side").topleft) for id, rect in self.side.slots.items()}

    def bag(self) -> Vector2:
        return Vector2(self._bag.center)
