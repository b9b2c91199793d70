"""One seat's own cards, the cards that it may play face down, and what the table can see."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random

from game.core.command import Command
from game.gui import colours
from game.gui.bank import dashboard
from game.gui.bank.full import cards
from game.gui.bank.scene import MIDDLE, paint_person, spread
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.rules.bank.full.view import FullView
from game.rules.bank.verbs import READY
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.bank import describe, inquiry

Choose = Callable[[Command], None]
TOP, BOTTOM, HAND = 128, 572, 380
FOOT = (28, 582, 1094, 126)


def paint_briefing(page: Pen, seat: BankSeat, choose: Choose) -> list[Button]:
    hand = cards.hand(seat, seat.view.seat)
    if ability := seat.ability(seat.view.seat):
        rule, art = words.ability(ability), f"portraits/{seat.acting.character}"
        hand.append(cards.CardFace("Your ability, face up", ability.title, rule, art=art))
    for face, x in zip(hand, spread(len(hand), 340), strict=True):
        cards.paint_card(page, (x - 160, TOP + 8, 320, 490), face)
    box, ready = (425, 646, 300, 54), partial(choose, READY)
    return [button(page, "I have read them", box, ready, "primary", size=20)]


def paint_choice(page: Pen, seat: BankSeat, full: FullView, choose: Choose) -> list[Button]:
    hand, moves = cards.hand(seat, seat.view.seat), list(seat.options)
    if seat.shared:
        # Or the pointer, left where it clicked, would tell the table which card it was.
        Random(f"{list(seat.view.building.doorways)} {seat.moves_made}").shuffle(moves)
    high = (BOTTOM - TOP + 10) / 2
    for row, face in enumerate(hand):
        cards.paint_wide_card(page, (28, TOP + row * high, HAND, high - 10), face)
    left = 24 + (HAND + 14) * bool(hand)
    middle, pitch = (left + 1126) / 2, min(270, (1126 - left) / len(moves))
    page.leather((left + 4, TOP, 1118 - left, 36))
    page.text("Play one, face down", middle, TOP + 18, 19, colours.AMBER, "heading", "center")
    page.leather(FOOT, framed=True)
    (_paint_charge if full.vote else _paint_company)(page.at(*FOOT[:2]), seat, full)
    return [
        cards.card_button(
            page,
            (x - pitch / 2, TOP + 40, pitch, BOTTOM - TOP - 36),
            cards.choice_face(move.command.verb, seat),
            partial(choose, move.command),
            move.blocked,
        )
        for move, x in zip(moves, spread(len(moves), pitch, middle), strict=True)
    ]


def company(seat: BankSeat, full: FullView) -> list[int]:
    """Those who play a card in a huddle or at the split."""
    huddle = full.act == "huddle"
    return list(full.doubts.huddles[-1].seats) if huddle else seat.view.seats("escaped")


def occasion(seat: BankSeat, full: FullView, title: str) -> str:
    """For the hand-over, which everyone sees."""
    if vote := full.vote:
        return f"{title}: {seat.name(vote.seat)} accuses {seat.name(vote.accused)}"
    if full.act == "briefing":
        return title
    return f"{title}: {describe.seat_names(seat, company(seat, full))}"


def _paint_company(pen: Pen, seat: BankSeat, full: FullView) -> None:
    view, present, huddle = seat.view, company(seat, full), full.act == "huddle"
    pen.heading("In the huddle" if huddle else "At the table", 20, 18, 500)
    for place, player in enumerate(present):
        paint_person(pen, seat, player, 52 + place * 84, 30, 64, label=80)
    pot, left = "The crew's loot" if huddle else "The pot", MIDDLE
    pen.text(f"{pot}: {view.loot}, and the goal is {view.goal}.", left, 98 if huddle else 63, 18)
    if huddle:
        alarm = view.countdown is not None
        colour = colours.RED if alarm else colours.CREAM
        pen.text(dashboard.danger(view), left, 28, 19, colour, "bold")
        pen.text(dashboard.terms(view), 1070, 29, 14, colours.MUTED, anchor="midright")
        dashboard.paint_track(pen.at(left, 72), view, 495)


def _paint_charge(pen: Pen, seat: BankSeat, full: FullView) -> None:
    assert full.vote
    paint_person(pen, seat, full.vote.accused, 60, 12, 78)
    told = " ".join(line.text for line in inquiry.charge(seat, full))
    pen.paragraph(told, 116, 14, 958, 17, room=100)
