"""The sit-down, the one job that cannot fail, and a first SELF spend."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer
from game.core.quotes import FREE, Quote
from game.core.reasons import Reason
from game.rules.campaign import clout
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign.components import STORY
from game.rules.campaign.scenario import SKIP
from game.rules.campaign.state import CampaignState
from game.rules.city import voices
from game.rules.outfit import components as county
from game.rules.outfit import orders, towns

KNOWS_OF_CLOUT = "knows_of_clout"


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    lesson, rules = story.lesson, story.rules.tutorial
    for way in rules.ways if lesson.stage == "sit_down" else ():
        choose, quote = partial(_choose, story, way), Quote(respect=rules.respect)
        yield Offer(Command("choose", way), choose, quote=quote)
    if lesson.stage != "done":
        job = story.desk.under_way(story.desk.yours)
        blocked = Reason("campaign.job_first") if job and job.assured else None
        yield Offer(SKIP, partial(_skip, story), blocked, FREE)


def _choose(story: CampaignState, way: str) -> None:
    story.world.put(STORY, c.Lesson("job", way))
    _drop_draft(story)
    story.tell(e.ChoseWay(way))
    voices.say(story.city, story.rules.tutorial.guide, "greeting", f"chosen:{way}")
    story.desk.gain(story.desk.yours, respect=story.rules.tutorial.respect)
    _brief(story, "wages")
    _brief(story, "first_job")


def _brief(story: CampaignState, how: str) -> None:
    desk = story.desk
    takings, wages = towns.takings(desk, desk.yours), towns.wages(desk, desk.yours)
    if how != "wages" or wages > takings:
        story.tell(e.LessonBriefed(how, takings, wages, story.bank_terms.blows))


def introduce_clout(story: CampaignState, held_before: Collection[str]) -> None:
    """With the first hold."""
    if story.city.holds() and not held_before and not story.city.marked(KNOWS_OF_CLOUT):
        story.city.mark(KNOWS_OF_CLOUT)
        story.tell(e.CloutExplained(clout.total(story), story.bank_terms.holds))


def _skip(story: CampaignState) -> None:
    story.world.change(STORY, c.Lesson, stage="done")
    _drop_draft(story)
    story.tell(e.ChoseWay("skip"))
    if not story.lesson.way:
        _brief(story, "wages")


def _drop_draft(story: CampaignState) -> None:
    """Its terms were those of another stage."""
    if not story.desk.under_way(story.desk.yours):
        story.desk.world.remove(story.desk.yours, county.Job)


def keep_up(story: CampaignState, spent: bool) -> None:
    """Move on from a lesson that is learnt, or that can no longer be given."""
    lesson, desk = story.lesson, story.desk
    if lesson.stage == "job":
        if orders.unfit_target(desk, desk.yours, *story.rules.tutorial.ways[lesson.way]):
            story.world.change(STORY, c.Lesson, stage="done")
    elif lesson.stage == "self":
        cheapest = min(perk.respect for perk in desk.rules.perks.values())
        if spent or desk.chair(desk.yours).respect < cheapest:
            story.world.change(STORY, c.Lesson, stage="done")
