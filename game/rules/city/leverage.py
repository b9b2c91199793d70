"""Leaning on people, and what they do about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import NO_WARNING, Factor, Quote, factors
from game.core.reasons import Reason
from game.rules.city import casing, law, talk, voices
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city.book import LEAN, Favour, House
from game.rules.city.city import City, odds
from game.rules.city.components import BOSS


class Demand(NamedTuple):
    what: str
    """As it is typed after `demand`."""
    grant: Callable[[], object]
    blocked: Reason | None = None
    cash: int = 0
    target: str = ""
    harder: int = 0
    """Taken off the roll, beyond what its kind of demand takes."""
    pressure: int = 1
    heat: int = 0
    """If it is granted."""


def offers(city: City, more: Callable[[str], Iterable[Demand]]) -> Iterator[Offer[Quote]]:
    """`more` gives the demands that reach beyond the city."""
    held = city.holds()
    for person in talk.people(city):
        name = city.name(person)
        blocked = first_reason(
            not city.can_be_held(person) and Reason("city.secret_spent", name=name),
            person not in held and Reason("city.no_evidence", name=name),
            city.today(person).leaned_on and Reason("city.leaned_today", name=name),
        )
        lean = partial(_open, city, person)
        yield talk.errand(city, person, Command(LEAN, person), lean, blocked)
    if (visit := city.visit) and visit.leaning and visit.person in held:
        for demand in (*_demands(city, visit.person), *more(visit.person)):
            yield _offer(city, visit.person, demand)
        let_off = partial(voices.say, city, visit.person, "let_off")
        yield talk.errand(city, visit.person, Command("back off"), let_off)


def _open(city: City, person: str) -> None:
    city.world.put(BOSS, c.Visit(person, leaning=True))
    voices.say(city, person, "leaned_on")


def _terms(city: City, person: str, demand: Demand) -> tuple[Factor, ...]:
    rules, pressure = city.rules.leaning, city.world.get(person, c.Pressure).level
    weights = [city.book.secrets[id].weight for id in city.holds()[person]]
    return city.skill("charisma") + factors(
        (Reason("city.evidence"), max(weights) * rules.per_weight + len(weights) - 1),
        (Reason("city.notoriety"), city.standing.notoriety // rules.notoriety_per_point),
        (Reason("city.squeezed_before"), -pressure * rules.per_pressure),
        (Reason("city.what_is_asked"), rules.asks[demand.what.split()[0]] - demand.harder),
    )


def would_snap(city: City, person: str, points: int = 1) -> bool:
    return city.world.get(person, c.Pressure).level + points > city.book.people[person].patience


def add_pressure(city: City, person: str, points: int) -> None:
    """Past their patience, they will strike back."""
    rules, was = city.rules.leaning, city.world.get(person, c.Pressure)
    snaps = points > 0 and would_snap(city, person, points)
    strikes_in = was.strikes_in or (rules.strikes_in if snaps else None)
    level = max(0, was.level + points)
    city.world.put(person, c.Pressure(level, rules.eases_in, strikes_in if level else None))


def _offer(city: City, person: str, demand: Demand) -> Offer[Quote]:
    rules, who, terms = city.rules.leaning, city.book.people[person], _terms(city, person, demand)
    snaps = would_snap(city, person, demand.pressure)

    def press() -> None:
        if city.roll("charisma", terms, who.nerve, f"lean {person}"):
            voices.say(city, person, "yields")
            city.tell(e.Yielded(person, demand.what.split()[0], demand.cash, demand.target))
            demand.grant()
            city.add_heat(demand.heat)
        else:
            voices.say(city, person, "refuses")
            city.tell(e.Defied(person))
        add_pressure(city, person, demand.pressure)
        city.note_today(person, leaned_on=True)
        city.mark_person(person, "leaned")
        city.shift_trust(person, -rules.trust)

    warning = Reason("city.will_strike_back", name=who.name) if snaps else NO_WARNING
    chance = odds(terms, who.nerve)
    quote = Quote(0, demand.cash, -rules.trust, 0, 0, chance, terms, warning, demand.heat)
    command = Command("demand", demand.what)
    return talk.errand(city, person, command, press, demand.blocked, quote, demand.target)


def worth(city: City, secret_id: str) -> int:
    """What its owner would pay now."""
    secret, rules = city.book.secrets[secret_id], city.rules.leaning
    full = secret.weight * city.book.people[secret.owner].wealth * city.money_terms().coin
    left = full >> city.count(f"milked {secret_id}")
    return left if left >= rules.least_coin else 0


def _demands(city: City, person: str) -> Iterator[Demand]:
    who = city.book.people[person]
    secret = max(city.holds()[person], key=partial(worth, city))
    cash = worth(city, secret)

    def pay() -> None:
        city.tally(f"milked {secret}")
        city.gain(cash=cash)

    dry = Reason("city.no_more_money", name=who.name) if not cash else None
    terms = city.money_terms()
    heat = cash // terms.coin_per_heat if terms.coin_per_heat else 0
    yield Demand("money", pay, dry, cash, "", terms.harder, terms.pressure, heat)
    # Nobody helps to rob their own house.
    houses = [house for house in city.known_houses() if house.address.owner != person]
    uncased = [house for house in houses if casing.unknown_facts(city, house)]
    for house in uncased:
        hardest = max(casing.unknown_facts(city, house), key=lambda id: house.leads[id].difficulty)
        tell = partial(casing.learn, city, house, hardest, person)
        yield Demand(f"fact {house.id}", tell, target=house.id)
    if not uncased:
        yield Demand("fact", lambda: None, Reason("city.no_fact_needed"))
    for favour in who.favours:
        if favour == "pardon":
            wanted = city.standing.bounty or city.jailed
            yield Demand(favour, partial(law.pardon, city), None if wanted else law.NOT_WANTED)
        else:
            yield from (_favour(city, favour, house) for house in houses)


def _favour(city: City, favour: Favour, house: House) -> Demand:
    owed = city.dossier(house.id).favours
    blocked = first_reason(
        favour in owed and Reason("city.arranged"),
        favour == "guard" and not house.guarded and Reason("city.no_guard"),
    )
    grant = partial(city.change_dossier, house.id, favours=(*owed, favour))
    return Demand(f"{favour} {house.id}", grant, blocked, target=house.id)


def strike_back(city: City, person: str) -> None:
    how = city.book.people[person].revenge
    amount = city.rules.leaning.revenge[how]
    if how == "theft":
        amount = city.standing.cash * amount // 100
        city.gain(cash=-amount)
    else:
        city.gain(**{str(how): amount})
    city.tell(e.StruckBack(person, how, amount))
    voices.say(city, person, "revenge")
    city.mark_person(person, "struck")
    city.shift_trust(person, -city.rules.trust.struck, for_good=True)


def tell_changed_holds(city: City, before: dict[str, list[str]]) -> None:
    after = city.holds()
    for person, secrets in after.items():
        for secret in secrets:
            if secret not in before.get(person, ()):
                city.tell(e.HoldGained(person, secret))
    for person in before:
        if person not in after:
            city.tell(e.HoldLost(person))
