"""Calling on people: small talk, a drink, and showing them what you found."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import FREE, Quote
from game.core.reasons import Reason
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city import voices
from game.rules.city.city import City
from game.rules.city.clock import pass_hours
from game.rules.city.components import BOSS

AN_HOUR = Quote(hours=1)


def is_visiting(city: City, person: str) -> bool:
    visit = city.visit
    return visit is not None and visit.person == person


def end_visit(city: City, person: str) -> None:
    if is_visiting(city, person):
        city.world.remove(BOSS, c.Visit)


def unavailable(city: City, person: str) -> Reason | None:
    """Why someone cannot be called on."""
    regard = city.regard(person)
    if "dead" in regard.marks:
        return Reason("city.dead", name=city.name(person))
    if city.in_prison(person):
        return Reason("city.in_prison", name=city.name(person))
    if regard.suspicion >= city.rules.standing.alarmed and person not in city.holds():
        return Reason("city.alarmed", name=city.name(person))
    return None


def errand(
    city: City,
    person: str,
    command: Command,
    business: Callable[[], object],
    blocked: Reason | None = None,
    quote: Quote = FREE,
    about: str = "",
) -> Offer[Quote]:
    """Business with someone. Getting to them takes an hour, which its own time can include."""
    if not (quote.hours or is_visiting(city, person)):
        quote = AN_HOUR if quote is FREE else quote._replace(hours=1)
    play = partial(_call_on, city, person, business, quote)
    return Offer(command, play, unavailable(city, person) or blocked, quote, (person, about))


def _call_on(city: City, person: str, business: Callable[[], object], quote: Quote) -> None:
    arriving = not is_visiting(city, person)
    city.world.put(BOSS, c.Visit(person))
    if arriving:
        city.tell(e.Visited(person))
        voices.say(city, person, "greeting")
        voices.remember(city, person)
        city.mark_person(person, "met")
    business()
    pass_hours(city, quote.hours)


def people(city: City) -> list[str]:
    """Those with a place of their own, and anyone else whom you hold."""
    held = city.holds()
    return [id for id, who in city.book.people.items() if who.place or id in held]


def offers(city: City) -> Iterator[Offer[Quote]]:
    evidence = [goods.ware.id for goods in city.goods() if goods.ware.evidence]
    for person in people(city):
        here = is_visiting(city, person)
        call = errand(city, person, Command("talk to", person), lambda: None)
        yield call.changed(listed=not here)
        yield _treat(city, person).changed(listed=here)
        # There are hundreds of these, and each is a call with different business.
        quote = call.forecast()
        for id in evidence:
            show = partial(_call_on, city, person, partial(_show, city, person, id), quote)
            command = Command("show", f"{id} to {person}")
            yield Offer(command, show, call.blocked, quote, (person, id), here)
    if visit := city.visit:
        for topic in voices.topics(city, visit.person):
            answer = partial(voices.answer, city, visit.person, topic)
            yield errand(city, visit.person, Command("ask about", topic.id), answer)
        leave = partial(_leave, city, visit.person)
        yield Offer(Command("leave"), leave, quote=FREE, about=(visit.person,))


def _treat(city: City, person: str) -> Offer[Quote]:
    rules, name = city.rules.trust, city.name(person)
    gain = min(rules.gift, rules.gifts_up_to - city.regard(person).trust)

    def treat() -> None:
        city.gain(cash=-rules.gift_price)
        city.note_today(person, treated=True)
        voices.say(city, person, "gift")
        city.shift_trust(person, gain)

    blocked = first_reason(
        gain <= 0 and Reason("city.trust_bought", name=name),
        city.today(person).treated and Reason("city.treated_today", name=name),
        city.short_of(rules.gift_price),
    )
    quote = Quote(cash=-rules.gift_price, trust=gain)
    return errand(city, person, Command("treat", person), treat, blocked, quote)


def _show(city: City, person: str, evidence: str) -> None:
    owners = {city.book.secrets[id].owner for id in city.book.proves.get(evidence, ())}
    voices.say(city, person, "shown", f"showing:{evidence}", "own" * (person in owners))


def _leave(city: City, person: str) -> None:
    city.world.remove(BOSS, c.Visit)
    city.tell(e.Left(person))
