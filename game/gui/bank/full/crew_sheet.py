"""During the heist: abilities and conditions, the huddles so far, and the extra actions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.bank.full import cards, curtain
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay, Screen
from game.gui.widgets.button import Button, button
from game.rules.bank.full import extras
from game.seats.bank import BankMove, BankSeat
from game.text.bank import cards as words
from game.text.bank import describe
from game.text.bank.evening import in_the_hat
from game.text.words import capital, listed

WIDTH, HEIGHT, CREW, RIGHT = 1090, 660, 590, 640
AILMENTS = {"hurt": "bandage", "rattled": "vibrate", "marked": "target_account", "laden": "weight"}
HUDDLES_SHOWN = 5


def extra_moves(match: BankSeat) -> list[BankMove]:
    return [move for move in match.options if move.command.verb in extras.VERBS]


class CrewSheet(Overlay):
    def __init__(
        self, app: App, match: BankSeat, choose: Callable[[BankMove], None] | None
    ) -> None:
        """With no `choose`, it is not a person's turn to act."""
        super().__init__(app)
        assert match.view.evening
        self.match, self.evening, self.choose = match, match.view.evening, choose

    def paint(self, pen: Pen) -> list[Button]:
        panel, seats = self.panel(pen, "The crew", WIDTH, HEIGHT), self.match.game.setup.seats
        pitch = min(110, 510 / len(seats))
        buttons = [
            one
            for seat in range(len(seats))
            for one in self._seat(panel.at(28, 74 + seat * pitch), seat, pitch - 8)
        ]
        bought = listed([self.evening.cards.plans[id].title for id in self.evening.plans])
        panel.text(
            f"The plan: {bought}." * bool(bought), 196, HEIGHT - 44, 15, colours.MUTED, width=860
        )
        side = panel.at(RIGHT, 0)
        moves = self._moves(side, self._paint_huddles(side))
        return [*moves, *buttons, button(panel, "Back", (28, HEIGHT - 64, 150, 42), self.back)]

    def _seat(self, pen: Pen, seat: int, height: float) -> list[Button]:
        match, evening, who = self.match, self.evening, self.match.game.setup.seats[seat]
        side, levers = min(72, height), match.view.levers
        pen.portrait(who.character, (0, 0, side, side))
        x = side + 12
        used = pen.text(who.name, x, 11, 19, colour_of(match, seat), "heading", width=180)
        standing = (
            "turned"
            if evening.doubts.turned == seat
            else "cleared" * (seat in evening.doubts.cleared)
        )
        pen.text(standing, x + used + 8, 13, 14, colours.AMBER)
        if levers.abilities and (ability := evening.cards.abilities.get(who.character)):
            pen.paragraph(
                f"{ability.title}. {words.ability(ability)}",
                x,
                24,
                CREW - x - 122,
                13.5,
                room=height - 22,
            )
        buttons = []
        for place, ailment in enumerate(evening.ailments[seat]):
            card = evening.cards.conditions[ailment]
            _, effect, cure = words.condition(card, levers)
            box, tip = (
                (CREW - 116 + place * 29, 36, 27, 27),
                f"{card.title}. {effect}\nCure: {cure}",
            )
            buttons.append(
                button(pen, "", box, lambda: None, "primary", icon=AILMENTS[ailment], tip=tip)
            )
        if not who.bot and cards.hand(match, seat):
            mine = button(
                pen, "My cards", (CREW - 116, 0, 114, 32), partial(self._peek, seat), size=14
            )
            mine.label = f"{who.name}'s cards"
            buttons.append(mine)
        return buttons

    def _paint_huddles(self, pen: Pen) -> float:
        width, seats, y = WIDTH - RIGHT - 28, self.match.game.setup.seats, 84.0
        levers = self.match.view.levers
        if not (levers.traitor or levers.agendas):
            return y
        pen.heading("What came out of the hat", 0, y, width)
        for huddle in self.evening.doubts.huddles[-HUDDLES_SHOWN:]:
            y += 30
            pen.text(f"Round {huddle.round}", 0, y, 15, colours.MUTED)
            for place, seat in enumerate(huddle.seats):
                pen.portrait(seats[seat].character, (76 + place * 30, y - 13, 27, 27))

            ink = colours.RED if huddle.rats else colours.CREAM
            pen.text(capital(in_the_hat(huddle.rats, huddle.skims)), 184, y, 16, ink, "bold")
        if not self.evening.doubts.huddles:
            y += 26
            pen.text(
                f"The first huddle is after round {levers.huddle_every}.", 0, y, 15, colours.MUTED
            )
        return y + 40

    def _moves(self, pen: Pen, top: float) -> list[Button]:
        moves, width = extra_moves(self.match) if self.choose else [], WIDTH - RIGHT - 28
        if moves:
            pen.heading(f"{self.match.acting.name} can also", 0, top, width)
        return [
            button(
                pen,
                describe.action_name(self.match, move.command),
                (number % 2 * (width + 8) / 2, top + 16 + number // 2 * 42, (width - 8) / 2, 37),
                partial(self._play, move),
                "grey" if move.blocked else "plain",
                size=15,
                tip=move.blocked or describe.action_help(self.match, move.command),
            )
            for number, move in enumerate(moves)
        ]

    def _play(self, move: BankMove) -> None:
        if self.choose and not move.blocked:
            self.app.pop()
            self.choose(move)

    def _peek(self, seat: int) -> None:
        self.app.push(Peek(self.app, self.match, seat))


class Peek(Screen):
    """One person's own cards, behind the hand-over screen."""

    def __init__(self, app: App, match: BankSeat, seat: int) -> None:
        super().__init__(app)
        self.match, self.seat, self.covered = match, seat, curtain.shared(match)

    def paint(self, pen: Pen) -> list[Button]:
        if self.covered:
            return [
                curtain.hand_over(pen, self.match, self.seat, "A look at your cards", self._lift)
            ]
        self.lay("desk")
        page, hand = pen.page(), cards.hand(self.match, self.seat)
        for place, face in enumerate(hand):
            cards.paint_card(page, (585 - 150 * len(hand) + 300 * place, 150, 280, 400), face)
        return [button(page, "Put them away", (425, 590, 300, 54), self.back, "primary", size=20)]

    def _lift(self) -> None:
        self.covered = False
        self.build()

    def back(self) -> None:
        self.app.pop()
