"""What the journal says to do next."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core.command import Command
from game.core.offers import Offer
from game.rules.campaign import finale
from game.rules.campaign.burglaries import START
from game.rules.campaign.story import Story
from game.rules.city import clock
from game.rules.city.casing import CASE
from game.rules.city.leverage import LEAN
from game.rules.city.scouting import SCOUT
from game.rules.city.view import CityView
from game.rules.outfit.perks import SPEND
from game.rules.outfit.view import DeskView

FIRST_LEANS = 2
WAIT = Command("wait")


class Step(NamedTuple):
    key: str
    command: Command
    about: str = ""


def next_step(
    story: Story, city: CityView, desk: DeskView, offers: Mapping[Command, Offer]
) -> Step | None:
    """The first thing worth doing that can be done now. There is one until the game is over."""
    for step in _worth_doing(story, city, desk):
        if step.command in offers and not offers[step.command].blocked:
            return step
    return None


def _worth_doing(story: Story, city: CityView, desk: DeskView) -> Iterator[Step]:
    needs = {need.what: need.met for need in finale.needs(story)}
    yield Step("cell", Command("serve"))
    if city.visit and city.visit.leaning:
        person = city.people[city.visit.person]
        if person.pressure >= person.patience:
            yield Step("spare", Command("back off"), city.visit.person)
        yield Step("demand", Command("demand", "money"), city.visit.person)
        yield Step("demand", Command("back off"), city.visit.person)
    if city.hunted:
        yield Step("bounty", Command("pay", "bounty"), story.city.book.trader("law"))
    yield from _lesson(story, desk)
    yield Step("bank", Command(START, story.rules.finale.id))
    yield from _showing(story, city)
    leans = sum("leaned" in person.marks for person in city.people.values())
    if leans < FIRST_LEANS or (needs["blows"] and not needs["stake"]):
        yield from _leaning(story, city, again=leans >= FIRST_LEANS)
    yield Step("sell", Command("sell", "loot"), story.city.book.trader("fence"))
    if any(target.robberies for target in city.targets.values()):
        yield from _blow(story, desk)
    if not (needs["holds"] and needs["stake"]):
        yield from _burglary(story, city)
        yield from _scouting(story, city)
    yield from _blow(story, desk)
    if not needs["crew"]:
        yield from (Step("bank_crew", Command("bring", id)) for id in finale.able(story))
        strangers = [id for id in desk.members("") if desk.people[id].health.condition == "active"]
        for id in sorted(strangers, key=lambda id: -desk.people[id].opinion):
            yield Step("recruit", Command("befriend", id), id)
    if desk.job and desk.job.started:
        yield Step("fuse", WAIT, desk.job.target)
    yield Step("wait", Command("wait", "7 days"))


def _lesson(story: Story, desk: DeskView) -> Iterator[Step]:
    lesson, ways = story.lesson, story.rules.tutorial.ways
    if lesson.stage == "sit_down":
        yield Step("sit_down", Command("choose", next(iter(ways))), story.rules.tutorial.guide)
    elif lesson.stage == "job":
        kind, target = ways[lesson.way]
        if not desk.job or desk.job.target != target:
            yield Step(f"first_{kind}", Command(kind, target), target)
        else:
            yield from _staffing(desk)
            if desk.job.started:
                yield Step("first_fuse", WAIT, target)
    elif lesson.stage == "self":
        yield from (Step("self", Command(SPEND, perk)) for perk in story.desk.rules.perks)


def _staffing(desk: DeskView) -> Iterator[Step]:
    if desk.job:
        yield Step("fill", Command("fill"), desk.job.target)
        if desk.job.odds.percent:
            yield Step("start", Command("start"), desk.job.target)


def _blow(story: Story, desk: DeskView) -> Iterator[Step]:
    """A job against the rival, in the manner chosen at the sit-down."""
    yield from _staffing(desk)
    rival, rules = story.scenario.ledger.county.rival, story.desk.rules
    if desk.job or desk.chair.nerve < rules.hit.nerve:
        return
    marks = sorted(
        desk.members(rival), key=lambda id: rules.hit.guarded[desk.people[id].member.rank]
    )
    towns = [id for id, town in desk.towns.items() if town.owner == rival]
    towns.sort(key=lambda id: len(desk.towns[id].defenders))
    hits = [Step("hit", Command("hit", id), id) for id in marks]
    rampages = [Step("rampage", Command("rampage", id), id) for id in towns]
    yield from rampages + hits if story.lesson.way == "loud" else hits + rampages


def _showing(story: Story, city: CityView) -> Iterator[Step]:
    """Evidence that proves more than it seems to."""
    book = story.city.book
    for person in city.held:
        for secret in map(book.secrets.__getitem__, city.people[person].secrets):
            needs = [book.secrets[other].needs for other in book.proves[secret.evidence]]
            if any(mark and not story.city.marked(mark) for mark in needs):
                yield Step("show", Command("show", f"{secret.evidence} to {person}"), person)


def _leaning(story: Story, city: CityView, *, again: bool) -> Iterator[Step]:
    for id in city.held:
        person, rich = city.people[id], story.city.book.people[id].wealth > 1
        if (
            rich
            and person.purse
            and (not person.pressure if again else "leaned" not in person.marks)
        ):
            yield Step("lean", Command(LEAN, id), id)


def _scouting(story: Story, city: CityView) -> Iterator[Step]:
    people = story.city.book.people
    for id in sorted(story.city.book.with_secrets, key=lambda id: people[id].wealth):
        if id not in city.held:
            yield Step("scout", Command(SCOUT, id), id)


def _burglary(story: Story, city: CityView) -> Iterator[Step]:
    houses = story.city.houses
    rolls, own = story.scenario.rulebook.rolls, story.scenario.rulebook.classes[story.city.sheet.id]
    worth_it = [id for id, target in city.targets.items() if target.evidence_left]
    worth_it.sort(key=lambda id: (city.targets[id].robberies, houses[id].tier))
    for id in worth_it[:1]:
        if houses[id].tier > 1:
            rank = rolls.certain_at_rank[houses[id].tier]
            for skill in sorted(own.own_skills, key=lambda skill: city.ranks.get(skill, 0)):
                if city.ranks.get(skill, 0) < rank:
                    yield Step("train", Command("train", skill), story.city.book.trader("training"))
        if city.targets[id].sources:
            yield Step("case", Command(CASE, id), id)
            yield Step("case_tomorrow", Command("rest"), id)
        if clock.knows_the_night(story.city, houses[id]):
            yield Step("night", Command("wait", f"for {id}"), id)
        yield Step("rob", Command(START, id), id)
