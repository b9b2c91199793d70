"""Why waiting is not free: wages, and the rival's grip."""

from __future__ import annotations

import esper

from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign.components import STORY
from game.rules.campaign.story import Story

WARNINGS = 4


class Weekly(esper.Processor):
    def process(self, story: Story) -> None:
        if story.city.day % 7 == 1:
            self.run(story)

    def run(self, story: Story) -> None:
        raise NotImplementedError


class Wages(Weekly):
    def run(self, story: Story) -> None:
        wages = story.rules.pressure.wages
        story.tell(e.Payday("short" if story.city.short_of(wages) else "loss", wages))
        story.city.gain(cash=-wages)


class Takeover(Weekly):
    def run(self, story: Story) -> None:
        rules, was = story.rules.pressure, story.grip
        grip = min(rules.takeover_at, was + rules.grip_a_week[story.beginning.difficulty])
        story.world.put(STORY, c.Grip(grip))
        if grip >= rules.takeover_at:
            story.end("taken_over")
        elif grip * WARNINGS // rules.takeover_at > was * WARNINGS // rules.takeover_at:
            story.tell(e.GripTightened(grip))


def in_order() -> list[esper.Processor]:
    return [Wages(), Takeover()]
