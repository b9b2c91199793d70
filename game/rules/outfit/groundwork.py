"""What has been done for your job, or to it, while its fuse burns. It stays with the target."""

from __future__ import annotations

from msgspec.structs import replace

from game.rules.outfit import components as c
from game.rules.outfit.book import Cover
from game.rules.outfit.desk import Desk


def laid(desk: Desk) -> c.Groundwork:
    return desk.world.find(desk.yours, c.Groundwork) or c.Groundwork("")


def of(desk: Desk, job: c.Job) -> c.Groundwork:
    """Of a job of yours."""
    work = laid(desk)
    return work if work.target == job.target else c.Groundwork(job.target)


def add(desk: Desk, job: c.Job, term: str, odds: int, cover: Cover | str = "") -> None:
    work = of(desk, job)
    if odds:
        work = replace(work, odds=work.odds | {term: work.odds.get(term, 0) + odds})
    if cover:
        work = replace(work, covers=(*work.covers, cover))
    desk.world.put(desk.yours, work)


def note_arranged(desk: Desk, job: c.Job, preparation: str) -> None:
    work = of(desk, job)
    desk.world.put(desk.yours, replace(work, arranged=(*work.arranged, preparation)))


def unarrange(desk: Desk, preparation: str) -> None:
    work = laid(desk)
    rest = tuple(id for id in work.arranged if id != preparation)
    desk.world.put(desk.yours, replace(work, arranged=rest))


def clear(desk: Desk) -> None:
    desk.world.remove(desk.yours, c.Groundwork)
