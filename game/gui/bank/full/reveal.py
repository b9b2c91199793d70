"""Every card face up: who was what, and who takes home how much."""

from __future__ import annotations

from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.rules.bank.full.view import Take
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.bank import describe

WIDTH, HEIGHT, TOP = 1090, 680, 128
COLUMNS = {"Role": 230, "Agenda": 350, "Split": 740, "Share": 840, "Pocket": 906, "Takes": 984}


class Reveal(Overlay):
    def __init__(self, app: App, seat: BankSeat) -> None:
        super().__init__(app)
        assert seat.view.full and seat.view.full.takes
        self.seat, self.full, self.takes = seat, seat.view.full, seat.view.full.takes

    def paint(self, pen: Pen) -> list[Button]:
        panel = self.panel(pen, "Cards on the table", WIDTH, HEIGHT)
        panel.text(
            describe.verdict(self.seat)[0], WIDTH / 2, 78, 19, colours.AMBER, "serif", "center"
        )
        for title, x in COLUMNS.items():
            panel.text(title.upper(), x, TOP - 16, 12, colours.BRASS, "bold")
        pitch = min(120, 474 / len(self.takes))
        for player, take in enumerate(self.takes):
            self._paint_seat(panel.at(0, TOP + player * pitch), player, take, pitch - 6)
        return [
            button(panel, "Go on", (WIDTH / 2 - 130, HEIGHT - 66, 260, 46), self.back, "primary")
        ]

    def _paint_seat(self, pen: Pen, player: int, take: Take, height: float) -> None:
        seat, secret, y = self.seat, take.secret, height / 2
        who, side = seat.crew[player], min(72, height - 6)
        best = take.won and take.total == max(other.total for other in self.takes)
        pen.fill(colours.RAISED, (24, 0, WIDTH - 48, height), 5)
        if best:
            pen.frame(colours.AMBER, (24, 0, WIDTH - 48, height), 2, 5)
            pen.icon("crown", WIDTH - 50, y, 26, colours.AMBER)
        pen.portrait(who.character, (30, y - side / 2, side, side))
        pen.text(who.name, 112, y - 9, 20, colour_of(seat, player), "heading", width=112)
        pen.text(seat.view.robbers[player].status, 112, y + 14, 14, colours.MUTED)
        role, ink = "Crew", colours.CREAM
        if secret.role != "crew":
            turned = self.full.doubts.turned == player and not self.full.inquiry
            role, ink = "Turned" if turned else secret.role.capitalize(), colours.RED
        pen.text(role, COLUMNS["Role"], y - 9, 19, ink, "bold")
        pen.text("wins" if take.won else "loses", COLUMNS["Role"], y + 14, 14, colours.MUTED)
        if agenda := self.full.cards.agendas.get(secret.agenda):
            x, ink = COLUMNS["Agenda"], colours.GREEN if take.agenda_met else colours.MUTED
            paid = f"met, +{agenda.reward}" if take.total else "met, but unpaid"
            met = paid if take.agenda_met else "missed"
            pen.text(f"{agenda.title}: {met}", x, y - 18, 16, ink, "bold", width=376)
            pen.paragraph(words.agenda(agenda), x, y - 7, 376, 13, colours.MUTED)
        choice = {None: "–", True: "Cheated", False: "Shared"}[secret.cheats]
        pen.text(choice, COLUMNS["Split"], y, 17, colours.RED if secret.cheats else colours.CREAM)
        pen.text(str(take.share), COLUMNS["Share"], y, 19)
        pen.text(str(secret.pocket), COLUMNS["Pocket"], y, 19)
        pen.text(str(take.total), COLUMNS["Takes"], y, 28, colours.AMBER, "heading")
