"""During the heist: abilities and conditions, the clues so far, and the extra actions."""

from __future__ import annotations

from collections.abc import Callable, Container
from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.bank.full import cards, clues, curtain
from game.gui.pen import Box, Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, Style, button
from game.rules.bank.verbs import EXTRAS
from game.seats.bank import BankMove, BankSeat
from game.text.bank import cards as words
from game.text.bank import describe, inquiry
from game.text.bank.prose import says
from game.text.words import capital, listed

WIDTH, HEIGHT, CREW, RIGHT = 1090, 660, 690, 736
SIDE = WIDTH - RIGHT - 28
AILMENTS = {"hurt": "bandage", "rattled": "vibrate", "marked": "target_account", "laden": "weight"}
ON_A_ROW = ("frisk", "accuse")
"""Their buttons are beside whoever they are done to."""
VOTES_SHOWN = 4


def extra_moves(seat: BankSeat) -> list[BankMove]:
    return [move for move in seat.options if move.command.verb in EXTRAS]


class CrewSheet(Overlay):
    def __init__(self, app: App, seat: BankSeat, choose: Callable[[BankMove], None] | None) -> None:
        """With no `choose`, it is not a person's turn to act."""
        super().__init__(app)
        assert seat.view.full
        self.seat, self.full, self.choose = seat, seat.view.full, choose
        self.tabs = ["Clues"] * bool(self.full.inquiry) + ["Abilities"]
        self.tab = self.tabs[0]

    def paint(self, pen: Pen) -> list[Button]:
        panel, seats = self.panel(pen, "The crew", WIDTH, HEIGHT), self.seat.crew
        buttons = [button(panel, "Back", (28, HEIGHT - 60, 130, 40), self.back)]
        for n, tab in enumerate(self.tabs if len(self.tabs) > 1 else ()):
            box, show = (28 + n * 126, 24, 120, 36), partial(self.change, tab=tab)
            buttons.append(button(panel, tab, box, show, "chosen" if tab == self.tab else "plain"))
        pitch = min(110, 516 / len(seats))
        for player in range(len(seats)):
            buttons += self._seat(panel.at(28, 76 + player * pitch), player, pitch - 8)
        bought = listed([self.full.cards.plans[id].title for id in self.full.plans])
        plan = f"The plan: {bought}." * bool(bought)
        panel.text(plan, 176, HEIGHT - 40, 15, colours.MUTED, width=880)
        side = panel.at(RIGHT, 0)
        return buttons + self._moves(side, self._paint_record(side))

    def _about(self, player: int) -> str:
        if self.tab == "Clues":
            return inquiry.dossier(self.seat, player)
        ability = self.seat.ability(player)
        return f"{ability.title}. {words.ability(ability)}" if ability else ""

    def _seat(self, pen: Pen, player: int, height: float) -> list[Button]:
        seat, full, who = self.seat, self.full, self.seat.crew[player]
        side, levers = min(72, height), seat.view.levers
        pen.portrait(who.character, (0, 0, side, side))
        x = side + 12
        used = pen.text(who.name, x, 11, 19, colour_of(seat, player), "heading", width=170)
        standing = dict.fromkeys(full.doubts.cleared, "cleared")
        if full.unmasked:
            standing[full.unmasked.seat] = f"unmasked: {full.unmasked.role}"
        elif full.doubts.turned is not None:
            standing[full.doubts.turned] = "turned"
        pen.text(standing.get(player, ""), x + used + 8, 13, 14, colours.AMBER)
        about, wide, room = self._about(player), CREW - x - 244, height - 20
        size = next((n for n in (16, 14) if pen.panel_height([about], wide, n) <= room), 12)
        pen.paragraph(about, x, 23, wide, size, room=room)
        theirs = [move for move in self._offered(ON_A_ROW) if move.command.object == who.character]
        buttons = [
            self._move(pen, move, (CREW - 238, 36 * ON_A_ROW.index(move.command.verb), 116, 32))
            for move in theirs
        ]
        for place, ailment in enumerate(full.ailments[player]):
            card = full.cards.conditions[ailment]
            _, effect, cure = words.condition(card, levers)
            box = (CREW - 116 + place * 29, 38, 27, 27)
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

    def _paint_record(self, pen: Pen) -> float:
        seat, full, y = self.seat, self.full, 76.0
        if not seat.view.levers.traitor:
            return y + 8
        y += clues.paint_clues(pen.at(0, y), seat, full, SIDE, 26)
        y += clues.paint_key(pen.at(0, y + 4), full, SIDE) + 10
        votes = full.inquiry.votes[-VOTES_SHOWN:] if full.inquiry else ()
        if full.inquiry and not votes:
            y += pen.paragraph(says("clues").text, 0, y, SIDE, 14, colours.MUTED)
        for vote in (vote for vote in votes if vote.convict):
            sides = inquiry.sides(seat, vote)
            told = f"Round {vote.round}, on {sides['other']}. To convict: {sides['convict']}."
            y += pen.paragraph(told, 0, y, SIDE, 13)
        return y + 16

    def _offered(self, verbs: Container[str]) -> list[BankMove]:
        return [m for m in extra_moves(self.seat) if self.choose and m.command.verb in verbs]

    def _moves(self, pen: Pen, top: float) -> list[Button]:
        moves = self._offered({*EXTRAS} - {*ON_A_ROW})
        if moves:
            pen.heading(f"{self.seat.acting.name} can also", 0, top, SIDE)
        wide, high = (SIDE + 6) / 2, min(38, (HEIGHT - 72 - top) / (len(moves) // 2 + 1))
        return [
            self._move(pen, move, (n % 2 * wide, top + 14 + n // 2 * high, wide - 6, high - 4))
            for n, move in enumerate(moves)
        ]

    def _move(self, pen: Pen, move: BankMove, box: Box) -> Button:
        seat, command = self.seat, move.command
        name, tip = describe.action_name(seat, command), describe.action_help(seat, command)
        if move.forecast:
            told = describe.consequences(seat, command, move.forecast)
            tip += "\n" + " ".join(line.text for line in told)
        # On someone's row, the verb is enough.
        shown = capital(command.verb) if command.verb in ON_A_ROW else name
        style: Style = "grey" if move.blocked else "plain"
        play = partial(self._play, move)
        made = button(pen, shown, box, play, style, size=14, tip=move.blocked or tip)
        made.label = name
        return made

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
            cards.paint_card(page, (585 - 170 * len(hand) + 340 * place, 60, 320, 510), face)
        return [button(page, "Put them away", (425, 644, 300, 54), self.back, "primary", size=20)]
