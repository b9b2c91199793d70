"""A thing's verbs, beside it: each with its price, and the one in focus with what would follow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.content import catalogue
from game.core.command import Command
from game.gui import colours
from game.gui.burglary import safety
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.placement import Weighted
from game.gui.widgets.row_menu import PAD, ROW, WIDTH, RowMenu
from game.gui.widgets.story import curly
from game.rules.burglary.forecast import Forecast
from game.saves.format import Line
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary import forecasts
from game.text.burglary.debrief import worded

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


class VerbMenu(RowMenu):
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
        self.choices, self.rows, self.choose = choices, choices.rows, choose
        ruler, self._view = Pen.blank(1, 1, unit), seat.view
        details = [self._detail(seat, row, ruler, choices.explains) for row in self.rows]
        if choices.tip:
            tip = ruler.wrapped(choices.tip, WIDTH - 2 * PAD, 14, colours.MOON)
            details = [[*detail, tip] for detail in details]
        usable = [row.forecast is not None for row in self.rows]
        super().__init__(choices.title, choices.note, usable, details, unit, live=bool(choose))
        self.put(beside, within, keep_clear, route_of(self.forecast))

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

    def _choose(self, index: int) -> None:
        if self.choose:
            self.choose(self.rows[index].move.command)

    def _paint_headings(self, pen: Pen) -> None:
        odds = [row.forecast.odds for row in self.rows if row.forecast]
        for column, x in COLUMNS.items() if odds else ():
            if column != "roll" or min(odds) < 1:
                pen.text(HEADINGS[column], x, 0, 12, colours.MUTED, anchor="midright")

    def _paint_row(self, pen: Pen, index: int) -> None:
        row, y = self.rows[index], ROW / 2 - 1
        forecast = row.forecast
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
