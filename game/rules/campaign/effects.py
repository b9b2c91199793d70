"""Carrying out `Effects`."""

from __future__ import annotations

from game.core.offers import first_reason
from game.core.quotes import NO_WARNING, Quote
from game.core.reasons import Reason
from game.rules.campaign import components as c
from game.rules.campaign.components import PLOT, STORY
from game.rules.campaign.script import EVERYONE, Effects
from game.rules.campaign.state import CampaignState
from game.rules.city import casing, leverage
from game.rules.city import components as town
from game.rules.outfit import components as county
from game.rules.outfit import groundwork, schemes, secrecy


def unaffordable(story: CampaignState, effects: Effects, price: int = 0) -> Reason | None:
    respect = story.desk.chair(story.desk.yours).respect
    return first_reason(
        story.city.short_of(price - effects.cash),
        story.desk.short_of(-effects.nerve),
        -effects.respect > respect
        and Reason("outfit.short_of_respect", price=-effects.respect, respect=respect),
    )


def quote(story: CampaignState, effects: Effects, price: int = 0) -> Quote:
    city = story.city
    snaps = [id for id, n in effects.pressure.items() if n > 0 and leverage.would_snap(city, id, n)]
    warning = Reason("city.will_strike_back", name=city.name(snaps[0])) if snaps else NO_WARNING
    return Quote(
        cash=effects.cash - price, nerve=effects.nerve, respect=effects.respect, warning=warning
    )


def apply(story: CampaignState, effects: Effects, term: str = "") -> None:
    """They must be bound. `term` names a change to the odds. None of them ends the campaign."""
    city, desk = story.city, story.desk
    city.gain(cash=effects.cash, bounty=effects.bounty, notoriety=effects.notoriety)
    desk.adjust(desk.yours, nerve=effects.nerve, respect=effects.respect, heat=effects.heat)
    if effects.grip:
        most = story.rules.grip.takeover_at - 1
        story.world.change(STORY, c.Grip, points=max(0, min(most, story.grip + effects.grip)))
    if job := story.job:
        groundwork.add(desk, job, term, effects.odds, effects.covers)
        if effects.exposure:
            secrecy.expose(desk, desk.yours, job, effects.exposure * 10)
    _on_people(story, effects)
    if (house := city.houses.get(effects.fact)) and (facts := casing.unknown_facts(city, house)):
        casing.learn(city, house, facts[0], city.book.directory.gossip)
    for mark in (*effects.sets, *effects.clears):
        city.mark(mark, mark in effects.sets)


def follow(story: CampaignState, matter: str, subjects: dict[str, str]) -> None:
    """Have a matter come up after its own delay."""
    day = story.city.day + story.script.matters[matter].after
    subjects = {name: id for name, id in subjects.items() if name != "mark"}
    coming = (*story.docket.coming, c.OpenMatter(matter, day, subjects))
    story.world.change(PLOT, c.Docket, coming=coming)


def can_oust(story: CampaignState, person: str) -> bool:
    member = story.desk.member(person)
    rival = member.outfit not in ("", story.desk.yours)
    return rival and member.rank != "boss" and story.desk.alive(person)


def _on_people(story: CampaignState, effects: Effects) -> None:
    city, desk = story.city, story.desk
    for who, amount in effects.opinion.items():
        for id in desk.underlings() if who == EVERYONE else [who]:
            desk.sway(id, desk.you, amount)
    for id, amount in effects.trust.items():
        city.shift_trust(id, amount, for_good=True)
    for id, amount in effects.pressure.items():
        leverage.add_pressure(city, id, amount)
    for id, days in effects.away.items():
        if desk.active(id):
            desk.world.change(id, county.Health, condition="hurt", days=days)
    for id, mark in effects.remembers.items():
        city.mark_person(id, mark)
    if effects.joins and desk.alive(effects.joins) and not schemes.unwilling(desk, effects.joins):
        schemes.enlist(desk, effects.joins)
    if effects.leaves in desk.underlings():
        desk.world.change(effects.leaves, county.Member, outfit="", rank="")
    if effects.ousts and can_oust(story, effects.ousts):
        desk.world.change(effects.ousts, county.Member, outfit="", rank="")
    for secret in city.holds().get(effects.releases, ()):
        if (goods := town.goods_id(city.book.secrets[secret].evidence)) in city.world:
            city.world.delete(goods)
