"""The finale beforehand: what it takes, what you bring, and each person's favour."""

from __future__ import annotations

from typing import NamedTuple

from game.content.bank.finale import finale_cards
from game.core.command import Command
from game.core.quotes import total
from game.rules.campaign.scenario import RECCE, START
from game.saves.format import Line
from game.seats.campaign import CampaignSeat
from game.text.bank import finale
from game.text.campaign import quotes, secrets
from game.text.campaign.prose import name, names, prose
from game.text.words import capital


class PlanCard(NamedTuple):
    id: str
    title: str
    does: str
    lacks: str = ""
    """Why you do not have it."""


def progress(what: str, have: int, needed: int) -> str:
    if what == "crew":
        return f"{have} going" if have else "nobody"
    return f"{have} of {needed}" if have <= needed else f"{have} (it takes {needed})"


def tension(seat: CampaignSeat) -> str:
    terms = quotes.breakdown(seat.view.bank.tension)
    more = total(seat.view.bank.tension)
    starts = f"{abs(more)} {'higher' if more > 0 else 'lower'} than usual" if more else "as usual"
    return prose().desk["tension"].format(starts=starts + f" ({terms})" * bool(terms))


def risks(seat: CampaignSeat) -> str:
    bank = seat.view.bank
    goal = finale_cards().goals[max(1, len(bank.crew)) - 1] * bank.goal_percent // 100
    return prose().desk["bank"].format(coin=seat.rules.finale.coin_per_loot, goal=goal)


def closed_ranks(seat: CampaignSeat) -> str:
    """Why a secret would be no blow, while blows are still wanted."""
    wanted = any(need.what == "blows" and not need.met for need in seat.view.bank.needs)
    return secrets.closed_ranks(seat) * wanted


def knack(seat: CampaignSeat) -> PlanCard:
    card = finale_cards().knacks[seat.view.thief.id]
    return PlanCard(seat.view.thief.id, card.ability.title, finale.knack(card))


def advantages(seat: CampaignSeat) -> list[PlanCard]:
    cards, have = finale_cards().advantages, seat.view.bank.advantages
    return [
        PlanCard(
            id,
            cards[id].title,
            finale.advantage(cards[id], seat.book.directory.boss),
            outing.name.removeprefix("the ") * (id not in have),
        )
        for outing in seat.rules.outings.values()
        for id in outing.advantages
    ]


def favours(seat: CampaignSeat) -> list[PlanCard]:
    """Those in hand, and then what the rest of the main people could do if they were held."""
    view, cards, words = seat.view, finale_cards(), prose().desk
    living = (id for id in cards.favours if view.desk.people[id].health.condition != "dead")
    found = []
    for id in dict.fromkeys([*view.bank.hand, *(x for x in living if x not in view.story.spent)]):
        card, why = cards.favours.get(id, cards.common), ""
        if id in view.record.favours_called:
            why = words["called"]
        elif id not in view.bank.hand:
            why = words["unwilling" if id in view.city.held else "not_held"]
        found.append(PlanCard(id, card.title, finale.effects(card.effects), why))
    return sorted(found, key=lambda one: (bool(one.lacks), one.id not in cards.favours))


def favours_note() -> str:
    return prose().desk["favours"].format(calls=finale_cards().calls)


def _line(card: PlanCard, lead: str = "") -> Line:
    lacks = f" ({card.lacks})" * bool(card.lacks)
    return Line(f"{lead}{card.title}{lacks}: {card.does}", "note" if card.lacks else "plain")


def _advantage(card: PlanCard) -> Line:
    """The window has a box to tick, and here it takes words."""
    lacks = card.lacks and prose().desk["to_win"].format(scene=card.lacks)
    return _line(card._replace(lacks=lacks))


def bank(seat: CampaignSeat) -> list[Line]:
    view, rules = seat.view.bank, seat.rules.finale
    offers = [o for c, o in seat.moves.items() if c.verb == RECCE or c == Command(START, rules.id)]
    return [
        Line(f"{capital(rules.name)}: the finale. Tries left: {view.tries_left}.", "good"),
        *(Line(f"{prose().needs[need.what]}: {progress(*need)}.") for need in view.needs),
        *(Line(told, "note") for told in [closed_ranks(seat)] if told),
        Line(f"With you: {names(seat, view.crew) or 'nobody'}. {tension(seat)} {risks(seat)}"),
        _line(knack(seat), "Your knack, "),
        *map(_advantage, advantages(seat)),
        Line(favours_note(), "good"),
        *(_line(card, f"{name(seat, card.id)}, ") for card in favours(seat)),
        *(Line(quotes.weigh(offer, briefly=True), "note") for offer in offers),
    ]
