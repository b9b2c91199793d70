"""The morning after: who played what in each huddle, and where the night turned."""

from __future__ import annotations

from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.bank.card_art import card_art, paint_art
from game.gui.bank.scene import Scene
from game.gui.pen import Pen
from game.rules.bank.full.components import HatCard
from game.seats.bank import BankSeat
from game.text.bank import debrief

LEFT, TOP, WIDTH, BOTTOM = 28, 86, 1094, 646
NAMES, MOST_HATS = 210, 16
INKS = {
    "steady": colours.PENCIL,
    "skim": colours.PEN,
    "rat": colours.RED_INK,
    "snoop": colours.VIOLET_INK,
}


class MorningAfter(Scene):
    def __init__(self, app: App, seat: BankSeat) -> None:
        super().__init__(app, seat)
        assert seat.view.full and seat.view.full.debrief and seat.view.full.takes
        self.told, self.takes = seat.view.full.debrief, seat.view.full.takes

    def stage(self, page: Pen) -> None:
        self.title(page, "The morning after")
        page.paper((LEFT, TOP, WIDTH, BOTTOM - TOP))
        inside = page.at(LEFT + 22, TOP)
        top = self._paint_hats(inside) if self.told.hats else 0
        self._paint_moments(inside.at(0, top), BOTTOM - TOP - top)

    def _paint_hats(self, pen: Pen) -> float:
        seat, hats, inner = self.seat, self.told.hats[-MOST_HATS:], WIDTH - 44
        pitch, row = min(150, (inner - NAMES) / len(hats)), min(36, 210 / (len(seat.crew) + 1))
        pen.text("IN THE HUDDLES", 0, 22, 13, colours.RED_INK, "bold")
        for n, hat in enumerate(hats):
            label = f"Round {hat.round}" if pitch > 70 else str(hat.round)
            pen.text(label, NAMES + n * pitch, 22, 14, colours.PENCIL, "bold")
        for player in range(len(seat.crew) + 1):
            y = 36 + player * row
            pen.fill(colours.mix(colours.PAPER, colours.CREAM, 0.7), (0, y, inner, row - 2), 3)
            if player == len(seat.crew):
                pen.text("The cover deck", 8, y + row / 2 - 1, 15, colours.PENCIL)
                played = dict(enumerate(hat.cover for hat in hats))
            else:
                self._paint_name(pen.at(0, y), player, row - 2)
                played = {
                    n: hat.cards[hat.seats.index(player)]
                    for n, hat in enumerate(hats)
                    if player in hat.seats
                }
            for n, card in played.items():
                self._paint_played(pen.at(NAMES + n * pitch, y), card, pitch, row - 2)
        return 40 + row * (len(seat.crew) + 1)

    def _paint_name(self, pen: Pen, player: int, high: float) -> None:
        role = self.takes[player].secret.role
        pen.portrait(self.seat.crew[player].character, (0, 0, high, high))
        pen.fill(colour_of(self.seat, player), (high, 0, 4, high))
        name = self.seat.name(player) + f", {role}" * (role != "crew")
        ink = colours.PEN if role == "crew" else colours.RED_INK
        pen.text(name, high + 10, high / 2, 16, ink, "bold", width=NAMES - high - 14)

    def _paint_played(self, pen: Pen, card: HatCard, pitch: float, high: float) -> None:
        art = 1.5 * high * (card != "steady" and pitch > 1.5 * high + 44)
        if art:
            paint_art(pen, card_art(card), (0, 0, art, high))
        bold = card != "steady"
        x, word = art + 5 * bool(art), card.capitalize()
        pen.text(word, x, high / 2, 15, INKS[card], "bold" if bold else "sans", width=pitch - x - 4)

    def _paint_moments(self, pen: Pen, height: float) -> None:
        seat, told, inner = self.seat, self.told, WIDTH - 44
        pen.heading("How the night went", 0, 16, inner, colours.RED_INK)
        texts = [debrief.moment(seat, moment) for moment in told.moments]
        room, wide = height - 40, inner - 270
        size = next(
            (
                size
                for size in (pen.fitting(texts, wide, 16, room, 7), 15, 14, 13)
                if pen.panel_height(texts, wide, size) + 7 * len(texts) <= room
            ),
            12,
        )
        y = 32.0
        for moment, text in zip(told.moments, texts, strict=True):
            words = pen.wrapped(text, wide, size, colours.PEN)
            high = words.height / pen.unit + 4
            if moment == told.turning:
                pen.plate(colours.CREAM, colours.RED_INK, (-8, y, inner + 16, high + 2), 2, 4)
                note, middle = "The night turned here", y + high / 2
                pen.text(note, inner, middle, 15, colours.RED_INK, "bold", "midright")
            pen.text(f"Round {moment.round}", 0, y + 3 + size * 0.65, 15, colours.PENCIL, "bold")
            pen.place(words, 84, y + 2, "topleft")
            y += high + 3
        if not told.turning:
            pen.text(debrief.turning(seat, told), 0, y + 10, 16, colours.PENCIL)
