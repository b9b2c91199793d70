"""Checks everything that one of the campaign's files names in another."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from game.content.campaign.script import read_script
from game.content.campaign.story_references import StoryCheck
from game.content.data import Reader
from game.content.flaws import Flaw, Spot
from game.rules.burglary.rulebook import Rulebook
from game.rules.campaign.scenario import CampaignRules
from game.rules.campaign.script import Script
from game.rules.city.book import CityRules, Directory, Secret, Trade
from game.rules.outfit.book import County, DeskRules, Ledger, Profile

PEOPLE = Spot("outfit/people.toml")


def read_ledger(read: Reader) -> Ledger:
    return Ledger(
        read(DeskRules, "outfit", "rules.toml"),
        read(County, "outfit", "county.toml"),
        read(dict[str, Profile], "outfit", "people.toml"),
    )


@dataclass(frozen=True)
class CampaignCheck:
    rules: CampaignRules
    city: CityRules
    directory: Directory
    ledger: Ledger
    secrets: dict[str, Secret]
    script: Script
    rulebook: Rulebook
    houses: Collection[str]

    @classmethod
    def read(cls, read: Reader, houses: Collection[str]) -> CampaignCheck:
        return cls(
            read(CampaignRules, "campaign", "rules.toml"),
            read(CityRules, "city", "rules.toml"),
            read(Directory, "city", "city.toml"),
            read_ledger(read),
            read(dict[str, Secret], "city", "secrets"),
            read_script(read),
            read(Rulebook, "burglary.toml"),
            houses,
        )

    @cached_property
    def people(self) -> list[str]:
        return list(self.ledger.people | self.directory.people)

    @cached_property
    def story(self) -> StoryCheck:
        towns, outings = self.ledger.county.towns, self.rules.outings
        return StoryCheck(self.script, self.people, towns, self.secrets, outings, self.houses)

    def flaws(self) -> Iterator[Flaw]:
        yield from self._directory(Spot("city/city.toml"))
        yield from self._targets(Spot("city/city.toml", ("targets",)))
        yield from self._city_rules(Spot("city/rules.toml"))
        yield from self._profiles()
        yield from self._county(Spot("outfit/county.toml"))
        yield from self._rules(Spot("campaign/rules.toml"))
        for id, secret in self.secrets.items():
            spot = Spot("city/secrets", (id, "owner"))
            yield from spot.unknown("person", self.people, secret.owner)
        yield from self.story.flaws()

    def _directory(self, spot: Spot) -> Iterator[Flaw]:
        places, people = self.directory.places, self.directory.people
        yield from spot.at("home").unknown("place", places, self.directory.home)
        yield from spot.at("gossip").unknown("person", people, self.directory.gossip)
        for id, person in people.items():
            here = spot.at("people", id)
            yield from here.at("place").unknown_if_given("place", places, person.place)
            if id not in self.ledger.people:
                why = f"they need an entry in {PEOPLE.source} too. Add [{id}] there."
                yield Flaw(here.source, here.keys, why, id)
        for trade in filter(None, get_args(Trade)):
            if not any(person.trade == trade and person.place for person in people.values()):
                yield spot.at("people").flaw(f"somebody with a place must have the trade {trade}.")

    def _targets(self, spot: Spot) -> Iterator[Flaw]:
        targets = self.directory.targets
        yield from spot.unknown_keys("house", self.houses, targets)
        for id, address in targets.items():
            yield from spot.at(id, "owner").unknown_if_given("person", self.people, address.owner)
            yield from spot.at(id, "after").unknown_if_given("target", targets, address.after)
            before = [address.after]
            while before[-1] in targets and before[-1] not in before[:-1]:
                before.append(targets[before[-1]].after)
            if id in before:
                yield spot.at(id, "after").flaw("it waits for itself, and so would never open.")

    def _city_rules(self, spot: Spot) -> Iterator[Flaw]:
        rules, skills, book = self.city, self.rulebook.rolls.stat_for, self.rulebook
        yield from spot.at("clout").unknown_keys("person", self.people, rules.clout)
        yield from spot.at("gadgets").unknown_keys("gadget", book.gadgets, rules.gadgets)
        yield from spot.at("casing", "knacks").unknown_keys(
            "class", book.classes, rules.casing.knacks
        )
        yield from spot.at("trade", "spells").unknown("verb", book.verbs, *rules.trade.spells)
        after = spot.at("scouting", "after")
        yield from after.unknown("target", self.directory.targets, rules.scouting.after)
        for id, tool in rules.tools.items():
            yield from spot.at("tools", id, "skill").unknown("skill", skills, tool.skill)
        for id, skill in rules.keepsakes.items():
            yield from spot.at("keepsakes", id).unknown("skill", skills, skill)
        for id, skill in rules.casing.knacks.items():
            yield from spot.at("casing", "knacks", id).unknown("skill", skills, skill)
        for key in ("ranks_from", "kit_slots"):
            if all(least > 0 for least, _ in getattr(rules.trade, key)):
                yield spot.at("trade", key).flaw("its first step must be from a standing of 0.")

    def _profiles(self) -> Iterator[Flaw]:
        county = self.ledger.county
        for id, person in self.ledger.people.items():
            here = PEOPLE.at(id)
            yield from here.at("friends").unknown("person", self.people, *person.friends)
            yield from here.at("opinions").unknown_keys("person", self.people, person.opinions)
            yield from here.at("outfit").unknown_if_given("outfit", county.outfits, person.outfit)
            yield from here.at("town").unknown_if_given("town", county.towns, person.town)
            if bool(person.outfit) != bool(person.rank):
                yield here.flaw("`outfit` and `rank` go together. Give both, or neither.")
            elif person.outfit in county.outfits:
                boss = county.outfits[person.outfit].boss
                if person.rank == "boss" and boss != id and boss in self.ledger.people:
                    yield here.at("rank").flaw(f"their outfit's boss is {boss}. Give another rank.")

    def _county(self, spot: Spot) -> Iterator[Flaw]:
        county, people = self.ledger.county, self.ledger.people
        for id, outfit in county.outfits.items():
            here, boss = spot.at("outfits", id, "boss"), people.get(outfit.boss)
            yield from here.unknown("person", people, outfit.boss)
            if boss and (boss.outfit, boss.rank) != (id, "boss"):
                why = f'they are the boss of {id}, so need outfit = "{id}" and rank = "boss".'
                yield PEOPLE.at(outfit.boss).flaw(why)
        for id, town in county.towns.items():
            here = spot.at("towns", id)
            yield from here.at("owner").unknown_if_given("outfit", county.outfits, town.owner)
            yield from here.at("borders").unknown("town", county.towns, *town.borders)

    def _rules(self, spot: Spot) -> Iterator[Flaw]:
        rules, people, lesson = self.rules, self.people, spot.at("tutorial")
        yield from lesson.at("guide").unknown("person", people, rules.tutorial.guide)
        yield from lesson.at("house").unknown("target", self.houses, rules.tutorial.house)
        for way, (kind, aim) in rules.tutorial.ways.items():
            aims = ("person", people) if kind == "hit" else ("town", list(self.ledger.county.towns))
            yield from lesson.at("ways", way).unknown(*aims, aim)
        for key in ("odds", "hush"):
            held = getattr(rules.links, key)
            yield from spot.at("links", key).unknown_keys("person", people, held)
        crew = spot.at("finale", "usual_crew")
        yield from crew.unknown("person", people, *rules.finale.usual_crew)
        for id, outing in rules.outings.items():
            here = spot.at("outings", id)
            yield from here.at("host").unknown_if_given("person", people, outing.host)
            for ending, home in outing.endings.items():
                yield from self.story.effects(here.at("endings", ending), home)
