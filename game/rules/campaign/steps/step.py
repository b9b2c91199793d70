"""A step, and the reserves that the journal keeps."""

from __future__ import annotations

from typing import NamedTuple

from game.core.command import Command
from game.rules.campaign import acts
from game.rules.campaign.state import CampaignState
from game.rules.campaign.thrift import WEEKS_IN_HAND as WEEKS_IN_HAND
from game.rules.outfit.view import DeskView

WAIT = Command("wait")


class NextStep(NamedTuple):
    key: str
    command: Command
    about: str = ""
    keeps: int = 0
    """The coin that it must leave."""


def wages_short(story: CampaignState, desk: DeskView, weeks: int) -> int:
    """What the towns will not cover."""
    return weeks * max(0, desk.wages - desk.takings - acts.weekly_cash(story))


def spare_nerve(story: CampaignState, desk: DeskView) -> int:
    """What can be spent, and still leave the next order affordable when this job fires."""
    rules = story.desk.rules
    regained = (desk.job.fires_in if desk.job else 0) * rules.boss.nerve_a_day
    return desk.chair.nerve + regained - rules.hit.nerve
