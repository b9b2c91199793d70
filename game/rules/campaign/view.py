"""Everything the boss knows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.command import Command
from game.core.offers import Factor, Offer
from game.rules.burglary.rulebook import Thief
from game.rules.campaign import burglaries
from game.rules.campaign.steps import Step, next_step
from game.rules.campaign.story import Story
from game.rules.city import view as city_view


@dataclass(frozen=True, slots=True)
class View:
    city: city_view.CityView
    thief: Thief
    """As they would go in tonight."""
    haste: tuple[Factor, ...]
    """Turns off every cadence."""
    grip: int
    ending: str
    step: Step | None

    @property
    def over(self) -> bool:
        return bool(self.ending)


def view(story: Story, offers: Mapping[Command, Offer]) -> View:
    city = city_view.view(story.city)
    return View(
        city=city,
        thief=burglaries.thief(story),
        haste=burglaries.haste(story),
        grip=story.grip,
        ending=story.ending,
        step=next_step(story, city, offers),
    )
