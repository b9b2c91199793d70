"""What each night does in the county, as processors that run at dawn in this order."""

from __future__ import annotations

import esper

from game.core.quotes import total
from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit import firing, odds, orders, rivals, schemes, secrecy
from game.rules.outfit.components import COUNTY
from game.rules.outfit.desk import Desk


def _needs_notice(desk: Desk, outfit: str, job: c.Job) -> bool:
    close = job.fires_in is not None and job.fires_in <= desk.rules.rivals.notice + 1
    return close and job.target == desk.you and not secrecy.is_known(desk, outfit, job)


class Fuses(esper.Processor):
    """First, and the player's first of all, so that last night's odds are the ones rolled."""

    def process(self, desk: Desk) -> None:
        for outfit, job in desk.jobs():
            if orders.unfit_target(desk, outfit, job.kind, job.target):
                firing.lapse(desk, outfit, job, job.kind)
            elif _needs_notice(desk, outfit, job):
                secrecy.give_notice(desk, outfit, job)
            elif job.fires_in == 1:
                firing.fire(desk, outfit, job)
            elif job.fires_in:
                desk.world.change(outfit, c.Job, fires_in=job.fires_in - 1)


class Talk(esper.Processor):
    def process(self, desk: Desk) -> None:
        for outfit, exposure in desk.world.each(c.Exposure):
            for mark in exposure.discovered:
                secrecy.fade(desk, outfit, mark)
        for outfit, job in desk.jobs():
            if job.fires_in is not None:
                secrecy.expose(desk, outfit, job, total(odds.leaks(desk, outfit, job)))


class Scheming(esper.Processor):
    def process(self, desk: Desk) -> None:
        for outfit, scheme in desk.world.each(c.Scheme):
            if scheme.days > 1:
                desk.world.change(outfit, c.Scheme, days=scheme.days - 1)
            elif outfit == desk.yours:
                schemes.finish(desk, scheme)


class Mending(esper.Processor):
    def process(self, desk: Desk) -> None:
        world, rules = desk.world, desk.rules.boss
        world.put(COUNTY, c.Calendar(desk.nights + 1))
        cools = desk.nights % rules.heat_fades_in == 0
        for outfit, _ in world.each(c.Chair):
            desk.gain(outfit, nerve=rules.nerve_a_day, heat=-cools)
        for person, was, member in world.each_with(c.Health, c.Member):
            if was.days or was.frightened:
                days, frightened = was.days and was.days - 1, max(0, was.frightened - 1)
                condition = "active" if days == 0 else was.condition
                world.put(person, c.Health(condition, days or None, frightened))
                if days == 0 and member.outfit == desk.yours:
                    desk.tell(e.Recovered(person))


class Rebuilding(esper.Processor):
    def process(self, desk: Desk) -> None:
        for id, turf in desk.world.each(c.Turf):
            if turf.rebuilds_in > 1:
                desk.world.change(id, c.Turf, rebuilds_in=turf.rebuilds_in - 1)
            elif turf.rebuilds_in and (town := desk.ledger.county.towns.get(id)):
                levels = {b: min(n, turf.levels.get(b, n) + 1) for b, n in town.buildings.items()}
                again = desk.rules.towns.rebuilds_in * (levels != town.buildings)
                desk.world.change(id, c.Turf, levels=levels, rebuilds_in=again)


class Rivals(esper.Processor):
    def process(self, desk: Desk) -> None:
        if desk.nights >= desk.rules.rivals.asleep_until:
            for outfit in desk.ledger.county.outfits:
                if outfit != desk.yours and not desk.job(outfit):
                    rivals.consider(desk, outfit)


def in_order() -> list[esper.Processor]:
    return [Fuses(), Talk(), Scheming(), Mending(), Rebuilding(), Rivals()]
