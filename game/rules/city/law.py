"""The bounty, murder charges and the cell."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Factor, Quote, factors
from game.core.reasons import Reason
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city import talk, voices
from game.rules.city.city import City
from game.rules.city.clock import pass_hours, until_hour
from game.rules.city.components import BOSS

NOT_WANTED = Reason("city.not_wanted")


def hunted(city: City) -> bool:
    standing = city.standing
    return standing.bounty >= city.rules.law.hunted_from or standing.hostile_days > 0


def haste(city: City) -> tuple[Factor, ...]:
    """Turns taken off every target's cadence."""
    standing, rules = city.standing, city.rules.law
    return factors(
        (Reason("city.haste_bounty"), standing.bounty // rules.bounty_per_turn),
        (Reason("city.haste_guard"), -standing.guard // rules.standing_per_turn),
        (Reason("city.haste_hostile"), rules.hostile_turns * (standing.hostile_days > 0)),
    )


def arrest(city: City, how: str, fine: int) -> None:
    """What cannot be paid of the fine is added to the bounty."""
    rules, paid = city.rules.law, min(fine, city.standing.cash)
    days = rules.cell_days + rules.murder_days * len(city.standing.charges)
    city.gain(cash=-paid, bounty=fine - paid)
    city.world.remove(BOSS, c.Visit)
    city.world.put(BOSS, c.Jailed(days))
    city.mark("jailed")
    city.tell(e.Arrested(how, days, paid))


def release(city: City, how: str) -> None:
    city.world.remove(BOSS, c.Jailed)
    if how == "served":
        city.world.change(BOSS, c.Standing, charges=(), hostile_days=0)
    city.tell(e.Released(how))


def pardon(city: City) -> None:
    city.world.change(BOSS, c.Standing, bounty=0)
    if city.jailed:
        release(city, "pardoned")


def offers(city: City) -> Iterator[Offer[Quote]]:
    standing, captain = city.standing, city.book.trader("law")

    def pay(how: str, cash: int) -> None:
        city.gain(cash=-cash, bounty=-cash * (how == "bounty"))
        if how == "charge":
            city.world.change(BOSS, c.Standing, charges=standing.charges[1:])
        city.tell(e.Paid(how, cash))
        voices.say(city, captain, "paid")

    part, blood_money = min(standing.bounty, standing.cash), city.rules.law.blood_money
    for how, cash, blocked in (
        ("bounty", part, first_reason(not standing.bounty and NOT_WANTED, city.short_of(1))),
        ("charge", blood_money, city.short_of(blood_money)),
    ):
        if how == "bounty" or standing.charges:
            command, paying = Command("pay", how), partial(pay, how, cash)
            yield talk.errand(city, captain, command, paying, blocked, Quote(cash=-cash))


def cell_offers(city: City, days: int) -> Iterator[Offer[Quote]]:
    hours = until_hour(city, city.rules.clock.dawn) + 24 * (days - 1)

    def serve() -> None:
        city.world.remove(BOSS, c.Visit)
        start, news = city.now, pass_hours(city, hours, stops=True)
        if news and city.jailed:
            city.tell(e.Waited(city.now - start, "cut_short", news))

    yield Offer(Command("serve"), serve, quote=Quote(hours))
    price = days * city.rules.law.bribe_a_day * (100 - city.standing.guard) // 100

    def bribe() -> None:
        city.gain(cash=-price)
        city.tell(e.Paid("bribe", price))
        release(city, "bribed")

    yield Offer(Command("bribe"), bribe, city.short_of(price), Quote(cash=-price))
