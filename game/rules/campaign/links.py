"""How the parts feed each other: holds help jobs, and each dawn's news spreads between them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

import esper

from game.core.events import Event
from game.core.offers import Offer, first_reason
from game.core.quotes import NO_WARNING, Factor, Quote, factors
from game.core.reasons import Reason
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign import favours, preparations, windfalls
from game.rules.campaign.components import STORY
from game.rules.campaign.state import CampaignState
from game.rules.city import talk, trade
from game.rules.city.book import House, Ware
from game.rules.city.leverage import Demand
from game.rules.outfit import defence, harm, perks, schemes
from game.rules.outfit import events as county
from game.rules.outfit.book import JobKind


class HoldsAtTheDesk:
    def __init__(self, story: CampaignState) -> None:
        self.story = story

    def assured_fuse(self, kind: JobKind, target: str) -> int | None:
        lesson, rules = self.story.lesson, self.story.rules.tutorial
        assured = lesson.stage == "job" and rules.ways[lesson.way] == (kind, target)
        return rules.fuse if assured else None

    def doomed(self) -> str:
        return next(mark for kind, mark in self.story.rules.tutorial.ways.values() if kind == "hit")

    def edges(self, victim: str, target: str) -> tuple[Factor, ...]:
        story, rules = self.story, self.story.rules.links
        held, name = story.city.obliging(), story.desk.name
        others = [id for id in held if id != target]
        theirs = [id for id in others if victim and story.desk.member(id).outfit == victim]
        on_mark, on_theirs = rules.over_the_mark * (target in held), rules.over_their_outfit
        terms = [(Reason("campaign.hold_on_mark", name=name(target)), on_mark)]
        terms += [(Reason(f"holds.odds_{id}"), rules.odds[id]) for id in others if id in rules.odds]
        terms += [(Reason("campaign.hold_on_theirs", name=name(id)), on_theirs) for id in theirs]
        room, capped = rules.most_from_holds, []
        for why, amount in terms:
            capped.append((why, min(room, amount)))
            room -= capped[-1][1]
        return factors(*capped)

    def would_lose(self, mark: str) -> Reason:
        book = self.story.city.book
        who = book.people[mark]
        if who.trade or mark == book.directory.gossip:
            return Reason("campaign.loses_trade", name=who.name)
        record = self.story.record
        if mark in record.struck and record.blows < self.story.bank_terms.blows:
            return Reason("campaign.second_hit", name=who.name)
        return NO_WARNING

    def hush(self) -> tuple[Factor, ...]:
        held, hush = self.story.city.obliging(), self.story.rules.links.hush
        return factors(*((Reason(f"holds.hush_{id}"), hush[id]) for id in hush if id in held))


def demands(story: CampaignState, person: str) -> Iterator[Demand]:
    """Those that reach the desk."""

    def enlist() -> None:
        schemes.enlist(story.desk, person)
        story.city.mark_person(person, "recruited")

    sworn = story.rules.links.sworn * bool(story.desk.member(person).outfit)
    yield Demand("seat", enlist, schemes.unwilling(story.desk, person), harder=sworn)
    yield from favours.demands(story, person)
    if outfit := defence.speaks_for(story.desk, person):
        idle = Reason("campaign.no_job_against_you", outfit=story.desk.name(outfit))
        why = None if outfit in defence.threats(story.desk) else idle
        yield Demand("truce", partial(defence.call_off, story.desk, outfit), why)


def rank_offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    """SELF, spent on the burglar's skills."""
    top = story.scenario.rulebook.rolls.top_rank
    for skill in story.city.sheet.bonuses:
        rank = story.city.craft.ranks.get(skill, 0) + 1
        price = perks.rank_price(story.desk, rank)
        learn = partial(trade.raise_rank, story.city, skill)
        mastered = first_reason(rank > top and Reason("campaign.mastered"))
        yield perks.spending(story.desk, skill, price, learn, mastered)


def murdered(story: CampaignState, person: str) -> None:
    """In a burglary."""
    harm.kill(story.desk, person, story.desk.yours)
    story.city.mark_person(person, "dead")
    story.note(killed=(*story.record.killed, person))


