"""A hit's exposure, and its discovery."""

from __future__ import annotations

from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit.desk import Desk


def _found_at(desk: Desk, outfit: str, mark: str) -> int:
    """Fixed for the mark, so pulling out and starting again does not roll it afresh."""
    least, most = desk.rules.exposure.found_between
    roll = desk.dice.roll(most - least, "found", outfit, mark, desk.chair(outfit).fired)
    return least + roll if outfit == desk.yours else most - roll


def expose(desk: Desk, outfit: str, job: c.Job, tenths: int) -> None:
    if job.kind != "hit":
        return
    was = desk.world.get(outfit, c.Exposure)
    now = min(desk.rules.exposure.found_between[1], was.marks.get(job.target, 0) + tenths)
    found = job.target not in was.discovered and now >= _found_at(desk, outfit, job.target)
    found = found and not job.assured
    discovered = (*was.discovered, job.target) if found else was.discovered
    desk.world.put(outfit, c.Exposure(was.marks | {job.target: now}, discovered))
    if found and outfit == desk.yours:
        desk.tell(e.Discovered(job.target))
    elif found:
        warn(desk, outfit, job)


def warn(desk: Desk, outfit: str, job: c.Job) -> None:
    """Of a rival's job that has come to light, if it is aimed at you."""
    if desk.victim(job) == desk.yours:
        desk.tell(e.FoundOut(outfit, job.target, job.fires_in or 0, job.kind))


def is_known(desk: Desk, outfit: str, job: c.Job) -> bool:
    return job.kind == "rampage" or job.target in desk.world.get(outfit, c.Exposure).discovered


def fade(desk: Desk, outfit: str) -> None:
    """Talk dies down about any mark whom the outfit has left alone."""
    was, job = desk.world.get(outfit, c.Exposure), desk.under_way(outfit)
    current, fades = job.target if job else "", desk.rules.exposure.fades
    left = {mark: n - fades * (mark != current) for mark, n in was.marks.items()}
    marks = {mark: tenths for mark, tenths in left.items() if tenths > 0}
    desk.world.put(outfit, c.Exposure(marks, tuple(m for m in was.discovered if m in marks)))
