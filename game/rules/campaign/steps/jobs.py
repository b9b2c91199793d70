"""Steps at the desk: ordering a job, and meeting one."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.step import NextStep
from game.rules.city.book import LEAN
from game.rules.city.view import CityView
from game.rules.outfit import crews, defence, odds, orders
from game.rules.outfit.book import PROTECT, JobKind
from game.rules.outfit.view import DeskView

FAIR_ODDS = 50
"""Below these, the other kind of job is suggested if it is likelier."""


def defending(story: CampaignState, city: CityView) -> Iterator[NextStep]:
    for outfit, job in defence.threats(story.desk).items():
        for id in city.held:
            if city.people[id].patient and defence.speaks_for(story.desk, id) == outfit:
                yield NextStep("truce", Command(LEAN, id), id)
        if odds.odds(story.desk, outfit, job).percent > story.desk.rules.orders.floor:
            yield NextStep("protect", Command(PROTECT, job.target), job.target)


def _advisable(story: CampaignState, desk: DeskView) -> bool:
    """Whether the job on the desk is one to advise."""
    job, shown = story.desk.job(story.desk.yours), desk.job
    if not (job and shown) or shown.victim == story.desk.yours:
        return False
    return not orders.warning(story.desk, job, shown.odds.percent)


def staffing(story: CampaignState, desk: DeskView) -> Iterator[NextStep]:
    if desk.job:
        yield NextStep("fill", Command("fill"), desk.job.target)
        if _advisable(story, desk):
            yield NextStep("start", Command("start"), desk.job.target)


def striking(story: CampaignState, desk: DeskView) -> Iterator[NextStep]:
    """The likeliest job against the rival, in the manner chosen at the sit-down if that will do."""
    job, fuse = desk.job, story.desk.rules.orders.fuse
    if job and (job.discovered or job.odds.percent < story.desk.rules.orders.long_odds):
        yield NextStep("fill", Command("fill"), job.target)
        # A fresh fuse is worth it when it would earn its odds faster than what is left of this one.
        best = max(_aims(story, desk.chair.nerve + job.nerve * job.started).values(), default=0)
        if job.odds.percent * fuse < best * job.fires_in:
            yield NextStep("pull_out", Command("pull out"))
    yield from staffing(story, desk)
    settled = job and (job.started or _advisable(story, desk))
    if settled or not (aims := _aims(story, desk.chair.nerve)):
        return
    chosen, held = "rampage" if story.lesson.way == "loud" else "hit", story.city.holds()

    def promise(aim: tuple[JobKind, str]) -> tuple[bool, bool, int]:
        fair = aims[aim] >= FAIR_ODDS
        # Killing someone ends a hold on them.
        return fair and aim[1] not in held, fair and aim[0] == chosen, aims[aim]

    kind, target = max(aims, key=promise)
    yield NextStep(kind, Command(kind, target), target)


def _aims(story: CampaignState, nerve: int) -> dict[tuple[JobKind, str], int]:
    """The sound jobs against the rival that this much Nerve would start, with their best odds."""
    desk, rival, found = story.desk, story.scenario.ledger.county.rival, {}
    aims: list[tuple[JobKind, str]] = [("hit", id) for id in desk.members(rival)]
    aims += [("rampage", id) for id in desk.towns(rival)]
    for aim in aims:
        job = orders.drafted(desk, desk.yours, *aim)
        if odds.nerve(desk, desk.yours, job) > nerve or orders.unfit_target(desk, desk.yours, *aim):
            continue
        percent = odds.odds(desk, desk.yours, crews.filled(desk, desk.yours, job)).percent
        if not orders.warning(desk, job, percent):
            found[aim] = percent
    return found
