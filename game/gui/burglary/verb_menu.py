"""A thing's verbs, beside it: each with its price, and the one in focus with what would follow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.content import catalogue
from game.core.command import Command
from game.gui import colours, keys
from game.gui.burglary import safety
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.placement import Weighted, place
from game.gui.widgets.story import curly
from game.rules.burglary.forecast import Forecast
from game.saves.format import Line
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary import forecasts
from game.text.burglary.debrief import worded

WIDTH, TITLE, HEAD, ROW, PAD = 404, 30, 48, 26, 12
COLUMNS = {"unseen": 238, "roll": 278, "time": 342, "cost": WIDTH - PAD}
"""Where each ends."""
HEADINGS = table("burglary", "columns", str)


@dataclass(frozen=True)
class Row:
    label: str
    move: BurglaryMove
    starred: bool = False
    """It leads to a prize."""
    leads_out: bool = False
    """It is the first of several moves to an exit."""
    aside: str = ""
    """Said before its forecast."""

    @property
    def forecast(self) -> Forecast | None:
        return self.move.forecast


@dataclass(frozen=True)
class Choices:
    title: str
    note: str
    rows: Sequence[Row]
    tip: str = ""
    """What its subject does, said under whichever row is in focus."""
    explains: bool = True
    """Each row says what its verb is for."""


class VerbMenu:
    """With no `choose`, it is only a card that shows what a click would do."""

    def __init__(
        self,
        seat: BurglarySeat,
        choices: Choices,
        beside: Rect,
        within: Rect,
        unit: float,
        choose: Callable[[Command], None] | None,
        keep_clear: Weighted,
        route_of: Callable[[Forecast | None], Sequence[Rect]],
    ) -> None:
        self.choices, self.rows, self.choose, self.unit = choices, choices.rows, choose, unit
        ruler, self._view = Pen.blank(1, 1, unit), seat.view
        self._details = [self._detail(seat, row, ruler, choices.explains) for row in self.rows]
        if choices.tip:
            tip = ruler.wrapped(choices.tip, WIDTH - 2 * PAD, 14, colours.MOON)
            self._details = [[*detail, tip] for detail in self._details]
        deepest = max(sum(s.get_height() for s in detail) for detail in self._details) / unit
        spare = within.height / unit - HEAD - deepest - 2 * PAD
        self._shown = max(1, min(len(self.rows), int(spare // ROW)))
        self._top = 0
        self.focus = next((n for n, row in enumerate(self.rows) if row.forecast), 0)
        # Placed for its tallest, so that rows never shift under the pointer.
        height = HEAD + self._shown * ROW + deepest + PAD + 4
        size, gap = ruler.rect((0, 0, WIDTH, height)).size, ruler.px(12)
        route = route_of(self.forecast)
        self.rect = place(size, beside, within.inflate(-gap, -gap), keep_clear, route)
        self._paint()

    @staticmethod
    def _detail(seat: BurglarySeat, row: Row, ruler: Pen, explains: bool) -> list[Surface]:
        if row.forecast is None:
            lines = [Line(curly(row.move.blocked or ""), "warning")]
        else:
            about = Line(seat.fixed.rulebook.verbs[row.move.command.verb].help, "note")
            lines = forecasts.consequences(seat, row.forecast)
            if row.leads_out:
                first = worded(seat.update.glossary, row.move.command)
                lines.insert(
                    0, Line(f"The first step only: {first}. Then you choose again.", "warning")
                )
            # A loud verb's consequences already say what it is; the menu must stay small.
            lines = lines if len(lines) > 2 or not explains else [about, *lines]
            lines = [Line(row.aside, "warning")] * bool(row.aside) + lines
        return [ruler.wrapped(x.text, WIDTH - 2 * PAD, 14, colours.ON_DARK[x.tone]) for x in lines]

    @property
    def forecast(self) -> Forecast | None:
        return self.rows[self.focus].forecast

    @property
    def move(self) -> BurglaryMove:
        return self.rows[self.focus].move

    def row_rect(self, index: int) -> Rect:
        box = (0, HEAD + (index - self._top) * ROW, WIDTH, ROW)
        return Pen(self._face, self.unit).rect(box).move(self.rect.topleft)

    def covers(self, position: tuple[int, int]) -> bool:
        return self._face.get_rect(topleft=self.rect.topleft).collidepoint(position)

    def handle(self, event: pygame.Event) -> None:
        action, number = keys.action(event), keys.digit(event)
        if event.type == pygame.MOUSEMOTION or keys.clicked(event):
            for index in range(self._top, self._top + self._shown):
                if self.row_rect(index).collidepoint(event.pos):
                    self._focus_on(index, chosen=keys.clicked(event))
        elif event.type == pygame.MOUSEWHEEL:
            self._focus_on(max(0, min(len(self.rows) - 1, self.focus - event.y)))
        elif action in ("up", "previous", "down", "next"):
            self._focus_on(
                (self.focus + (1 if action in ("down", "next") else -1)) % len(self.rows)
            )
        elif action == "choose":
            self._focus_on(self.focus, chosen=True)
        elif number and number <= len(self.rows):
            self._focus_on(number - 1, chosen=True)

    def _focus_on(self, index: int, *, chosen: bool = False) -> None:
        if index != self.focus:
            self.focus = index
            self._paint()
        if chosen and self.choose and self.forecast:
            self.choose(self.rows[index].move.command)

    def draw(self, surface: Surface) -> None:
        surface.blit(self._face, self.rect)

    def _paint(self) -> None:
        self._top = max(min(self._top, self.focus), self.focus - self._shown + 1)
        detail = self._details[self.focus]
        foot = HEAD + self._shown * ROW + 4
        height = foot + sum(words.get_height() for words in detail) / self.unit + PAD
        pen = Pen.blank(WIDTH, height, self.unit)
        pen.leather((0, 0, WIDTH, height))
        pen.fill(colours.PAPER, (0, 0, WIDTH, TITLE))
        used = pen.text(self.choices.title, PAD, 15, 18, colours.PEN, "heading", width=WIDTH - 100)
        hidden = len(self.rows) - self._shown
        note = f"scroll for {hidden} more" if hidden else self.choices.note
        room = WIDTH - used - 3 * PAD
        pen.text(note, WIDTH - PAD, 15, 14, colours.PENCIL, anchor="midright", width=room)
        odds = [row.forecast.odds for row in self.rows if row.forecast]
        for column, x in COLUMNS.items() if odds else ():
            if column != "roll" or min(odds) < 1:
                pen.text(HEADINGS[column], x, TITLE + 9, 12, colours.MUTED, anchor="midright")
        for line in range(self._shown):
            self._paint_row(pen.at(0, HEAD + line * ROW), self._top + line)
        pen.fill(colours.SLATE, (PAD, foot - 1, WIDTH - 2 * PAD, 1))
        pen.column(detail, PAD, foot + 4)
        pen.frame(colours.BRASS, (0, 0, WIDTH, height))
        self._face = pen.surface.convert()

    def _paint_row(self, pen: Pen, index: int) -> None:
        row, y = self.rows[index], ROW / 2 - 1
        forecast = row.forecast
        if index == self.focus and self.choose:
            pen.plate(colours.RAISED, colours.AMBER, (4, 0, WIDTH - 8, ROW - 1), 1, 4)
        if index < 9 and self.choose:
            pen.text(str(index + 1), 16, y, 13, colours.MUTED, anchor="center")
        icon = catalogue.rulebook().verb(row.move.command.verb).icon
        icon = "star" if row.starred else icon
        if forecast is None:
            pen.icon(icon, 36, y + 1, 17, colours.MUTED)
            used = pen.squeezed(row.label, 51, y, 16, colours.MUTED, width=170)
            why, room = curly(row.move.blocked or ""), WIDTH - used - 72
            pen.squeezed(why, WIDTH - PAD, y, 13, colours.MUTED, anchor="midright", width=room)
            return
        unseen, safe = safety.figure(self._view, forecast)
        perilous = safe == colours.RED
        pen.icon(
            "alert" if perilous else icon, 36, y + 1, 17, colours.RED if perilous else colours.AMBER
        )
        both = row.starred and perilous
        used = pen.squeezed(row.label, 51, y, 16, colours.CREAM, "bold", width=142 - 18 * both)
        if both:
            pen.icon("star", 61 + used, y + 1, 15, colours.AMBER)
        pen.text(unseen, COLUMNS["unseen"], y, 15, safe, "bold", "midright", 42)
        if forecast.odds < 1:
            roll = safety.short_of_sure(forecast.odds)
            pen.text(roll, COLUMNS["roll"], y, 14, colours.MOON, anchor="midright")
        pen.text(forecasts.turns(forecast), COLUMNS["time"], y, 14, anchor="midright", width=58)
        if forecast.mana:
            cost, colour = f"{forecast.mana} mana", colours.MOON
        elif added := forecast.best.added:
            cost, colour = f"+{added}", colours.RED if forecast.heard_in else colours.AMBER
            pen.icon("volume_high", WIDTH - PAD - 33, y + 1, 14, colour)
        else:
            cost, colour = "silent", colours.MUTED
        pen.text(cost, WIDTH - PAD, y, 14, colour, anchor="midright", width=46)
