"""Reads the campaign's data, and describes each target as a city `House`."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from game.content import catalogue
from game.content.campaign.references import CampaignCheck, read_ledger
from game.content.campaign.script import papers, script
from game.content.data import layers, read_data, read_layers
from game.content.flaws import refuse
from game.content.pieces import as_id
from game.core import packs
from game.core.errors import FileFault
from game.core.spelling import advice
from game.rules.burglary.target import NIGHTS, Item, Target
from game.rules.campaign.scenario import CampaignRules, Scenario
from game.rules.city.book import (
    ANYONE,
    Address,
    Citizen,
    CityBook,
    CityRules,
    Directory,
    House,
    Lead,
    Secret,
    Variant,
    Voice,
    Ware,
)
from game.rules.outfit.book import Ledger, Profile

WEALTH = {"boss": 3, "underboss": 2}


@packs.content_cache
def shipped_scenario() -> Scenario:
    return scenario(catalogue.site(id).target for id in catalogue.shipped_files())


def scenario_with(own: Collection[Target]) -> Scenario:
    """With the player's own maps, and those of a pack's houses that have an address."""
    own = [target for target in own if joins(target.id)]
    return scenario([*shipped_scenario().targets.values(), *own]) if own else shipped_scenario()


def joins(house: str) -> bool:
    return house not in catalogue.pack_files() or house in _data()[0].targets


def citizens() -> tuple[dict[str, Citizen], dict[str, Citizen]]:
    """Those who are met in the city, and everyone."""
    directory, _, people, _, _ = _data()
    return directory.people, people


def scenario(targets: Iterable[Target]) -> Scenario:
    """Raises `FileFault`."""
    by_id = {target.id: target for target in targets}
    directory, ledger, people, voices, secrets = _data()
    story = script()
    city_rules = read_data(CityRules, "city", "rules.toml")
    rules, rulebook = read_data(CampaignRules, "campaign", "rules.toml"), catalogue.rulebook()
    known = [*catalogue.shipped_files(), *catalogue.pack_files(), *by_id]
    whole = CampaignCheck(rules, city_rules, directory, ledger, secrets, story, rulebook, known)
    refuse(whole.flaws())
    book = CityBook(city_rules, directory, people, voices, secrets, {}, papers(story, people))
    book = replace(book, variants=_gadgets_sold(city_rules))
    book = replace(book, secrets=secrets | _secrets_in_maps(by_id.values(), book))
    houses = [file_house(t, directory.targets.get(id, Address()), book) for id, t in by_id.items()]
    houses.sort(key=lambda house: (house.tier, by_id[house.id].cadence, house.id))
    book = replace(
        book, houses={house.id: house for house in houses}, threaded=frozenset(story.threads)
    )
    return Scenario(rules, book, ledger, rulebook, by_id, story)


@packs.content_cache
def _data() -> tuple[Directory, Ledger, dict[str, Citizen], dict[str, Voice], dict[str, Secret]]:
    directory = read_data(Directory, "city", "city.toml")
    ledger = read_ledger(read_data)
    people = directory.people | {
        id: Citizen(who.name, _occupation(ledger, who), wealth=WEALTH.get(who.rank, 1))
        for id, who in ledger.people.items()
        if id not in directory.people
    }
    secrets = read_data(dict[str, Secret], "city", "secrets")
    return directory, ledger, people, _voices(people), secrets


def _gadgets_sold(prices: CityRules) -> dict[str, Variant]:
    rules = catalogue.rulebook()
    return {id: Variant(rules.gadgets[id].name, rules.original(id)) for id in prices.gadgets}


def _voices(people: Collection[str]) -> dict[str, Voice]:
    """A pack's lines go before a person's own, and its topics replace those of the same id."""
    voices: dict[str, Voice] = {}
    for pack, path in layers("city", "voices"):
        id = speaker(pack, path, people)
        own, more = voices.get(id, Voice()), read_layers(Voice, [(pack, path)])
        topics = {topic.id: topic for topic in own.topics}
        kept = (topic for key, topic in topics.items() if all(t.id != key for t in more.topics))
        voices[id] = Voice(more.lines + own.lines, (*kept, *more.topics))
    return voices


def speaker(pack: packs.Pack, voice: Path, people: Collection[str]) -> str:
    """Whose voice a file is. Raises `FileFault`."""
    name, known = voice.stem.lower(), [*people, ANYONE]
    if (id := name if name in known else pack.qualified(name)) not in known:
        raise FileFault(voice, f"there is nobody called {name}. {advice(name, known)}")
    return id


def _occupation(ledger: Ledger, person: Profile) -> str:
    home = ledger.county.outfits.get(person.outfit) or ledger.county.towns.get(person.town)
    return f"of {home.name}" if home else ""


def called(name: str, people: dict[str, Citizen], house: str = "") -> str:
    """The id of the person with this id, name or alias, or an empty string.

    Two packs' people may share a name, so those of the pack that `house` is from come first.
    """
    pack, wanted = catalogue.pack_of(house), as_id(name)
    own = [id for id in people if id.startswith(pack.prefix)] if pack else []
    for id in (*own, *people) if name else ():
        if wanted in map(as_id, (id, people[id].name, *people[id].aliases)):
            return id
    return ""


def _is_evidence(item: Item) -> bool:
    return item.sensitivity >= catalogue.rulebook().consequences.evidence_from


@packs.content_cache
def _shipped_loot() -> frozenset[tuple[str, str]]:
    """Each item with its house."""
    houses = catalogue.shipped_files()
    return frozenset((id, house) for house in houses for id in catalogue.site(house).target.items)


def _proves_a_secret(item: Item, house: str, book: CityBook) -> bool:
    """It has the name of some evidence, and says that it is the same person's."""
    owners = [book.secrets[id].owner for id in book.proves.get(item.id, ())]
    return bool(owners) and called(item.secret_of, book.people, house) in owners


