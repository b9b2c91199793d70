"""What the people whom you hold, and those who owe you, count for toward the bank."""

from __future__ import annotations

from collections.abc import Iterable

from game.rules.campaign.state import CampaignState
from game.rules.city.book import DISGRACED, OWES


def of(story: CampaignState, person: str) -> int:
    """While you hold them."""
    if DISGRACED in story.city.regard(person).marks:
        return 0
    return 1 if story.scandals.first_terms else story.city.book.clout(person)


def owing(story: CampaignState) -> list[str]:
    city = story.city
    return [id for id in city.book.people if OWES in city.regard(id).marks and city.willing(id)]


def held(story: CampaignState) -> list[str]:
    """Those who count in full."""
    return list(story.city.holds()) if story.scandals.first_terms else story.city.obliging()


def shares(story: CampaignState, holds: Iterable[str], owed_by: Iterable[str]) -> dict[str, int]:
    """Gratitude counts for half as much as fear, rounded up."""
    return {id: -(-of(story, id) // 2) for id in owed_by} | {id: of(story, id) for id in holds}


def counted(story: CampaignState) -> dict[str, int]:
    return shares(story, held(story), owing(story))


def total(story: CampaignState) -> int:
    return sum(counted(story).values())
