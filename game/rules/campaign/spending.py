"""Spending a secret: publishing it, handing it to the one it wronged, or giving it back."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.core.command import Command
from game.core.offers import Offer
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import clout, effects, scandals
from game.rules.campaign import events as e
from game.rules.campaign.script import HAND, PUBLISH, RETURN, Effects
from game.rules.campaign.state import CampaignState
from game.rules.city import clock, talk
from game.rules.city import components as town
from game.rules.city.book import DISGRACED, EXPOSED, FREED, OWES
from game.rules.city.events import Said
from game.rules.outfit import schemes


class Spending(NamedTuple):
    """One way of spending one secret."""

    verb: str
    secret: str
    owner: str
    effects: Effects
    to: str = ""
    """Who is given the evidence, and will owe you."""

    @property
    def command(self) -> Command:
        return Command(self.verb, self.secret + f" to {self.to}" * (self.verb == HAND))


def ways(story: CampaignState) -> Iterator[Spending]:
    rules = story.script.rules.spending
    for owner, secrets in story.city.holds().items():
        printed = _printed(story, owner)
        for id in secrets:
            coin = (
                rules.coin * story.city.book.secrets[id].weight * (1 + story.city.book.clout(owner))
            )
            yield Spending(PUBLISH, id, owner, replace(printed, cash=printed.cash + coin))
            if thread := story.script.threads.get(id):
                both = rules.hand.bound({"owner": owner, "wronged": thread.to}).plus(thread)
                yield Spending(HAND, id, owner, _possible(story, both), thread.to)
            yield Spending(RETURN, id, owner, rules.give_back.bound({"owner": owner}), owner)


def _printed(story: CampaignState, owner: str) -> Effects:
    rules, desk = story.script.rules.spending, story.desk
    friends = dict.fromkeys(filter(desk.alive, desk.ledger.friends[owner]), rules.friends)
    done = rules.publish.bound({"owner": owner}).plus(Effects(opinion=friends))
    if notable := story.script.notables.get(owner):
        done = done.plus(notable.fall)
    return _possible(story, replace(done, ousts=owner))


def _possible(story: CampaignState, done: Effects) -> Effects:
    """Without what could not happen as things stand, so that it promises nothing false."""
    desk, out = story.desk, done.ousts or done.leaves
    joins = done.joins and desk.alive(done.joins) and not schemes.unwilling(desk, done.joins)
    return replace(
        done,
        joins=done.joins if joins else "",
        ousts=out if out and effects.can_oust(story, out) else "",
        leaves=out if out in desk.underlings() else "",
    )


def _also_lost(story: CampaignState, way: Spending) -> list[str]:
    """Others who are held by nothing but the same evidence."""
    secrets = story.city.book.secrets
    evidence = secrets[way.secret].evidence
    return [
        person
        for person, ids in story.city.holds().items()
        if person != way.owner and all(secrets[id].evidence == evidence for id in ids)
    ]


def debtor(story: CampaignState, way: Spending) -> str:
    """Who would newly owe you anything worth having, if anyone."""
    marks = story.city.regard(way.to).marks if way.to else ()
    able = way.verb == RETURN or (way.to and story.city.willing(way.to) and DISGRACED not in marks)
    return way.to if able and OWES not in marks else ""


def clout_after(story: CampaignState, way: Spending, held: list[str], owing: list[str]) -> int:
    """`held` and `owing` are those who count now."""
    gone = {way.owner, *_also_lost(story, way)}
    grateful = [way.to] if way.verb == RETURN or (way.to and story.city.willing(way.to)) else []
    owed_by = [*(id for id in owing if id != way.owner), *grateful]
    return sum(clout.shares(story, (id for id in held if id not in gone), owed_by).values())


def lost_to_the_rival(story: CampaignState, way: Spending) -> str:
    """Which of the rival's people it would disgrace or take from them, if any."""
    lost = (way.owner * (way.verb == PUBLISH), way.effects.ousts, way.effects.joins)
    theirs = scandals.in_good_standing(story) if any(lost) else {}
    return next((id for id in theirs if id in lost), "")


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    city = story.city
    for way in ways(story):
        quote = effects.quote(story, way.effects)._replace(hours=1, warning=_warning(story, way))
        spend = partial(_spend, story, way)
        if way.to:
            yield talk.errand(
                city, way.to, way.command, spend, None, quote._replace(hours=0), way.secret
            )
        else:
            yield Offer(way.command, spend, None, quote, ("", way.secret))


def _warning(story: CampaignState, way: Spending) -> Reason:
    name, job = story.city.name, story.desk.under_way(story.desk.yours)
    if job and job.target in (way.effects.ousts, way.effects.joins):
        return Reason("story.spends_the_mark", name=name(job.target))
    if others := _also_lost(story, way):
        return Reason("story.ends_two_holds", name=name(way.owner), other=name(others[0]))
    return Reason("story.ends_the_hold", name=name(way.owner))


def _spend(story: CampaignState, way: Spending) -> None:
    city, owner, secret = story.city, way.owner, story.city.book.secrets[way.secret]
    notable = story.script.notables.get(owner)
    theirs = [city.book.secrets[id].evidence for id in city.holds()[owner]]
    # The rest of what you have on them goes too, unless it proves something else as well.
    for evidence in {secret.evidence, *(id for id in theirs if len(city.book.proves[id]) == 1)}:
        city.world.change(town.goods_id(evidence), town.Goods, kept="spent")
    city.mark_person(owner, {PUBLISH: DISGRACED, HAND: EXPOSED, RETURN: FREED}[way.verb])
    city.mark(f"{way.verb}:{way.secret}")
    if way.verb == PUBLISH:
        words = f"{secret.text} {notable.fall.says}" if notable else secret.text
        story.tell(e.Published(owner, secret.title, words, way.effects))
    else:
        if way.verb == HAND:
            story.tell(Said(way.to, story.script.threads[way.secret].says))
        else:
            story.tell(Said(owner, notable.thanks if notable else str(Reason("story.thanks"))))
        story.tell(e.SecretSpent(way.verb, owner, way.to, secret.evidence, way.effects))
    _settle_scores(story, way)
    effects.apply(story, way.effects)
    if way.verb == PUBLISH:
        clock.pass_hours(city, 1)


def _settle_scores(story: CampaignState, way: Spending) -> None:
    """A secret that is given back is forgiven. One that is told cancels what its owner owed."""
    city = story.city
    dropped = ("struck", "cold") if way.verb == RETURN else (OWES,)
    marks = tuple(mark for mark in city.regard(way.owner).marks if mark not in dropped)
    city.world.change(way.owner, town.Regard, marks=marks)
    if way.verb == RETURN:
        city.world.change(way.owner, town.Regard, suspicion=0)
        city.world.put(way.owner, town.Pressure())
    if way.to:
        city.mark_person(way.to, OWES)
