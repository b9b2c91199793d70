"""The favour that each of the main people can do in the city: once under a hold, once if owed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import clout, conditions, effects
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign.components import PLOT
from game.rules.campaign.script import FAVOUR, Effects
from game.rules.campaign.state import CampaignState
from game.rules.city import casing, houses, talk, trade
from game.rules.city import components as town
from game.rules.city.book import DISGRACED
from game.rules.city.components import BOSS
from game.rules.city.events import Said
from game.rules.city.leverage import Demand
from game.rules.outfit import components as county
from game.rules.outfit import defence
from game.rules.outfit.events import Recovered

MAIN_SKILLS = 2
Change = Callable[[], object]
Deed = Callable[[CampaignState, str], Iterator[Change]]
"""Given who does it, the changes that it would make. With none, the favour is not needed."""


def _gossip(story: CampaignState, person: str) -> Iterator[Change]:
    for house in story.city.known_houses():
        for fact in casing.unknown_facts(story.city, house)[-2:]:
            yield partial(casing.learn, story.city, house, fact, person)


def _absolve(story: CampaignState, _: str) -> Iterator[Change]:
    standing = story.city.standing
    if standing.charges or standing.notoriety or standing.guard:
        clean = {"charges": (), "hostile_days": 0, "notoriety": 0, "guard": 0}
        yield partial(story.city.world.change, BOSS, town.Standing, **clean)


def _restore(condition: str, story: CampaignState, _: str) -> Iterator[Change]:
    desk = story.desk
    for id in desk.underlings():
        if desk.health(id).condition == condition:
            yield partial(desk.world.put, id, county.Health())
            yield partial(story.tell, Recovered(id))


def _stand_guard(story: CampaignState, _: str) -> Iterator[Change]:
    for outfit in defence.threats(story.desk):
        yield partial(defence.call_off, story.desk, outfit)


def _gadgets(story: CampaignState, _: str) -> Iterator[Change]:
    city = story.city
    if city.rules.gadgets.keys() - city.craft.gadgets:
        yield partial(city.world.change, BOSS, town.Craft, gadgets=tuple(city.rules.gadgets))


def _teach(story: CampaignState, _: str) -> Iterator[Change]:
    city, rulebook = story.city, story.scenario.rulebook
    for skill in rulebook.classes[city.sheet.id].own_skills[:MAIN_SKILLS]:
        if city.craft.ranks.get(skill, 0) < rulebook.rolls.top_rank:
            yield partial(trade.raise_rank, city, skill)


def _name_the_informer(story: CampaignState, _: str) -> Iterator[Change]:
    leaks = story.leaks
    if leaks.open:
        clue = c.Clue(story.city.day, str(Reason("story.confessed")), (leaks.informer,), True)
        yield partial(story.world.change, PLOT, c.Leaks, clues=(*leaks.clues, clue))
        yield partial(story.tell, e.LeakTraced("named", clue.errand, clue.knew, Effects()))


def _undo_the_plan(story: CampaignState, _: str) -> Iterator[Change]:
    plan = story.script.rules.plans[story.plan]
    fallen = (story.script.matters[id].answers["fall"].sets for id in story.plan_moves)
    for mark in (plan.burden, *(mark for marks in fallen for mark in marks)):
        if mark in story.script.rules.burdens and story.city.marked(mark):
            yield partial(story.city.mark, mark, False)


def _ease(story: CampaignState, person: str) -> Iterator[Change]:
    for id, pressure in story.city.world.each(town.Pressure):
        if pressure.level and id != person:
            yield partial(story.city.world.put, id, town.Pressure())


def _lull(story: CampaignState, _: str) -> Iterator[Change]:
    city = story.city
    for house in city.known_houses():
        if houses.security(city, house) > 1:
            yield partial(city.change_dossier, house.id, forgotten=city.dossier(house.id).robberies)


DEEDS: dict[str, Deed] = {
    "gossip": _gossip,
    "absolve": _absolve,
    "free": partial(_restore, "jailed"),
    "heal": partial(_restore, "hurt"),
    "stand_guard": _stand_guard,
    "gadgets": _gadgets,
    "teach": _teach,
    "name_the_informer": _name_the_informer,
    "undo_the_plan": _undo_the_plan,
    "ease": _ease,
    "lull": _lull,
}


def _refusal(story: CampaignState, person: str, how: str) -> Reason | None:
    city, favour = story.city, story.script.notables[person].favour
    name = city.name(person)
    idle = favour.does and not any(DEEDS[favour.does](story, person))
    running = favour.sets and all(map(city.marked, favour.sets))
    return first_reason(
        (running or city.count(f"favour {how} {person}")) and Reason("story.favour_had", name=name),
        not city.willing(person) and Reason("story.informed", name=name),
        (idle or not conditions.met(story, favour.needs, {}))
        and Reason("story.lacks", why=favour.lacks),
    )


def _grant(story: CampaignState, person: str, how: str) -> None:
    favour = story.script.notables[person].favour
    story.city.tally(f"favour {how} {person}")
    story.tell(Said(person, favour.says))
    story.tell(e.FavourDone(person, favour.label, favour.bound({}), favour.promise))
    effects.apply(story, favour.bound({}), favour.label)
    for change in list(DEEDS[favour.does](story, person)) if favour.does else ():
        change()


def demands(story: CampaignState, person: str) -> Iterator[Demand]:
    if notable := story.script.notables.get(person):
        grant, favour = partial(_grant, story, person, "demanded"), notable.favour
        blocked = _refusal(story, person, "demanded")
        yield Demand(FAVOUR, grant, blocked, favour.cash, harder=favour.harder)


def owed(story: CampaignState) -> list[str]:
    """Those who have yet to pay what they owe you."""
    city = story.city
    return [
        id
        for id in clout.owing(story)
        if id in story.script.notables and DISGRACED not in city.regard(id).marks
        if not city.count(f"favour owed {id}")
    ]


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    for id in owed(story):
        quote = effects.quote(story, story.script.notables[id].favour.bound({}))
        grant, blocked = partial(_grant, story, id, "owed"), _refusal(story, id, "owed")
        yield talk.errand(story.city, id, Command(FAVOUR, id), grant, blocked, quote)
