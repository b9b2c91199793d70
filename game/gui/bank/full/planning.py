"""The planning act: the cards that the crew can buy."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.bank.card_art import card_art
from game.gui.bank.full.cards import COLOURS, CardFace, card_button
from game.gui.pen import Pen
from game.gui.stage import tags
from game.gui.widgets.button import Button, button
from game.rules.bank.verbs import PASS
from game.seats.bank import BankSeat
from game.text.bank import cards as words

LEFT, TOP, WIDTH, HEIGHT = 24, 128, 1102, 500
ROWS, EACH = 2, 12
"""Of cards on a page."""


def _paint_paid(payers: list[str], bought: bool, card: Pen) -> None:
    """The faces of those whose coins are on it."""
    if bought:
        card.frame(colours.GREEN_INK, FRect(card.whole).inflate(-8, -8), 4)
        card.place(tags.badge("check_bold", card.unit, colours.GREEN, 36), card.width - 30, 54)
    for place, look in enumerate(payers):
        card.portrait(look, (10 + place // 2 * 38, 34 + place % 2 * 38, 36, 36))


def pages(seat: BankSeat) -> int:
    plans = sum(move.command.verb == "buy" for move in seat.update.face_up_moves)
    return max(1, -(-plans // EACH))


def paint_planning(
    page: Pen,
    seat: BankSeat,
    choose: Callable[[Command], None],
    leaf: int,
    turn: Callable[[int], object],
) -> list[Button]:
    """`leaf` is the page of cards, from 0."""
    full = seat.view.full
    assert full
    moves = [move for move in seat.update.face_up_moves if move.command.verb == "buy"]
    across, buttons = -(-min(len(moves), EACH) // ROWS), []
    for number, move in enumerate(moves[leaf * EACH :][:EACH]):
        plan, (row, column) = full.cards.plans[move.command.object], divmod(number, across)
        bought = move.command.object in full.plans
        art, colour = card_art(move.command.object, "plan"), COLOURS.get(plan.kind, colours.SLATE)
        paid = full.coins.plans.count(move.command.object) if full.coins else 0
        price = f"{paid} of {plan.cost} paid" if paid else f"Costs {plan.cost}"
        corner = "Bought" if bought else price
        face = CardFace(plan.kind, plan.title, words.plan(plan), "", art, colour, corner)
        corner_at = LEFT + column * WIDTH / across, TOP + row * HEIGHT / ROWS
        box = (*corner_at, WIDTH / across, HEIGHT / ROWS)
        why = None if bought else move.blocked
        coins = zip(full.coins.seats, full.coins.plans, strict=True) if full.coins else ()
        payers = [seat.crew[n].character for n, id in coins if id == move.command.object]
        over = partial(_paint_paid, payers, bought)
        card = card_button(page, box, face, partial(choose, move.command), why, over)
        card.tip = why or plan.text
        buttons.append(card)
    page.leather((LEFT + 4, 646, 420, 52), framed=True)
    purse = "Coins" if full.coins else "Budget"
    used = page.text(f"{purse}: {full.budget_left} left", LEFT + 22, 671, 20, colours.AMBER, "bold")
    for coin in range(min(8, max(full.budget_left, seat.view.levers.budget))):
        icon = "circle_multiple" if coin < full.budget_left else "circle_outline"
        page.icon(icon, LEFT + used + 52 + coin * 28, 672, 22, colours.AMBER)
    if pages(seat) > 1:
        box, where = (525, 646, 260, 52), f"Page {leaf + 1} of {pages(seat)}"
        more = partial(turn, 1)
        buttons.append(button(page, "More plans", box, more, note=where, size=19, repeats=True))
    note = "Your coin is lost" if full.coins else "It ends when everyone passes"
    return [
        *buttons,
        button(page, "Pass", (862, 646, 260, 52), partial(choose, PASS), note=note, size=19),
    ]
