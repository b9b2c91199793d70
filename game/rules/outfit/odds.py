"""The desk's figures. What is shown and what is rolled both come from here."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.core.quotes import Factor, factors, total
from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit import crews, groundwork
from game.rules.outfit.book import JobRules, Role
from game.rules.outfit.desk import Desk


class Odds(NamedTuple):
    percent: int
    ceiling: int
    factors: tuple[Factor, ...]


def discovered(desk: Desk, outfit: str, job: c.Job) -> bool:
    return job.target in desk.world.get(outfit, c.Exposure).discovered


def ceiling(desk: Desk, outfit: str, job: c.Job) -> int:
    most = desk.rules.orders.ceiling // (2 if discovered(desk, outfit, job) else 1)
    return most + desk.rules.hit.protected * job.protected


def odds(desk: Desk, outfit: str, job: c.Job) -> Odds:
    return by_crew(desk, outfit, job)(crews.on_the_day(desk, outfit, job).crew)


def by_crew(desk: Desk, outfit: str, job: c.Job) -> Callable[[tuple[str, ...]], Odds]:
    """The job's odds with any crew who will all sit. The rest is worked out only once."""
    if job.assured:
        return lambda _: Odds(100, 100, factors((Reason("outfit.assured"), 100)))
    rules, orders, victim = desk.rules.of(job.kind), desk.rules.orders, desk.victim(job)
    most = ceiling(desk, outfit, job)
    work = groundwork.of(desk, job).odds if outfit == desk.yours else {}
    rest = factors(
        *_defence(desk, job),
        (Reason("outfit.heat"), -(desk.chair(outfit).heat // orders.heat_per_point)),
        (Reason("outfit.perk"), desk.perk(outfit, job.kind)),
        (Reason("outfit.watchful_boss"), -desk.perk(victim, "defence") * (victim != outfit)),
        *(desk.links.edges(victim, job.target) if outfit == desk.yours else ()),
        *((Reason("outfit.groundwork", what=what), amount) for what, amount in work.items()),
    )

    def with_crew(crew: tuple[str, ...]) -> Odds:
        if not any(crew):
            return Odds(0, most, ())
        seats = [_seat(desk, rules, *pair) for pair in zip(crew, rules.seats, strict=True)]
        terms = factors((Reason("outfit.plan"), rules.base), *seats) + rest
        return Odds(max(orders.floor, min(most, total(terms))), most, terms)

    return with_crew


def _seat(desk: Desk, rules: JobRules, person: str, role: Role) -> tuple[Reason, int]:
    if not person:
        return Reason("outfit.empty_seat", role=role), desk.rules.orders.empty_seat
    who = desk.ledger.people[person]
    worth = who.skill(role) * rules.per_skill[role]
    return Reason("outfit.seated", name=who.name, role=role), worth


def _defence(desk: Desk, job: c.Job) -> list[tuple[Reason, int]]:
    if job.kind == "hit":
        rules = desk.rules.hit
        return [
            (Reason("outfit.bodyguards"), -rules.guarded.get(desk.member(job.target).rank, 0)),
            (Reason("outfit.jumpy"), rules.frightened * bool(desk.health(job.target).frightened)),
            (Reason("outfit.mark_protected"), rules.protected * job.protected),
        ]
    each, people = desk.rules.rampage.per_defender, desk.ledger.people
    return [
        (Reason("outfit.defender", name=people[id].name), -each - people[id].skill("muscle"))
        for id in desk.defenders(job.target)
    ]


def nerve(desk: Desk, outfit: str, job: c.Job) -> int:
    own = job.kind == "hit" and desk.victim(job) == outfit
    price = desk.rules.hit.own_nerve if own else desk.rules.of(job.kind).nerve
    return price - desk.perk(outfit, "nerve")


def exposure(desk: Desk, outfit: str, job: c.Job) -> int:
    """In tenths."""
    return desk.world.get(outfit, c.Exposure).marks.get(job.target, 0)


def leaks(desk: Desk, outfit: str, job: c.Job) -> tuple[Factor, ...]:
    """Each day's exposure, in tenths."""
    rules, boss = desk.rules.exposure, desk.chair(outfit).boss
    loose = [desk.name(p) for p in job.seated if desk.opinion(p, boss) < rules.loyal_from]
    return factors(
        (Reason("outfit.talk"), rules.a_day),
        *((Reason("outfit.not_loyal", name=name), rules.loose_lips) for name in loose),
        (Reason("outfit.perk"), -desk.perk(outfit, "exposure")),
        *(desk.links.hush() if outfit == desk.yours else ()),
    )


def risk(desk: Desk, outfit: str, job: c.Job, days: int) -> float:
    """The chance that a hit still secret is discovered before it fires."""
    least, most = desk.rules.exposure.found_between
    now = exposure(desk, outfit, job)
    then = now + total(leaks(desk, outfit, job)) * (days - 1)
    start = max(now, least)
    return 0 if job.assured else max(0, min(1, (then - start) / max(1, most - start)))
