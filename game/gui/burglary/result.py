"""The result of a job: the haul, the evidence, the score and par."""

from __future__ import annotations

from functools import partial

from pygame import FRect, transform

from game.core.errors import FileFault, Refused
from game.gui import colours
from game.gui.app import App
from game.gui.burglary import last_picture, rewinding
from game.gui.burglary.debrief.playback import Playback
from game.gui.burglary.debrief.screen import DebriefScreen
from game.gui.burglary.requests import ChooseThief, ShowBriefing
from game.gui.pen import Box, Pen
from game.gui.requests import LeaveJob, Play
from game.gui.screens.screen import Screen
from game.gui.stage.tiles import TileArt
from game.gui.widgets.button import Button, button, button_row
from game.play import contracts, scores
from game.play.review import Par
from game.seats.burglary import BurglarySeat
from game.text.burglary import describe
from game.text.burglary.console import BurglaryConsole
from game.text.burglary.par import verdict
from game.text.words import capital, counted, prose

WIDTH, HEIGHT, MARGIN = 640, 606, 28
SEARCH_SECONDS = 0.012
"""Of each frame, spent on finding par."""
INNER = WIDTH - 2 * MARGIN


def _empty_slot(pen: Pen, box: Box) -> None:
    pen.frame(colours.mix(colours.PAPER, colours.PENCIL, 0.45), box, radius=4)
    pen.text("?", *FRect(box).center, 17, colours.PENCIL, "serif", "center")


