"""Casing a house in one move: the same tries as by hand, and any nights between them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.city import casing, clock, talk
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city.book import CASE, FULLY, House
from game.rules.city.city import City, odds
from game.rules.city.components import BOSS


def offers(city: City) -> Iterator[Offer[Quote]]:
    for house in city.known_houses():
        leads, blocked = _leads(city, house), None
        if not leads or (is_the_night(city, house) and _must_sleep(city, house)):
            asks = list(casing.questions(city, house).values())
            blocked = casing.best(house, asks).blocked or Reason("city.this_is_the_night")
        command, work = Command(CASE, f"{house.id} {FULLY}"), partial(_work, city, house)
        quote = _quote(city, house, leads)
        yield Offer(command, work, blocked, quote, ("", house.id), len(leads) > 1)


def is_the_night(city: City, house: House) -> bool:
    """Whether sleeping on it would lose the best night at a house that is cased well enough."""
    ready = len(city.dossier(house.id).facts) >= house.required
    soon = clock.until_visit(city, house, house.best_night) < _first_sleep(city)
    return ready and soon and clock.knows_the_night(city, house)


def _leads(city: City, house: House) -> dict[str, str]:
    """The source of each fact that could be asked for, today or tomorrow."""
    sources = {id: casing.source_of(city, house, id) for id in casing.unknown_facts(city, house)}
    return {
        fact: source
        for fact, source in sources.items()
        if not talk.unavailable(city, source)
        if city.regard(source).trust >= city.rules.trust.will_talk_from
    }


def _too_near_dawn(city: City, questions: int) -> bool:
    """Dawn's news stops a wait, but would pass unheeded in the middle of a question."""
    return clock.until_hour(city, city.rules.clock.dawn) <= questions


def _must_sleep(city: City, house: House) -> bool:
    asks = casing.questions(city, house).values()
    return _too_near_dawn(city, len(_leads(city, house))) or all(ask.blocked for ask in asks)


def _quote(city: City, house: House, leads: dict[str, str]) -> Quote:
    """What it takes if nobody refuses, and the odds of that."""
    rules, drift, late = city.rules.casing, city.rules.trust.drift, _too_near_dawn(city, len(leads))
    by_day, chance = Counter[int](), 1.0
    for source in dict.fromkeys(leads.values()):
        today, regard = city.today(source), city.regard(source)
        day, trust = 0, regard.trust
        asked = rules.tries_a_day if late or today.clammed_up else today.asked
        for fact in (fact for fact in leads if leads[fact] == source):
            if asked >= rules.tries_a_day:
                day, asked = day + 1, 0
                trust += max(-drift, min(drift, regard.rests_at - trust))
            if trust < city.rules.trust.will_talk_from:
                break
            terms = casing.roll_terms(city, house, fact, trust)[1]
            chance *= odds(terms, house.leads[fact].difficulty)
            by_day[day], asked, trust = by_day[day] + 1, asked + 1, trust - rules.trust
    last = max(by_day, default=0)
    hours = by_day[last] + (_first_sleep(city) + 24 * (last - 1) if last else 0)
    return Quote(hours, trust=-rules.trust * by_day.total(), odds=chance)


def _first_sleep(city: City) -> int:
    """Until the morning after the next dawn."""
    rules = city.rules.clock
    return clock.until_hour(city, rules.dawn) + rules.morning - rules.dawn


def _work(city: City, house: House) -> None:
    tries = 0
    while _leads(city, house):
        if not _must_sleep(city, house):
            casing.best(house, list(casing.questions(city, house).values())).play()
            tries += 1
        elif is_the_night(city, house) or not clock.wait(city, _first_sleep(city)):
            break
        # A generated house may close overnight.
        if house.id not in city.houses:
            return
    city.world.remove(BOSS, c.Visit)
    if house.id in city.houses:
        left = len(casing.unknown_facts(city, house))
        city.tell(e.AskedAround(house.id, tries, left, "some" if left else "all"))
