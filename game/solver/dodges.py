"""The moves that get no nearer to a prize, but may get the thief past somebody."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.burglary import components as c
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.traits import Beast
from game.rules.burglary.verbs import VERBS

NEAR = 2
"""Doorways."""


def dodges(thief: Intruder, *, loud_work: bool) -> Iterator[Command]:
    """Only those that could matter, given who is near. The rules may still refuse one."""
    job, here = thief.job, thief.room
    hops = job.building.hops(here)
    awake = {id: hops.get(job.room_of(id), 99) for id in job.at_home("awake")}
    nearest = min(awake.values(), default=99)

    def each(verb: str) -> list[Command]:
        row = job.rules.verbs.get(verb)
        if row is None or (row.tool and not thief.source_of(row.tool)):
            return []
        ids = VERBS.listers[row.objects](thief, verb) if row.objects else [""]
        return [Command(verb, id) for id in ids]

    if awake or job.escalations:
        yield Command("wait")
    if here == job.target.street:
        return
    yield from (*each("stow"), *each("cut"), *each("feed"))
    if loud_work:
        yield from each("muffle")
        yield from each("drug") if thief.stance.draughts else ()
    if not awake:
        return
    lit = [lamp.id for lamp in job.target.lamps_in[here] if job.world.has(lamp.id, c.Lit)]
    if any(stop.room == here for id in awake for stop in job.stops(id)) or nearest <= 1:
        yield from (Command("douse", id) for id in lit[:1])
    switches = {lamp.switch for lamp in job.target.lamps.values()}
    yield from (command for command in each("flip") if command.object in switches)
    if nearest <= NEAR and not thief.stance.hidden:
        yield Command("hide")
    if nearest <= NEAR + 1:
        yield from _lures(thief, [id for id in awake if not job.world.get(id, c.Round).fooled])
        yield from each("wind")
    if nearest <= NEAR:
        yield from (*each("wedge"), *each("disguise"), *each("snuff"))
    if nearest <= 1:
        yield from (*each("stalk"), *each("cosh"))
        if any(far <= 1 and not job.world.has(id, Beast) for id, far in awake.items()):
            yield from each("smoke")


def _lures(thief: Intruder, gullible: list[str]) -> Iterator[Command]:
    job = thief.job
    rooms = {job.room_of(id) for id in gullible}
    for room in VERBS.listers[job.rules.verbs["distract"].objects](thief, "distract"):
        if rooms & job.building.within(room, job.rules.noise.draws_within):
            yield Command("distract", room)


def leaps(thief: Intruder) -> Iterator[Command]:
    """The powers that end in another room, which is their object."""
    for verb in ("flit", "phase"):
        if thief.uses_left(verb) and thief.room != thief.job.target.street:
            rooms = VERBS.listers[thief.job.rules.verbs[verb].objects](thief, verb)
            yield from (Command(verb, room) for room in rooms)
