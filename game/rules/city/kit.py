"""What goes along on the next burglary: tools, keepsakes, gadgets and prepared spells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import FREE, Quote
from game.core.reasons import Reason
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city import talk
from game.rules.city.book import reached
from game.rules.city.city import City
from game.rules.city.components import BOSS


def slots(city: City) -> int:
    return reached(city.rules.trade.kit_slots, city.standing.guild)


def gear(city: City) -> dict[str, str]:
    """All that could be packed, with the skill that each helps."""
    tools, keepsakes = city.rules.tools, city.rules.keepsakes
    stash = [goods.ware.id for goods in city.goods()]
    owned = {id: tools[id].skill for id in city.craft.tools if id in tools}
    return owned | {id: keepsakes[id] for id in stash if id in keepsakes}


def ranks(city: City) -> dict[str, int]:
    """With what is packed."""
    helped = Counter(skill for id, skill in gear(city).items() if id in city.craft.packed)
    return dict(Counter(city.craft.ranks) + helped)


def prepared(city: City) -> tuple[str, ...]:
    return (*city.sheet.prepared, *city.craft.prepared)


def pack(city: City, id: str) -> None:
    city.world.change(BOSS, c.Craft, packed=(*city.craft.packed, id))
    city.tell(e.Packed(id, "in"))


def unpack(city: City, id: str) -> None:
    if id in (packed := city.craft.packed):
        city.world.change(BOSS, c.Craft, packed=tuple(other for other in packed if other != id))
        city.tell(e.Packed(id, "out"))


def offers(city: City) -> Iterator[Offer[Quote]]:
    packed, rules = city.craft.packed, city.rules.trade
    full = first_reason(len(packed) >= slots(city) and Reason("city.kit_full", slots=slots(city)))
    for id in gear(city):
        if id in packed:
            yield Offer(Command("unpack", id), partial(unpack, city, id), None, FREE, ("", id))
        else:
            yield Offer(Command("pack", id), partial(pack, city, id), full, FREE, about=("", id))
    yield from _gadget_offers(city)
    for spell in rules.spells:
        blocked = first_reason(
            not ranks(city).get("arcane") and Reason("city.no_arcane"),
            spell in prepared(city) and Reason("city.prepared"),
            city.short_of(rules.spell_price),
        )
        prepare, quote = partial(_prepare, city, spell), Quote(cash=-rules.spell_price)
        yield Offer(Command("prepare", spell), prepare, blocked, quote, ("", spell))


def carried(city: City) -> tuple[str, ...]:
    """A save may name a gadget that the data no longer has, or too many."""
    sold = city.book.variants
    known = {sold[id].original: id for id in city.craft.carried if id in sold}
    return tuple(known.values())[: city.sheet.gadget_slots]


def _no_room_for(city: City, id: str) -> Reason | None:
    packed, most, sold = carried(city), city.sheet.gadget_slots, city.book.variants
    alike = next((sold[x].name for x in packed if sold[x].original == sold[id].original), "")
    return first_reason(
        bool(alike) and Reason("city.gadget_alike", other=alike),
        len(packed) >= most and Reason("city.gadgets_full", slots=most),
    )


def _gadget_offers(city: City) -> Iterator[Offer[Quote]]:
    """The fence sends them round, so buying one takes no call."""
    packed = carried(city)
    shut = talk.unavailable(city, city.book.trader("fence"))
    for id, price in city.rules.gadgets.items():
        owned, about = id in city.craft.gadgets, ("", id)
        blocked = first_reason(owned and Reason("city.owned"), shut, city.short_of(price))
        buy = partial(_buy_gadget, city, id)
        yield Offer(Command("buy", id), buy, blocked, Quote(cash=-price), about, not owned)
        if id in packed:
            yield Offer(Command("unpack", id), partial(_carry, city, id), None, FREE, about)
        elif owned:
            full = _no_room_for(city, id)
            yield Offer(Command("pack", id), partial(_carry, city, id), full, FREE, about)


def _buy_gadget(city: City, id: str) -> None:
    city.gain(cash=-city.rules.gadgets[id])
    city.world.change(BOSS, c.Craft, gadgets=(*city.craft.gadgets, id))
    city.tell(e.Bought(id, city.rules.gadgets[id]))
    if not _no_room_for(city, id):
        _carry(city, id)


def _carry(city: City, id: str) -> None:
    """Packs it, or unpacks it if it is packed."""
    was = carried(city)
    now = tuple(other for other in was if other != id) if id in was else (*was, id)
    city.world.change(BOSS, c.Craft, carried=now)
    city.tell(e.Packed(id, "out" if id in was else "in"))


def _prepare(city: City, spell: str) -> None:
    city.gain(cash=-city.rules.trade.spell_price)
    city.world.change(BOSS, c.Craft, prepared=(*city.craft.prepared, spell))
    city.tell(e.Prepared(spell))
