"""BE FRIEND and INSULT: days spent to move an opinion."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit import secrecy
from game.rules.outfit.book import SchemeKind
from game.rules.outfit.desk import Desk


def offers(desk: Desk) -> Iterator[Offer[Quote]]:
    busy = desk.world.find(desk.yours, c.Scheme)
    occupied = busy and Reason("outfit.scheming", name=desk.name(busy.target))
    you = desk.you
    prices = [
        (kind, Quote(nerve=-rules.nerve), desk.short_of(rules.nerve))
        for kind, rules in desk.rules.schemes.items()
    ]
    for person, who in desk.ledger.people.items():
        unfit = first_reason(
            person == you and Reason("outfit.is_you"),
            not desk.alive(person) and Reason("outfit.dead", name=who.name),
            not desk.adult(person) and Reason("outfit.child_scheme", name=who.name),
            occupied,
        )
        jailed = Reason("outfit.jailed", name=who.name) if desk.in_prison(person) else None
        for kind, quote, short in prices:
            begin = partial(_begin, desk, kind, person)
            blocked = (jailed if kind == "befriend" else None) or unfit or short
            yield Offer(Command(kind, person), begin, blocked, quote, ("", person))


def _begin(desk: Desk, kind: SchemeKind, person: str) -> None:
    rules = desk.rules.schemes[kind]
    desk.gain(desk.yours, nerve=-rules.nerve)
    desk.world.put(desk.yours, c.Scheme(kind, person, rules.days))
    desk.tell(e.SchemeBegun(kind, person, rules.days))


def finish(desk: Desk, scheme: c.Scheme) -> None:
    desk.world.remove(desk.yours, c.Scheme)
    person, rules = scheme.target, desk.rules.schemes[scheme.kind]
    if not desk.alive(person):
        desk.tell(e.CameToNothing(person, "scheme"))
        return
    more, theirs = desk.perk(desk.yours, "schemes"), desk.member(person).outfit
    desk.sway(person, desk.you, rules.opinion + (more if rules.opinion > 0 else -more))
    opinion = desk.opinion(person, desk.you)
    desk.tell(e.SchemeDone(scheme.kind, person, opinion))
    if rules.laughter:
        for member in desk.underlings():
            if member != person:
                desk.sway(member, person, rules.laughter - more)
    if theirs not in ("", desk.yours) and (job := desk.under_way(theirs)):
        secrecy.expose(desk, theirs, job, desk.rules.exposure.slip)
    if _joins(desk, person, opinion, rules.joins_from):
        enlist(desk, person)


def would_join(desk: Desk, person: str) -> bool:
    """At the end of one more BE FRIEND, if nothing else changes."""
    rules = desk.rules.schemes["befriend"]
    gain = rules.opinion + desk.perk(desk.yours, "schemes")
    return _joins(desk, person, desk.opinion(person, desk.you) + gain, rules.joins_from)


def _joins(desk: Desk, person: str, opinion: int, least: int) -> bool:
    if not least or opinion < least or unwilling(desk, person):
        return False
    theirs = desk.member(person).outfit
    return opinion > (desk.opinion(person, desk.chair(theirs).boss) if theirs else 0)


def unwilling(desk: Desk, person: str) -> Reason | None:
    """Why someone cannot be brought into your outfit."""
    name, member = desk.name(person), desk.member(person)
    return first_reason(
        member.outfit == desk.yours and Reason("outfit.yours_already", name=name),
        member.rank == "boss" and Reason("outfit.is_a_boss", name=name),
        not desk.adult(person) and Reason("outfit.child", name=name),
        desk.in_prison(person) and Reason("outfit.jailed", name=name),
    )


def enlist(desk: Desk, person: str) -> None:
    rank = desk.member(person).rank
    kept = rank if rank in ("made_man", "hitman") else "associate"
    desk.world.put(person, c.Member(desk.yours, kept, next(iter(desk.towns(desk.yours)), "")))
    desk.tell(e.Joined(person))


def go_unpaid(desk: Desk) -> None:
    for person in desk.underlings():
        desk.sway(person, desk.you, desk.rules.opinion.unpaid)


def walk_out(desk: Desk) -> None:
    """The unhappiest, if they have had enough. One a week leaves time to mend things."""
    able = filter(desk.active, desk.underlings())
    person = min(able, key=lambda p: desk.opinion(p, desk.you), default="")
    if person and desk.opinion(person, desk.you) < desk.rules.opinion.quits_below:
        desk.world.change(person, c.Member, outfit="", rank="")
        desk.tell(e.Quit(person))
