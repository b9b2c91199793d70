"""Steps with the evidence in hand: showing it, leaning with it and spending it."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.step import NextStep
from game.rules.city.book import LEAN
from game.rules.city.view import CityView


def showing(story: CampaignState, city: CityView) -> Iterator[NextStep]:
    """Evidence that proves more than it seems to."""
    book = story.city.book
    for person in city.held:
        for secret in city.secrets_of(person):
            needs = [book.secrets[other].needs for other in book.proves[secret.evidence]]
            if any(mark and not story.city.marked(mark) for mark in needs):
                yield NextStep("show", Command("show", f"{secret.evidence} to {person}"), person)


def leaning(story: CampaignState, city: CityView, key: str, *, again: bool) -> Iterator[NextStep]:
    for id in sorted(city.held, key=lambda id: -city.people[id].purse):
        person, rich = city.people[id], story.city.book.people[id].wealth > 1
        first = rich and "leaned" not in person.marks
        if person.purse and person.patient and (again or first):
            yield NextStep(key, Command(LEAN, id), id)
