"""The house's own machinery: flip a switch, and cut the telephone."""

from __future__ import annotations

from functools import partial

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.switches import flip
from game.rules.burglary.verbs.registry import lists, plays
from game.scene.actor import Attempt
from game.scene.state import Unlisted, refuse
from game.scene.things import HotSpot

WORKS = {"flip": "switch", "cut": "telephone"}


@lists
def workings_here(thief: Intruder, verb: str) -> list[str]:
    return [t.id for t in thief.things_here() if isinstance(t, HotSpot) and t.works == WORKS[verb]]


def _require_working(thief: Intruder, verb: str, id: str) -> None:
    job, spot = thief.job, thief.job.target.spots.get(id)
    if spot is None or spot.works != WORKS[verb]:
        raise thief.wrong_object(verb, id)
    thief.require_here(id)
    if job.is_shut(id):
        raise refuse("burglary.open_it_first", thing=job.label(id))


@plays("flip")
def flip_switch(thief: Intruder, verb: str, id: str) -> Attempt:
    _require_working(thief, verb, id)
    warnings = () if thief.job.world.has(id, c.Thrown) else (Reason("burglary.put_back"),)
    return Attempt(id, partial(flip, thief.job, id), warnings=warnings)


@plays("cut")
def cut(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    _require_working(thief, verb, id)
    if job.world.has(id, c.Thrown):
        raise Unlisted(Reason("burglary.cut_already"))

    def snip() -> None:
        job.world.put(id, c.Thrown())
        job.tell(e.Handled(verb, id))

    delay = Reason("burglary.delays", turns=job.rules.workings.telephone_delay)
    return Attempt(id, snip, warnings=(delay, Reason("burglary.trace")))
