"""Steps toward the next burglary."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.campaign import clout, links, preparations, scandals, thrift
from game.rules.campaign.scenario import START
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.holds import CHEAP
from game.rules.campaign.steps.step import NextStep, wages_short
from game.rules.city import clock, houses, legwork, talk
from game.rules.city.book import CASE, FULLY, SCOUT
from game.rules.city.view import CityView
from game.rules.outfit.view import DeskView

MAIN_SKILLS = 3
NOTICE = 7
"""The days that it takes to scout and rob a house."""
HANDY = ("smoke", "meat", "noisemaker")
"""Gadgets for a house that is on its guard."""


def _scouting(story: CampaignState, city: CityView, key: str, keeps: int) -> Iterator[NextStep]:
    """The most clout short of the hardest houses, or else the easiest house."""
    book, counted = story.city.book, clout.counted(story)

    def promise(id: str) -> tuple[bool, bool, int, int]:
        gain, tier = clout.of(story, id) - counted.get(id, 0), book.scouted_tier(id)
        gain *= key == "scout"
        return not gain, tier == book.rules.scouting.top_tier, -gain, tier

    for id in sorted(book.with_secrets, key=promise):
        if id not in city.held:
            yield NextStep(key, Command(SCOUT, id), id, keeps)


def _scouting_a_rival(story: CampaignState, city: CityView, keeps: int) -> Iterator[NextStep]:
    """For a secret to spend as a blow, unless one is in hand."""
    book, job = story.city.book, story.desk.job(story.desk.yours)
    theirs = [id for id in scandals.in_good_standing(story) if id not in story.record.struck]
    cheap = [id for id in theirs if book.clout(id) <= CHEAP and not (job and job.target == id)]
    sought = {*city.held, *(target.owner for target in city.targets.values() if not target.at)}
    if scandals.closed_for(story) <= NOTICE and sought.isdisjoint(cheap):
        for id in sorted(cheap, key=book.clout):
            yield NextStep("scout_blow", Command(SCOUT, id), id, keeps)


def burgling(
    story: CampaignState, city: CityView, desk: DeskView, met: dict[str, bool]
) -> Iterator[NextStep]:
    """A house just scouted, or the least tried and easiest that has what the bank asks for."""
    book, held, worth_it = story.city.book, city.held, []
    for house in story.city.known_houses():
        wares = [ware for ware in houses.stock(story.city, house).values() if ware]
        owners = {book.secrets[id].owner for w in wares for id in book.proves.get(w.id, ())}
        fresh = any(
            id not in held and story.city.can_be_held(id) and clout.of(story, id) for id in owners
        )
        blow = not met["blows"] and links.shames_the_boss(story, house, wares)
        rich = wares and city.targets[house.id].restocks_in is None
        # A house on its guard is as bad as one that has been tried again.
        visits = story.city.dossier(house.id).visits + city.targets[house.id].security - 1
        papers = house.id in preparations.papers_wanted(story)
        scouted = bool(story.contract(house.id) and (owners or papers) and not visits)
        if scouted or blow or (fresh and not met["holds"]) or (rich and not met["stake"]):
            worth_it.append((not scouted, visits, house.tier, not blow, house.id))
    known, visits, tier, plain, id = min(worth_it, default=(True, 0, 0, True, ""))
    # Scouting a poor owner is better than the hardest house, or a third try at any.
    too_hard = known and plain and (visits > 1 or tier >= story.city.rules.scouting.top_tier)
    if known and plain and not met["blows"]:
        yield from _scouting_a_rival(story, city, wages_short(story, desk, 1))
    if (too_hard or not id) and not (met["holds"] and met["stake"]):
        key = "scout_stake" if met["holds"] else "scout"
        # With no other house to rob, it is how the wages will be found.
        yield from _scouting(story, city, key, wages_short(story, desk, 1) if id else 0)
    if not id:
        return
    # Lessons would eat the stake, if that is all there is to rob for.
    if tier > 1 and not (plain and met["holds"]) and not story.city.marked(thrift.SAVING):
        rulebook, trainer = story.scenario.rulebook, book.trader("training")
        skills = rulebook.classes[story.city.sheet.id].own_skills[:MAIN_SKILLS]
        keeps = thrift.reserve(story)
        for skill in sorted(skills, key=lambda skill: city.ranks.get(skill, 0)):
            if city.ranks.get(skill, 0) < rulebook.rolls.certain_at_rank[tier]:
                yield NextStep("train", Command("train", skill), trainer, keeps)
    if city.targets[id].security > 1 and not city.gadgets:
        for gadget in HANDY:
            yield NextStep("gadget", Command("pack", gadget), id)
            yield NextStep("gadget", Command("buy", gadget), id, wages_short(story, desk, 1))
    yield from going_in(story, city, id, "case" if plain else "case_boss")


def going_in(story: CampaignState, city: CityView, id: str, key: str) -> Iterator[NextStep]:
    target = city.targets[id]
    # The first house is cased a try at a time, to show what a try is.
    if id != story.rules.tutorial.house and len(target.sources) > 1:
        yield NextStep(key, Command(CASE, f"{id} {FULLY}"), id)
    yield NextStep(key, Command(CASE, id), id)
    askable = not all(talk.unavailable(story.city, source) for source in target.sources)
    if askable and not legwork.is_the_night(story.city, story.city.houses[id]):
        yield NextStep("case_tomorrow", Command("rest"), id)
    if clock.knows_the_night(story.city, story.city.houses[id]):
        yield NextStep("night", Command("wait", f"for {id}"), id)
        yield NextStep("rob", Command(START, id), id)
    yield NextStep("rob_blind", Command(START, id), id)
