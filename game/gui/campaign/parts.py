"""Small things that several pages draw."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface

from game.core.quotes import Quote
from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.colours import Colour
from game.gui.pen import Box, Pen
from game.gui.screens.pause import Action
from game.gui.screens.screen import Overlay
from game.gui.tables import table
from game.gui.widgets.button import FACES, Button, Style, custom, focus_ring
from game.seats.campaign import CampaignMove, CampaignSeat
from game.text.campaign import quotes

Painter = Callable[[Pen, bool], None]
VERB_ICONS = table("campaign", "verb_icons", str)
SKILL_ICONS = table("campaign", "skill_icons", str)


class Popup(Overlay):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.app)
        self.controls, self.seat = controls, controls.seat


def ringed(
    pen: Pen, label: str, box: Box, act: Action, paint: Callable[[Pen], None], tip: str = ""
) -> Button:
    """A button whose face is the same in focus, but for a ring."""

    def face(pen: Pen, focused: bool) -> None:
        paint(pen)
        if focused:
            focus_ring(pen)

    return custom(pen, label, box, act, face, tip)


def column_height(pen: Pen, paragraphs: Iterable[Surface]) -> float:
    return sum(words.get_height() / pen.unit + 8 for words in paragraphs)


def price(quote: Quote) -> str:
    return " · ".join(quotes.prices(quote)).replace("-", "−")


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
    red = verb in ("hit", "rampage") and not offer.blocked
    style: Style = "grey" if offer.blocked else "primary" if red or seat.advises(offer) else "plain"
    cost = price(quote._replace(odds=None, hours=0, trust=0) if offer.blocked else quote)

    def paint(face: Pen, focused: bool) -> None:
        (ground, edge, ink), y = FACES[style], face.height / 2 - 1
        face.fill(colours.mix(ground, colours.AMBER, 0.12 * focused), face.whole, 5)
        gold = verb in ("befriend", "insult") and not offer.blocked
        face.frame(colours.AMBER if gold else edge, face.whole, 1 + gold, 5)
        ink = colours.AMBER if gold else ink
        tint = colours.MUTED if offer.blocked else colours.AMBER
        warns = quote.warning and not offer.blocked
        icon = "alert" if warns else VERB_ICONS.get(verb, "chevron_right")
        face.icon(icon, 19, y + 1, 17, colours.RED if warns or red else tint)
        tallest = 0 if pen.magnifying else face.height * 0.64
        size = face.grown(f"{label} {cost}", 15.5, face.width - 56, tallest, "bold")
        used = face.text(cost, face.width - 10, y, size - 2, tint, anchor="midright") if cost else 0
        face.text(label, 35, y, size, ink, "bold", width=face.width - used - 52)
        if focused:
            focus_ring(face)

    return move_button(pen, controls, offer, box, label, paint)


def offer_rows(
    pen: Pen, controls: Controls, offers: Iterable[CampaignMove], width: float, pitch: float
) -> list[Button]:
    return [
        offer_row(pen, controls, offer, (0, row * pitch, width, pitch - 4))
        for row, offer in enumerate(offers)
    ]


def move_button(
    pen: Pen, controls: Controls, offer: CampaignMove, box: Box, label: str, paint: Painter
) -> Button:
    act = partial(controls.attempt, offer.command)
    made = custom(pen, label, box, act, paint, quotes.tip(controls.seat, offer))
    return replace(made, grey=bool(offer.blocked))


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
