"""The getaway: the road, the card in the way, and how it went."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface, Vector2

from game.core.command import Command
from game.gui import colours
from game.gui.bank import getaway_car
from game.gui.bank.card_art import card_art
from game.gui.bank.full.cards import CardFace, card_button, paint_card
from game.gui.bank.staging import Staged
from game.gui.bank.tray import die_face
from game.gui.pen import Pen
from game.gui.pictures import enlarged, picture
from game.gui.stage import tags
from game.gui.widgets.button import Button
from game.rules.bank.full.cards import Swerve
from game.rules.bank.full.events import Swerved
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.words import percent

TOP, HIGH = 124, 190
"""The road's."""
CARD, STANDING = (28, 324, 260, 322), (28, 656, 820, 52)
SPEED, LONGEST_LEAD = 260, 8
LANDS, PULLS_AWAY = 0.8, 0.9
"""Seconds for the die, and then for the cars."""


class Road:
    """The police, and the car as far ahead of them as its lead."""

    def __init__(self, seat: BankSeat) -> None:
        self.seat, self.travelled = seat, 0.0
        self.riders = getaway_car.riders(seat)
        self._lead = 0
        """Before the last choice."""

    def lay(self, page: Pen, swerved: Swerved | None) -> None:
        seat, full = self.seat, self.seat.view.full
        assert full and full.chase
        self._page, self._leads = page, (full.chase.lead, full.chase.lead)
        if swerved:
            self._leads = self._lead, swerved.lead
        else:
            self._lead, self.riders = full.chase.lead, getaway_car.riders(seat, seat.view.seat)

    def draw(self, surface: Surface, now: float) -> None:
        page = self._page
        road = page.rect((0, TOP, 0, HIGH)).move_to(x=0, width=surface.get_width())
        zoom, moved = max(1, round(page.unit * 1.7)), min(1, max(0, now - LANDS) / PULLS_AWAY)
        lead = pygame.math.smoothstep(*self._leads, moved)
        surface.set_clip(road)
        street = _zoomed(picture("bank_scenes", "street"), zoom)
        start = -round(self.travelled * SPEED * zoom * bool(lead)) % street.get_width()
        for x in range(start - street.get_width(), road.right, street.get_width()):
            surface.blit(street, (x, road.bottom - street.get_height()))
        bump = zoom * (int(self.travelled * 9) % 2) * bool(lead)
        wagon = _zoomed(picture("bank_scenes", "wagon"), zoom)
        car = _zoomed(getaway_car.car(self.riders), zoom)
        police = tags.put(surface, wagon, bottomleft=(page.point(28, 0)[0], road.bottom - bump))
        pitch = (page.point(1122, 0)[0] - police.right - car.get_width()) / LONGEST_LEAD
        for step in range(min(LONGEST_LEAD, round(lead))):
            number = tags.tag(str(step + 1), page.unit, colours.AMBER)
            at = police.right + (step + 0.5) * pitch, road.bottom - 4 * page.unit
            tags.put(surface, number, midbottom=Vector2(at))
        ahead = police.right + round(min(lead, LONGEST_LEAD) * pitch)
        tags.put(surface, car, bottomleft=(ahead, road.bottom - zoom + bump))
        surface.set_clip(None)


_zoomed = lru_cache(maxsize=4)(enlarged)


def _change(choice: Swerve, swerved: Swerved) -> int:
    return choice.passed if swerved.passed else choice.failed


def paint_standing(pen: Pen, seat: BankSeat) -> None:
    view, full = seat.view, seat.view.full
    assert full and full.chase
    lead, y = full.chase.lead, STANDING[3] / 2
    pen.plate(colours.RAISED, colours.OLD_BRASS, (0, 0, *STANDING[2:]), 1, 5)
    pen.text(f"Lead: {lead}" if lead else "Caught", 18, y, 26, colours.AMBER, "heading")
    if lead:
        pen.text(f"Cards to go: {full.chase.legs_left}", 190, y, 18)
        pen.text(f"Loot in the car: {view.loot}, and {view.goal} needed", 380, y, 18, colours.GREEN)


def _paint_obstacle(page: Pen, seat: BankSeat, id: str) -> None:
    card, art = seat.box.full.chase[id], card_art(id, "chase")
    paint_card(page, CARD, CardFace("In the way", card.title, "", card.text, art, colours.OXBLOOD))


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


def paint_choices(page: Pen, seat: BankSeat, choose: Callable[[Command], None]) -> list[Button]:
    full = seat.view.full
    assert full and full.chase
    _paint_obstacle(page, seat, full.chase.card)
    buttons, choices = [], full.cards.chase[full.chase.card].choices
    pitch = 822 / len(choices)
    for number, (move, swerve) in enumerate(zip(seat.update.face_up_moves, choices, strict=True)):
        odds = percent(move.forecast.odds) if move.forecast and swerve.roll else ""
        stakes = partial(_draw_stakes, swerve, full.chase.lead)
        deck, rule = f"Choice {number + 1}", words.swerve(swerve)
        face = CardFace(deck, swerve.label, rule, move.blocked or "", corner=odds, drawing=stakes)
        box = (304 + number * pitch, CARD[1] - 4, pitch, CARD[3] + 8)
        buttons.append(card_button(page, box, face, partial(choose, move.command), move.blocked))
    return buttons


def stage_outcome(scene: Staged, page: Pen, seat: BankSeat, swerved: Swerved) -> None:
    _paint_obstacle(page, seat, swerved.card)
    choice = seat.box.full.chase[swerved.card].choices[swerved.choice - 1]
    name, colour = seat.name(swerved.seat), colours.GREEN if swerved.passed else colours.RED
    page.plate(colours.FELT, colours.OLD_BRASS, (308, CARD[1], 814, CARD[3]), 2, 8)
    page.text(f"{name}: {choice.label}", 715, 362, 30, face="heading", anchor="center", width=770)
    page.text(words.swerve(choice), 715, 402, 17, colours.MUTED, anchor="center", width=770)

    def die(pen: Pen, face: int | None) -> None:
        if face:
            pen.place(die_face(face, colour, pen.unit * 2.6), 60, 60)
        elif swerved.die:
            pen.icon("dice_multiple", 60, 60, 96, colours.CREAM)
        else:
            pen.icon("sack" if choice.dump else "steering", 60, 60, 96, colours.AMBER)

    thrown, shaken = partial(die, face=swerved.die), partial(die, face=None)
    scene.cue(page, LANDS - 0.3, (655, 432, 120, 120), thrown, "skid", back=shaken)
    change, full = _change(choice, swerved), seat.view.full
    told = f"Lead {change:+}." if change else "Your lead holds."
    ink = colours.RED if change < 0 else colours.GREEN
    if not swerved.lead:
        told = "They have you."
    elif full and full.act != "getaway":
        told, ink = f"{told} You are away!", colours.GREEN

    def verdict(pen: Pen) -> None:
        pen.text(told, 380, 26, 30, ink, "heading", "center")

    scene.cue(page, LANDS + 0.2, (335, 568, 760, 52), verdict, "" if swerved.lead else "whistle")
    scene.cue(page, LANDS + PULLS_AWAY - 0.3, STANDING, partial(paint_standing, seat=seat))
