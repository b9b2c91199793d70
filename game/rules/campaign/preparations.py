"""What can be arranged for the job under way. Each `sort` of preparation has a function here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import effects, outings, subjects, windfalls
from game.rules.campaign import events as e
from game.rules.campaign.script import ARRANGE, Effects, Preparation
from game.rules.campaign.state import CampaignState
from game.rules.city import clock, talk
from game.rules.city import components as town
from game.rules.city.book import Contract, Ware
from game.rules.city.events import HeardOf
from game.rules.outfit import crews, groundwork
from game.rules.outfit.components import Job

PAPERS_TIER = 2
"""The hardest that a house with a job's papers in it can be."""


class Arrangement(NamedTuple):
    """One way of making a preparation."""

    id: str
    effects: Effects
    begin: Callable[[], object]
    person: str = ""
    blocked: Reason | None = None
    wait: int | None = None
    """The hours until it can begin, if it has a time of day."""

    @property
    def command(self) -> Command:
        return Command(ARRANGE, f"{self.id} {self.person}".strip())


def _errand(story: CampaignState, job: Job, id: str, row: Preparation) -> Iterator[Arrangement]:
    done = row.bound({})
    yield Arrangement(id, done, partial(complete, story, id, done))


def _word(story: CampaignState, job: Job, id: str, row: Preparation) -> Iterator[Arrangement]:
    desk, city = story.desk, story.city
    held = [p for p in city.obliging() if p != job.target and desk.member(p).outfit != desk.yours]
    for person in held:
        inside = desk.member(person).outfit == desk.victim(job) != ""
        done = replace(row.bound({"held": person}), odds=row.odds + row.insider * inside)
        begin = partial(complete, story, id, done, person)
        yield Arrangement(id, done, begin, person, talk.unavailable(city, person))
    if not held:
        yield Arrangement(
            id, Effects(odds=row.odds), lambda: None, blocked=Reason("story.hold_nobody")
        )


def _burglary(story: CampaignState, job: Job, id: str, row: Preparation) -> Iterator[Arrangement]:
    city, owner = story.city, crews.mark_of(story.desk, job)

    def find_the_house() -> None:
        tier = min(PAPERS_TIER, city.book.people[owner].wealth)
        seed = f"{city.dice.seed} {id} {owner} {city.tally(f'papers {owner}')}"
        title = city.book.scouted_title(owner, row.house)
        contract = Contract(f"{owner}_{row.house}", title, f"{id} {owner}", tier, seed)
        parts = town.Dossier(), town.Shelves(), town.Scouted(contract)
        city.world.spawn(town.house_id(contract.id), *parts)
        story.tell(HeardOf(contract.id, "papers", owner))

    if story.scenario.build:
        yield Arrangement(id, row.bound({}), find_the_house)


def _scene(story: CampaignState, job: Job, id: str, row: Preparation) -> Iterator[Arrangement]:
    go, hours = partial(outings.go_in, story, row.scene), outings.hours_until(story, row.scene)
    yield Arrangement(id, row.bound({}), go, blocked=outings.shut(story, row.scene), wait=hours)


SORTS = {"errand": _errand, "word": _word, "burglary": _burglary, "scene": _scene}
"""A sort that is played out, as a burglary is, calls `complete` when it has come off."""


def ways(story: CampaignState) -> Iterator[Arrangement]:
    for id, row in story.script.preparations.items():
        if (job := story.job) and job.kind in row.jobs:
            yield from SORTS[row.sort](story, job, id, row)


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    for way in ways(story):
        row, job = story.script.preparations[way.id], story.job
        assert job
        blocked = first_reason(
            way.id in groundwork.of(story.desk, job).arranged and Reason("story.arranged"),
            (job.fires_in or 0) < row.days and Reason("story.too_late", days=row.days),
            way.blocked,
            effects.unaffordable(story, way.effects, row.price),
        )
        quote = effects.quote(story, way.effects, row.price)
        if way.wait is not None:
            outing = story.rules.outings[row.scene]
            warning = Reason("campaign.outing", text=outing.text, days=outing.again_after)
            quote = quote._replace(hours=way.wait + outing.hours, warning=warning)
        yield Offer(way.command, partial(_arrange, story, job, way), blocked, quote, ("", way.id))


def _arrange(story: CampaignState, job: Job, way: Arrangement) -> None:
    if way.wait is not None and not clock.wait(story.city, way.wait):
        return
    story.city.gain(cash=-story.script.preparations[way.id].price)
    groundwork.note_arranged(story.desk, job, way.id)
    way.begin()


def worded(story: CampaignState, text: str, person: str = "") -> str:
    assert story.job
    who = {"mark": story.job.target, "held": person or story.desk.you}
    return subjects.worded(story, text, who)


def complete(story: CampaignState, id: str, done: Effects, person: str = "") -> None:
    row = story.script.preparations[id]
    story.tell(e.Arranged(id, worded(story, row.says, person), done))
    effects.apply(story, done, worded(story, row.term, person))


def papers_wanted(story: CampaignState) -> dict[str, str]:
    """The houses that hold papers for the job under way, each with its preparation."""
    job, found = story.job, {}
    arranged = groundwork.of(story.desk, job).arranged if job else ()
    for contract in story.city.contracts():
        id, _, owner = contract.secret.partition(" ")
        if job and id in arranged and owner == crews.mark_of(story.desk, job):
            found[contract.id] = id
    return found


def robbed(story: CampaignState, house: str, wares: Iterable[Ware]) -> None:
    """Papers are read and burnt, so they never reach the stash."""
    contract = story.contract(house)
    papers = story.city.book.papers.get(contract.secret) if contract else None
    if papers and any(ware.id == papers.evidence for ware in wares):
        story.city.world.delete(town.goods_id(papers.evidence))
        if id := papers_wanted(story).get(house):
            complete(story, id, story.script.preparations[id].bound({}))


def won(story: CampaignState, scene: str) -> None:
    for id, row in story.script.preparations.items():
        if row.scene == scene and story.job:
            complete(story, id, row.bound({}))
            windfalls.overheard(story, scene)


def close_unwanted(story: CampaignState) -> None:
    """At dawn. Papers are of no use once their job is off, and can be sought again if it is on."""
    city, wanted = story.city, papers_wanted(story)
    for contract in city.contracts():
        if contract.secret in city.book.papers and contract.id not in wanted:
            city.world.delete(town.house_id(contract.id))
            if not story.job:
                groundwork.unarrange(story.desk, contract.secret.partition(" ")[0])
