"""Small things that several pages draw."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.gui import colours
from game.gui.campaign.router import CampaignRouter
from game.gui.colours import Colour
from game.gui.pen import Box, Pen
from game.gui.widgets.button import FACES, Button, Style, custom, focus_ring
from game.seats.campaign import CampaignMove, CampaignSeat
from game.text.campaign import quotes

ICONS = {
    "/heist case": "floor_plan",
    "ask about": "comment_question_outline",
    "lean on": "hand_back_right",
    "demand": "hand_coin",
    "back off": "undo",
    "show": "file_eye_outline",
    "treat": "glass_wine",
    "buy": "basket",
    "sell": "scale_balance",
    "train": "school",
    "pay": "gavel",
    "bribe": "cash",
    "serve": "timer_sand",
    "wait": "timer_sand",
    "rest": "bed",
    "pack": "checkbox_blank_outline",
    "unpack": "checkbox_marked",
    "prepare": "auto_fix",
    "hit": "pistol",
    "rampage": "fire",
    "befriend": "handshake",
    "insult": "emoticon_devil",
    "spend": "star_four_points",
    "post": "shield_account",
    "seat": "seat",
    "scout": "binoculars",
}

SKILL_ICONS = {
    "lockpicking": "lock_open_variant",
    "stealth": "shoe_print",
    "perception": "eye",
    "arcane": "auto_fix",
    "wayfinder": "compass",
    "strength": "arm_flex",
    "athletics": "run",
    "fighting": "sword",
    "charisma": "drama_masks",
    "streetwise": "sign_direction",
}


def meter(pen: Pen, box: Box, share: float, colour: Colour) -> None:
    whole = FRect(box)
    pen.fill(colours.INK, whole, 3)
    if share > 0:
        pen.fill(colour, (*whole.topleft, max(3, whole.width * min(1, share)), whole.height), 3)
    pen.frame(colours.SLATE, whole, 1, 3)


def portrait_tile(pen: Pen, career: CampaignSeat, id: str, box: Box) -> None:
    """A face that shows whether its owner is dead, in prison or laid up."""
    area, condition = FRect(box), career.view.desk.people[id].health.condition
    pen.portrait(career.look(id), area)
    if condition != "active":
        pen.shade(area, 150)
        icon = {"dead": "grave_stone", "jailed": "handcuffs", "hurt": "bandage"}[condition]
        pen.icon(icon, *area.center, min(44, area.width * 0.6), colours.CREAM)


def offer_row(
    pen: Pen, front: CampaignRouter, offer: CampaignMove, box: Box, label: str = ""
) -> Button:
    """A move with its price. Grey, it stays, and its tip says why."""
    career, quote = front.career, offer.forecast
    label = label or quotes.label(career, offer.command)
    next_step = career.view.step is not None and career.view.step.command == offer.command
    red = offer.command.verb in ("hit", "rampage")
    style: Style = "grey" if offer.blocked else "primary" if next_step or red else "plain"
    shown = quote._replace(odds=None, hours=0, trust=0) if offer.blocked else quote
    price = " · ".join(quotes.prices(shown)).replace("-", "−")

    def paint(face: Pen, focused: bool) -> None:
        (ground, edge, ink), y = FACES[style], face.height / 2 - 1
        whole = (0, 0, face.width, face.height)
        face.fill(colours.mix(ground, colours.AMBER, 0.12 * focused), whole, 5)
        gold = offer.command.verb in ("befriend", "insult") and not offer.blocked
        face.frame(colours.AMBER if gold else edge, whole, 1 + gold, 5)
        ink = colours.AMBER if gold else ink
        tint = colours.MUTED if offer.blocked else colours.AMBER
        warns = quote.warning and not offer.blocked
        icon = "alert" if warns else ICONS.get(offer.command.verb, "chevron_right")
        face.icon(
            icon, 19, y + 1, 17, colours.RED if warns or (red and not offer.blocked) else tint
        )
        tallest = 0 if pen.magnifying else face.height * 0.64
        size = face.grown(f"{label} {price}", 15.5, face.width - 56, tallest, "bold")
        used = (
            face.text(price, face.width - 10, y, size - 2, tint, anchor="midright") if price else 0
        )
        face.text(label, 35, y, size, ink, "bold", width=face.width - used - 52)
        if focused:
            focus_ring(face)

    act = partial(front.attempt, offer.command)
    row = custom(pen, label, box, act, paint, quotes.tip(career, offer))
    row.grey = style == "grey"
    return row


def rank_bar(pen: Pen, career: CampaignSeat, skill: str, x: float, y: float, width: float) -> None:
    """The boss's own ranks in brass, and what the kit adds in blue."""
    city, top = career.view.city, career.game.scenario.rulebook.rolls.top_rank
    own, rank, pitch = city.craft.ranks.get(skill, 0), city.ranks.get(skill, 0), width / top
    for pip in range(top):
        colour = colours.BRASS if pip < own else colours.MOON if pip < rank else colours.SLATE
        pen.fill(colour, (x + pip * pitch, y - 4, pitch - 3, 9), 2)


def pips(pen: Pen, x: float, y: float, count: int, colour: Colour, most: int = 5) -> None:
    for pip in range(most):
        (pen.fill if pip < count else pen.frame)(colour, (x + pip * 18, y - 4, 14, 9), radius=2)
