"""In the last act, a wedge driven into the rival's closed ranks opens them sooner, at a price."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import components as c
from game.rules.campaign import effects, scandals
from game.rules.campaign import events as e
from game.rules.campaign.components import SECRETS
from game.rules.campaign.script import AMOUNTS, DIVIDE, Effects
from game.rules.campaign.state import CampaignState

DRIVEN = "wedges"


def days_saved(story: CampaignState) -> int:
    return max(0, scandals.closed_for(story) - story.script.rules.wedges.days)


def price(story: CampaignState, id: str) -> Effects:
    """For each week saved, in proportion, and as much again for each earlier wedge."""
    way, days = story.script.rules.wedges.ways[id], days_saved(story)
    days *= 1 + story.city.count(DRIVEN)
    return Effects().plus(Effects(**{key: round(getattr(way, key) * days / 7) for key in AMOUNTS}))


def _too_soon(story: CampaignState) -> Reason | None:
    act, left = story.script.rules.wedges.from_act, scandals.closed_for(story)
    return first_reason(
        not left and Reason("story.ranks_open"),
        not days_saved(story) and Reason("story.ranks_opening", day=story.scandals.quiet_until),
        story.arc.act < act and Reason("story.ranks_firm", act=act),
    )


def ways(story: CampaignState) -> list[str]:
    """Those that are there to be weighed, whether or not they can be paid for."""
    return [] if _too_soon(story) else list(story.script.rules.wedges.ways)


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    too_soon = _too_soon(story)
    for id in story.script.rules.wedges.ways:
        cost = price(story, id)
        blocked = first_reason(too_soon, effects.unaffordable(story, cost))
        quote = effects.quote(story, cost)._replace(heat=cost.heat)
        drive = partial(_drive, story, id, cost)
        yield Offer(Command(DIVIDE, id), drive, blocked, quote, ("", id), not too_soon)


def _drive(story: CampaignState, id: str, cost: Effects) -> None:
    rules = story.script.rules.wedges
    story.city.tally(DRIVEN)
    story.world.change(SECRETS, c.Scandals, quiet_until=story.city.day + rules.days)
    story.tell(e.WedgeDriven(rules.ways[id].says, story.scandals.quiet_until, cost))
    effects.apply(story, cost)
