"""Scenes as jobs of the campaign's: going out to one, and what comes of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, get_args

from game.core.command import Command
from game.core.dice import Dice
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import components as c
from game.rules.campaign import effects
from game.rules.campaign import events as e
from game.rules.campaign.components import STORY
from game.rules.campaign.scenario import RECCE
from game.rules.campaign.state import CampaignState
from game.rules.city import clock
from game.rules.city import components as town
from game.rules.city.events import Paid
from game.rules.scenes.components import Finished


class Outing(NamedTuple):
    scene: str
    dice: Dice


def tries(story: CampaignState, id: str) -> int:
    return story.city.count(f"outing {id}")


def given_up(story: CampaignState, id: str) -> bool:
    """Whether the latest try was abandoned."""
    return story.city.marked(f"gave_up:{id}")


def lacking(story: CampaignState, id: str) -> list[str]:
    """The advantages that are still to be had from it."""
    have = story.world.get(STORY, c.BankPlan).advantages
    return [one for one in story.rules.outings[id].advantages if one not in have]


def hours_until(story: CampaignState, id: str) -> int:
    return clock.until_hour(story.city, story.rules.outings[id].hour) % 24


def shut(story: CampaignState, id: str) -> Reason | None:
    row, desk, day = story.rules.outings[id], story.desk, story.city.count(f"outing {id} opens")
    gone = row.host and (not desk.alive(row.host) or desk.in_prison(row.host))
    return first_reason(
        story.arc.act < row.from_act and Reason("campaign.outing_later", act=row.from_act),
        gone and Reason("campaign.outing_no_host", name=desk.name(row.host)),
        bool(row.advantages) and not lacking(story, id) and Reason("campaign.outing_done"),
        story.city.day < day and Reason("campaign.outing_too_soon", day=day),
    )


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    for id, row in story.rules.outings.items():
        if row.advantages:
            blocked = first_reason(shut(story, id), story.city.short_of(row.price))
            warning = Reason("campaign.outing", text=row.text, days=row.again_after)
            quote = Quote(hours_until(story, id) + row.hours, cash=-row.price, warning=warning)
            yield Offer(Command(RECCE, id), partial(_recce, story, id), blocked, quote, ("", id))


def _recce(story: CampaignState, id: str) -> None:
    if clock.wait(story.city, hours_until(story, id)):
        if price := story.rules.outings[id].price:
            story.city.gain(cash=-price)
            story.tell(Paid("recce", price))
        go_in(story, id)


def go_in(story: CampaignState, id: str) -> None:
    story.world.put(STORY, c.OnAnOuting(id))
    story.tell(e.WentIn(id))


def commission(story: CampaignState) -> Outing | None:
    """The one that is out. Each try is dealt afresh."""
    if not (out := story.world.find(STORY, c.OnAnOuting)):
        return None
    dice = story.city.dice
    return Outing(out.scene, Dice(f"{dice.seed} {out.scene} {tries(story, out.scene)}", dice.luck))


def take_back(story: CampaignState, ending: Finished) -> str:
    """Returns which it was. The time that it took is for `get_home`."""
    city, id = story.city, story.world.get(STORY, c.OnAnOuting).scene
    row = story.rules.outings[id]
    home = row.endings[ending.outcome]
    story.world.remove(STORY, c.OnAnOuting)
    city.tally(f"outing {id}")
    city.mark(f"gave_up:{id}", ending.outcome == "abandoned")
    counts = city.world.get(town.BOSS, town.Memory).counts
    opens = {f"outing {id} opens": city.day + row.again_after}
    city.world.change(town.BOSS, town.Memory, counts=counts | opens)
    story.tell(e.OutingEnded(id, ending.outcome, home.says, home.bound({})))
    effects.apply(story, home.bound({}))
    if ending.haul:
        city.gain(cash=ending.haul)
        story.note(haul=story.record.haul + ending.haul)
        story.tell(e.HaulSold(ending.haul))
    for one in get_args(c.Edge):
        if one in ending.takings and one in lacking(story, id):
            have = story.world.get(STORY, c.BankPlan).advantages
            story.world.change(STORY, c.BankPlan, advantages=(*have, one))
            story.tell(e.AdvantageGained(one))
    return id


def get_home(story: CampaignState, id: str, ending: Finished) -> None:
    """News cuts short the days of getting over it, so that no warning is slept through."""
    row = story.rules.outings[id]
    clock.pass_hours(story.city, row.hours + 24 * row.endings[ending.outcome].days, stops=True)
