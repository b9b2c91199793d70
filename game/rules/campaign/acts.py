"""The campaign's acts, the rival's move in each, and the burdens that are in force."""

from __future__ import annotations

import esper

from game.rules.campaign import components as c
from game.rules.campaign import conditions, matters, preparations
from game.rules.campaign import events as e
from game.rules.campaign.components import PLOT
from game.rules.campaign.script import Burden
from game.rules.campaign.state import CampaignState
from game.rules.city import arrivals


def burdens(story: CampaignState) -> dict[str, Burden]:
    """Those in force."""
    rows = story.script.rules.burdens.items()
    return {
        id: row for id, row in rows if story.city.marked(id) and conditions.met(story, row.when, {})
    }


def weekly_cash(story: CampaignState) -> int:
    return sum(burden.cash for burden in burdens(story).values())


class Acts(esper.Processor):
    def process(self, story: CampaignState) -> None:
        preparations.close_unwanted(story)
        if story.ending:
            return
        if not story.in_the_tutorial:
            self._turn_the_act(story)
            self._make_her_move(story)
        arrivals.at_dawn(story.city, story.arc.act)

    def _turn_the_act(self, story: CampaignState) -> None:
        acts, day, blows = story.script.rules.acts, story.city.day, story.record.blows
        reached = sum(day >= act.from_day or blows >= act.from_blows for act in acts)
        if reached > story.arc.act:
            story.world.change(PLOT, c.Arc, act=reached)
            story.tell(e.ActBegan(reached, acts[reached - 1].title, acts[reached - 1].text))

    def _make_her_move(self, story: CampaignState) -> None:
        rules, arc = story.script.rules, story.arc
        plan = rules.plans[story.plan]
        if story.city.day < rules.pace.plan_day or arc.moves >= arc.act:
            return
        if not story.desk.alive(story.rival_boss):
            return
        if not arc.moves:
            story.city.mark(plan.burden)
            story.tell(e.PlanLearned(story.rival_boss, plan.title, plan.text))
        story.world.change(PLOT, c.Arc, moves=arc.act)
        matters.bring_up(story, story.plan_moves[arc.act - 1])
