"""Who will take a seat, and who is best in it."""

from __future__ import annotations

from functools import lru_cache
from itertools import permutations
from operator import getitem

from msgspec.structs import replace

from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit.desk import Desk


def mark_of(desk: Desk, job: c.Job) -> str:
    """For a rampage, that is the boss whose town it is."""
    return job.target if job.kind == "hit" else desk.chair(desk.victim(job)).boss


def refusal(desk: Desk, outfit: str, job: c.Job, person: str) -> Reason | None:
    """Why someone will not sit."""
    name, boss, mark = desk.name(person), desk.chair(outfit).boss, mark_of(desk, job)
    if (health := desk.health(person).condition) != "active":
        return Reason(f"outfit.{health}", name=name)
    if not desk.adult(person):
        return Reason("outfit.under_age", name=name, age=desk.rules.adult)
    if desk.member(person).outfit != outfit:
        return Reason("outfit.not_yours", name=name)
    if person == boss:
        return Reason("outfit.boss_stays")
    if person == mark:
        return Reason("outfit.is_the_mark", name=name)
    if job.assured:
        return None
    if mark in desk.ledger.friends[person]:
        return Reason("outfit.friend_of_mark", name=name, mark=desk.name(mark))
    if desk.opinion(person, mark) > desk.opinion(person, boss):
        return Reason("outfit.prefers_mark", name=name, mark=desk.name(mark))
    return None


def filled(desk: Desk, outfit: str, job: c.Job) -> c.Job:
    """With the best who will sit in each empty seat."""
    rules, people = desk.rules.of(job.kind), desk.ledger.people
    empty = [seat for seat, person in enumerate(job.crew) if not person]
    free = [p for p in desk.members(outfit) if p not in job.crew]
    willing = tuple(person for person in free if not refusal(desk, outfit, job, person))
    worths = tuple(
        tuple([people[person].skill(role) * rules.per_skill[role] for person in willing])
        for role in (rules.seats[seat] for seat in empty)
    )
    seats = dict(enumerate(job.crew)) | dict(zip(empty, _best(willing, worths), strict=True))
    return replace(job, crew=tuple(seats.values()))


@lru_cache(maxsize=256)
def _best(willing: tuple[str, ...], worths: tuple[tuple[int, ...], ...]) -> tuple[str, ...]:
    """Someone for each seat, or "". `worths` has a row for each seat, in the order of `willing`."""
    seats = [dict(zip(willing, row, strict=True)) | {"": -1} for row in worths]
    # Only the few best at some seat can be in the best crew.
    best = {p for seat in seats for p in sorted(willing, key=lambda p: -seat[p])[: len(seats)]}
    choices = [p for p in willing if p in best] + [""] * (len(seats) - len(best))
    return max(permutations(choices, len(seats)), key=lambda crew: sum(map(getitem, seats, crew)))


def on_the_day(desk: Desk, outfit: str, job: c.Job) -> c.Job:
    """Without anyone who would no longer sit."""
    crew = (p if p and not refusal(desk, outfit, job, p) else "" for p in job.crew)
    return replace(job, crew=tuple(crew))
