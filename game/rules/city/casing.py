"""Asking around about a house."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import FREE, Factor, Quote, factors
from game.core.reasons import Reason
from game.rules.city import events as e
from game.rules.city import talk, voices
from game.rules.city.book import CASE, House
from game.rules.city.city import City, odds

TRUST = Reason("city.trust")
ASKED_BEFORE = Reason("city.asked_before")
NOTORIETY = Reason("city.notoriety")


def unknown_facts(city: City, house: House) -> list[str]:
    known = city.dossier(house.id).facts
    return [id for id in house.leads if id not in known]


def source_of(city: City, house: House, fact: str) -> str:
    """The gossip stands in for a source who is dead or in prison."""
    source = house.leads[fact].source
    gone = "dead" in city.regard(source).marks or city.in_prison(source)
    return city.book.directory.gossip if gone else source


def questions(city: City, house: House) -> dict[str, Offer[Quote]]:
    """The next one for each source who knows something more."""
    to_learn: dict[str, str] = {}
    for fact in unknown_facts(city, house):
        to_learn.setdefault(source_of(city, house, fact), fact)
    return {source: _ask(city, house, source, fact) for source, fact in to_learn.items()}


def offers(city: City) -> Iterator[Offer[Quote]]:
    people = {id: Reason("city.knows_nothing", name=city.name(id)) for id in talk.people(city)}
    for house in city.known_houses():
        asks = questions(city, house)
        yield best(house, list(asks.values()))
        yield from asks.values()
        for person, why in people.items():
            if person not in asks:
                command = Command(CASE, f"{house.id} {person}")
                yield Offer(command, lambda: None, why, FREE, (person, house.id), listed=False)


def best(house: House, asks: list[Offer[Quote]]) -> Offer[Quote]:
    command = Command(CASE, house.id)
    if open_now := [ask for ask in asks if not ask.blocked]:
        return max(open_now, key=lambda ask: ask.forecast().odds or 0).changed(command=command)
    why = asks[0].blocked if asks else Reason("city.all_known")
    return Offer(command, lambda: None, why, FREE, about=("", house.id))


def roll_terms(city: City, house: House, fact: str, trust: int) -> tuple[str, tuple[Factor, ...]]:
    """The skill, and what is added to the die with a source who has that much Trust."""
    rules, lead = city.rules.casing, house.leads[fact]
    skill = max(lead.skill, rules.knacks.get(city.sheet.id, lead.skill), key=city.bonus)
    return skill, city.skill(skill) + factors(
        (TRUST, trust // city.rules.trust.per_bonus),
        (ASKED_BEFORE, city.count(f"failed {house.id} {fact}") * rules.easier),
        (NOTORIETY, -(city.standing.notoriety // rules.notoriety_per_point)),
    )


def _ask(city: City, house: House, source: str, fact: str) -> Offer[Quote]:
    rules, today, name = city.rules.casing, city.today(source), city.name(source)
    skill, terms = roll_terms(city, house, fact, city.regard(source).trust)
    difficulty = house.leads[fact].difficulty

    def ask() -> None:
        told = city.roll(skill, terms, difficulty, f"case {house.id} {fact}")
        city.note_today(source, asked=today.asked + 1, clammed_up=not told)
        voices.say(city, source, "fact" if told else "consolation")
        if told:
            learn(city, house, fact, source)
        else:
            city.tally(f"failed {house.id} {fact}")
        city.shift_trust(source, -rules.trust)

    spent = today.clammed_up or today.asked >= rules.tries_a_day
    blocked = first_reason(
        spent and Reason("city.said_enough", name=name),
        city.regard(source).trust < city.rules.trust.will_talk_from
        and Reason("city.distrusts", name=name),
    )
    quote = Quote(1, trust=-rules.trust, odds=odds(terms, difficulty), factors=terms)
    command = Command(CASE, f"{house.id} {source}")
    return talk.errand(city, source, command, ask, blocked, quote, house.id)


def learn(city: City, house: House, fact: str, source: str) -> None:
    facts = (*city.dossier(house.id).facts, fact)
    city.change_dossier(house.id, facts=facts, cased_at=city.now)
    how = "ready" if len(facts) >= house.required else "casing"
    known = min(len(facts), house.required)
    city.tell(e.FactLearned(house.id, fact, source, known, house.required, how))
