"""Every card face up, a seat at a time: who was what, and who takes home how much."""

from __future__ import annotations

from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.bank.card_art import BACK, card_art, paint_art
from game.gui.bank.names import paint_name
from game.gui.bank.scene import Scene
from game.gui.pen import Pen
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.bank import describe

LEFT, WIDTH, TOP, ROWS = 28, 1094, 112, 486
NAME = 196
"""The width of the part of a row that is face up from the start."""
COLUMNS = {"Role": 104, "Agenda": 200, "Split": 580, "Share": 668, "Pocket": 728, "Takes": 800}
TURN = 0.7


class Reveal(Scene):
    def __init__(self, app: App, seat: BankSeat) -> None:
        super().__init__(app, seat)
        assert seat.view.full and seat.view.full.takes
        self.full, self.takes = seat.view.full, seat.view.full.takes

    def stage(self, page: Pen) -> None:
        seat, pitch = self.seat, min(110, ROWS / len(self.takes))
        self.title(page, "Cards on the table")
        page.leather((LEFT, 84, WIDTH, 564), framed=True)
        for title, x in COLUMNS.items():
            page.text(title.upper(), LEFT + NAME + x, TOP - 11, 12, colours.BRASS, "bold")
        # The crew's cards are turned first, so that it comes down to the last one.
        order = sorted(range(len(self.takes)), key=lambda n: self.takes[n].secret.role != "crew")
        for turn, player in enumerate(order):
            top, high = TOP + player * pitch, pitch - 6
            self._paint_name(page.at(LEFT + 14, top), player, high)
            box = (LEFT + NAME, top, WIDTH - NAME - 14, high)
            sound = "page" if self.takes[player].secret.role == "crew" else "unmask"
            face = partial(self._paint_cards, player)
            self.cue(page, 0.7 + TURN * turn, box, face, sound, back=_paint_face_down)

        def verdict(pen: Pen) -> None:
            headline = describe.verdict(seat)[0]
            pen.text(headline, 500, 20, 24, colours.AMBER, "heading", "center", 980)

        self.cue(page, 0.7 + TURN * len(order), (75, 598, 1000, 42), verdict)

    def _paint_name(self, pen: Pen, player: int, high: float) -> None:
        seat, side, y = self.seat, min(64, high), high / 2
        pen.portrait(seat.crew[player].character, (0, y - side / 2, side, side))
        paint_name(pen, seat.name(player), 72, y - 9, 20, colour_of(seat, player), 104, "heading")
        unmasked = self.full.unmasked and self.full.unmasked.seat == player
        fate = "unmasked" if unmasked else seat.view.robbers[player].status
        pen.text(fate, 72, y + 14, 14, colours.MUTED)

    def _paint_cards(self, player: int, pen: Pen) -> None:
        take, y = self.takes[player], pen.height / 2
        secret = take.secret
        pen.fill(colours.RAISED, pen.whole, 5)
        if take.won and take.total == max(other.total for other in self.takes):
            pen.frame(colours.AMBER, pen.whole, 2, 5)
            pen.icon("crown", pen.width - 22, y, 26, colours.AMBER)
        paint_art(pen, card_art(secret.role), (6, 5, 90, pen.height - 10))
        turned = self.full.doubts.turned == player and not self.full.inquiry
        role = "Turned" if turned else secret.role.capitalize()
        ink = colours.CREAM if secret.role == "crew" else colours.RED
        pen.text(role, COLUMNS["Role"], y - 9, 19, ink, "bold")
        pen.text("wins" if take.won else "loses", COLUMNS["Role"], y + 14, 14, colours.MUTED)
        if agenda := self.full.cards.agendas.get(secret.agenda):
            x, ink = COLUMNS["Agenda"], colours.GREEN if take.agenda_met else colours.MUTED
            paid = f"met, +{agenda.reward}" if take.total else "met, but unpaid"
            met = paid if take.agenda_met else "missed"
            pen.text(f"{agenda.title}: {met}", x, y - 20, 16, ink, "bold", width=366)
            pen.paragraph(words.agenda(agenda), x, y - 9, 366, 13, colours.MUTED, room=y + 6)
        choice = {None: "–", True: "Cheated", False: "Shared"}[secret.cheats]
        pen.text(choice, COLUMNS["Split"], y, 17, colours.RED if secret.cheats else colours.CREAM)
        pen.text(str(take.share), COLUMNS["Share"], y, 19)
        pen.text(str(secret.pocket), COLUMNS["Pocket"], y, 19)
        pen.text(str(take.total), COLUMNS["Takes"], y, 28, colours.AMBER, "heading")


def _paint_face_down(pen: Pen) -> None:
    pen.fill(colours.mix(colours.OXBLOOD, colours.INK, 0.6), pen.whole, 5)
    for left in (6, COLUMNS["Agenda"]):
        paint_art(pen, BACK, (left, 5, 90, pen.height - 10))
