"""Steps toward the next burglary."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.campaign import links, preparations
from game.rules.campaign.scenario import START
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.step import WEEKS_IN_HAND, NextStep, wages_short
from game.rules.city import clock, houses, talk
from game.rules.city.book import CASE, SCOUT
from game.rules.city.view import CityView
from game.rules.outfit.view import DeskView

MAIN_SKILLS = 3


def _scouting(story: CampaignState, city: CityView, key: str, keeps: int) -> Iterator[NextStep]:
    people, held = story.city.book.people, city.held
    for id in sorted(story.city.book.with_secrets, key=lambda id: people[id].wealth):
        if id not in held:
            yield NextStep(key, Command(SCOUT, id), id, keeps)


def burgling(
    story: CampaignState, city: CityView, desk: DeskView, met: dict[str, bool]
) -> Iterator[NextStep]:
    """A house just scouted, or the least tried and easiest that has what the bank asks for."""
    book, held, worth_it = story.city.book, city.held, []
    for house in story.city.known_houses():
        wares = [ware for ware in houses.stock(story.city, house).values() if ware]
        owners = {book.secrets[id].owner for w in wares for id in book.proves.get(w.id, ())}
        fresh = any(id not in held and story.desk.alive(id) for id in owners)
        blow = not met["blows"] and links.shames_the_boss(story, house, wares)
        rich = wares and city.targets[house.id].restocks_in is None
        visits = story.city.dossier(house.id).visits
        papers = house.id in preparations.papers_wanted(story)
        scouted = bool(story.contract(house.id) and (owners or papers) and not visits)
        if scouted or blow or (fresh and not met["holds"]) or (rich and not met["stake"]):
            worth_it.append((not scouted, visits, house.tier, not blow, house.id))
    known, visits, tier, plain, id = min(worth_it, default=(True, 0, 0, True, ""))
    # Scouting a poor owner is better than the hardest house, or a third try at any.
    too_hard = known and plain and (visits > 1 or tier >= story.city.rules.scouting.top_tier)
    if (too_hard or not id) and not (met["holds"] and met["stake"]):
        key = "scout_stake" if met["holds"] else "scout"
        # With no other house to rob, it is how the wages will be found.
        yield from _scouting(story, city, key, wages_short(story, desk, 1) if id else 0)
    if not id:
        return
    # Lessons would eat the stake, if that is all there is to rob for.
    if tier > 1 and not (plain and met["holds"]):
        rulebook, trainer = story.scenario.rulebook, book.trader("training")
        skills = rulebook.classes[story.city.sheet.id].own_skills[:MAIN_SKILLS]
        keeps = wages_short(story, desk, WEEKS_IN_HAND)
        for skill in sorted(skills, key=lambda skill: city.ranks.get(skill, 0)):
            if city.ranks.get(skill, 0) < rulebook.rolls.certain_at_rank[tier]:
                yield NextStep("train", Command("train", skill), trainer, keeps)
    yield from going_in(story, city, id, "case" if plain else "case_boss")


def going_in(story: CampaignState, city: CityView, id: str, key: str) -> Iterator[NextStep]:
    target = city.targets[id]
    yield NextStep(key, Command(CASE, id), id)
    if not all(talk.unavailable(story.city, source) for source in target.sources):
        yield NextStep("case_tomorrow", Command("rest"), id)
    if clock.knows_the_night(story.city, story.city.houses[id]):
        yield NextStep("night", Command("wait", f"for {id}"), id)
        yield NextStep("rob", Command(START, id), id)
    yield NextStep("rob_blind", Command(START, id), id)
