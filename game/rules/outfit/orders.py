"""Drafting a job, seating its crew, starting it and pulling out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import FREE, NO_WARNING, Quote
from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit import crews, odds
from game.rules.outfit import events as e
from game.rules.outfit.book import JobKind
from game.rules.outfit.desk import Desk

BUSY = Reason("outfit.busy")
NEEDS_A_STREET = Reason("outfit.needs_a_street")
STALE = Reason("outfit.stale")
NO_JOB = Reason("outfit.no_job")


def unfit_target(desk: Desk, outfit: str, kind: JobKind, target: str) -> Reason | None:
    name = desk.name(target)
    if kind == "hit":
        return first_reason(
            not desk.alive(target) and Reason("outfit.dead", name=name),
            not desk.adult(target) and Reason("outfit.child_mark", name=name),
            target == desk.chair(outfit).boss and Reason("outfit.own_boss"),
        )
    owners = {desk.turf(town).owner for town in desk.ledger.borders[target]}
    return first_reason(
        desk.turf(target).owner == outfit and Reason("outfit.own_town", name=name),
        outfit not in owners and Reason("outfit.no_border", name=name),
    )


def drafted(desk: Desk, outfit: str, kind: JobKind, target: str) -> c.Job:
    assured = outfit == desk.yours and desk.links.assured_fuse(kind, target) is not None
    return c.Job(kind, target, ("",) * len(desk.rules.of(kind).seats), assured=assured)


def fuse(desk: Desk, job: c.Job) -> int:
    return (job.assured and desk.links.assured_fuse(job.kind, job.target)) or desk.rules.orders.fuse


def start(desk: Desk, outfit: str, job: c.Job) -> None:
    if job.assured:
        job = crews.filled(desk, outfit, job)
    price, days = odds.nerve(desk, outfit, job), fuse(desk, job)
    paid = desk.chair(outfit).order_paid
    desk.world.put(outfit, replace(job, fires_in=days, nerve=price))
    if outfit == desk.yours:
        desk.tell(e.Ordered(job.kind, job.target, days, price))
    desk.gain(outfit, nerve=-price, respect=0 if paid else desk.rules.orders.respect)
    desk.world.change(outfit, c.Chair, order_paid=True)


def offers(desk: Desk) -> Iterator[Offer[Quote]]:
    outfit, job = desk.yours, desk.job(desk.yours)
    busy = first_reason(desk.under_way(outfit) and BUSY)
    for person in desk.ledger.people:
        yield _draft(desk, "hit", person, busy)
        yield Offer(Command("rampage", person), lambda: None, NEEDS_A_STREET, FREE, ("", person))
    for town in desk.ledger.county.towns:
        yield _draft(desk, "rampage", town, busy)
    if job is None:
        for verb in ("fill", "start", "pull out"):
            yield Offer(Command(verb), lambda: None, NO_JOB, FREE)
        return
    yield from _seating(desk, job)
    yield _start(desk, job)
    yield Offer(Command("pull out"), partial(_pull_out, desk, job), quote=Quote(nerve=job.nerve))


def _draft(desk: Desk, kind: JobKind, target: str, busy: Reason | None) -> Offer[Quote]:
    def draft() -> None:
        desk.world.put(desk.yours, drafted(desk, desk.yours, kind, target))
        desk.tell(e.Drafted(kind, target))

    blocked = unfit_target(desk, desk.yours, kind, target) or busy
    return Offer(Command(kind, target), draft, blocked, FREE, about=("", target))


def warning(desk: Desk, job: c.Job, percent: int) -> Reason:
    """Why a job of yours might be better not ordered."""
    if not percent:
        return STALE
    loss = desk.links.would_lose(job.target) if job.kind == "hit" else NO_WARNING
    if percent >= desk.rules.orders.long_odds:
        return loss
    if loss:
        return Reason("outfit.long_odds_and_loss", percent=percent, loss=str(loss))
    return Reason("outfit.long_odds", percent=percent)


def _start(desk: Desk, job: c.Job) -> Offer[Quote]:
    outfit, chair = desk.yours, desk.chair(desk.yours)
    price, figure = odds.nerve(desk, outfit, job), odds.odds(desk, outfit, job)
    blocked = first_reason(
        job.fires_in is not None and Reason("outfit.under_way"),
        unfit_target(desk, outfit, job.kind, job.target),
        desk.short_of(price),
    )
    quote = Quote(
        nerve=-price,
        respect=0 if chair.order_paid else desk.rules.orders.respect,
        odds=figure.percent / 100,
        factors=figure.factors,
        warning=warning(desk, job, figure.percent),
    )
    return Offer(Command("start"), partial(start, desk, outfit, job), blocked, quote)


def _pull_out(desk: Desk, job: c.Job) -> None:
    desk.world.remove(desk.yours, c.Job)
    desk.gain(desk.yours, nerve=job.nerve)
    desk.tell(e.DraftDropped() if job.fires_in is None else e.PulledOut(job.nerve))


def _seating(desk: Desk, job: c.Job) -> Iterator[Offer[Quote]]:
    outfit, roles = desk.yours, desk.rules.of(job.kind).seats
    people = [*desk.members(outfit), *job.seated]
    refusals = {person: crews.refusal(desk, outfit, job, person) for person in people}
    odds_with = odds.by_crew(desk, outfit, job)

    def reseat(command: Command, crew: tuple[str, ...], blocked: Reason | None) -> Offer[Quote]:
        going = tuple("" if refusals.get(person) else person for person in crew)
        quote = Quote(odds=None if blocked else odds_with(going).percent / 100)
        about = ("", command.object.partition(" ")[0])
        return Offer(command, partial(_reseat, desk, job, crew), blocked, quote, about)

    kept = crews.on_the_day(desk, outfit, job)
    empty = [seat for seat, person in enumerate(kept.crew) if not person]
    full = crews.filled(desk, outfit, kept) if empty else kept
    why = Reason("outfit.nobody_will_sit") if empty else Reason("outfit.seats_full")
    yield reseat(Command("fill"), full.crew, why if full == kept else None)
    for person, refusal in refusals.items():
        skill = desk.ledger.people[person].skill
        without = tuple("" if other == person else other for other in job.crew)
        for seat in range(len(roles)):
            crew = (*without[:seat], person, *without[seat + 1 :])
            offer = reseat(Command("seat", f"{person} {seat + 1}"), crew, refusal)
            yield offer.changed(listed=False)
            if person not in job.crew and seat == max(empty or [0], key=lambda n: skill(roles[n])):
                blocked = refusal or first_reason(not empty and why)
                yield offer.changed(command=Command("seat", person), blocked=blocked)
        if person in job.crew:
            needed = job.assured and job.fires_in is not None and Reason("outfit.crew_settled")
            yield reseat(Command("unseat", person), without, first_reason(needed))


def _reseat(desk: Desk, job: c.Job, crew: tuple[str, ...]) -> None:
    desk.world.put(desk.yours, replace(job, crew=crew))
    for person in job.seated:
        if person not in crew:
            desk.tell(e.Unseated(person, "asked"))
    for was, person, role in zip(job.crew, crew, desk.rules.of(job.kind).seats, strict=True):
        if person and person != was:
            desk.tell(e.Seated(person, role))
