"""Who will take a seat, and who is best in it."""

from __future__ import annotations

from itertools import permutations

from msgspec.structs import replace

from game.core.offers import first_reason
from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit.desk import Desk


def mark_of(desk: Desk, job: c.Job) -> str:
    """For a rampage, that is the boss whose town it is."""
    return job.target if job.kind == "hit" else desk.chair(desk.victim(job)).boss


def refusal(desk: Desk, outfit: str, job: c.Job, person: str) -> Reason | None:
    """Why someone will not sit."""
    name, boss, mark = desk.name(person), desk.chair(outfit).boss, mark_of(desk, job)
    health, them = desk.health(person).condition, desk.name(mark)
    unable = first_reason(
        health != "active" and Reason(f"outfit.{health}", name=name),
        not desk.adult(person) and Reason("outfit.under_age", name=name, age=desk.rules.adult),
        desk.member(person).outfit != outfit and Reason("outfit.not_yours", name=name),
        person == boss and Reason("outfit.boss_stays"),
        person == mark and Reason("outfit.is_the_mark", name=name),
    )
    if unable or job.assured:
        return unable
    return first_reason(
        mark in desk.ledger.friends[person]
        and Reason("outfit.friend_of_mark", name=name, mark=them),
        desk.opinion(person, mark) > desk.opinion(person, boss)
        and Reason("outfit.prefers_mark", name=name, mark=them),
    )


def filled(desk: Desk, outfit: str, job: c.Job) -> c.Job:
    """With the best who will sit in each empty seat."""
    rules, people = desk.rules.of(job.kind), desk.ledger.people
    empty = [seat for seat, person in enumerate(job.crew) if not person]
    free = [p for p in desk.members(outfit) if p not in job.crew]
    willing = [person for person in free if not refusal(desk, outfit, job, person)]

    def worth(seat: int, person: str) -> int:
        role = rules.seats[seat]
        return people[person].skill(role) * rules.per_skill[role] if person else -1

    # Only the few best at some seat can be in the best crew.
    best = {p for s in empty for p in sorted(willing, key=lambda p: -worth(s, p))[: len(empty)]}
    choices = [p for p in willing if p in best] + [""] * (len(empty) - len(best))
    chosen = max(permutations(choices, len(empty)), key=lambda crew: sum(map(worth, empty, crew)))
    seats = dict(enumerate(job.crew)) | dict(zip(empty, chosen, strict=True))
    return replace(job, crew=tuple(seats.values()))


def on_the_day(desk: Desk, outfit: str, job: c.Job) -> c.Job:
    """Without anyone who would no longer sit."""
    crew = (p if p and not refusal(desk, outfit, job, p) else "" for p in job.crew)
    return replace(job, crew=tuple(crew))
