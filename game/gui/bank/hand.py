"""In a finale, the strip under the board: the boss's knack, and a portrait for each favour."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.bank.offers import Choose
from game.gui.pen import Pen
from game.gui.widgets.button import Button, custom, focus_ring
from game.rules.bank.box import BOSS
from game.rules.bank.verbs import FAVOUR, KNACK
from game.rules.bank.view import FinaleView
from game.seats.bank import BankMove, BankSeat
from game.text.bank import finale

HEADING, MARGIN, AFTER_THE_KNACK = 22, 8, 12
WIDEST, NARROWEST = 56, 38


class HandCard(NamedTuple):
    command: Command
    name: str
    look: str
    left: int
    """Shown in its corner, unless 0."""
    spent: bool


def _cards(seat: BankSeat, known: FinaleView) -> list[HandCard]:
    """The common favours lie in one pile, with the next to be called on top."""
    knack, called, held = known.cards.knack, known.used.called, known.cards.favours
    spent = bool(knack.uses) and not known.tricks_left
    cards = [
        HandCard(KNACK, knack.ability.title, seat.crew[BOSS].character, known.tricks_left, spent)
    ]
    common = [id for id, one in held.items() if one.common]
    pile = [id for id in common if id not in called]
    for id in [*(id for id in held if id not in common), *(pile or common)[:1]]:
        count = len(pile) * (id in pile and len(pile) > 1)
        cards.append(
            HandCard(Command(FAVOUR, id), held[id].name, held[id].look, count, id in called)
        )
    return cards


def _laid_out(seat: BankSeat, width: float) -> list[tuple[HandCard, FRect]]:
    if not seat.view.finale:
        return []
    cards, room = _cards(seat, seat.view.finale), width - 2 * MARGIN - AFTER_THE_KNACK
    rows = int(-(-len(cards) // (room // NARROWEST)))
    across = -(-len(cards) // rows)
    pitch = min(WIDEST if rows == 1 else NARROWEST, room / across)
    places = (divmod(number, across) for number in range(len(cards)))
    boxes = [
        FRect(
            MARGIN + x * pitch + AFTER_THE_KNACK * bool(x or y),
            HEADING + y * pitch,
            pitch - 3,
            pitch - 3,
        )
        for y, x in places
    ]
    return list(zip(cards, boxes, strict=True))


def height(seat: BankSeat, width: float) -> float:
    """0 in an ordinary game."""
    return max((box.bottom + 5 for _, box in _laid_out(seat, width)), default=0)


def paint(pen: Pen, seat: BankSeat) -> None:
    """All of it, as it looks while nobody can play from it."""
    if not (known := seat.view.finale):
        return
    pen.leather((0, 0, pen.width + 1, pen.height + 1))
    pen.fill(colours.OLD_BRASS, (0, 0, pen.width + 1, 1))
    laid = _laid_out(seat, pen.width)
    pen.text("Knack", MARGIN, 12, 13, colours.MOON, "bold")
    left = max(
        laid[0][1].right + AFTER_THE_KNACK + 3, MARGIN + pen.measure("Knack", 13, "bold") + 9
    )
    heading = finale.hand_heading(seat.view, known)
    pen.text(heading, left, 12, 13, colours.AMBER, "bold", width=pen.width - left - MARGIN)
    for card, box in laid:
        _paint_card(card, box.width, False, pen.at(box.x, box.y), False)


def buttons(
    pen: Pen, width: float, seat: BankSeat, choose: Choose
) -> list[tuple[BankMove, Button]]:
    made = []
    for card, box in _laid_out(seat, width):
        if move := seat.moves.get(card.command):
            always_on = card.command == KNACK and not (card.left or card.spent)
            face = partial(_paint_card, card, box.width, always_on or not move.blocked)
            made.append((move, custom(pen, card.name, box, partial(choose, move), face)))
    return made


def _paint_card(card: HandCard, side: float, ready: bool, pen: Pen, focused: bool) -> None:
    box = FRect(0, 0, side, side)
    pen.fill(colours.INK, box)
    pen.portrait(card.look, box)
    if card.spent or not ready:
        pen.shade(box, 190 if card.spent else 110)
    if card.spent:
        pen.icon("check_bold", *box.center, side * 0.6, colours.GREEN)
    elif ready:
        pen.frame(colours.MOON if card.command == KNACK else colours.AMBER, box, 2)
    if card.left:
        corner = FRect(side - 20, side - 18, 20, 18)
        pen.fill(colours.INK, corner, 3)
        pen.text(str(card.left), *corner.center, 13, colours.CREAM, "bold", "center")
    if focused:
        focus_ring(pen)
