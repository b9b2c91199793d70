"""What towns pay, who defends them, and how they change hands."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.dice import Stream
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit.book import DEFENDERS
from game.rules.outfit.desk import Desk


def pays(desk: Desk, town: str) -> int:
    turf = desk.turf(town)
    share = 100 + desk.perk(turf.owner, "takings")
    return sum(turf.levels.values()) * desk.rules.towns.pays * share // 100


def takings(desk: Desk, outfit: str) -> int:
    return sum(pays(desk, town) for town in desk.towns(outfit))


def wages(desk: Desk, outfit: str) -> int:
    """The hurt are paid; those in prison are not."""
    free = [id for id in desk.members(outfit) if desk.health(id).condition != "jailed"]
    return sum(desk.rules.towns.wages.get(desk.member(id).rank, 0) for id in free)


def wreck(desk: Desk, town: str, count: int, fate: Stream) -> None:
    levels = dict(desk.turf(town).levels)
    for building in fate.shuffled(name for name, level in levels.items() if level)[:count]:
        levels[building] -= 1
        desk.tell(e.Wrecked(town, building, levels[building]))
    desk.world.change(town, c.Turf, levels=levels, rebuilds_in=desk.rules.towns.rebuilds_in)


def hand_over(desk: Desk, town: str, outfit: str) -> None:
    loser = desk.turf(town).owner
    desk.world.change(town, c.Turf, owner=outfit)
    refuge = next(iter(desk.towns(loser)), "")
    for person in desk.members(loser):
        if desk.member(person).town == town:
            desk.world.change(person, c.Member, town=refuge)
    desk.tell(e.ChangedHands(town, outfit, loser))


def offers(desk: Desk) -> Iterator[Offer[Quote]]:
    own, price = desk.towns(desk.yours), desk.rules.towns.post_nerve
    short = desk.short_of(price)
    for person in desk.members(desk.yours):
        name, member = desk.name(person), desk.member(person)
        away = not desk.active(person) and Reason("outfit.cannot_move", name=name)
        for town in own:
            never = first_reason(
                member.rank not in DEFENDERS and Reason("outfit.no_defender", name=name),
                town == member.town
                and Reason("outfit.posted_already", name=name, town=desk.name(town)),
            )
            command = Command("post", f"{person} to {town}")
            post, blocked = partial(_post, desk, person, town), first_reason(never, away, short)
            yield Offer(command, post, blocked, Quote(nerve=-price), ("", town), not never)


def _post(desk: Desk, person: str, town: str) -> None:
    desk.world.change(person, c.Member, town=town)
    desk.gain(desk.yours, nerve=-desk.rules.towns.post_nerve)
    desk.tell(e.Posted(person, town))
