"""Everything the boss knows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.core.command import Command
from game.core.offers import Offer
from game.core.quotes import Factor, Quote
from game.rules.burglary.rulebook import Thief
from game.rules.campaign import burglaries, fates, finale, pressure, story_view
from game.rules.campaign import components as c
from game.rules.campaign.fates import Dealings
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.order import next_step
from game.rules.campaign.steps.step import NextStep
from game.rules.city import view as city_view
from game.rules.outfit import view as desk_view


@dataclass(frozen=True, slots=True)
class BankView:
    needs: tuple[finale.Need, ...]
    able: tuple[str, ...]
    crew: tuple[str, ...]
    lead_all: bool
    tension: tuple[Factor, ...]
    tries_left: int
    advantages: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    """Who owes a favour there."""
    goal_percent: int = 100


@dataclass(frozen=True, slots=True)
class View:
    city: city_view.CityView
    desk: desk_view.DeskView
    bank: BankView
    lesson: c.Lesson
    record: c.Record
    thief: Thief
    """As they would go in tonight."""
    haste: tuple[Factor, ...]
    """Turns off every cadence."""
    grip: int
    tightening: tuple[Factor, ...]
    ending: str
    step: NextStep | None
    facts: dict[str, dict[str, str]] = field(default_factory=dict)
    """By house, the text of each fact that has been cased."""
    story: story_view.StoryView = field(default_factory=story_view.StoryView)
    fates: dict[str, str] = field(default_factory=dict)
    """Of the main people, once it is over."""
    staff_killed: int = 0
    dealings: Dealings = field(default_factory=Dealings)
    """Once it is over."""

    @property
    def over(self) -> bool:
        return bool(self.ending)


def view(story: CampaignState, offers: Mapping[Command, Offer[Quote]]) -> View:
    city, desk = city_view.view(story.city), desk_view.view(story.desk)
    told = story_view.view(story)
    return View(
        city=city,
        desk=desk,
        bank=BankView(
            needs=finale.needs(story),
            able=tuple(finale.able(story)),
            crew=finale.crew(story),
            lead_all=finale.plan(story).lead_all,
            tension=finale.tension(story),
            tries_left=story.rules.finale.tries - story.record.bank_tries,
            advantages=finale.plan(story).advantages,
            hand=finale.hand(story),
            goal_percent=finale.goal_percent(story),
        ),
        lesson=story.lesson,
        record=story.record,
        thief=burglaries.thief(story),
        haste=burglaries.haste(story),
        grip=story.grip,
        tightening=pressure.tightening(story),
        ending=story.ending,
        step=next_step(story, city, desk, told, offers),
        story=told,
        fates=fates.of_everyone(story),
        staff_killed=fates.staff_killed(story),
        dealings=fates.dealings(story) if story.ending else Dealings(),
        facts={id: burglaries.cased(story, id) for id in city.targets},
    )
