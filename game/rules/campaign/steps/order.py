"""The order in which things are worth doing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from game.core.command import Command
from game.core.offers import Offer
from game.core.quotes import Quote
from game.rules.campaign import finale, thrift
from game.rules.campaign.scenario import START
from game.rules.campaign.script import LIE_LOW
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.affairs import answering, preparing, spoiling, unmasking
from game.rules.campaign.steps.holds import dividing, leaning, showing, spending
from game.rules.campaign.steps.jobs import defending, striking
from game.rules.campaign.steps.lesson import teaching
from game.rules.campaign.steps.outings import partying, sizing_up
from game.rules.campaign.steps.robbing import burgling
from game.rules.campaign.steps.step import WAIT, NextStep
from game.rules.campaign.story_view import StoryView
from game.rules.city.view import CityView
from game.rules.outfit.view import DeskView

FIRST_LEANS = 2
LAST_DAYS = 1
"""A job that could end the campaign is left this long, in case of a truce."""


def next_step(
    story: CampaignState,
    city: CityView,
    desk: DeskView,
    told: StoryView,
    offers: Mapping[Command, Offer[Quote]],
) -> NextStep | None:
    """The first thing worth doing that can be done now. There is one until the game is over."""
    for step in _worth_doing(story, city, desk, told):
        offer = offers.get(step.command)
        if offer and not offer.blocked:
            left = city.standing.cash + offer.forecast().cash
            if left >= step.keeps:
                return step
    return None


def _worth_doing(
    story: CampaignState, city: CityView, desk: DeskView, told: StoryView
) -> Iterator[NextStep]:
    needs = {need.what: need.met for need in finale.needs(story)}
    if told.peril is not None and told.peril <= LAST_DAYS:
        yield NextStep("lie_low", Command(LIE_LOW))
    yield from answering(story, desk, told, needs, pressing=True)
    yield NextStep("cell", Command("serve"))
    if city.visit and city.visit.leaning:
        person = city.people[city.visit.person]
        if not person.patient:
            yield NextStep("spare", Command("back off"), city.visit.person)
        yield NextStep("demand_truce", Command("demand", "truce"), city.visit.person)
        if person.would_pay:
            yield NextStep("demand", Command("demand", "money"), city.visit.person)
        yield NextStep("demand", Command("back off"), city.visit.person)
    if city.hunted:
        yield NextStep("bounty", Command("pay", "bounty"), story.city.book.trader("law"))
    yield from teaching(story, city, desk)
    ripe = needs["holds"] and needs["blows"] and needs["stake"]
    if ripe and len(finale.crew(story)) < len(story.rules.finale.usual_crew):
        yield from (NextStep("bank_crew", Command("bring", id)) for id in finale.able(story))
    if ripe and story.grip < story.rules.grip.pressed_from:
        yield from sizing_up(story, desk, story.rules.finale.stake)
    yield NextStep("bank", Command(START, story.rules.finale.id))
    yield from defending(story, city)
    yield from answering(story, desk, told, needs, pressing=False)
    yield from unmasking(story)
    yield from showing(story, city)
    # This late, a fuse that is not lit today may never fire.
    if story.grip >= story.rules.grip.pressed_from or city.day >= told.acts[-1].from_day:
        yield from striking(story, desk)
    yield from spending(story, told, needs)
    leans = sum("leaned" in person.marks for person in city.people.values())
    if leans < FIRST_LEANS:
        yield from leaning(story, city, "lean", again=False)
    # A job takes long to fire, so an idle desk comes before anything that can wait.
    yield from striking(story, desk)
    if needs["holds"] and not needs["stake"]:
        yield from leaning(story, city, "lean_stake", again=True)
    yield NextStep("sell", Command("sell", "loot"), story.city.book.trader("fence"))
    if city.standing.cash < thrift.reserve(story):
        yield from leaning(story, city, "lean_broke", again=True)
    if needs["holds"]:
        yield from dividing(story, told, story.rules.finale.stake)
    yield from partying(story, desk)
    yield from burgling(story, city, desk, needs)
    yield from spoiling(story, desk, told)
    yield from preparing(story, desk, told)
    yield from sizing_up(story, desk)
    if len(finale.able(story)) < len(story.rules.finale.usual_crew):
        strangers = [id for id in desk.members("") if desk.people[id].health.condition == "active"]
        for id in sorted(strangers, key=lambda id: -desk.people[id].opinion):
            yield NextStep("recruit", Command("befriend", id), id)
    # A favour keeps, and a player may be saving it, so it must hide no other step.
    yield from (NextStep("favour", told.favours[id].command, id) for id in told.owed)
    if desk.job and desk.job.started:
        yield NextStep("fuse", WAIT, desk.job.target)
    lacking = next((what for what, met in needs.items() if not met), "nothing")
    yield NextStep(f"wait_{lacking}", Command("wait", "7 days"))
