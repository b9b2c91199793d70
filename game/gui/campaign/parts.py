"""Small things that several pages draw."""

from __future__ import annotations

from functools import cache, partial

from pygame import FRect

from game.content.data import read_toml
from game.core.files import asset
from game.core.schema import Schema
from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.colours import Colour
from game.gui.pen import Box, Pen
from game.gui.widgets.button import FACES, Button, Style, custom, focus_ring
from game.seats.campaign import CampaignMove, CampaignSeat
from game.text.campaign import quotes


class WindowData(Schema, frozen=True):
    tabs: dict[str, str]
    step_pages: dict[str, str]
    sounds: dict[str, str]
    verb_icons: dict[str, str]
    skill_icons: dict[str, str]
    perk_icons: dict[str, str]


@cache
def window_data() -> WindowData:
    return read_toml(asset("data", "campaign", "window.toml"), WindowData)


def meter(pen: Pen, box: Box, share: float, colour: Colour) -> None:
    whole = FRect(box)
    pen.fill(colours.INK, whole, 3)
    if share > 0:
        pen.fill(colour, (*whole.topleft, max(3, whole.width * min(1, share)), whole.height), 3)
    pen.frame(colours.SLATE, whole, 1, 3)


def portrait_tile(pen: Pen, seat: CampaignSeat, id: str, box: Box) -> None:
    """A face that shows whether its owner is dead, in prison or laid up."""
    area, condition = FRect(box), seat.view.desk.people[id].health.condition
    pen.portrait(seat.looks[id], area)
    if condition != "active":
        pen.shade(area, 150)
        icon = {"dead": "grave_stone", "jailed": "handcuffs", "hurt": "bandage"}[condition]
        pen.icon(icon, *area.center, min(44, area.width * 0.6), colours.CREAM)


def offer_row(
    pen: Pen, controls: Controls, offer: CampaignMove, box: Box, label: str = ""
) -> Button:
    """A move with its price. Grey, it stays, and its tip says why."""
    seat, quote, verb = controls.seat, offer.forecast, offer.command.verb
    label = label or quotes.label(seat, offer.command)
    next_step = seat.view.step is not None and seat.view.step.command == offer.command
    red = verb in ("hit", "rampage") and not offer.blocked
    style: Style = "grey" if offer.blocked else "primary" if next_step or red else "plain"
    shown = quote._replace(odds=None, hours=0, trust=0) if offer.blocked else quote
    price = " · ".join(quotes.prices(shown)).replace("-", "−")

    def paint(face: Pen, focused: bool) -> None:
        (ground, edge, ink), y = FACES[style], face.height / 2 - 1
        whole = (0, 0, face.width, face.height)
        face.fill(colours.mix(ground, colours.AMBER, 0.12 * focused), whole, 5)
        gold = verb in ("befriend", "insult") and not offer.blocked
        face.frame(colours.AMBER if gold else edge, whole, 1 + gold, 5)
        ink = colours.AMBER if gold else ink
        tint = colours.MUTED if offer.blocked else colours.AMBER
        warns = quote.warning and not offer.blocked
        icon = "alert" if warns else window_data().verb_icons.get(verb, "chevron_right")
        face.icon(icon, 19, y + 1, 17, colours.RED if warns or red else tint)
        tallest = 0 if pen.magnifying else face.height * 0.64
        size = face.grown(f"{label} {price}", 15.5, face.width - 56, tallest, "bold")
        used = (
            face.text(price, face.width - 10, y, size - 2, tint, anchor="midright") if price else 0
        )
        face.text(label, 35, y, size, ink, "bold", width=face.width - used - 52)
        if focused:
            focus_ring(face)

    act = partial(controls.attempt, offer.command)
    row = custom(pen, label, box, act, paint, quotes.tip(seat, offer))
    row.grey = style == "grey"
    return row


def rank_bar(pen: Pen, seat: CampaignSeat, skill: str, x: float, y: float, width: float) -> None:
    """The boss's own ranks in brass, and what the kit adds in blue."""
    city, top = seat.view.city, seat.fixed.top_rank
    own, rank, pitch = city.craft.ranks.get(skill, 0), city.ranks.get(skill, 0), width / top
    for pip in range(top):
        colour = colours.BRASS if pip < own else colours.MOON if pip < rank else colours.SLATE
        pen.fill(colour, (x + pip * pitch, y - 4, pitch - 3, 9), 2)


def pips(pen: Pen, x: float, y: float, count: int, colour: Colour, most: int = 5) -> None:
    for pip in range(most):
        (pen.fill if pip < count else pen.frame)(colour, (x + pip * 18, y - 4, 14, 9), radius=2)
