"""A scene's verbs: each with what it does to the dials, and the one in focus with its forecast."""

from __future__ import annotations

from collections.abc import Callable

from pygame import Surface

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.gui.scenes.choices import GO, Choices, Row, first_move, is_perilous
from game.gui.scenes.legend import legend
from game.gui.scenes.telling import say
from game.gui.widgets.row_menu import PAD, ROW, RowMenu
from game.gui.widgets.story import curly
from game.rules.scenes.view import Forecast
from game.saves.format import Line
from game.seats.scene import SceneMove, SceneSeat
from game.text.scenes import wording
from game.text.words import percent

COLUMN, LABEL_AT = 52, 51
NARROWEST, WIDEST = 360, 500
ROLL, TIME, ROOMS = "@roll", "@time", "@rooms"


def _why(row: Row) -> str:
    move = first_move(row)
    return str(move.blocked or "") if move else say("gone")


class VerbMenu(RowMenu):
    """With no `choose`, it is only a card that shows what a click would do."""

    def __init__(
        self, seat: SceneSeat, choices: Choices, unit: float, choose: Callable[[Row], None] | None
    ) -> None:
        self.seat, self.choices, self.rows, self.choose = seat, choices, choices.rows, choose
        ruler = Pen.blank(1, 1, unit)
        self._columns = self._figures_worth_showing()
        labels = max(ruler.measure(row.label, 16, "bold") for row in self.rows)
        wanted = LABEL_AT + labels + COLUMN * max(1, len(self._columns)) + 2 * PAD
        titled = ruler.measure(choices.title, 18, "heading") + ruler.measure(choices.note, 14) + 40
        greys = (
            LABEL_AT + ruler.measure(row.label, 16) + ruler.measure(_why(row), 12) / 1.7 + 24
            for row in self.rows
            if choose and not row.usable
        )
        self.width = max(NARROWEST, min(WIDEST, max(wanted, titled, *greys)))
        details = [self._detail(row, ruler) for row in self.rows]
        usable = [row.usable for row in self.rows]
        super().__init__(choices.title, choices.note, usable, details, unit, live=bool(choose))

    def _figures_worth_showing(self) -> list[str]:
        """Time has no column if a dial counts it down."""
        forecasts = [row.move.forecast for row in self.rows if row.move and row.move.forecast]
        bests = [forecast.best for forecast in forecasts]
        dials = [id for id in self.seat.book.dials if any(id in best.dials for best in bests)]
        clocks = (id for id in dials if wording.counts_down(self.seat, id))
        timed = any(all(b.dials.get(id, 0) == b.turns for b in bests) for id in clocks)
        far = any(len(forecast.route) > 1 for forecast in forecasts)
        chancy = any(forecast.odds < 1 for forecast in forecasts)
        return [ROLL] * chancy + [ROOMS] * far + [TIME] * bool(bests and not timed) + dials

    def _detail(self, row: Row, ruler: Pen) -> list[Surface]:
        seat, help = self.seat, Line(self.seat.book.verbs[row.verb].help, "note")
        if not row.usable:
            lines = [Line(_why(row), "warning")]
        else:
            forecast = row.move.forecast if row.move else None
            lines = wording.consequences(seat, forecast) if forecast else []
            lines = lines if len(lines) > 2 or row.verb == GO else [help, *lines]
        told = [(curly(line.text), colours.ON_DARK[line.tone]) for line in lines]
        told += [(self.choices.tip, colours.MOON)] * bool(self.choices.tip)
        width, subject = self.width - 2 * PAD, row.about or self.choices.subject
        # A thing's badge says what it has to give, and so does a forecast of getting it.
        repeats = subject in seat.view.things and any(line.tone == "good" for line in lines)
        known = [] if repeats else legend(ruler, seat, subject, width)
        return [*(ruler.wrapped(text, width, 14, colour) for text, colour in told), *known]

    @property
    def move(self) -> SceneMove | None:
        return self.rows[self.focus].move

    def _choose(self, index: int) -> None:
        if self.choose:
            self.choose(self.rows[index])

    def _right_of(self, column: str) -> float:
        return self.width - PAD - COLUMN * (len(self._columns) - 1 - self._columns.index(column))

    def _paint_headings(self, pen: Pen) -> None:
        dials = self.seat.book.dials
        for column in self._columns:
            words = dials[column].label.lower() if column in dials else say(column[1:])
            pen.text(words, self._right_of(column), 0, 12, colours.MUTED, anchor="midright")

    def _figure(self, column: str, forecast: Forecast) -> tuple[str, Colour]:
        best = forecast.best
        if column == ROLL:
            odds = percent(min(0.99, max(0.01, forecast.odds)))
            return odds * (forecast.odds < 1), colours.MOON
        if column == ROOMS and forecast.stops_short:
            return say("part_way", walked=best.walked, rooms=len(forecast.route)), colours.AMBER
        if column == ROOMS:
            return str(len(forecast.route) or ""), colours.CREAM
        if column == TIME:
            return wording.say("turns", turns=best.turns) if best.turns else say(
                "free"
            ), colours.CREAM
        if change := best.dials.get(column):
            return telling.dial_change(self.seat, column, change, best.turns)
        return "–", colours.MUTED

    def _paint_row(self, pen: Pen, index: int) -> None:
        row, y, width = self.rows[index], ROW / 2 - 1, self.width
        forecast = row.move.forecast if row.move and row.usable else None
        if forecast and is_perilous(self.seat, forecast):
            pen.icon("alert", 36, y + 1, 17, colours.RED)
        elif person := self.seat.view.people.get(row.about):
            pen.portrait(person.look, (25, 2, 22, 22))
        else:
            icon = self.seat.book.verbs[row.verb].icon or "circle_small"
            pen.icon(icon, 36, y + 1, 17, colours.AMBER if row.usable else colours.MUTED)
        if not row.usable:
            used = pen.text(row.label, LABEL_AT, y, 16, colours.MUTED, width=width - 130)
            why, room = curly(_why(row)), width - used - 72
            why = why if pen.measure(why, 12) < 1.8 * room else say("why_not") * self.live
            pen.squeezed(why, width - PAD, y, 13, colours.MUTED, anchor="midright", width=room)
            return
        room = width - LABEL_AT - PAD - (COLUMN * len(self._columns) if forecast else 44)
        pen.squeezed(row.label, LABEL_AT, y, 16, colours.CREAM, "bold", width=room)
        if row.opens:
            count = str(sum(one.usable for one in row.opens.rows))
            pen.text(count, width - PAD - 16, y, 14, colours.MUTED, anchor="midright")
            pen.icon("chevron_right", width - PAD - 5, y + 1, 20, colours.AMBER)
        for column in self._columns if forecast else ():
            assert forecast
            words, colour = self._figure(column, forecast)
            pen.text(words, self._right_of(column), y, 14, colour, "bold", "midright", COLUMN - 4)
