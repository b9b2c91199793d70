"""A move's name, price and odds in words."""

from __future__ import annotations

from game.core.command import Command
from game.core.quotes import Factor, Quote
from game.rules.campaign.scenario import RECCE
from game.rules.campaign.script import ANSWER, FAVOUR, HAND, RETURN
from game.rules.city.book import CASE, FULLY
from game.seats.campaign import CampaignMove, CampaignSeat
from game.text.campaign import story
from game.text.campaign.prose import name, prose, span
from game.text.words import capital, fill, percent

MONEY = Command("demand", "money")


def is_legwork(command: Command) -> bool:
    return command.verb == CASE and command.object.split()[1:] == [FULLY]


def note(seat: CampaignSeat, command: Command) -> str:
    """What a move costs that its figures leave out, if anything."""
    city = seat.view.city
    if command == MONEY and city.visit:
        pressure = city.people[city.visit.person].money_pressure
        return fill(prose().story["money"], pressure=pressure) * (pressure > 1)
    return prose().explained[FULLY] * is_legwork(command)


def label(seat: CampaignSeat, command: Command) -> str:
    verb, words, labels = command.verb, command.object.split(), prose().labels
    if choice := story.choice_of(seat, command):
        return f"Favour: {choice.label}" if FAVOUR in command else choice.label
    if is_legwork(command):
        return labels[FULLY]
    if verb == RECCE:
        return seat.rules.outings[command.object].label
    if verb == "ask about":
        return seat.view.city.topics[command.object]
    if verb == "wait" and words[:1] == ["for"]:
        return f"Wait for the best night at {name(seat, words[1])}"
    names = [name(seat, word) for word in words]
    general = None if verb == "wait" else labels.get(verb)
    template = labels.get(" ".join([verb, *words[:1]])) or general
    if template is None:
        return capital(" ".join([verb, *names]))
    return template.format(*names, *["another house"] * 2)


def prices(quote: Quote) -> list[str]:
    amounts = {"coin": quote.cash, "Trust": quote.trust, "Nerve": quote.nerve}
    amounts |= {"Respect": quote.respect, "Heat": quote.heat}
    parts = [percent(quote.odds) if quote.odds is not None else "", span(quote.hours)]
    return [*filter(None, parts), *(f"{n:+} {unit}" for unit, n in amounts.items() if n)]


def breakdown(factors: tuple[Factor, ...]) -> str:
    return ", ".join(f"{factor.why} {factor.amount:+}" for factor in factors)


def tip(seat: CampaignSeat, offer: CampaignMove) -> str:
    """Why it is grey, or else what it is for and how its odds are made up."""
    quote, verb, about = offer.forecast, offer.command.verb, "".join(offer.about[1:2])
    told = [f"{factor.why}: {factor.amount:+}" for factor in quote.factors]
    if tool := seat.book.rules.tools.get(about):
        told.append(f"+1 {capital(tool.skill)} while packed. {tool.text}")
    elif verb == "train":
        told.append(f"Your rank is {seat.view.city.craft.ranks.get(about, 0)}.")
    elif perk := seat.ledger.rules.perks.get(about):
        told.append(perk.text)
    elif gadget := seat.fixed.gadgets.get(about):
        told.append(gadget.says)
    elif (choice := story.choice_of(seat, offer.command)) and (
        verb in (HAND, RETURN) or FAVOUR in offer.command
    ):
        told.insert(0, f"{capital(story.cost(seat, choice))}.")
    elif choice:
        return (
            offer.blocked
            or quote.warning
            or story.cost(seat, choice) * (verb == ANSWER and bool(offer.about[0]))
        )
    keys = (str(offer.command), verb, about)
    told.append(next((prose().explained[key] for key in keys if key in prose().explained), ""))
    return offer.blocked or "\n".join(
        filter(None, [*told, note(seat, offer.command), quote.warning])
    )


def weigh_fully(seat: CampaignSeat, offer: CampaignMove, *, briefly: bool = False) -> str:
    """As `weigh`, with all that an answer or a preparation does."""
    choice = story.choice_of(seat, offer.command)
    if offer.blocked or not choice:
        shown = not offer.blocked and not (briefly and is_legwork(offer.command))
        return f"{weigh(offer, briefly=briefly)} {note(seat, offer.command) * shown}".strip()
    quote = offer.forecast
    odds = f"{percent(quote.odds)}, " if quote.odds is not None else ""
    return f"{offer.command}: {odds}{story.cost(seat, choice)}. {quote.warning}".strip()


def weigh(offer: CampaignMove, *, briefly: bool = False) -> str:
    if offer.blocked:
        return f"{offer.command}: no. {offer.blocked}"
    quote = offer.forecast
    why = f" ({breakdown(quote.factors)})" if quote.factors and not briefly else ""
    return f"{offer.command}: {', '.join(prices(quote)) or 'free'}{why}. {quote.warning}".strip()
