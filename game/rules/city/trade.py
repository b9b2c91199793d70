"""The herbalist, the fence and the Guild's trainer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import NO_WARNING, Quote
from game.core.reasons import Reason
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city import kit, talk, voices
from game.rules.city.book import DRAUGHT, LOOT, Trade, reached
from game.rules.city.city import City
from game.rules.city.components import BOSS, goods_id


def offers(city: City) -> Iterator[Offer[Quote]]:
    craft, rules = city.craft, city.rules.trade
    count = craft.draughts
    full = count >= rules.draughts_most and Reason("city.draughts_full", count=count)
    stock_up = partial(city.world.change, BOSS, c.Craft, draughts=count + 1)
    yield _buy(city, "herbs", DRAUGHT, rules.draught_price, stock_up, full)
    yield from _selling(city)
    for id, tool in city.rules.tools.items():
        owned = id in craft.tools and Reason("city.owned")
        yield _buy(city, "fence", id, tool.price, partial(_take_tool, city, id), owned)
    for goods in city.goods("fence"):
        id, price = goods.ware.id, goods.ware.value * rules.fence_charges // 100
        if goods.ware.evidence or id in city.rules.keepsakes:
            take_back = partial(city.world.change, goods_id(id), c.Goods, kept="stash")
            yield _buy(city, "fence", id, price, take_back)
    for skill in city.sheet.bonuses:
        yield _train(city, skill)


def _buy(
    city: City, trade: Trade, id: str, price: int, get: Callable[[], object], why_not: object = None
) -> Offer[Quote]:
    seller = city.book.trader(trade)

    def buy() -> None:
        city.gain(cash=-price)
        city.tell(e.Bought(id, price))
        get()
        voices.say(city, seller, "bought")

    blocked = first_reason(why_not, city.short_of(price))
    return talk.errand(city, seller, Command("buy", id), buy, blocked, Quote(cash=-price), id)


def _take_tool(city: City, id: str) -> None:
    city.world.change(BOSS, c.Craft, tools=(*city.craft.tools, id))
    if len(city.craft.packed) < kit.slots(city):
        kit.pack(city, id)


def _selling(city: City) -> Iterator[Offer[Quote]]:
    stash = city.goods()
    plain = [g for g in stash if not g.ware.evidence and g.ware.id not in city.rules.keepsakes]
    yield _sell(city, LOOT, plain)
    for goods in stash:
        yield _sell(city, goods.ware.id, [goods]).changed(listed=goods not in plain)


def _sell(city: City, what: str, lot: Sequence[c.Goods]) -> Offer[Quote]:
    rules, fence = city.rules.trade, city.book.trader("fence")
    rate = min(rules.fence_most, rules.fence_pays + city.standing.guild // 2)
    prices = {goods.ware.id: goods.ware.value * rate // 100 for goods in lot}

    def sell() -> None:
        for id, price in prices.items():
            city.world.change(goods_id(id), c.Goods, kept="fence")
            kit.unpack(city, id)
            city.gain(cash=price)
            city.tell(e.Sold(id, price))
        voices.say(city, fence, "sold")

    evidence = any(goods.ware.evidence for goods in lot)
    warning = Reason("city.sells_a_hold") if evidence else NO_WARNING
    quote = Quote(cash=sum(prices.values()), warning=warning)
    blocked = None if lot else Reason("city.no_loot")
    return talk.errand(city, fence, Command("sell", what), sell, blocked, quote, what)


def raise_rank(city: City, skill: str) -> None:
    ranks = city.craft.ranks | {skill: city.craft.ranks.get(skill, 0) + 1}
    city.world.change(BOSS, c.Craft, ranks=ranks)
    city.tell(e.Trained(skill, ranks[skill]))


def _train(city: City, skill: str) -> Offer[Quote]:
    rules, trainer = city.rules.trade, city.book.trader("training")
    rank = city.craft.ranks.get(skill, 0) + 1
    price = rank * rules.rank_price
    needed = min((least for least, top in rules.ranks_from if top >= rank), default=None)

    def train() -> None:
        city.gain(cash=-price)
        raise_rank(city, skill)
        voices.say(city, trainer, "trained")

    blocked = first_reason(
        needed is None and Reason("city.top_rank"),
        rank > reached(rules.ranks_from, city.standing.guild)
        and Reason("city.rank_needs_standing", rank=rank, needed=needed or 0),
        city.short_of(price),
    )
    quote = Quote(rules.rank_hours, -price)
    return talk.errand(city, trainer, Command("train", skill), train, blocked, quote, skill)
