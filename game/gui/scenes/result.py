"""How a scene ended: its picture, the tally, what had been hidden, and what to do next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import transform

from game.gui import colours, text_size
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.pictures import has_picture, picture
from game.gui.requests import LeaveJob, Play
from game.gui.scenes import flow, rewinding, telling
from game.gui.scenes.debrief import SceneDebriefScreen
from game.gui.scenes.playback import ScenePlayback
from game.gui.scenes.requests import AnotherGo
from game.gui.scenes.telling import say
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button, button_row
from game.play import scores
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.scenes.console import SceneConsole

WIDTH, HEIGHT, MARGIN, TALLY = 540, 606, 26, 92
INNER = WIDTH - 2 * MARGIN


class SceneResult(Screen):
    def __init__(self, app: App, console: SceneConsole) -> None:
        super().__init__(app)
        self.console, self.seat = console, console.seat
        assert self.seat.view.ending
        self.ending = self.seat.view.ending
        self.row = self.seat.book.endings[self.ending.outcome]
        self.best = self._record()
        self.page, self.pages = 0, 1
        self._seen_par = False
        """It gives away what a rewind could use."""
        app.audio.play(self.row.sound or ("win" if self.row.won else "lose"))

    def _record(self) -> int:
        """Keep the score if it is a fair best, and return the best before it."""
        fixed, kept = self.seat.fixed, self.app.settings.best_scores
        if self.seat.host.changed_by_a_pack and not self.console.campaign:
            self.app.notify(scores.CHANGED_BY_A_PACK)
        if self.console.campaign or not self.seat.host.counts:
            return 0
        key = scores.key(fixed.scene, fixed.visitor.id, fixed.security)
        if self.ending.score > (best := kept.get(key, 0)):
            kept[key] = self.ending.score
            self.app.keep_settings()
        return best

    def paint(self, pen: Pen) -> list[Button]:
        app, fixed = self.app, self.seat.fixed
        if has_picture("scenes", self.row.picture):
            pen.cover(picture("scenes", self.row.picture), pen.whole)
        else:
            self.paint_backdrop("desk")
        card = pen.at(pen.width - WIDTH - 36, (pen.height - 720) / 2 + 24)
        self._paint_closing_words(pen, min(620, card.origin[0] - 72))
        card.paper((0, 0, WIDTH, HEIGHT))
        card.text(self.row.headline, MARGIN, 42, 31, colours.PEN, "heading", width=INNER - 150)
        turns = wording.say("turns", turns=self.seat.view.turn)
        told = " · ".join(
            (fixed.title, say("level", level=fixed.security), fixed.visitor.name, turns)
        )
        card.text(told, MARGIN, 78, 15, colours.PENCIL, width=INNER)
        self._paint_notes(card.at(MARGIN, 90))
        self._paint_tally(card.at(MARGIN, HEIGHT - TALLY))
        rewind = (
            {} if self.seat.update.rewind_blocked or self._seen_par else {"Rewind": self._rewind}
        )
        actions: dict[str, Callable[[], object]] = {
            "Another go": app.asking(AnotherGo(self.console)),
            "Debrief": self._debrief,
            **rewind,
            **({"Job list": app.to_job_list} if app.to_job_list else {"Title": self.back}),
        }
        if self.console.campaign:
            actions = {"Back to the city": self.back, "Debrief": self._debrief, **rewind}
        buttons = button_row(card, (0, HEIGHT + 20, WIDTH, 48), actions)
        box = (WIDTH - MARGIN - 140, 20, 140, 42)
        buttons.append(button(card, say("par"), box, self._par, icon="play", tip=say("par_tip")))
        if self.pages > 1:
            box, turn = (WIDTH - MARGIN - 150, HEIGHT - TALLY - 40, 150, 30), partial(self.turn, 1)
            buttons.append(button(card, say("turn_page"), box, turn, size=14, repeats=True))
        return buttons

    def _paint_closing_words(self, pen: Pen, width: float) -> None:
        words = pen.wrapped(self.row.words, width - 32, 18, colours.CREAM, "serif", room=300)
        height = words.get_height() / pen.unit + 24
        top = (pen.height + 720) / 2 - 22 - height
        pen.leather((36, top, width, height))
        pen.frame(colours.OLD_BRASS, (36, top, width, height))
        pen.place(words, 52, top + 12, "topleft")

    def _paint_notes(self, pen: Pen) -> None:
        """The truth or, if that is still hidden, how things stood."""
        seat, view, size = self.seat, self.seat.view, 15.5 * text_size.scale()

        def line(heading: str, text: str, icon: str) -> flow.Entry:
            words = pen.wrapped(text, INNER - flow.INDENT, size, colours.PEN)
            return flow.Entry(say(heading), words, icon)

        entries = [
            line("brought_out", telling.name(seat, id), "star") for id in self.ending.takings
        ]
        if self.ending.haul:
            entries.append(line("brought_out", say("haul", haul=self.ending.haul), "sack"))
        truth = flow.of_notes(pen, seat, view.truth, INNER, size)
        entries += [entry._replace(heading=say("truth")) for entry in truth]
        for id, row in seat.book.dials.items():
            entries.append(line("the_end", f"{row.label}: {wording.dial(seat, id)}", row.icon))
        if scoring := wording.scoring(seat):
            entries.append(line("the_end", scoring, "star"))
        if not truth:
            sections, rows = seat.book.sections, seat.book.notes
            pinned = [note for note in view.notes if sections[rows[note.key].section].pinned]
            entries += flow.of_notes(pen, seat, pinned, INNER, size)
        room = HEIGHT - TALLY - 100
        pages = flow.columns(pen, entries, room)[: None if truth else 1]
        if len(pages) > 1:
            pages = flow.columns(pen, entries, room - 32)
        self.page, self.pages = min(self.page, len(pages) - 1), len(pages)
        flow.paint_column(pen, pages[self.page], INNER)

    def _paint_tally(self, pen: Pen) -> None:
        score = self.ending.score
        pen.fill(colours.PENCIL, (0, 0, INNER, 1))
        used = pen.text(say("score"), 0, 32, 22, colours.PEN, "heading")
        pen.text(str(score), used + 16, 30, 34, colours.PEN, "heading")
        if self.best:
            beaten = score > self.best
            colour = colours.GREEN_INK if beaten else colours.PENCIL
            pen.text(
                say("new_best" if beaten else "best", score=self.best), 0, 66, 15, colour, "bold"
            )
        word, ink = (
            (say("won"), colours.GREEN_INK) if self.row.won else (say("lost"), colours.RED_INK)
        )
        stamp = Pen.blank(pen.measure(word, 30, "heading") + 40, 58, pen.unit)
        stamp.frame(ink, stamp.whole, 3, 6)
        stamp.frame(ink, (5, 5, stamp.width - 10, 48), 1, 3)
        stamp.text(word, stamp.width / 2, 28, 30, ink, "heading", "center")
        pen.place(transform.rotozoom(stamp.surface, 5, 1), INNER - 100, 46)

    def turn(self, by: int) -> bool:
        self.change(page=(self.page + by) % self.pages)
        return self.pages > 1

    def _par(self) -> None:
        host, run = self.seat.host.par()
        if run.commands is None:
            self.app.notify(wording.say("no_par"))
        else:
            self._seen_par = True
            self.app.push(ScenePlayback(self.app, SceneSeat(host), run.commands, say("par_title")))

    def _debrief(self) -> None:
        file = self.seat.host.recording
        note = say("recorded", name=file.name, folder=file.parent) if file else ""
        free = not self.console.campaign
        self.app.push(SceneDebriefScreen(self.app, self.seat, self.app.pop, note, free=free))

    def _rewind(self) -> None:
        rewinding.rewind(self.seat)
        self.app.notify(self.console.keep())
        self.app.ask(Play(self.console))

    def back(self) -> None:
        self.app.ask(LeaveJob(self.console))
