"""Secrets that come with no burglary of their own: the main people keep each other's."""

from __future__ import annotations

from collections.abc import Container, Iterable

from game.core.reasons import Reason
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign import scandals
from game.rules.campaign.components import PLOT
from game.rules.campaign.script import Effects
from game.rules.campaign.state import CampaignState
from game.rules.city import components as town
from game.rules.city import houses
from game.rules.city.book import Ware


def _up_to(story: CampaignState, most: int) -> list[str]:
    """The main people with no more clout than that."""
    return [id for id, clout in story.city.book.rules.clout.items() if clout <= most]


def _find(story: CampaignState, how: str, source: str, among: Container[str]) -> None:
    """On one of these who is neither held nor being scouted, if there is any."""
    city, book = story.city, story.city.book
    known = {*city.holds(), *(city.houses[one.id].address.owner for one in city.contracts())}
    free = [
        id
        for id in houses.unfound(city)
        if (owner := book.secrets[id].owner) in among and owner not in known
        if not book.secrets[id].needs
    ]
    if free:
        id = houses.draw(city, free, "windfall", how, source, str(len(known)))
        ware = houses.evidence_of(city, id)
        city.world.spawn(town.goods_id(ware.id), town.Goods(ware, source))
        story.tell(e.SecretFound(how, book.secrets[id].owner, ware.id))


def folded_inside(story: CampaignState, house: str, wares: Iterable[Ware]) -> None:
    """A main person's scouted secret, or a lesser rival's, comes with some on their peers."""
    contract, book = story.contract(house), story.city.book
    secret = book.secrets.get(contract.secret) if contract else None
    if secret and any(ware.id == secret.evidence for ware in wares):
        theirs = [id for id in scandals.in_good_standing(story) if not book.clout(id)]
        if secret.owner in theirs:
            _find(story, "colleague", house, set(theirs) - set(story.record.struck))
        else:
            clout = book.clout(secret.owner)
            for _ in range(min(clout, story.rules.links.most_folded)):
                _find(story, "folded", house, _up_to(story, clout))


def overheard(story: CampaignState, scene: str) -> None:
    """The informer's name if that is still a question, or else a secret."""
    leaks = story.leaks
    if leaks.open and not any(x.leaked and x.knew == (leaks.informer,) for x in leaks.clues):
        clue = c.Clue(story.city.day, str(Reason("campaign.overheard")), (leaks.informer,), True)
        story.world.change(PLOT, c.Leaks, clues=(*leaks.clues, clue))
        story.tell(e.LeakTraced("named", clue.errand, clue.knew, Effects()))
    else:
        _find(story, "overheard", scene, _up_to(story, story.rules.links.overheard_clout))
