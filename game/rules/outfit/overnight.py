"""What each night does in the county, as processors that run at dawn in this order."""

from __future__ import annotations

import esper

from game.core.quotes import total
from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit import firing, odds, orders, rivals, schemes, secrecy
from game.rules.outfit.components import COUNTY
from game.rules.outfit.desk import Desk


class Fuses(esper.Processor):
    """First, and the player's first of all, so that last night's odds are the ones rolled."""

    def process(self, desk: Desk) -> None:
        for outfit in sorted(desk.ledger.county.outfits, key=lambda id: id != desk.yours):
            job = desk.job(outfit)
            if job and orders.unfit_target(desk, outfit, job.kind, job.target):
                firing.lapse(desk, outfit, job, job.kind)
            elif job and job.fires_in == 1:
                firing.fire(desk, outfit, job)
            elif job and job.fires_in:
                desk.world.change(outfit, c.Job, fires_in=job.fires_in - 1)


class Talk(esper.Processor):
    def process(self, desk: Desk) -> None:
        for outfit in desk.ledger.county.outfits:
            secrecy.fade(desk, outfit)
            if job := desk.under_way(outfit):
                secrecy.expose(desk, outfit, job, total(odds.leaks(desk, outfit, job)))


class Scheming(esper.Processor):
    def process(self, desk: Desk) -> None:
        scheme = desk.world.find(desk.yours, c.Scheme)
        if scheme and scheme.days <= 1:
            schemes.finish(desk, scheme)
        elif scheme:
            desk.world.change(desk.yours, c.Scheme, days=scheme.days - 1)


class Mending(esper.Processor):
    def process(self, desk: Desk) -> None:
        world, rules = desk.world, desk.rules.boss
        world.put(COUNTY, c.Calendar(desk.nights + 1))
        cools = desk.nights % rules.heat_fades_in == 0
        for outfit in desk.ledger.county.outfits:
            desk.gain(outfit, nerve=rules.nerve_a_day, heat=-cools)
        for person, was in world.each(c.Health):
            if was.days or was.frightened:
                days, frightened = was.days and was.days - 1, max(0, was.frightened - 1)
                condition = "active" if days == 0 else was.condition
                world.put(person, c.Health(condition, days or None, frightened))
                if days == 0 and desk.member(person).outfit == desk.yours:
                    desk.tell(e.Recovered(person))


class Rebuilding(esper.Processor):
    def process(self, desk: Desk) -> None:
        for id, town in desk.ledger.county.towns.items():
            turf = desk.turf(id)
            if turf.rebuilds_in > 1:
                desk.world.change(id, c.Turf, rebuilds_in=turf.rebuilds_in - 1)
            elif turf.rebuilds_in:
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
