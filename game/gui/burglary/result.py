"""The result of a job: its card, medals and par, and what to do next."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import Surface

from game.core.errors import FileFault, Refused
from game.gui import colours
from game.gui.app import App
from game.gui.burglary import daily, last_picture, medals, rewinding
from game.gui.burglary.debrief.playback import Playback
from game.gui.burglary.debrief.screen import DebriefScreen
from game.gui.burglary.medals import MedalCase
from game.gui.burglary.requests import ChooseThief, ShowBriefing
from game.gui.burglary.result_card import HEIGHT, MARGIN, WIDTH, ResultCard
from game.gui.pen import Pen
from game.gui.requests import LeaveJob, Play
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button, button_row
from game.play import contracts, scores
from game.play.review import Par
from game.seats.burglary import BurglarySeat
from game.text.burglary.console import BurglaryConsole
from game.text.burglary.par import swift, verdict, without_par
from game.text.words import counted, prose

SEARCH_SECONDS = 0.012
"""Of each frame, spent on finding par."""
ASIDE = 400


class ResultScreen(Screen):
    def __init__(self, app: App, console: BurglaryConsole) -> None:
        super().__init__(app)
        assert console.seat and console.seat.update.ending
        self.console, self.seat = console, console.seat
        self.outcome = console.seat.update.ending.outcome
        fixed = self.seat.fixed
        self.key = scores.key(fixed.target, fixed.thief.id, fixed.security)
        self.gained = bool(self.outcome.loot or self.outcome.haul or self.outcome.everything)
        self.card = ResultCard(self.seat, self._record())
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
        if seat.host.changed_by_a_pack:
            self.app.notify(scores.CHANGED_BY_A_PACK)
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
        self.card.paint(card)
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
            **({"Job list": app.to_job_list} if app.to_job_list else {"Title": self.back}),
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

    def _rewind(self) -> None:
        rewinding.rewind(self.seat)
        self.app.notify(self.console.keep())
        self.app.ask(Play(self.console))

    def back(self) -> None:
        self._settle_medals()
        self.app.ask(LeaveJob(self.console))
