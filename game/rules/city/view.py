"""Everything the boss knows of the city."""

from __future__ import annotations

import re
from dataclasses import dataclass

from game.rules.city import casing, clock, houses, kit, law, leverage, talk, voices
from game.rules.city import components as c
from game.rules.city.book import Favour, House, Secret
from game.rules.city.city import City


@dataclass(frozen=True, slots=True)
class Acquaintance:
    trust: int
    suspicion: str
    secrets: tuple[str, ...]
    """Those you hold."""
    pressure: int
    patience: int
    marks: tuple[str, ...]
    purse: int
    """What a demand for money would bring."""
    money_pressure: int = 1
    """And what it would add to their pressure."""

    @property
    def would_pay(self) -> bool:
        """Whether they have money to give, and would not strike back for being asked."""
        return bool(self.purse) and self.pressure + self.money_pressure <= self.patience

    @property
    def patient(self) -> bool:
        """Whether they would stand one more demand without striking back."""
        return self.pressure < self.patience


@dataclass(frozen=True, slots=True)
class TargetView:
    facts: tuple[str, ...]
    required: int
    sources: tuple[str, ...]
    """Who knows something more, once for each thing that they know."""
    best_night: int | None
    robberies: int
    restocks_in: int | None
    evidence_left: int
    """Not counting what only casing would reveal."""
    favours: tuple[Favour, ...]
    title: str
    tier: int
    owner: str
    at: tuple[int, int] | None
    """On the city's map."""
    security: int = 1

    @property
    def ready(self) -> bool:
        return len(self.facts) >= self.required


@dataclass(frozen=True, slots=True)
class CityView:
    day: int
    hour: int
    tonight: int
    standing: c.Standing
    hunted: bool
    craft: c.Craft
    ranks: dict[str, int]
    """With what is packed."""
    gear: dict[str, str]
    slots: int
    prepared: tuple[str, ...]
    visit: c.Visit | None
    cell_days: int | None
    people: dict[str, Acquaintance]
    targets: dict[str, TargetView]
    stash: tuple[c.Goods, ...]
    secrets: dict[str, Secret]
    """Those you hold."""
    labels: dict[str, str]
    """Of all that you have stolen, whether kept or sold."""
    topics: dict[str, str]
    """What you can ask about in this visit, with its label."""
    gadgets: tuple[str, ...] = ()
    """Those that are packed."""
    gadget_slots: int = 0

    @property
    def weekday(self) -> int:
        return (self.day - 1) % 7

    @property
    def held(self) -> list[str]:
        return [id for id, person in self.people.items() if person.secrets]

    def secrets_of(self, person: str) -> list[Secret]:
        return [self.secrets[id] for id in self.people[person].secrets]


def view(city: City) -> CityView:
    held, visit = city.holds(), city.visit
    people = dict.fromkeys([*talk.people(city), *([visit.person] if visit else [])])
    topics = voices.topics(city, visit.person) if visit else ()
    return CityView(
        day=city.day,
        hour=city.now % 24,
        tonight=clock.tonight(city),
        standing=city.standing,
        hunted=law.hunted(city),
        craft=city.craft,
        ranks=kit.ranks(city),
        gear=kit.gear(city),
        slots=kit.slots(city),
        prepared=kit.prepared(city),
        visit=visit,
        cell_days=city.jailed.days if city.jailed else None,
        people={id: _acquaintance(city, id, held.get(id, [])) for id in people},
        targets={house.id: _target(city, house) for house in city.known_houses()},
        stash=tuple(city.goods()),
        secrets={id: city.book.secrets[id] for ids in held.values() for id in ids},
        labels={goods.ware.id: _label(city, goods) for _, goods in city.world.each(c.Goods)},
        topics={topic.id: topic.label for topic in topics},
        gadgets=kit.carried(city),
        gadget_slots=city.sheet.gadget_slots,
    )


def _label(city: City, goods: c.Goods) -> str:
    """Once sold, plain loot goes by its id, unless that begins with its house's."""
    id, book = goods.ware.id, city.book
    if goods.kept == "stash":
        return goods.ware.label
    if proved := book.proves.get(id):
        return book.secrets[proved[0]].label
    house = book.houses.get(goods.source)
    namesake = house and id.startswith(f"{house.id}_") and house.stock.get(id[len(house.id) + 1 :])
    # A second thing of the same name has a number on its id.
    return namesake.label if namesake else re.sub("_[0-9]+$", "", id).replace("_", " ")


def _acquaintance(city: City, id: str, secrets: list[str]) -> Acquaintance:
    regard, pressure = city.regard(id), city.world.get(id, c.Pressure).level
    level, patience = city.rules.standing.level(regard.suspicion), city.book.people[id].patience
    purse = max((leverage.worth(city, secret) for secret in secrets), default=0)
    return Acquaintance(
        regard.trust,
        level,
        tuple(secrets),
        pressure,
        patience,
        regard.marks,
        purse,
        city.money_terms().pressure,
    )


def _target(city: City, house: House) -> TargetView:
    dossier, unknown = city.dossier(house.id), casing.unknown_facts(city, house)
    stock = houses.stock(city, house)
    known = [ware for place, ware in stock.items() if house.hidden.get(place) not in unknown]
    return TargetView(
        facts=dossier.facts,
        required=house.required,
        sources=tuple(casing.source_of(city, house, fact) for fact in unknown),
        best_night=house.best_night if clock.knows_the_night(city, house) else None,
        robberies=dossier.robberies,
        restocks_in=houses.shelves(city, house).restocks_in,
        evidence_left=sum(bool(ware and ware.evidence) for ware in known),
        favours=dossier.favours,
        title=house.title,
        tier=house.tier,
        owner=house.address.owner,
        at=house.address.at,
        security=houses.security(city, house),
    )
