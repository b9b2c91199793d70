"""The result of a job: the haul, the goals, the score, medals and par."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect, Surface, transform

from game.core.errors import FileFault, Refused
from game.gui import colours
from game.gui.app import App
from game.gui.burglary import daily, last_picture, medals, rewinding
from game.gui.burglary.debrief.playback import Playback
from game.gui.burglary.debrief.screen import DebriefScreen
from game.gui.burglary.medals import MedalCase
from game.gui.burglary.requests import ChooseThief, ShowBriefing
from game.gui.pen import Box, Pen
from game.gui.requests import LeaveJob, Play
from game.gui.screens.screen import Screen
from game.gui.stage.tiles import TileArt
from game.gui.widgets.button import Button, button, button_row
from game.play import contracts, scores
from game.play.review import Par
from game.seats.burglary import BurglarySeat
from game.text.burglary import briefing, describe
from game.text.burglary.console import BurglaryConsole
from game.text.burglary.par import swift, verdict, without_par
from game.text.words import counted, prose

WIDTH, HEIGHT, MARGIN = 640, 606, 28
SEARCH_SECONDS = 0.012
"""Of each frame, spent on finding par."""
INNER = WIDTH - 2 * MARGIN
ASIDE, GOALS_HEIGHT, MOST_GOALS = 400, 183, 5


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
        fixed = self.seat.fixed
        self.key = scores.key(fixed.target, fixed.thief.id, fixed.security)
        self.gained = bool(self.outcome.loot or self.outcome.haul or self.outcome.everything)
        self.best = self._record()
        self.medals = MedalCase(app, self.key)
        self.par: Par | None = None
        self._why_no_par = ""
        self._find_par(0)
        self.medals.award(self.seat.host.medals())
        app.audio.play("win" if self.gained else "lose")

    def _record(self) -> int:
        """Keep the score if it is a fair best, and return the best before it."""
        seat, kept = self.seat, self.app.settings.best_scores
        if self.console.campaign or seat.host.practice:
            return 0
        best = kept.get(self.key, 0)
        if seat.host.counts and self.outcome.score > best:
            kept[self.key] = self.outcome.score
            self.app.keep_settings()
        return best

    def _find_par(self, seconds: float) -> None:
        try:
            self.par = self.seat.host.par(seconds)
        except Refused as reason:
            self._why_no_par = str(reason)

    @property
    def _seeking_par(self) -> bool:
        return not (self.par or self._why_no_par)

    @property
    def busy(self) -> bool:
        return self._seeking_par or bool(self.medals.to_pin)

    def update(self, seconds: float) -> None:
        changed = self.medals.update(seconds)
        if self._seeking_par:
            self._find_par(SEARCH_SECONDS)
            if self.par:
                self.medals.award(self.seat.host.medals())
                changed = True
        if changed:
            self.build()

    def press(self, button: Button) -> None:
        self._settle_medals()
        super().press(button)

    def _settle_medals(self) -> None:
        """Leaving before par is known must not cost a medal."""
        if self._seeking_par:
            self.seat.host.finish_par()
            self.medals.award(self.seat.host.medals())

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.medals.draw(surface)

    def _par_button(self, card: Pen) -> Button:
        par, box = self.par, (WIDTH - MARGIN - 190, 22, 190, 50)
        why = verdict(par) if par else self._why_no_par or "Working it out."
        if par and par.has_run:
            label, tip = f"Par: {counted(par.turns, 'turn')}", f"{why} Choose it to watch it done."
            note = "with some luck" if par.verdict == "chancy" else "with real dice"
            return button(card, label, box, self._watch_par, icon="play", note=note, tip=tip)
        label = "Par: working…" if self._seeking_par else "No par"
        why += f" {without_par()}" * (self.seat.host.counts and not self._seeking_par)
        return button(card, label, box, partial(self.app.notify, why), "grey", tip=why)

    def _watch_par(self) -> None:
        host, run = self.seat.host.par_run()
        self.app.push(Playback(self.app, BurglarySeat(host), run, "Par's run, with no fumbles"))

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
        level = f" · level {self.seat.fixed.security}" * (self.seat.fixed.security > 1)
        told = f"{self.seat.fixed.title}{level} · {thief} · {counted(outcome.turns, 'turn')}"
        card.text(told, MARGIN, 74, 15, colours.PENCIL, width=INNER - 196)
        inside = card.at(MARGIN, 0)
        self._paint_haul(inside.at(0, 104))
        self._paint_goals(inside.at(0, 198))
        self._paint_score(inside.at(0, 404))
        consequences = " ".join(describe.aftermath(self.seat, outcome))
        inside.paragraph(consequences, 0, 556, INNER, 14, colours.PENCIL)

        above = self._paint_closing_line(pen, card.origin[0] - 72)
        if not self.gained and outcome.kind != "caught":
            self._paint_poster(pen.at(card.origin[0] / 2 - 150, card.origin[1] + 106))
        width = min(ASIDE, card.origin[0] - 72)
        # The picture of the thief is high on a getaway, and their poster is low.
        bottom = (
            above - 8 if self.gained or outcome.kind == "caught" else card.origin[1] + daily.HEIGHT
        )
        aside = self._paint_honours(pen.at(36, bottom), width)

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
        row = button_row(card, (0, HEIGHT + 20, WIDTH, 48), actions)
        return [*row, *aside, self._par_button(card)]

    def _paint_honours(self, pen: Pen, width: float) -> list[Button]:
        """Upwards from the pen: whichever apply of the next level, the first try and the medals."""
        host, level, buttons = self.seat.host, self.seat.fixed.security, []
        higher = self.seat.fixed.rulebook.security[level:]
        is_clean_win = self.outcome.everything and self.outcome.kind == "clean"
        if is_clean_win and higher and not (self.console.campaign or host.day or host.practice):
            orders = replace(self.console.orders, security=level + 1)
            go = self.app.asking(ShowBriefing(host.site, orders, pack=True))
            label, box = f"Try level {level + 1}: {higher[0].name}", (0, -54, width, 54)
            buttons.append(
                button(pen, label, box, go, icon="chevron_double_up", note=higher[0].says)
            )
            pen = pen.at(0, -62)
        if standing := host.daily():
            pen = pen.at(0, -daily.HEIGHT)
            buttons.append(
                daily.paint_first_try(pen, self.app, width, standing, host.is_first_try())
            )
            pen = pen.at(0, -8)
        if host.counts and (self.gained or self.medals.won):
            told = swift(self.par, sought=not self._seeking_par)
            self.medals.paint(pen.at(0, -medals.HEIGHT), width, told)
        return buttons

    def _paint_scene(self, pen: Pen) -> None:
        thief = self.seat.fixed.thief.id
        if self.outcome.kind == "caught":
            pen.cover(last_picture.cell(thief), pen.whole)
        elif self.gained:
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

    def _paint_closing_line(self, pen: Pen, width: float) -> float:
        """Returns its top."""
        lines, outcome = prose().lines, self.outcome
        told = (lines.get(f"job_ended.{outcome.cause}") or lines[f"job_ended.{outcome.kind}"])[0]
        words = pen.wrapped(told, width - 32, 18, colours.CREAM, "serif", room=300)
        height = words.get_height() / pen.unit + 24
        top = (pen.height + 720) / 2 - 22 - height
        pen.leather((36, top, width, height))
        pen.frame(colours.OLD_BRASS, (36, top, width, height))
        pen.place(words, 52, top + 12, "topleft")
        return top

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
        pen.heading(heading if goals else "Evidence", 0, 0, INNER, colours.RED_INK)
        rows = rows[:MOST_GOALS]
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

    def _rewind(self) -> None:
        rewinding.rewind(self.seat)
        self.app.notify(self.console.keep())
        self.app.ask(Play(self.console))

    def back(self) -> None:
        self._settle_medals()
        self.app.ask(LeaveJob(self.console))
