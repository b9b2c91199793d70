"""The paper on the result screen: the haul, the goals and the score."""

from __future__ import annotations

from pygame import FRect, transform

from game.gui import colours
from game.gui.pen import Box, Pen
from game.gui.stage.tiles import TileArt
from game.seats.burglary import BurglarySeat
from game.text.burglary import briefing, describe
from game.text.words import counted, listed, prose

WIDTH, HEIGHT, MARGIN = 640, 606, 28
INNER = WIDTH - 2 * MARGIN
GOALS_HEIGHT, ROOMY_ROWS, MOST_ROWS = 183, 3, 5


def _empty_slot(pen: Pen, box: Box) -> None:
    pen.frame(colours.mix(colours.PAPER, colours.PENCIL, 0.45), box, radius=4)
    pen.text("?", *FRect(box).center, 17, colours.PENCIL, "serif", "center")


class ResultCard:
    def __init__(self, seat: BurglarySeat, best: int) -> None:
        """`best` is the score to beat, if there was one."""
        assert seat.update.ending
        self.seat, self.ending, self.best = seat, seat.update.ending, best
        self.outcome, self.house = self.ending.outcome, seat.fixed.house
        self.art = TileArt(self.house.tiles)

    def paint(self, card: Pen) -> None:
        outcome = self.outcome
        card.paper((0, 0, WIDTH, HEIGHT))
        headline = prose().headlines[outcome.kind]
        card.text(headline, MARGIN, 42, 31, colours.PEN, "heading", width=INNER - 196)
        thief = self.seat.fixed.thief.name
        level = f" · level {self.seat.fixed.security}" * (self.seat.fixed.security > 1)
        told = f"{self.seat.fixed.title}{level} · {thief} · {counted(outcome.turns, 'turn')}"
        card.text(told, MARGIN, 74, 15, colours.PENCIL, width=INNER - 196)
        inside = card.at(MARGIN, 0)
        self._paint_haul(inside.at(0, 104))
        self._paint_goals(inside.at(0, 198))
        self._paint_score(inside.at(0, 404))
        consequences = " ".join(describe.aftermath(self.seat, outcome))
        inside.paragraph(consequences, 0, 556, INNER, 14, colours.PENCIL)

    def _paint_haul(self, pen: Pen) -> None:
        """A slot for every valuable in the house, empty for each that was left."""
        outcome, site = self.outcome, self.house
        count, worth = len(self.ending.left_behind), sum(self.ending.left_behind)
        pen.heading(f"The haul: {outcome.haul} coin", 0, 0, INNER, colours.RED_INK)
        slots = len(outcome.loot) + count
        pitch = min(46, INNER / max(1, slots))
        for slot in range(slots):
            box = (slot * pitch, 16, pitch - 4, 42)
            if slot < len(outcome.loot):
                pen.fill(colours.RAISED, box, 4)
                pen.art(self.art.icon(site.pieces[outcome.loot[slot]].object), box)
            else:
                _empty_slot(pen, box)
        left = f"Still in the house: {counted(count, 'valuable')}, worth {worth} coin."
        pen.text(left if count else "You left them nothing.", 0, 73, 14, colours.PENCIL)

    def _paint_goals(self, pen: Pen) -> None:
        rows = briefing.reckoned(self.seat, self.outcome)
        met, goals = sum(row.met and row.is_goal for row in rows), sum(row.is_goal for row in rows)
        heading = "Goals: all met" if self.outcome.everything else f"Goals: {met} of {goals} met"
        # A secret needs a roomy row, so lesser evidence gets one only if the goals leave it.
        shown = max(ROOMY_ROWS, min(goals, MOST_ROWS))
        rows, more = rows[:shown], [row.title for row in rows[shown:] if not row.is_goal]
        heading += f" · more evidence: {listed(more)}" * bool(more)
        pen.heading(heading if goals else "Evidence", 0, 0, INNER, colours.RED_INK)
        pitch = min(61, GOALS_HEIGHT / max(1, len(rows)))
        side, is_tight = min(42, pitch - 4), pitch < 56
        for number, row in enumerate(rows):
            y = 14 + number * pitch
            box, ink = FRect(0, y + 3, side, side), colours.PEN if row.met else colours.PENCIL
            if not row.met:
                _empty_slot(pen, box)
            elif row.item:
                pen.fill(colours.OXBLOOD, box, 4)
                pen.art(self.art.icon(self.house.pieces[row.item].object), box)
            else:
                pen.fill(colours.OXBLOOD, box, 4)
                pen.icon("check", *box.center, side * 0.7, colours.CREAM)
            pen.text(row.title, 54, y + 9, 16, ink, "bold", width=INNER - 130)
            if row.is_goal:
                word, tone = ("Met", colours.GREEN_INK) if row.met else ("Missed", colours.RED_INK)
                pen.text(word, INNER, y + 9, 15, tone, "bold", "midright")
            if is_tight:
                pen.text(row.deed, 54, y + 26, 14, ink, "serif", width=INNER - 54)
            else:
                told = (row.secret or row.deed)[:190]
                pen.paragraph(told, 54, y + 18, INNER - 54, 14, ink, "serif", room=38)

    def _paint_score(self, pen: Pen) -> None:
        outcome = self.outcome
        pen.heading("The reckoning", 0, 0, INNER, colours.RED_INK)
        for row, (line, points) in enumerate((outcome.tally or {"haul": 0}).items()):
            pen.text(prose().tally[line], 0, 22 + row * 19, 15, colours.PEN)
            colour = colours.PEN if points >= 0 else colours.RED_INK
            pen.text(f"{points:+}", 230, 22 + row * 19, 15, colour, "bold", "midright")
        pen.fill(colours.PENCIL, (0, 114, 230, 1))
        pen.text("Score", 0, 130, 19, colours.PEN, "heading")
        pen.text(str(outcome.score), 230, 130, 19, colours.PEN, "heading", "midright")

        stamp = Pen.blank(pen.measure(outcome.grade.upper(), 30, "heading") + 40, 58, pen.unit)
        stamp.frame(colours.RED_INK, (0, 0, stamp.width, 58), 3, 6)
        stamp.frame(colours.RED_INK, (5, 5, stamp.width - 10, 48), 1, 3)
        stamp.text(
            outcome.grade.upper(), stamp.width / 2, 28, 30, colours.RED_INK, "heading", "center"
        )
        pen.place(transform.rotozoom(stamp.surface, 5, 1), 420, 56)
        grades = self.ending.grades
        above = [name for name, least in grades.items() if least > outcome.score]
        if nearest := min(above, key=grades.__getitem__, default=""):
            more = f"{grades[nearest] - outcome.score} more makes you a {nearest}."
            pen.text(more, 420, 110, 15, colours.PEN, anchor="center")
        if self.best:
            beaten = outcome.score > self.best
            best = f"A new best: it was {self.best}." if beaten else f"Your best is {self.best}."
            colour = colours.GREEN_INK if beaten else colours.PENCIL
            pen.text(best, 420, 130, 15, colour, "bold", "center")