def _secrets_in_maps(targets: Iterable[Target], book: CityBook) -> dict[str, Secret]:
    """A `Secret` for each item of evidence that a map names and the city's data lacks."""
    taken = {*book.proves, *book.rules.keepsakes, *(id for id, _ in _shipped_loot())}
    found = {}
    for target in targets:
        for item in filter(_is_evidence, target.items.values()):
            owner, id = called(item.secret_of, book.people, target.id), f"{target.id}_{item.id}"
            if owner and not _proves_a_secret(item, target.id, book):
                clashes = item.id in taken and (item.id, target.id) not in _shipped_loot()
                evidence, title = id if clashes else item.id, item.label.capitalize()
                found[id] = Secret(
                    owner, title, item.secret, item.sensitivity, evidence, item.label
                )
                taken.add(evidence)
    return found


def _ware(item: Item, house: str, book: CityBook) -> Ware:
    """The city knows evidence and keepsakes by id, so a namesake's id begins with its house's."""
    id = f"{house}_{item.id}"
    if id in book.proves.get(id, ()):
        namesake = True
    elif item.id in book.proves:
        namesake = not _proves_a_secret(item, house, book)
    else:
        namesake = item.id in book.rules.keepsakes and (item.id, house) not in _shipped_loot()
    return Ware(id if namesake else item.id, item.label, item.value, _is_evidence(item), item.coin)


def file_house(target: Target, address: Address, book: CityBook) -> House:
    directory = book.directory
    loot = [item for item in target.items.values() if item.kind == "loot"]
    return House(
        id=target.id,
        title=target.title,
        tier=target.tier,
        address=address,
        best_night=NIGHTS.index(target.best_night),
        hour=target.hour,
        required=min(target.facts_required, len(target.facts)),
        leads={
            id: Lead(
                called(fact.source, directory.people, target.id) or directory.gossip,
                fact.skill,
                fact.difficulty,
                fact.reveals == "schedule",
            )
            for id, fact in target.facts.items()
        },
        stock={i.id: _ware(i, target.id, book) for i in loot},
        hidden={i.id: t.fact for i in loot for t in (i, *target.containers(i)) if t.fact},
        guarded=any(person.role == "guard" for person in target.people.values()),
        ids=frozenset([*target.named, *target.facts]),
    )
