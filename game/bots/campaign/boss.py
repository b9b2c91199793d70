"""Plays a whole campaign: the most pressing chore, over and over."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.bots.campaign import affairs, desk, secrets, town
from game.bots.campaign.office import Office, PlayStyle, Stuck
from game.bots.campaign.pace import PaceLog
from game.core.quotes import total
from game.play.career import Career
from game.rules.campaign.scenario import RECCE, SKIP, START, Beginning

CREW = 3
RECCES = 2
CALM = 4
"""The most added tension worth taking into the bank, while there is time to let it fade."""


class CampaignResult(NamedTuple):
    ending: str
    days: int
    burglaries: dict[str, int]
    """By how they ended."""
    jobs: int
    bank_tries: int
    pace: PaceLog
    plan: str
    """The title of the rival's."""
    killed: int = 0
    """By its jobs and its burglaries."""
    spent: tuple[str, ...] = ()
    """What became of each person whose secret it spent."""
    clout: int = 0
    scenes: tuple[tuple[str, bool], ...] = ()
    """Each that it played, and whether it won."""
    moves: int = 0
    """At the desk and in the city."""
    grip: int = 0

    @property
    def minutes(self) -> float:
        """What a person would take over it."""
        jobs = sum(self.burglaries.values()) * 6 + len(self.scenes) * 12 + self.bank_tries * 25
        return jobs + self.moves / 3


def play(beginning: Beginning, style: PlayStyle) -> CampaignResult:
    """Raises `Stuck`."""
    office = Office(Career(beginning), style)
    chores = {"waits": (_wait,), "journal": (_next_step,)}.get(style, CHORES)
    while not office.view.over:
        if not any(chore(office) for chore in chores):
            raise Stuck(f"no move on day {office.view.city.day}")
    view, record = office.view, office.view.record
    jobs = record.hits + record.rampages
    plan = view.story.plan.title if view.story.plan else ""
    return CampaignResult(
        view.ending,
        view.city.day,
        dict(office.burglaries),
        jobs,
        record.bank_tries,
        office.pace,
        plan,
        len(record.killed) + view.staff_killed,
        tuple(view.story.spent.values()),
        office.need("holds").have,
        tuple(office.scenes),
        office.moves_made,
        view.grip,
    )


def _next_step(office: Office) -> bool:
    if step := office.view.step:
        office.play(step.command)
    return step is not None


def _tutorial(office: Office) -> bool:
    lesson = office.view.lesson
    if lesson.stage == "sit_down":
        # Either way at the sit-down kills Frank Marr.
        if office.style == "bloodless":
            return office.attempt(*SKIP)
        return office.attempt("choose", desk.manner(office))
    return lesson.stage == "job" and _next_step(office)


def _show(office: Office) -> bool:
    """Only the journal knows which evidence proves more than it seems to."""
    step = office.view.step
    return step is not None and step.key == "show" and _next_step(office)


def _size_up_the_bank(office: Office) -> bool:
    """Each way that has yielded nothing yet, twice at most, while there is coin and time."""
    view, rules = office.view, office.rules
    nearly = office.need("holds").met and office.need("blows").met
    spare = view.city.standing.cash - view.desk.wages - rules.finale.stake * nearly
    if view.story.peril is not None or view.grip >= rules.grip.vendetta_from:
        return False
    return any(
        office.attempt(RECCE, id)
        for id, row in rules.outings.items()
        if row.price <= spare and set(row.advantages).isdisjoint(view.bank.advantages)
        if sum(id == scene for scene, _ in office.scenes) < RECCES
    )


def _bank(office: Office) -> bool:
    view, rules = office.view, office.rules
    bank = view.bank
    if not all(need.met for need in bank.needs if need.what != "crew"):
        return False
    if len(bank.crew) < CREW and any(office.attempt("bring", id) for id in bank.able):
        return True
    lasting = (rules.finale.tries - bank.tries_left) * rules.finale.tension_per_try
    hunted = any(job.target == view.desk.chair.boss for job in view.desk.theirs)
    pressed = hunted or view.grip >= rules.grip.pressed_from
    ready = len(bank.crew) >= CREW and total(bank.tension) - lasting <= CALM
    return (ready or pressed) and office.attempt(START, rules.finale.id)


def _order_a_job(office: Office) -> bool:
    """With blows enough and the rival at bay, another job would only bring heat."""
    view = office.view
    if office.style == "bloodless":
        return False
    enough = office.need("blows").met
    at_bay = view.grip + 7 * total(view.tightening) < office.rules.grip.pressed_from
    return not (enough and at_bay) and desk.order_a_job(office)


def _wait(office: Office) -> bool:
    return office.attempt("wait", "7 days")


CHORES: tuple[Callable[[Office], bool], ...] = (
    affairs.lie_low,
    affairs.answer,
    town.settle_with_the_law,
    _tutorial,
    desk.spend_respect,
    _show,
    _size_up_the_bank,
    _bank,
    desk.protect_the_boss,
    desk.post_defenders,
    desk.review_the_job,
    _order_a_job,
    secrets.spend,
    secrets.call_in,
    secrets.divide,
    affairs.unmask,
    affairs.spoil,
    affairs.prepare,
    desk.recruit,
    town.sell,
    town.lean,
    town.scout,
    town.burgle,
    _wait,
)
