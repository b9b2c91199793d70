"""The getaway: the road, the card in the way, and how it went."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.bank.evening.cards import Face, card_button, paint_card
from game.gui.bank.tray import die_face
from game.gui.pen import Pen
from game.gui.widgets.button import Button
from game.play.match import Match
from game.rules.bank.full.events import Swerved
from game.text.bank import cards as words
from game.text.words import percent

ROAD, SPACES = (28, 128, 1094, 112), 9
CARD = (28, 262, 330, 366)


def paint_road(page: Pen, match: Match) -> None:
    view, evening = match.view, match.view.evening
    assert evening and evening.chase
    lead, (x, y, width, _) = evening.chase.lead, ROAD
    page.leather(ROAD, framed=True)
    pitch = (width - 330) / SPACES
    for space in range(SPACES):
        page.fill(colours.INK, (x + 20 + space * pitch, y + 18, pitch - 5, 76), 5)
        page.text(str(space), x + 28 + space * pitch, y + 30, 12, colours.MUTED)
    page.icon("car_emergency", x + 18 + pitch / 2, y + 58, 50, colours.RED)
    if lead:
        page.icon(
            "car_side", x + 18 + (min(lead, SPACES - 1) + 0.5) * pitch, y + 58, 56, colours.AMBER
        )
    right, short = x + width - 290, view.loot < view.goal
    page.text(f"Lead: {lead}" if lead else "Caught", right, y + 32, 26, colours.AMBER, "heading")
    page.text(f"Cards to go: {evening.chase.legs_left}", right, y + 62, 16)
    loot = f"Loot in the car: {view.loot}, and {view.goal} needed"
    page.text(loot, right, y + 86, 16, colours.RED if short else colours.GREEN)


def _paint_obstacle(page: Pen, match: Match, id: str) -> None:
    card = match.game.box.evening.chase[id]
    paint_card(
        page, CARD, Face("The chase", card.title, "", card.text, "road_variant", colours.OXBLOOD)
    )


def first_sound_choice(match: Match) -> int:
    """So that a hasty Enter does not throw the job out of the window."""
    view, evening = match.view, match.view.evening
    assert evening and evening.chase
    choices = evening.cards.chase[evening.chase.card].choices
    return next((n for n, one in enumerate(choices) if view.loot - one.dump >= view.goal), 0)


def paint_choices(page: Pen, match: Match, choose: Callable[[Command], None]) -> list[Button]:
    view, evening = match.view, match.view.evening
    assert evening and evening.chase
    _paint_obstacle(page, match, evening.chase.card)
    buttons, choices = [], evening.cards.chase[evening.chase.card].choices
    pitch = 748 / len(choices)
    for number, (move, swerve) in enumerate(zip(match.options, choices, strict=True)):
        odds = percent(move.forecast().odds) if move.forecast and swerve.roll else ""
        ruinous = "That leaves you short of the goal." * (view.loot - swerve.dump < view.goal)
        icon = "dice_multiple" if swerve.roll else "sack" if swerve.dump else "steering"
        face = Face(
            f"Choice {number + 1}", swerve.label, words.swerve(swerve), ruinous, icon, corner=odds
        )
        box = (378 + number * pitch, CARD[1] - 4, pitch, CARD[3] + 8)
        buttons.append(card_button(page, box, face, partial(choose, move.command), move.blocked))
    return buttons


def paint_outcome(page: Pen, match: Match, swerved: Swerved) -> None:
    _paint_obstacle(page, match, swerved.card)
    choice = match.game.box.evening.chase[swerved.card].choices[swerved.choice - 1]
    name, colour = (
        match.game.setup.seats[swerved.seat].name,
        colours.GREEN if swerved.passed else colours.RED,
    )
    page.fill(colours.FELT, (382, CARD[1], 740, CARD[3]), 8)
    page.frame(colours.OLD_BRASS, (382, CARD[1], 740, CARD[3]), 2, 8)
    page.text(f"{name}: {choice.label}", 752, 310, 30, face="heading", anchor="center", width=700)
    page.text(words.swerve(choice), 752, 352, 17, colours.MUTED, anchor="center", width=700)
    if swerved.die:
        page.place(die_face(swerved.die, colour, page.unit * 2.6), 752, 452)
    else:
        page.icon("sack" if choice.dump else "steering", 752, 452, 96, colours.AMBER)
    change = choice.passed if swerved.passed else choice.failed
    told = (
        "They have you."
        if not swerved.lead
        else f"Lead {change:+}."
        if change
        else "Your lead holds."
    )
    page.text(told, 752, 564, 30, colours.RED if change < 0 else colours.GREEN, "heading", "center")
