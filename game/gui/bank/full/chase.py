"""The getaway: the road, the card in the way, and how it went."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect, draw

from game.core.command import Command
from game.gui import colours
from game.gui.bank.full.cards import CardFace, card_button, paint_card
from game.gui.bank.tray import die_face
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.button import Button
from game.rules.bank.full.cards import Swerve
from game.rules.bank.full.events import Swerved
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.words import percent

ROAD, SPACES = (28, 128, 1094, 112), 9
CARD = (28, 262, 330, 366)
OBSTACLES = table("bank", "obstacles", str)


def paint_road(page: Pen, seat: BankSeat) -> None:
    view, full = seat.view, seat.view.full
    assert full and full.chase
    lead, (x, y, width, _) = full.chase.lead, ROAD
    page.leather(ROAD, framed=True)
    pitch = (width - 330) / SPACES
    page.fill(colours.INK, (x + 20, y + 18, pitch * SPACES - 5, 76), 5)
    for kerb in (y + 18, y + 92):
        page.fill(colours.SLATE, (x + 20, kerb, pitch * SPACES - 5, 2))
    for space in range(SPACES):
        left = x + 18 + space * pitch
        page.text(str(space or ""), left + pitch / 2, y + 30, 12, colours.MUTED, anchor="center")
        if space not in (0, min(lead, SPACES - 1)):
            page.fill(colours.OLD_BRASS, (left + pitch / 4, y + 60, pitch / 2, 4))
    page.icon("car_emergency", x + 18 + pitch / 2, y + 58, 50, colours.RED)
    if lead:
        page.icon(
            "car_side", x + 18 + (min(lead, SPACES - 1) + 0.5) * pitch, y + 58, 56, colours.AMBER
        )
    right = x + width - 290
    page.text(f"Lead: {lead}" if lead else "Caught", right, y + 32, 26, colours.AMBER, "heading")
    page.text(f"Cards to go: {full.chase.legs_left}", right, y + 62, 16)
    loot = f"Loot in the car: {view.loot}, and {view.goal} needed"
    page.text(loot, right, y + 86, 16, colours.GREEN)


def _paint_obstacle(page: Pen, seat: BankSeat, id: str) -> None:
    card = seat.box.full.chase[id]
    drawing = partial(_draw_obstacle, OBSTACLES.get(id, "road_variant"))
    face = CardFace("In the way", card.title, "", card.text, "", colours.OXBLOOD, "", drawing)
    paint_card(page, CARD, face)


def _draw_obstacle(icon: str, pen: Pen, box: FRect) -> None:
    """In the headlamps, at the end of a street."""
    box = FRect(box.x, box.y + 6, box.width, box.height + 14)
    pen.fill(colours.INK, box, 4)
    horizon = box.y + box.height * 0.62
    road = [
        (box.centerx - 40, horizon),
        (box.centerx + 40, horizon),
        (box.right - 6, box.bottom - 1),
        (box.x + 6, box.bottom - 1),
    ]
    draw.polygon(pen.surface, colours.SLATE, [pen.point(*corner) for corner in road])
    for down, long in ((0.08, 0.12), (0.3, 0.2), (0.62, 0.3)):
        deep = box.bottom - horizon
        pen.fill(
            colours.AMBER, (box.centerx - long * 12, horizon + down * deep, long * 24, long * deep)
        )
    pen.icon(icon, box.centerx, horizon - box.height * 0.27, box.height * 0.52, colours.AMBER)


def _draw_stakes(swerve: Swerve, lead: int, pen: Pen, box: FRect) -> None:
    """Each way that it can go: the faces of the die, and the lead that they leave."""
    ways = [(range(swerve.roll or 7, 7), swerve.passed)]
    ways += [(range(1, swerve.roll), swerve.failed)] if swerve.roll else []
    pitch, die = box.height / len(ways), min(34, box.width / 6)
    for row, (faces, change) in enumerate(ways):
        y, after = box.y + (row + 0.5) * pitch, lead + change
        ink = colours.RED_INK if change < 0 else colours.GREEN_INK
        row_box = (box.x, y - pitch / 2 + 3, box.width, pitch - 6)
        pen.fill(colours.mix(colours.PAPER, ink, 0.1), row_box, 6)
        for place, face in enumerate(faces):
            x = box.centerx + (place - (len(faces) - 1) / 2) * die
            pen.icon(f"dice_{face}", x, y - 17, die + 2, ink)
        if not faces:
            pen.icon("sack" if swerve.dump else "steering", box.centerx, y - 40, 72, ink)
        told = (
            "Caught" if after <= 0 else f"Lead {lead} → {after}" if change else f"Lead stays {lead}"
        )
        pen.text(told, box.centerx, y + 19, 22, ink, "bold", "center")
        if swerve.dump:
            lost = f"Loot −{swerve.dump}"
            pen.text(lost, box.centerx, y + 47, 22, colours.RED_INK, "bold", "center")


def first_open_choice(seat: BankSeat) -> int:
    return next(n for n, move in enumerate(seat.update.face_up_moves) if not move.blocked)


def paint_choices(page: Pen, seat: BankSeat, choose: Callable[[Command], None]) -> list[Button]:
    full = seat.view.full
    assert full and full.chase
    _paint_obstacle(page, seat, full.chase.card)
    buttons, choices = [], full.cards.chase[full.chase.card].choices
    pitch = 748 / len(choices)
    for number, (move, swerve) in enumerate(zip(seat.update.face_up_moves, choices, strict=True)):
        odds = percent(move.forecast.odds) if move.forecast and swerve.roll else ""
        stakes = partial(_draw_stakes, swerve, full.chase.lead)
        deck, rule = f"Choice {number + 1}", words.swerve(swerve)
        face = CardFace(deck, swerve.label, rule, move.blocked or "", corner=odds, drawing=stakes)
        box = (378 + number * pitch, CARD[1] - 4, pitch, CARD[3] + 8)
        buttons.append(card_button(page, box, face, partial(choose, move.command), move.blocked))
    return buttons


def paint_outcome(page: Pen, seat: BankSeat, swerved: Swerved) -> None:
    _paint_obstacle(page, seat, swerved.card)
    choice = seat.box.full.chase[swerved.card].choices[swerved.choice - 1]
    name, colour = seat.name(swerved.seat), colours.GREEN if swerved.passed else colours.RED
    page.plate(colours.FELT, colours.OLD_BRASS, (382, CARD[1], 740, CARD[3]), 2, 8)
    page.text(f"{name}: {choice.label}", 752, 310, 30, face="heading", anchor="center", width=700)
    page.text(words.swerve(choice), 752, 352, 17, colours.MUTED, anchor="center", width=700)
    if swerved.die:
        page.place(die_face(swerved.die, colour, page.unit * 2.6), 752, 452)
    else:
        page.icon("sack" if choice.dump else "steering", 752, 452, 96, colours.AMBER)
    change = choice.passed if swerved.passed else choice.failed
    told = f"Lead {change:+}." if change else "Your lead holds."
    if not swerved.lead:
        told = "They have you."
    page.text(told, 752, 564, 30, colours.RED if change < 0 else colours.GREEN, "heading", "center")
