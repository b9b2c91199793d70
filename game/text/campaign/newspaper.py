"""The Evening Lantern's stories. Each is printed at most once in a campaign."""

from __future__ import annotations

from collections.abc import Sequence

from game.content.data import lazy_toml
from game.core.events import Event
from game.core.schema import Schema
from game.seats.campaign import CampaignSeat
from game.text.campaign.prose import FrontPage


class Lantern(Schema, frozen=True):
    stories: dict[str, tuple[FrontPage, ...]]


lantern = lazy_toml(Lantern, "campaign", "newspaper.toml")


def story_for(seat: CampaignSeat, events: Sequence[Event], event: Event) -> FrontPage | None:
    """Its unfilled story. `events` are all that the last move brought."""

    def keys(one: Event) -> tuple[str, str]:
        return f"{one.kind}.{getattr(one, 'how', '')}", one.kind

    key = next((key for key in keys(event) if key in lantern().stories), "")
    alike = [other for other in events if key in keys(other)]
    since = next((n for n, other in enumerate(reversed(alike)) if other is event), 0)
    number, stories = (
        seat.view.story.editions.get(key, 0) - since - 1,
        lantern().stories.get(key, ()),
    )
    return stories[number] if 0 <= number < len(stories) else None
