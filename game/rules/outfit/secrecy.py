"""A hit's exposure, and its discovery."""

from __future__ import annotations

from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit import odds
from game.rules.outfit.desk import Desk


def _found_at(desk: Desk, outfit: str, mark: str) -> int:
    """Fixed for the mark, so pulling out and starting again does not roll it afresh."""
    least, most = desk.rules.exposure.found_between
    wiped = desk.world.get(outfit, c.Exposure).forgotten.get(mark, 0)
    roll = desk.dice.roll(most - least, "found", outfit, mark, wiped)
    return least + roll if outfit == desk.yours else most - roll


def expose(desk: Desk, outfit: str, job: c.Job, tenths: int) -> None:
    if job.kind != "hit":
        return
    was = desk.world.get(outfit, c.Exposure)
    now = min(desk.rules.exposure.found_between[1], was.marks.get(job.target, 0) + tenths)
    now = max(0, now)
    found = job.target not in was.discovered and now >= _found_at(desk, outfit, job.target)
    found = found and not job.assured
    discovered = (*was.discovered, job.target) if found else was.discovered
    desk.world.put(outfit, c.Exposure(was.marks | {job.target: now}, discovered, was.forgotten))
    if found and outfit == desk.yours:
        desk.tell(e.Discovered(job.target, odds.ceiling(desk, outfit, job)))
    elif found:
        warn(desk, outfit, job)


def give_notice(desk: Desk, outfit: str, job: c.Job) -> None:
    """A hit on you that is still secret comes to light, with the whole notice left to run."""
    was = desk.world.get(outfit, c.Exposure)
    marks = {job.target: 0} | was.marks
    desk.world.change(outfit, c.Exposure, marks=marks, discovered=(*was.discovered, job.target))
    desk.world.change(outfit, c.Job, fires_in=desk.rules.rivals.notice)
    warn(desk, outfit, desk.world.get(outfit, c.Job))


def warn(desk: Desk, outfit: str, job: c.Job) -> None:
    """Of a rival's job that has come to light, if it is aimed at you."""
    if desk.victim(job) == desk.yours:
        ceiling = odds.ceiling(desk, outfit, job)
        desk.tell(e.FoundOut(outfit, job.target, job.fires_in or 0, job.kind, ceiling))


def is_known(desk: Desk, outfit: str, job: c.Job) -> bool:
    return job.kind == "rampage" or odds.discovered(desk, outfit, job)


def known_jobs(desk: Desk) -> list[tuple[str, c.Job]]:
    """The rivals' jobs that have come to light."""
    return [(id, job) for id, job in desk.jobs() if id != desk.yours and is_known(desk, id, job)]


def forget(desk: Desk, outfit: str, mark: str) -> None:
    was = desk.world.get(outfit, c.Exposure)
    marks = {id: tenths for id, tenths in was.marks.items() if id != mark}
    discovered = tuple(id for id in was.discovered if id != mark)
    forgotten = was.forgotten | {mark: was.forgotten.get(mark, 0) + 1}
    desk.world.put(outfit, c.Exposure(marks, discovered, forgotten))


def fade(desk: Desk, outfit: str, mark: str) -> None:
    """A discovered mark's exposure falls each day that no job is aimed at them."""
    job, marks = desk.under_way(outfit), desk.world.get(outfit, c.Exposure).marks
    if not (job and job.target == mark):
        left = marks[mark] - desk.rules.exposure.fades
        desk.world.change(outfit, c.Exposure, marks=marks | {mark: left})
        if left <= 0:
            forget(desk, outfit, mark)
