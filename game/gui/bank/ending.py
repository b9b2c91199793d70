"""Who escaped, who was arrested, and what got out."""

from __future__ import annotations

from collections.abc import Callable

import pygame

from game.gui import colours
from game.gui.app import App
from game.gui.bank import getaway_car
from game.gui.bank.board import colour_of
from game.gui.bank.full.debrief import MorningAfter
from game.gui.bank.full.reveal import Reveal
from game.gui.bank.requests import SetUpBank
from game.gui.pen import Pen
from game.gui.requests import LeaveJob, Play
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button_row
from game.seats.bank import BankSeat
from game.text.bank import debrief, describe
from game.text.bank.console import BankConsole
from game.text.words import counted

WIDTH, HEIGHT, MARGIN = 640, 606, 28
INNER = WIDTH - 2 * MARGIN
CREW_TOP, CREW_HEIGHT = 236, 326
TURNING = 64


class BankEnding(Screen):
    def __init__(self, app: App, console: BankConsole) -> None:
        super().__init__(app)
        self.console, seat = console, console.seat
        self.seat, self.view, self.setup = seat, seat.view, seat.host.setup
        app.audio.play("win" if self.view.won else "lose")

    def paint(self, pen: Pen) -> list[Button]:
        view, setup = self.view, self.setup
        lost = "bank_police" if view.seats("arrested") else "bank_untroubled"
        if view.won:
            pen.cover(getaway_car.leaving(getaway_car.riders(self.seat)), pen.whole)
        else:
            self.paint_backdrop(lost)
        card = pen.at(pen.width - WIDTH - 36, (pen.height - 720) / 2 + 24)
        card.paper((0, 0, WIDTH, HEIGHT))
        inside, (headline, why) = card.at(MARGIN, 0), describe.verdict(self.seat)
        colour = colours.GREEN_INK if view.won else colours.RED_INK
        inside.text(headline, 0, 42, 31, colour, "heading", width=INNER)
        inside.paragraph(why, 0, 68, INNER, 17, colours.PEN, "serif")
        inside.heading(
            f"Loot carried out: {view.loot} of {view.goal}", 0, 150, INNER, colours.RED_INK
        )
        scale = INNER / max(1, view.loot, view.goal)
        inside.frame(colours.PENCIL, (0, 166, INNER, 26))
        x = 0.0
        for player, robber in enumerate(view.robbers):
            if robber.loot:
                inside.fill(colour_of(self.seat, player), (x, 166, robber.loot * scale, 26))
                inside.frame(colours.PEN, (x, 166, robber.loot * scale + 1, 26))
                x += robber.loot * scale
        inside.fill(colours.RED_INK, (view.goal * scale - 2, 160, 3, 38))
        inside.heading("The crew", 0, CREW_TOP - 16, INNER, colours.RED_INK)
        told_after = view.full.debrief if view.full else None
        if told_after:
            turned = debrief.turning(self.seat, told_after)
            inside.paragraph(
                turned, 0, HEIGHT - 44 - TURNING, INNER, 15, colours.PEN, "serif", room=TURNING
            )
        pitch = min(108, (CREW_HEIGHT - TURNING * bool(told_after)) / len(view.robbers))
        for player in range(len(view.robbers)):
            self._paint_seat(inside.at(0, CREW_TOP + player * pitch), player, pitch - 6)
        alarm = f"alarm in round {view.alarm_round}" if view.alarm_round else "no alarm"
        told = f"{view.mission.title} · {counted(view.round, 'round')}, {alarm} · seed {setup.seed}"
        inside.text(told, 0, HEIGHT - 24, 14, colours.PENCIL, width=INNER)
        return button_row(card, (0, HEIGHT + 20, WIDTH, 48), self._actions())

    def _actions(self) -> dict[str, Callable[[], object]]:
        view, setup = self.view, self.setup
        actions: dict[str, Callable[[], object]] = {
            "Another bank": lambda: self._again(None),
            "Same bank": lambda: self._again(setup.seed),
            "Change set-up": self.app.asking(SetUpBank(setup)),
            "Title": self.back,
        }
        if view.finale:
            del actions["Change set-up"]
        if view.full:
            del actions["Same bank"]
        looks = self._looks_back()
        if self.console.campaign:
            looks.pop("The reveal", None)
            actions = {"Go on": self.back}
        return looks | actions

    def _looks_back(self) -> dict[str, Callable[[], object]]:
        app, full = self.app, self.view.full
        looks: dict[str, Callable[[], object]] = {}
        if full and full.debrief:
            looks["Debrief"] = lambda: app.push(MorningAfter(app, self.seat))
        if full:
            looks["The reveal"] = lambda: app.push(Reveal(app, self.seat))
        return looks

    def _paint_seat(self, pen: Pen, player: int, side: float) -> None:
        who, robber = self.seat.crew[player], self.view.robbers[player]
        pen.portrait(who.character, (0, 0, side, side))
        escaped = robber.status == "escaped"
        if not escaped:
            for bar in range(1, 5):
                pen.fill(colours.INK, (bar * side / 5 - 1.5, 0, side / 22, side))
        pen.fill(colour_of(self.seat, player), (side + 4, 0, 5, side))
        pen.text(who.name, side + 22, side / 2, 22, colours.PEN, "heading", width=230)
        fate = f"Escaped with {robber.loot}" if escaped else "Arrested"
        if (full := self.view.full) and full.unmasked and full.unmasked.seat == player:
            fate = "Unmasked"
        elif full and full.inquiry and full.inquiry.stung_by == player:
            fate = "Made the arrests"
        ink = colours.GREEN_INK if escaped else colours.RED_INK
        takes = full.takes if full else None
        if not (takes and takes[player].won and takes[player].total):
            pen.text(fate, INNER, side / 2, 19, ink, "bold", "midright")
            return
        # After the split, whoever carried the most out need not have done best.
        total = takes[player].total
        used = pen.text(f"Takes home {total}", INNER, side / 2 - 9, 19, ink, "bold", "midright")
        pen.text(fate, INNER, side / 2 + 11, 14, colours.PENCIL, anchor="midright")
        if total == max(take.total for take in takes):
            pen.icon("crown", INNER - used - 18, side / 2 - 8, 22, ink)

    def _again(self, seed: str | None) -> None:
        self.app.ask(Play(BankConsole(BankSeat(self.seat.host.again(seed)), in_window=True)))

    def handle(self, event: pygame.Event) -> None:
        # As at the table, Space only ever hurries.
        if not (event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE):
            super().handle(event)

    def back(self) -> None:
        self.app.ask(LeaveJob(self.console))
