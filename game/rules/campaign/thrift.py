"""What has been done with the purse since the last burglary, which the journal's advice goes by."""

from __future__ import annotations

from game.rules.campaign import acts
from game.rules.campaign import events as e
from game.rules.campaign.state import CampaignState
from game.rules.city.events import Trained, Yielded
from game.rules.outfit import towns

WEEKS_IN_HAND = 2
"""The Mondays whose wages are kept back from lessons, and leaned for when they are lacking."""
SAVING = "saving"
"""A story mark: a lesson has been bought, or the wages have been leaned for."""


def reserve(story: CampaignState) -> int:
    """With less coin than this, the journal says to lean for more."""
    desk = story.desk
    short = (
        towns.wages(desk, desk.yours) - towns.takings(desk, desk.yours) - acts.weekly_cash(story)
    )
    return max(story.city.rules.standing.broke_below, WEEKS_IN_HAND * short)


def keep_up(story: CampaignState, cash_before: int) -> None:
    for event in story.events:
        if isinstance(event, e.CameBack):
            story.city.mark(SAVING, False)
        elif isinstance(event, Trained) and story.city.standing.cash < cash_before:
            story.city.mark(SAVING)
        elif isinstance(event, Yielded) and event.how == "money":
            story.city.mark(SAVING * (cash_before < reserve(story)))