class ResultScreen(Screen):
    def __init__(self, app: App, console: BurglaryConsole) -> None:
        super().__init__(app)
        assert console.seat and console.seat.update.ending
        self.console, self.seat, self.ending = console, console.seat, console.seat.update.ending
        self.outcome, self.house = self.ending.outcome, self.seat.fixed.house
        self.art = TileArt(self.house.tiles)
        self.best = self._record()
        self.par: Par | None = None
        self._why_no_par = ""
        self._find_par(0)
        app.audio.play("win" if self.outcome.loot else "lose")

    def _record(self) -> int:
        """Keep the score if it is a fair best, and return the best before it."""
        seat, kept = self.seat, self.app.settings.best_scores
        if self.console.campaign or seat.host.practice:
            return 0
        key = scores.key(seat.fixed.target, seat.fixed.thief.id)
        best = kept.get(key, 0)
        if seat.host.is_fair(self.console.orders) and self.outcome.score > best:
            kept[key] = self.outcome.score
            self.app.keep_settings()
        return best

    def _find_par(self, seconds: float) -> None:
        try:
            self.par = self.seat.host.par(seconds)
        except Refused as reason:
            self._why_no_par = str(reason)

    @property
    def busy(self) -> bool:
        return not (self.par or self._why_no_par)

    def update(self, seconds: float) -> None:
        if self.busy:
            self._find_par(SEARCH_SECONDS)
            if self.par:
                self.build()

    def _par_button(self, card: Pen) -> Button:
        par, box = self.par, (WIDTH - MARGIN - 190, 22, 190, 50)
        why = verdict(par) if par else self._why_no_par or "Working it out."
        if par and par.has_run:
            label, tip = f"Par: {counted(par.turns, 'turn')}", f"{why} Choose it to watch it done."
            note = "with the best dice"
            return button(card, label, box, self._watch_par, icon="play", note=note, tip=tip)
        label = "Par: working…" if self.busy else "No par"
        return button(card, label, box, partial(self.app.notify, why), "grey", tip=why)

    def _watch_par(self) -> None:
        host, run = self.seat.host.par_run()
        self.app.push(Playback(self.app, BurglarySeat(host), run, "Par, with the best dice"))

    def _debrief(self) -> None:
        file = self.seat.host.recording
        note = f"Recorded as {file.name}, in {file.parent}." if file else ""
        free = not self.console.campaign
        self.app.push(DebriefScreen(self.app, self.seat, self.app.pop, note, free=free))

    def _export(self) -> None:
        try:
            self.app.notify(f"It is among your maps now: {contracts.export(self.seat.host.site)}")
        except FileFault as fault:
            self.app.notify(str(fault))

    def paint(self, pen: Pen) -> list[Button]:
        outcome, app, site = self.outcome, self.app, self.seat.host.site
        self._paint_scene(pen)
        card = pen.at(pen.width - WIDTH - 36, (pen.height - 720) / 2 + 24)
        card.paper((0, 0, WIDTH, HEIGHT))
        headline = prose().headlines[outcome.kind]
        card.text(headline, MARGIN, 42, 31, colours.PEN, "heading", width=INNER - 196)
        thief = self.seat.fixed.thief.name
        told = f"{self.seat.fixed.title} · {thief} · {counted(outcome.turns, 'turn')}"
        card.text(told, MARGIN, 74, 15, colours.PENCIL, width=INNER - 196)
        inside = card.at(MARGIN, 0)
        self._paint_haul(inside.at(0, 104))
        self._paint_evidence(inside.at(0, 198))
        self._paint_score(inside.at(0, 404))
        consequences = " ".join(describe.aftermath(self.seat, outcome))
        inside.paragraph(consequences, 0, 556, INNER, 14, colours.PENCIL)

        self._paint_closing_line(pen, card.origin[0] - 72)
        if not outcome.loot and outcome.kind != "caught":
            self._paint_poster(pen.at(card.origin[0] / 2 - 150, card.origin[1] + 90))

        orders = self.console.orders
        rewind = {} if self.seat.update.rewind_blocked else {"Rewind": self._rewind}
        actions = {
            "Another go": app.asking(ShowBriefing(site, orders)),
            "Debrief": self._debrief,
            "Change thief": app.asking(ChooseThief(site, orders)),
            **rewind,
            **({"Export": self._export} if contracts.is_contract(site) else {}),
            "Title": self.back,
        }
        if self.console.campaign:
            actions = {"Back to the city": self.back, "Debrief": self._debrief, **rewind}
        return [*button_row(card, (0, HEIGHT + 20, WIDTH, 48), actions), self._par_button(card)]

    def _paint_scene(self, pen: Pen) -> None:
        thief = self.seat.fixed.thief.id
        if self.outcome.kind == "caught":
            pen.cover(last_picture.cell(thief), pen.whole)
        elif self.outcome.loot:
            pen.cover(last_picture.getaway(thief), pen.whole)
        else:
            self.paint_backdrop("desk")

    def _paint_poster(self, pen: Pen) -> None:
        """The thief's portrait, shown when they left with nothing."""
        thief, known = self.seat.fixed.thief, self.outcome.kind in ("seen", "fled")
        pen.paper((0, 0, 300, 390))
        title = "WANTED" if known else "EMPTY-HANDED"
        pen.text(title, 150, 38, 40 if known else 30, colours.RED_INK, "heading", "center")
        pen.portrait(thief.id, (22, 72, 256, 256))
        pen.text(f"The {thief.name}", 150, 358, 24, colours.PEN, "heading", "center")

    def _paint_closing_line(self, pen: Pen, width: float) -> None:
        lines, outcome = prose().lines, self.outcome
        told = (lines.get(f"job_ended.{outcome.cause}") or lines[f"job_ended.{outcome.kind}"])[0]
        words = pen.wrapped(told, width - 32, 18, colours.CREAM, "serif", room=300)
        height = words.get_height() / pen.unit + 24
        top = (pen.height + 720) / 2 - 22 - height
        pen.leather((36, top, width, height))
        pen.frame(colours.OLD_BRASS, (36, top, width, height))
        pen.place(words, 52, top + 12, "topleft")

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

    def _paint_evidence(self, pen: Pen) -> None:
        """The secrets that were won, and then those that were not."""
        won = {item.id: item for item in self.outcome.evidence}
        missed = [goal for goal in self.seat.view.goals if goal.item not in self.outcome.loot]
        rows = [(item.id, item.label, item.secret_of) for item in won.values()]
        rows += [(goal.item, goal.label, goal.secret_of) for goal in missed]
        pen.heading(f"Evidence: {len(won) or 'none'}", 0, 0, INNER, colours.RED_INK)
        for row, (id, label, secret_of) in enumerate(rows[:3]):
            y = 14 + row * 61
            box, ink = (0, y + 4, 42, 42), colours.PEN if id in won else colours.PENCIL
            if id in won:
                pen.fill(colours.OXBLOOD, box, 4)
                pen.art(self.art.icon(self.house.pieces[id].object), box)
            else:
                _empty_slot(pen, box)
            told = won[id].secret if id in won else f"You came away without the {label}."
            pen.text(secret_of or capital(label), 54, y + 9, 16, ink, "bold")
            pen.paragraph(told[:190], 54, y + 18, INNER - 54, 14, ink, "serif", room=38)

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

    def _rewind(self) -> None:
        rewinding.rewind(self.seat)
        self.app.notify(self.console.keep())
        self.app.ask(Play(self.console))

    def back(self) -> None:
        self.app.ask(LeaveJob(self.console))
