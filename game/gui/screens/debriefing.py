"""Any debrief: a plan, the moves, a chart to scrub, and the means to watch or take over."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.core.command import Command
from game.gui import colours, keys, text_size
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button
from game.gui.widgets.story import curly
from game.gui.widgets.turn_chart import TurnChart
from game.play.review import Moment, SceneMoment

PLAN, FILE, CHART = FRect(28, 20, 690, 410), FRect(734, 20, 388, 410), FRect(28, 444, 1094, 196)
PITCH = 24


class Debriefing(Screen):
    timeline: TurnChart

    def __init__(
        self,
        app: App,
        moments: Sequence[Moment | SceneMoment],
        slip: int,
        leave: Callable[[], object],
        note: str,
        *,
        free: bool,
    ) -> None:
        """`free` is whether the job may be taken over, which a campaign's may not."""
        super().__init__(app)
        self.moments, self.slip, self.leave, self.note, self.free = moments, slip, leave, note, free
        self.last = len(moments) - 1
        self.moment = slip or self.last
        self._scrubbing = False

    def _paint_plan(self, page: Pen) -> None:
        raise NotImplementedError

    def _verdict(self) -> tuple[str, str]:
        """A headline, and the lesson."""
        raise NotImplementedError

    def _move(self, number: int) -> str:
        raise NotImplementedError

    def _play_back(self, start: int, run: list[Command]) -> None:
        raise NotImplementedError

    def _take_over(self, moment: int) -> None:
        raise NotImplementedError

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        self._page = page = pen.page()
        self._paint_plan(page)
        self._paint_file(page.at(*FILE.topleft))
        self.timeline.paint(page, self.moment)
        earlier, later = partial(self._step, -1), partial(self._step, 1)
        tip = "From this move, or from the start."
        return [
            button(
                page, "Earlier", (330, 654, 130, 44), earlier, icon="step_backward", repeats=True
            ),
            button(page, "Later", (468, 654, 130, 44), later, icon="step_forward", repeats=True),
            button(page, "Watch it", (690, 654, 190, 44), self.watch, icon="play", tip=tip),
            self._take_over_button(page),
            button(page, "Back", (28, 654, 130, 44), self.back, icon="chevron_left"),
        ]

    def _take_over_button(self, page: Pen) -> Button:
        # Nobody wants to take over just after their mistake.
        undo = bool(self.moment) and self.moment == self.slip
        start, box = self.moment - undo, (892, 654, 230, 44)
        label, when = ("Take over before it", "before") if undo else ("Take over here", "after")
        if not self.free:
            why = "In a campaign, what is done is done."
        elif self.moments[start].view.over:
            why = "The job was over by then."
        else:
            tip = f"Play on from just {when} this move. It is practice, and sets no best score."
            return button(page, label, box, partial(self._take_over, start), "primary", tip=tip)
        return button(page, label, box, partial(self.app.notify, why), "grey", tip=why)

    def _paint_file(self, pen: Pen) -> None:
        inner, (headline, lesson) = FILE.width - 40, self._verdict()
        pen.paper((0, 0, *FILE.size))
        y = 16 + pen.paragraph(
            curly(headline), 20, 14, inner, 22, colours.RED_INK, "heading", room=84
        )
        y += 18 + pen.paragraph(curly(lesson), 20, y + 2, inner, 15, colours.PEN, "serif", room=130)
        note = pen.wrapped(curly(self.note), inner, 12.5, colours.PENCIL, room=44)
        foot = FILE.height - 10 - note.get_height() / pen.unit
        pen.place(note, 20, foot, "topleft")
        pen.heading("The moves", 20, y, inner, colours.RED_INK)
        pitch = PITCH * text_size.scale()
        shown = max(1, int((foot - y - 16) // pitch))
        first = max(0, min(self.moment - shown // 2, self.last + 1 - shown))
        for row, number in enumerate(range(first, min(self.last + 1, first + shown))):
            top, chosen = y + 12 + row * pitch, number == self.moment
            if chosen:
                pen.fill(colours.RAISED, (14, top, inner + 12, pitch - 1), 4)
            ink, middle = colours.CREAM if chosen else colours.PEN, top + pitch / 2 - 1
            pen.text(str(self.moments[number].view.turn), 44, middle, 14, ink, anchor="midright")
            move = self._move(number)
            size = pen.grown(move, 15, inner - 64, pitch, "bold")
            pen.text(move, 56, middle, size, ink, "bold", width=inner - 64)
            if number and number == self.slip:
                colour = colours.AMBER if chosen else colours.RED_INK
                pen.icon("alert", inner + 10, middle + 1, 16, colour)

    def watch(self, start: int | None = None) -> None:
        if start is None:
            start = self.moment if self.moment < self.last else 0
        self._play_back(start, [one.command for one in self.moments[start + 1 :] if one.command])

    def _go_to(self, moment: int) -> None:
        if (moment := max(0, min(self.last, moment))) != self.moment:
            self.moment = moment
            self.app.audio.play("hover")
            self.build()

    def _step(self, by: int) -> None:
        self._go_to(self.moment + by)

    def handle(self, event: pygame.Event) -> None:
        page, action = self._page, keys.action(event)
        if keys.clicked(event) or event.type == pygame.MOUSEBUTTONUP:
            self._scrubbing = keys.clicked(event) and page.rect(CHART).collidepoint(event.pos)
        if self._scrubbing and hasattr(event, "pos"):
            self._go_to(self.timeline.moment_at(event.pos[0] / page.unit - page.origin[0]))
        elif event.type == pygame.MOUSEWHEEL:
            self._step(-event.y)
        elif action in ("up", "down"):
            self._step(1 if action == "down" else -1)
        else:
            super().handle(event)

    def back(self) -> None:
        self.leave()
