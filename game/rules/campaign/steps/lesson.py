"""The tutorial's steps."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.jobs import staffing
from game.rules.campaign.steps.robbing import going_in
from game.rules.campaign.steps.step import WAIT, NextStep
from game.rules.city.view import CityView
from game.rules.outfit.book import SPEND
from game.rules.outfit.view import DeskView


def teaching(story: CampaignState, city: CityView, desk: DeskView) -> Iterator[NextStep]:
    lesson, ways = story.lesson, story.rules.tutorial.ways
    if lesson.stage == "sit_down":
        yield NextStep("sit_down", Command("choose", next(iter(ways))), story.rules.tutorial.guide)
    elif lesson.stage == "job":
        kind, target = ways[lesson.way]
        if not desk.job or desk.job.target != target:
            yield NextStep(f"first_{kind}", Command(kind, target), target)
        else:
            yield from staffing(story, desk)
            if desk.job.started:
                house = story.rules.tutorial.house
                if house in city.targets and not story.city.dossier(house).visits:
                    yield from going_in(story, city, house, "first_case")
                yield NextStep("first_fuse", WAIT, target)
    elif lesson.stage == "self":
        perks, (kind, _) = story.desk.rules.perks, ways[lesson.way]
        for id in sorted(perks, key=lambda id: perks[id].helps != kind):
            yield NextStep("self", Command(SPEND, id), id)
