"""A rival's job that could end the campaign is warned of in time, and can be escaped at a price."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import esper

from game.core.command import Command
from game.core.offers import Offer
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import effects
from game.rules.campaign import events as e
from game.rules.campaign.script import EVERYONE, LIE_LOW
from game.rules.campaign.state import CampaignState
from game.rules.outfit import defence
from game.rules.outfit.components import Job


def fatal(story: CampaignState) -> dict[str, Job]:
    """By outfit: the known hits on you, and the rampages if every town of yours faces one."""
    desk, threats = story.desk, defence.threats(story.desk)
    cornered = set(desk.towns(desk.yours)) <= {job.target for job in threats.values()}
    return {
        outfit: job
        for outfit, job in threats.items()
        if job.target == desk.you or (cornered and job.kind == "rampage")
    }


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    outfit = next(iter(fatal(story)), "")
    blocked = None if outfit else Reason("story.no_peril")
    price = story.script.rules.warnings.lie_low
    warning = Reason("story.lying_low", grip=price.grip, opinion=-price.opinion[EVERYONE])
    hide = partial(_lie_low, story, outfit)
    yield Offer(Command(LIE_LOW), hide, blocked, Quote(warning=warning), (), bool(outfit))


def _lie_low(story: CampaignState, outfit: str) -> None:
    price = story.script.rules.warnings.lie_low
    story.tell(e.LayLow(fatal(story)[outfit].kind, price))
    effects.apply(story, price)
    defence.call_off(story.desk, outfit)


class Perils(esper.Processor):
    def process(self, story: CampaignState) -> None:
        for outfit, job in {} if story.ending else fatal(story).items():
            if job.fires_in in story.script.rules.warnings.days:
                story.tell(e.InPeril(job.kind, outfit, job.target, job.fires_in or 0))
