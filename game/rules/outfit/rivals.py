"""How a rival boss chooses a job. They order and staff it by the player's own rules."""

from __future__ import annotations

from game.rules.outfit import components as c
from game.rules.outfit import crews, firing, odds, orders, secrecy
from game.rules.outfit.book import JobKind
from game.rules.outfit.desk import Desk

WEIGHED = 3
"""How many jobs a rival looks at, before taking the likeliest."""


def turn_on_you(desk: Desk, outfit: str) -> None:
    """A vendetta, for which they drop any other job."""
    job = desk.under_way(outfit)
    if job and job.target == desk.you:
        return
    if job:
        firing.lapse(desk, outfit, job, job.kind)
    desk.world.change(outfit, c.Chair, vendetta=desk.yours)


def consider(desk: Desk, outfit: str) -> None:
    rules, chair = desk.rules.rivals, desk.chair(outfit)
    whim = desk.dice.stream("rival", outfit, desk.nights)
    able = desk.alive(chair.boss) and desk.towns(outfit)
    if not able or not (chair.vendetta or whim.below(100) < rules.stirs):
        return
    others = [id for id in desk.ledger.county.outfits if id not in (outfit, desk.yours)]
    after_you = whim.below(100) < rules.prefers_you or not others
    victim = chair.vendetta or (desk.yours if after_you else whim.pick(others))
    boss = desk.chair(victim).boss
    aims: list[tuple[JobKind, str]] = [("hit", boss)]
    if not chair.vendetta:
        marks = [id for id in desk.members(victim) if id != boss and desk.active(id)]
        aims = [("hit", mark) for mark in marks]
        aims += [("rampage", town) for town in desk.towns(victim)]
    fit = [aim for aim in aims if not orders.unfit_target(desk, outfit, *aim)]
    drafts = [orders.drafted(desk, outfit, *aim) for aim in whim.shuffled(fit)[:WEIGHED]]
    staffed = [job for job in (crews.filled(desk, outfit, job) for job in drafts) if job.seated]
    job = max(staffed, key=lambda job: odds.odds(desk, outfit, job).percent, default=None)
    if job and odds.nerve(desk, outfit, job) > chair.nerve:
        return
    desk.world.change(outfit, c.Chair, vendetta="")
    if job:
        orders.start(desk, outfit, job)
        if secrecy.is_known(desk, outfit, job):
            secrecy.warn(desk, outfit, desk.world.get(outfit, c.Job))
