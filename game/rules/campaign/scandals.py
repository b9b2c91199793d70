"""A disgrace or a defection among the rival's people is a blow, until they close ranks."""

from __future__ import annotations

from collections.abc import Iterator

import esper

from game.core.offers import Offer
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign.components import SECRETS
from game.rules.campaign.state import CampaignState
from game.rules.city.book import DISGRACED
from game.rules.outfit import schemes
from game.rules.outfit.book import Rank


def in_good_standing(story: CampaignState) -> dict[str, Rank]:
    """The rival's people whose loss would hurt."""
    desk, city = story.desk, story.city
    theirs = desk.members(story.scenario.ledger.county.rival)
    return {id: desk.member(id).rank for id in theirs if DISGRACED not in city.regard(id).marks}


def closed_for(story: CampaignState) -> int:
    """The days until another would be a blow."""
    return max(0, story.scandals.quiet_until - story.city.day)


def would_count(story: CampaignState, person: str) -> bool:
    return not closed_for(story) and person not in story.record.struck


def scheme_offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    """The desk's, with a warning of a defection that would come too soon to count."""
    desk, rules = story.desk, story.desk.rules.schemes["befriend"]
    wasted = closed_for(story) > rules.days and story.record.blows < story.bank_terms.blows
    theirs = in_good_standing(story).keys() - story.record.struck if wasted else ()
    for offer in schemes.offers(desk):
        verb, person = offer.command.verb, offer.command.object
        if verb == "befriend" and person in theirs and schemes.would_join(desk, person):
            day = story.scandals.quiet_until
            warning = Reason("story.defects_for_nothing", name=desk.name(person), day=day)
            yield offer.changed(quote=offer.forecast()._replace(warning=warning))
        else:
            yield offer


def loosens(story: CampaignState, rank: Rank) -> int:
    return story.rules.grip.hit.get(rank, 0) * story.script.rules.spending.blow_share // 100


def count_losses(story: CampaignState, before: dict[str, Rank]) -> None:
    """After every move, so that it does not matter how they were lost. Death is a job's affair."""
    left, days = in_good_standing(story), story.script.rules.spending.quiet_days
    for person, rank in before.items():
        if person in left or story.ending or not story.desk.alive(person):
            continue
        record = story.record
        if would_count(story, person):
            how = "disgrace" if DISGRACED in story.city.regard(person).marks else "defection"
            story.note(blows=record.blows + 1, struck=(*record.struck, person))
            story.world.change(SECRETS, c.Scandals, quiet_until=story.city.day + days)
            story.loosen(loosens(story, rank))
        else:
            how = "again" if person in record.struck else "closed"
        story.tell(e.BlowCounted(how, story.record.blows, story.bank_terms.blows))


class Reopening(esper.Processor):
    def process(self, story: CampaignState) -> None:
        wanted = story.record.blows < story.bank_terms.blows
        if story.city.day == story.scandals.quiet_until and wanted and not story.ending:
            story.tell(e.RanksOpened())
