"""SELF: Respect spent on the boss."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit.book import SPEND
from game.rules.outfit.desk import Desk


def offers(desk: Desk) -> Iterator[Offer[Quote]]:
    for id, perk in desk.rules.perks.items():
        owned = first_reason(id in desk.chair(desk.yours).perks and Reason("outfit.perk_owned"))
        yield spending(desk, id, perk.respect, partial(_take, desk, id), owned)


def rank_price(desk: Desk, rank: int) -> int:
    return desk.rules.ranks.base + desk.rules.ranks.per_rank * rank


def spending(
    desk: Desk, on: str, price: int, get: Callable[[], object], why_not: Reason | None
) -> Offer[Quote]:
    respect = desk.chair(desk.yours).respect

    def spend() -> None:
        get()
        desk.gain(desk.yours, respect=-price)

    short = price > respect and Reason("outfit.short_of_respect", price=price, respect=respect)
    blocked = first_reason(why_not, short)
    return Offer(Command(SPEND, on), spend, blocked, Quote(respect=-price), ("", on))


def _take(desk: Desk, perk: str) -> None:
    desk.world.change(desk.yours, c.Chair, perks=(*desk.chair(desk.yours).perks, perk))
    desk.tell(e.PerkTaken(perk))
