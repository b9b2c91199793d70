"""What the journal says to do next."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core.command import Command
from game.core.offers import Offer
from game.rules.campaign.burglaries import START
from game.rules.campaign.story import Story
from game.rules.city import clock
from game.rules.city.casing import CASE
from game.rules.city.leverage import LEAN
from game.rules.city.view import CityView


class Step(NamedTuple):
    key: str
    command: Command
    about: str = ""


def next_step(story: Story, city: CityView, offers: Mapping[Command, Offer]) -> Step | None:
    """The first thing worth doing that can be done now. There is one until the game is over."""
    for step in _worth_doing(story, city):
        if step.command in offers and not offers[step.command].blocked:
            return step
    return None


def _worth_doing(story: Story, city: CityView) -> Iterator[Step]:
    yield Step("cell", Command("serve"))
    if city.visit and city.visit.leaning:
        yield Step("demand", Command("demand", "money"), city.visit.person)
        yield Step("demand", Command("back off"), city.visit.person)
    yield from _evidence(story, city)
    yield Step("sell", Command("sell", "loot"), story.city.book.trader("fence"))
    if city.hunted:
        yield Step("bounty", Command("pay", "bounty"), story.city.book.trader("law"))
    yield from _burglary(story, city)
    yield Step("wait", Command("wait", "7 days"))


def _evidence(story: Story, city: CityView) -> Iterator[Step]:
    book = story.city.book
    for person in city.held:
        # Evidence that proves more than it seems to is for showing before it is for leaning.
        for secret in map(book.secrets.__getitem__, city.people[person].secrets):
            needs = [book.secrets[other].needs for other in book.proves[secret.evidence]]
            if any(mark and not story.city.marked(mark) for mark in needs):
                yield Step("show", Command("show", f"{secret.evidence} to {person}"), person)
    if sum("leaned" in person.marks for person in city.people.values()) < 2:
        for person in city.held:
            if "leaned" not in city.people[person].marks and book.people[person].wealth > 1:
                yield Step("lean", Command(LEAN, person), person)


def _burglary(story: Story, city: CityView) -> Iterator[Step]:
    houses = story.city.book.houses
    worth_it = [id for id, target in city.targets.items() if target.evidence_left]
    worth_it.sort(key=lambda id: (city.targets[id].robberies, houses[id].tier))
    for id in worth_it[:1]:
        if city.targets[id].sources:
            yield Step("case", Command(CASE, id), id)
            yield Step("case_tomorrow", Command("rest"), id)
        if clock.knows_the_night(story.city, houses[id]):
            yield Step("night", Command("wait", f"for {id}"), id)
        yield Step("rob", Command(START, id), id)
