"""Letting time pass."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city.book import DAYS, House
from game.rules.city.city import City
from game.rules.city.components import BOSS

WEEK = 7 * 24


class Due(NamedTuple):
    """Something that the player is waiting on."""

    hours: int
    why: str
    target: str = ""


def pass_hours(city: City, hours: int, *, stops: bool = False) -> str:
    """With `stops`, news that needs the player ends it early. Returns that news's kind, if so."""
    end = city.now + hours
    while (dawn := city.now + until_hour(city, city.rules.clock.dawn)) <= end:
        city.world.put(BOSS, c.Clock(dawn))
        if (news := city.dawn()) and stops:
            return news
    city.world.put(BOSS, c.Clock(end))
    return ""


def until_hour(city: City, hour: int) -> int:
    return (hour - city.now - 1) % 24 + 1


def _night_ends(city: City, hour: int) -> int:
    """A house whose own hour is later than most keeps its night until dawn."""
    rules = city.rules.clock
    return rules.dawn if rules.too_late <= hour < rules.dawn else rules.too_late


def tonight(city: City, hour: int = 0) -> int:
    """From 0 for Monday's. The small hours belong to the day before, until it is too late."""
    return (city.now - _night_ends(city, hour)) // 24 % 7


def until_night(city: City, night: int, hour: int) -> int:
    """No time at all from that hour until it is too late."""
    ends = _night_ends(city, hour)
    since, opens = (city.now - ends) % 24, (hour - ends) % 24
    return max(0, (night - tonight(city, hour)) % 7 * 24 + opens - since)


def until_visit(city: City, house: House, night: int) -> int:
    """A house is entered once in a night, so after a visit that night means next week's."""
    hours = until_night(city, night, house.hour)
    if city.now + hours >= city.dossier(house.id).shut_until:
        return hours
    return WEEK - (city.now - house.hour) % 24


def knows_the_night(city: City, house: House) -> bool:
    facts = city.dossier(house.id).facts
    return any(lead.tells_the_night for id, lead in house.leads.items() if id in facts)


def offers(city: City, next_due: Due | None) -> Iterator[Offer[Quote]]:
    morning = until_hour(city, city.rules.clock.morning)
    due = next_due or Due(morning, "morning")
    yield Offer(Command("wait"), partial(wait, city, *due), quote=Quote(due.hours))
    for span in ("1 hour", "1 day", "7 days", "until night", *(f"until {day}" for day in DAYS)):
        if offer := waiting(city, span):
            yield offer
    for house in city.known_houses():
        known = knows_the_night(city, house)
        hours = until_visit(city, house, house.best_night) if known else 0
        blocked = first_reason(
            not known and Reason("city.night_unknown"),
            not hours and Reason("city.this_is_the_night"),
        )
        until = partial(wait, city, hours, "night", house.id)
        yield Offer(Command("wait", f"for {house.id}"), until, blocked, Quote(hours), (house.id,))
    yield Offer(Command("rest"), partial(_rest, city, morning), quote=Quote(morning))


def waiting(city: City, span: str) -> Offer[Quote] | None:
    """`5 days`, `3 hours`, `until 22`, `until night`, `until friday`, `until friday night`."""
    rules = city.rules.clock
    if counted := re.fullmatch(r"([0-9]{1,9}) (hour|day)s?", span):
        hours = int(counted[1]) * (24 if counted[2] == "day" else 1)
        blocked = first_reason(
            not hours and Reason("city.no_time"),
            hours > rules.longest_wait * 24
            and Reason("city.longest_wait", days=rules.longest_wait),
        )
        return _wait(city, span, hours, blocked)
    named = re.fullmatch(rf"until(?: ({'|'.join(DAYS)}))?(?: (morning|night|[0-9]{{1,2}}))?", span)
    if not named or span == "until":
        return None
    time = named[2] or "morning"
    hour = int(time) if time.isdigit() else getattr(rules, time)
    if hour > 24:
        return None
    hours = until_hour(city, hour)
    if named[1]:
        hours = (DAYS.index(named[1]) * 24 + hour - city.now - 1) % WEEK + 1
    if time == "night" and not until_night(city, tonight(city), hour):
        this_one = DAYS.index(named[1]) == tonight(city) if named[1] else city.now % 24 >= hour
        return _wait(city, span, hours, Reason("city.this_is_the_night") if this_one else None)
    return _wait(city, span, hours)


def _wait(city: City, span: str, hours: int, blocked: Reason | None = None) -> Offer[Quote]:
    return Offer(Command("wait", span), partial(wait, city, hours), blocked, Quote(hours))


def wait(city: City, hours: int, why: str = "", target: str = "") -> bool:
    """Returns whether the whole time passed."""
    city.world.remove(BOSS, c.Visit)
    start = city.now
    news = pass_hours(city, hours, stops=True)
    if hours:
        city.tell(e.Waited(city.now - start, "cut_short" if news else "whole", news or why, target))
    return not news


def _rest(city: City, hours: int) -> None:
    wait(city, hours)
    city.world.change(BOSS, c.Craft, wounds=0, mana_spent=0)
