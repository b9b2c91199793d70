"""Each Monday brings wages, and the rival's grip tightens."""

from __future__ import annotations

import esper
from msgspec.structs import replace

from game.core.quotes import Factor, factors, total
from game.core.reasons import Reason
from game.rules.campaign import acts, effects, matters
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign.components import STORY
from game.rules.campaign.state import CampaignState
from game.rules.outfit import rivals, schemes, towns

WARNINGS = (50, 75, 90)


def tightening(story: CampaignState) -> tuple[Factor, ...]:
    """What next Monday adds to the grip."""
    rules, theirs = story.rules.grip, story.desk.towns(story.scenario.ledger.county.rival)
    # A save from before clout keeps the pace that it had.
    table = rules.by_blows[story.beginning.difficulty]
    anger = 0 if story.scandals.first_terms else table[min(story.record.blows, len(table) - 1)]
    return factors(
        (Reason("campaign.grip_blows"), anger),
        (Reason("campaign.grip_ambition"), rules.a_week[story.beginning.difficulty]),
        (Reason("campaign.grip_towns"), len(theirs) // rules.towns_per_point),
        (Reason("campaign.grip_time"), (story.desk.nights // 7 + 1) // rules.weeks_per_point),
    )


class Payroll(esper.Processor):
    def process(self, story: CampaignState) -> None:
        desk, city = story.desk, story.city
        if city.day % 7 == 1:
            takings, wages = towns.takings(desk, desk.yours), towns.wages(desk, desk.yours)
            story.tell(e.Payday(takings, wages))
            # A burden's coin comes out of the same purse, so having none is no escape from it.
            net = takings - wages + acts.weekly_cash(story)
            for burden in acts.burdens(story).values():
                story.tell(e.BurdenFelt(burden.label, burden.bound({})))
                effects.apply(story, replace(burden.bound({}), cash=0))
            if (short := -net - city.standing.cash) > 0:
                story.tell(e.Unpaid(short))
                schemes.go_unpaid(desk)
            city.gain(cash=net)
            schemes.walk_out(desk)


class Takeover(esper.Processor):
    def _tighten(self, story: CampaignState) -> None:
        """It stops one short of the takeover, unless that was foretold last Monday."""
        end, rise = story.rules.grip.takeover_at, total(tightening(story))
        points = min(end - (not story.world.get(STORY, c.Grip).warned), story.grip + rise)
        last_week = points < end <= points + rise
        story.world.change(STORY, c.Grip, points=points, warned=last_week)
        if last_week:
            story.tell(e.LastWeek(points))
            matters.bring_up(story, story.script.rules.warnings.last_stand)

    def process(self, story: CampaignState) -> None:
        rules, was = story.rules.grip, story.grip
        if story.city.day % 7 == 1:
            self._tighten(story)
        story.city.mark("pressed", story.grip >= rules.pressed_from)
        if story.grip >= rules.takeover_at:
            story.end("taken_over")
            return
        if any(was < warning <= story.grip for warning in WARNINGS):
            story.tell(e.GripTightened(story.grip))
        if story.grip >= rules.vendetta_from and not story.world.get(STORY, c.Grip).vendetta:
            rival = story.scenario.ledger.county.rival
            story.world.change(STORY, c.Grip, vendetta=True)
            rivals.turn_on_you(story.desk, rival)
            story.tell(e.Condemned(rival))
