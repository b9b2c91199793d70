"""The Cast and Plan phases of a campaign's burglary: whom to ask, and when and how to go in."""

from __future__ import annotations

from collections import Counter
from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.burglary.briefing import FILE, GO, RIGHT, TABS, Planning
from game.gui.burglary.tonight import paint_tonight
from game.gui.campaign.controls import Controls
from game.gui.campaign.parts import Popup, offer_row
from game.gui.campaign.stash import PITCH as KIT_PITCH
from game.gui.campaign.stash import kit_rows
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.rules.burglary.target import NIGHTS, Night
from game.rules.campaign.scenario import START
from game.rules.city.book import CASE, DAYS, FULLY
from game.seats.burglary import BurglarySeat
from game.text.campaign import reports
from game.text.campaign.prose import clock, name, names, prose, span
from game.text.words import capital, counted

PITCH = 36


class PlanPage(Planning):
    def __init__(self, controls: Controls) -> None:
        self.controls, self.seat, self.target = controls, controls.seat, controls.target
        city = self.seat.view.city
        best = city.targets[self.target].best_night
        super().__init__(controls.app, NIGHTS[city.tonight if best is None else best])
        self._moves_made, self._best = self.seat.moves_made, best
        self.tab = TABS[0]

    def look_over(self, night: Night) -> BurglarySeat:
        return self.seat.plan(self.target, night)

    @property
    def _start(self) -> Command:
        return Command(START, f"{self.target} {DAYS[NIGHTS.index(self.preview.fixed.night)]}")

    def go(self) -> None:
        self.controls.way_in = self.way_in
        self.controls.attempt(self._start)

    def go_button(self, page: Pen) -> Button:
        hours = self.seat.weigh(self._start).forecast.hours
        note = f"after waiting {span(hours)}" if hours else "now"
        return button(page, "Start the job", GO, self.go, "primary", note=note, size=19)

    def paint(self, pen: Pen) -> list[Button]:
        if self._moves_made != self.seat.moves_made:
            self._moves_made = self.seat.moves_made
            best = self.seat.view.city.targets[self.target].best_night
            learnt, self._best = best is not None and self._best is None, best
            night = NIGHTS[best or 0] if learnt else self.preview.fixed.night
            self.show_night(night)
        buttons, page, city = super().paint(pen), pen.page(), self.seat.view.city
        buttons += self._next(page)
        packed = f"Kit and spells: {len(city.craft.packed)} of {city.slots} packed"
        note = counted(city.craft.draughts, "draught") + f", {counted(len(city.prepared), 'spell')}"
        note = capital(names(self.seat, city.gadgets)) or f"No gadgets, {note}"
        kit = button(page, packed, (RIGHT, 650, 380, 50), self._pack, icon="toolbox", note=note)
        notes = [*reports.target_notes(self.seat, self.target), reports.haste(self.seat)]
        told = " ".join(filter(None, notes))
        page.text(told, RIGHT + 18, 42, 14, colours.MOON, width=620)
        return [*self._asks, *(b for b in buttons if b not in self._asks), kit]

    def build(self) -> None:
        """The rows above NEXT come and go, and it keeps the focus."""
        on_next = bool(self.buttons) and self.buttons[self.focus].label == "Next step"
        super().build()
        labels = [one.label for one in self.buttons]
        if on_next and "Next step" in labels:
            self.focus = labels.index("Next step")

    def _next(self, page: Pen) -> list[Button]:
        """The journal's step, while it is one toward this house. Otherwise only the clock."""
        step, box = self.seat.view.step, (170, 650, 278, 50)
        if not step or step.about != self.target or step.key not in prose().plan_steps:
            page.leather(box)
            page.text(clock(self.seat), 309, 674, 16, colours.AMBER, "bold", "center")
            return []
        best = self.seat.view.city.targets[self.target].best_night
        move = (
            Command(START, f"{self.target} {DAYS[best or 0]}")
            if step.key == "night"
            else step.command
        )

        def take() -> None:
            self.controls.way_in = self.way_in
            self.controls.attempt(move)

        now = prose().desk["now"].format(clock=clock(self.seat))
        made = button(page, prose().plan_steps[step.key], box, take, "primary", note=now)
        made.label = "Next step"
        return [made]

    def cased(self) -> str:
        target = self.seat.view.city.targets[self.target]
        return f"{'Plan' if target.ready else 'Cast'} phase · {reports.progress(target)}"

    def paint_file(self, pen: Pen, footer: float = 0) -> list[Button]:
        sources = Counter(self.seat.view.city.targets[self.target].sources)
        asks = [
            (
                self.seat.moves[Command(CASE, f"{self.target} {source}")],
                f"Ask {name(self.seat, source)}" + f" (knows {count})" * (count > 1),
            )
            for source, count in sources.items()
        ]
        legwork = self.seat.moves[Command(CASE, f"{self.target} {FULLY}")]
        # The first house is cased a try at a time, to show what a try is.
        if sources.total() > 1 and self.target != self.seat.rules.tutorial.house:
            asks.insert(0, (legwork, prose().labels[FULLY]))
        top = FILE[3] - 12 - len(asks) * PITCH
        tabs = []
        if self.preview.view.security > 1:
            top -= PITCH
            tabs = self._tabs(pen.at(16, FILE[3] - 12 - PITCH))
        if tabs and self.tab == TABS[0]:
            self.paint_letterhead(pen)
            paint_tonight(pen.at(24, 80), self.preview, FILE[2] - 48, top - 86)
        else:
            super().paint_file(pen, FILE[3] - top if sources or tabs else 0)
        self._asks: list[Button] = []
        for row, (offer, label) in enumerate(asks):
            box = (16, top + row * PITCH, FILE[2] - 32, PITCH - 4)
            self._asks.append(offer_row(pen, self.controls, offer, box, label))
        return [*self._asks, *tabs]

    def _tabs(self, pen: Pen) -> list[Button]:
        half = (FILE[2] - 26) / 2
        return [
            button(
                pen,
                tab,
                (number * half, 0, half - 6, PITCH - 4),
                partial(self.change, tab=tab),
                "chosen" if tab == self.tab else "plain",
                size=15,
            )
            for number, tab in enumerate(TABS)
        ]

    def on_pause(self) -> None:
        self.controls.pause()

    def _pack(self) -> None:
        self.app.push(KitPanel(self.controls))

    def back(self) -> None:
        self.controls.turn_to("city")


class KitPanel(Popup):
    lingers = True
    """It stays open after a move."""

    def paint(self, pen: Pen) -> list[Button]:
        listed = max(2, len(self.seat.view.city.gear)) + len(self.seat.book.rules.trade.spells)
        height = 264 + listed * KIT_PITCH
        panel = self.panel(pen, "Kit and spells", 520, height)
        rows = kit_rows(panel.at(30, 84), self.controls, 460)
        if not self.buttons and rows[0].grey:
            self.focus = len(rows)
        return [*rows, button(panel, "Done", (30, height - 66, 460, 42), self.back, "primary")]
