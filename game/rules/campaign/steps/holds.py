"""Steps with the evidence in hand: showing it, leaning with it and spending it."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.campaign import clout
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.step import NextStep
from game.rules.campaign.story_view import StoryView
from game.rules.city.book import LEAN
from game.rules.city.view import CityView

CHEAP = 1
"""The clout that a blow is worth."""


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
        if person.would_pay and (again or first):
            yield NextStep(key, Command(LEAN, id), id)


def dividing(story: CampaignState, told: StoryView, keeps: int) -> Iterator[NextStep]:
    """For the last blow, unless the job under way fires before a wedge would work."""
    job, terms = story.job, story.bank_terms
    soon = job and (job.fires_in or 0) <= story.script.rules.wedges.days
    if story.record.blows == terms.blows - 1 and not soon:
        yield from (NextStep("divide", way.command, keeps=keeps) for way in told.wedges)


def spending(story: CampaignState, told: StoryView, met: dict[str, bool]) -> Iterator[NextStep]:
    """A secret that would deal a blow cheaply or bring more clout."""
    ways = [(way, id) for id, secret in told.secrets.items() for way in secret.ways]
    mark = story.desk.job(story.desk.yours)
    wanted = not met["blows"] or story.grip >= story.rules.grip.pressed_from
    spare = clout.total(story) - story.bank_terms.holds
    for way, id in sorted(ways, key=lambda pair: -pair[0].clout):
        lost = (way.effects.ousts, way.effects.joins)
        if way.effects.leaves or (mark and mark.target in lost):
            continue
        if way.blow and wanted and -way.clout <= max(CHEAP, spare):
            yield NextStep("spend_blow", way.command, id)
        elif way.clout > 0 and not met["holds"] and not way.text:
            yield NextStep("spend_clout", way.command, id)