def shames_the_boss(story: CampaignState, house: House, wares: Iterable[Ware | None]) -> bool:
    """Whether stealing these would be the one blow that a burglary can deal the rival."""
    book, boss = story.city.book, story.rival_boss
    secrets = (id for ware in wares if ware for id in book.proves.get(ware.id, ()))
    return (
        not story.record.boss_robbed
        and house.address.owner == boss
        and any(book.secrets[id].owner == boss for id in secrets)
    )


def robbed(story: CampaignState, house: House, wares: list[Ware]) -> None:
    if wares and house.address.owner:
        story.city.mark_person(house.address.owner, "burgled")
    preparations.robbed(story, house.id, wares)
    windfalls.folded_inside(story, house.id, wares)
    if shames_the_boss(story, house, wares):
        story.note(boss_robbed=True, blows=story.record.blows + 1)
        story.tell(e.BossRobbed(story.rival_boss))
        story.loosen(story.rules.grip.boss_robbed)


class Aftermath(esper.Processor):
    """What the night's jobs mean for the city and the story."""

    def process(self, story: CampaignState) -> None:
        by_you = False
        for event in list(story.this_dawn):
            if isinstance(event, county.JobFired | county.FiredElsewhere):
                by_you = event.outfit == story.desk.yours
            self._follow(story, event, by_you)
        desk = story.desk
        story.city.mark("hot", desk.chair(desk.yours).heat >= story.rules.links.hot_from)
        if not desk.alive(desk.you):
            story.end("shot")
        elif not desk.towns(desk.yours):
            story.end("driven_out")

    def _follow(self, story: CampaignState, event: Event, by_you: bool) -> None:
        desk, record, rival = story.desk, story.record, story.scenario.ledger.county.rival
        if isinstance(event, county.JobFired) and by_you:
            self._job(story, event)
        elif isinstance(event, county.JobFired) and event.how == "hit.kill":
            if event.target == desk.you:
                chair = desk.chair(event.outfit)
                story.note(shot_by=(chair.boss, *chair.last_crew))
        elif isinstance(event, county.Harmed) and event.how == "killed":
            if event.person in story.city.book.people:
                story.city.mark_person(event.person, "dead")
            talk.end_visit(story.city, event.person)
            if by_you and desk.member(event.person).outfit != desk.yours:
                story.note(killed=(*record.killed, event.person))
        elif isinstance(event, county.Harmed) and desk.in_prison(event.person):
            talk.end_visit(story.city, event.person)
        elif isinstance(event, county.ChangedHands) and event.outfit == desk.yours:
            story.note(towns_taken=(*record.towns_taken, event.town))
            story.loosen(story.rules.grip.town * (event.loser == rival))

    def _job(self, story: CampaignState, job: county.JobFired) -> None:
        record = story.record
        hit = job.job == "hit"
        story.note(hits=record.hits + hit, rampages=record.rampages + (not hit))
        if job.assured:
            story.city.mark(f"chose:{story.lesson.way}")
            story.world.change(STORY, c.Lesson, stage="self")
            return
        how = self._blow(story, job)
        story.tell(e.BlowCounted(how, story.record.blows, story.bank_terms.blows))
        if job.result == "success" and "carts" in job.covers:
            story.city.gain(cash=story.script.rules.carts)
            story.tell(e.Plundered(story.script.rules.carts))
        if job.result == "blown":
            story.city.gain(bounty=story.rules.links.blown_bounty)
            story.tell(e.Named(story.rules.links.blown_bounty))

    def _blow(self, story: CampaignState, job: county.JobFired) -> str:
        """Counts it if it is one. Returns how it was one, or why it was not."""
        record, rules, hit = story.record, story.rules.grip, job.job == "hit"
        signed = job.result == "near" and "calling_card" in job.covers
        if job.victim != story.scenario.ledger.county.rival:
            return "elsewhere"
        if job.result != "success" and not signed:
            return "missed"
        if hit and not signed:
            points = rules.hit.get(story.desk.member(job.target).rank, 0)
            story.loosen(points if job.how == "hit.kill" else points // 2)
        elif not signed:
            story.loosen(rules.rampage)
        if hit and job.target in record.struck:
            return "again"
        story.note(blows=record.blows + 1, struck=(*record.struck, *[job.target] * hit))
        return "signed" if signed else "struck"
