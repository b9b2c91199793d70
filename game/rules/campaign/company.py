"""Calling on your own people and your rivals, and hearing what they want."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import matters
from game.rules.campaign.script import SOUND_OUT
from game.rules.campaign.state import CampaignState
from game.rules.city import talk


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    city, desk = story.city, story.desk
    about_town = talk.people(city)
    for id in desk.ledger.people:
        if id not in about_town and id != desk.you and desk.adult(id):
            call = talk.errand(city, id, Command("talk to", id), lambda: None)
            yield call.changed(listed=not (call.blocked or talk.is_visiting(city, id)))
    if visit := city.visit:
        id, who = _request(story, visit.person)
        blocked = None if id else Reason("story.wants_nothing", name=city.name(visit.person))
        hear = partial(matters.bring_up, story, id, who)
        offer = talk.errand(city, visit.person, Command(SOUND_OUT, visit.person), hear, blocked)
        yield offer.changed(listed=bool(id))


def _request(story: CampaignState, person: str) -> tuple[str, dict[str, str]]:
    """The matter that they would bring up now, if any, and its subjects."""
    for id, matter in story.script.matters.items():
        theirs = matter.request and matter.by == person and id not in story.docket.raised
        if theirs and (who := matters.possible(story, id, {})) is not None:
            return id, who
    return "", {}
