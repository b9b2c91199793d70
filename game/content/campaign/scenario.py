"""Reads the campaign's data, and files each target with the city."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from game.content import catalogue
from game.content.data import asset, read_toml
from game.content.pieces import as_id
from game.content.site import Site
from game.core.errors import FileFault
from game.core.spelling import advice
from game.rules.burglary.target import NIGHTS, Item, Target
from game.rules.campaign.scenario import CampaignRules, Scenario
from game.rules.city.book import (
    ANYONE,
    Address,
    Book,
    Citizen,
    CityRules,
    Directory,
    House,
    Lead,
    Secret,
    Voice,
    Ware,
)
from game.rules.outfit.book import County, DeskRules, Ledger, Person

WEALTH = {"boss": 3, "underboss": 2}


@cache
def shipped_scenario() -> Scenario:
    shipped = [id for id in catalogue.target_files() if not catalogue.designers_file(id)]
    return scenario(catalogue.site(id).target for id in shipped)


def scenario_at_home() -> Scenario:
    """With those of the player's own maps that open."""
    sites = [site for site in catalogue.targets().values() if isinstance(site, Site)]
    if not any(catalogue.designers_file(site.target.id) for site in sites):
        return shipped_scenario()
    return scenario(site.target for site in sites)


def scenario(targets: Iterable[Target]) -> Scenario:
    """Raises `FileFault`."""
    by_id = {target.id: target for target in targets}
    directory = read_toml(asset("data", "city", "city.toml"), Directory)
    ledger = _ledger()
    people = directory.people | {
        id: Citizen(who.name, _calling(ledger, who), wealth=WEALTH.get(who.rank, 1))
        for id, who in ledger.people.items()
        if id not in directory.people
    }
    for id in directory.people:
        _require(id, ledger.people, asset("data", "outfit", "people.toml"))
    voices = {}
    for path in sorted(asset("data", "city", "voices").glob("*.toml")):
        _require(path.stem, [*people, ANYONE], path)
        voices[path.stem] = read_toml(path, Voice)
    secrets: dict[str, Secret] = {}
    for path in sorted(asset("data", "city", "secrets").glob("*.toml")):
        secrets |= (found := read_toml(path, dict[str, Secret]))
        for secret in found.values():
            _require(secret.owner, people, path)
    secrets |= _secrets_in_maps(by_id.values(), people, secrets)
    houses = {
        id: file_house(target, directory.targets.get(id, Address()), directory)
        for id, target in by_id.items()
    }
    book = Book(
        rules=read_toml(asset("data", "city", "rules.toml"), CityRules),
        directory=directory,
        people=people,
        voices=voices,
        secrets=secrets,
        houses=dict(
            sorted(houses.items(), key=lambda pair: (pair[1].tier, by_id[pair[0]].cadence, pair[0]))
        ),
    )
    rules = read_toml(asset("data", "campaign", "rules.toml"), CampaignRules)
    return Scenario(rules, book, ledger, catalogue.rulebook(), by_id)


def _ledger() -> Ledger:
    path = asset("data", "outfit", "people.toml")
    people = read_toml(path, dict[str, Person])
    for person in people.values():
        for other in (*person.friends, *person.opinions):
            _require(other, people, path)
    rules = read_toml(asset("data", "outfit", "rules.toml"), DeskRules)
    return Ledger(rules, read_toml(asset("data", "outfit", "county.toml"), County), people)


def _calling(ledger: Ledger, person: Person) -> str:
    home = ledger.county.outfits.get(person.outfit) or ledger.county.towns.get(person.town)
    return f"of {home.name}" if home else ""


def _require(person: str, known: Iterable[str], file: object) -> None:
    if person not in known:
        raise FileFault(file, f"there is nobody called {person}. {advice(person, known)}")


def _called(name: str, people: dict[str, Citizen]) -> str:
    """A map names people as a reader would."""
    for id, person in people.items():
        if as_id(name) in map(as_id, (id, person.name, *person.aliases)):
            return id
    return ""


def _is_evidence(item: Item) -> bool:
    return item.sensitivity >= catalogue.rulebook().consequences.evidence_from


def _secrets_in_maps(
    targets: Iterable[Target], people: dict[str, Citizen], registry: dict[str, Secret]
) -> dict[str, Secret]:
    """Evidence that a designer wrote into a map holds its owner too."""
    listed = {secret.evidence for secret in registry.values()}
    return {
        f"{target.id}_{item.id}": Secret(
            owner, item.label.capitalize(), item.secret, item.sensitivity, item.id, item.label
        )
        for target in targets
        for item in target.items.values()
        if _is_evidence(item) and item.id not in listed
        if (owner := _called(item.secret_of, people))
    }


def file_house(target: Target, address: Address, directory: Directory) -> House:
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
                _called(fact.source, directory.people) or directory.gossip,
                fact.skill,
                fact.difficulty,
                fact.reveals == "schedule",
            )
            for id, fact in target.facts.items()
        },
        stock={i.id: Ware(i.id, i.label, i.value, _is_evidence(i), i.coin) for i in loot},
        hidden={i.id: t.fact for i in loot for t in (i, *target.containers(i)) if t.fact},
        guarded=any(person.role == "guard" for person in target.people.values()),
        ids=frozenset([*target.named, *target.facts]),
    )
