"""During the heist: abilities and conditions, the huddles so far, and the extra actions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.bank.full import cards, curtain
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.rules.bank.verbs import EXTRAS
from game.seats.bank import BankMove, BankSeat
from game.text.bank import cards as words
from game.text.bank import describe
from game.text.bank.full_game import in_the_hat
from game.text.words import capital, listed

WIDTH, HEIGHT, CREW, RIGHT = 1090, 660, 590, 640
AILMENTS = {"hurt": "bandage", "rattled": "vibrate", "marked": "target_account", "laden": "weight"}
HUDDLES_SHOWN = 5


def extra_moves(seat: BankSeat) -> list[BankMove]:
    return [move for move in seat.options if move.command.verb in EXTRAS]


class CrewSheet(Overlay):
    def __init__(self, app: App, seat: BankSeat, choose: Callable[[BankMove], None] | None) -> None:
        """With no `choose`, it is not a person's turn to act."""
        super().__init__(app)
        assert seat.view.full
        self.seat, self.full, self.choose = seat, seat.view.full, choose

    def paint(self, pen: Pen) -> list[Button]:
        panel, seats = self.panel(pen, "The crew", WIDTH, HEIGHT), self.seat.crew
        pitch = min(110, 510 / len(seats))
        buttons = [
            one
            for player in range(len(seats))
            for one in self._seat(panel.at(28, 74 + player * pitch), player, pitch - 8)
        ]
        bought = listed([self.full.cards.plans[id].title for id in self.full.plans])
        panel.text(
            f"The plan: {bought}." * bool(bought), 196, HEIGHT - 44, 15, colours.MUTED, width=860
        )
        side = panel.at(RIGHT, 0)
        moves = self._moves(side, self._paint_huddles(side))
        return [*moves, *buttons, button(panel, "Back", (28, HEIGHT - 64, 150, 42), self.back)]

    def _seat(self, pen: Pen, player: int, height: float) -> list[Button]:
        seat, full, who = self.seat, self.full, self.seat.crew[player]
        side, levers = min(72, height), seat.view.levers
        pen.portrait(who.character, (0, 0, side, side))
        x = side + 12
        used = pen.text(who.name, x, 11, 19, colour_of(seat, player), "heading", width=180)
        standing = dict.fromkeys(full.doubts.cleared, "cleared")
        if full.unmasked:
            standing[full.unmasked.seat] = f"unmasked: {full.unmasked.role}"
        elif full.doubts.turned is not None:
            standing[full.doubts.turned] = "turned"
        pen.text(standing.get(player, ""), x + used + 8, 13, 14, colours.AMBER)
        if ability := seat.ability(player):
            about = f"{ability.title}. {words.ability(ability)}"
            pen.paragraph(about, x, 24, CREW - x - 122, 13.5, room=height - 22)
        buttons = []
        for place, ailment in enumerate(full.ailments[player]):
            card = full.cards.conditions[ailment]
            _, effect, cure = words.condition(card, levers)
            box = (CREW - 116 + place * 29, 36, 27, 27)
            tip = f"{card.title}. {effect}\nCure: {cure}"
            buttons.append(
                button(pen, "", box, lambda: None, "primary", icon=AILMENTS[ailment], tip=tip)
            )
        if player in seat.fixed.people and cards.hand(seat, player):
            mine = button(
                pen, "My cards", (CREW - 116, 0, 114, 32), partial(self._peek, player), size=14
            )
            mine.label = f"{who.name}'s cards"
            buttons.append(mine)
        return buttons

    def _paint_huddles(self, pen: Pen) -> float:
        width, seats, y = WIDTH - RIGHT - 28, self.seat.crew, 84.0
        levers = self.seat.view.levers
        if not levers.secret_cards:
            return y
        pen.heading("What came out of the hat", 0, y, width)
        for huddle in self.full.huddles_shown[-HUDDLES_SHOWN:]:
            y += 30
            pen.text(f"Round {huddle.round}", 0, y, 15, colours.MUTED)
            for place, player in enumerate(huddle.seats):
                pen.portrait(seats[player].character, (76 + place * 30, y - 13, 27, 27))

            ink = colours.RED if huddle.rats or huddle.snoops else colours.CREAM
            hat = in_the_hat(huddle.rats, huddle.skims, huddle.snoops)
            pen.text(capital(hat), 184, y, 16, ink, "bold", width=width - 184)
        if not self.full.doubts.huddles:
            y += 26
            pen.text(
                f"The first huddle is after round {levers.huddle_every}.", 0, y, 15, colours.MUTED
            )
        return y + 40

    def _moves(self, pen: Pen, top: float) -> list[Button]:
        moves, width = extra_moves(self.seat) if self.choose else [], WIDTH - RIGHT - 28
        if moves:
            pen.heading(f"{self.seat.acting.name} can also", 0, top, width)
        return [
            button(
                pen,
                describe.action_name(self.seat, move.command),
                (number % 2 * (width + 8) / 2, top + 16 + number // 2 * 42, (width - 8) / 2, 37),
                partial(self._play, move),
                "grey" if move.blocked else "plain",
                size=15,
                tip=move.blocked or describe.action_help(self.seat, move.command),
            )
            for number, move in enumerate(moves)
        ]

    def _play(self, move: BankMove) -> None:
        if self.choose and not move.blocked:
            self.app.pop()
            self.choose(move)

    def _peek(self, player: int) -> None:
        self.app.push(Peek(self.app, self.seat, player))


class Peek(Overlay):
    """One person's own cards, behind the hand-over screen."""

    def __init__(self, app: App, seat: BankSeat, player: int) -> None:
        super().__init__(app)
        self.seat, self.player, self.covered = seat, player, seat.shared

    def paint(self, pen: Pen) -> list[Button]:
        if self.covered:
            uncover = partial(self.change, covered=False)
            return [curtain.hand_over(pen, self.seat, self.player, "A look at your cards", uncover)]
        self.paint_backdrop("desk")
        page, hand = pen.page(), cards.hand(self.seat, self.player)
        for place, face in enumerate(hand):
            cards.paint_card(page, (585 - 150 * len(hand) + 300 * place, 150, 280, 400), face)
        return [button(page, "Put them away", (425, 590, 300, 54), self.back, "primary", size=20)]
