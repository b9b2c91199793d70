"""What a house holds once it has been robbed: gaps, then new things behind better locks."""

from __future__ import annotations

from itertools import count

from msgspec.structs import replace

from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city.book import House, Ware
from game.rules.city.city import City
from game.rules.city.components import goods_id, house_id


def shelves(city: City, house: House) -> c.Shelves:
    return city.world.get(house_id(house.id), c.Shelves)


def stock(city: City, house: House) -> dict[str, Ware | None]:
    """By place."""
    changed = shelves(city, house).changed
    return {place: changed.get(place, ware) for place, ware in house.stock.items()}


def emptied_caches(city: City, house: House) -> set[str]:
    """The facts that lead only to loot that has been taken. A cache never refills."""
    left = {house.hidden.get(place) for place, ware in stock(city, house).items() if ware}
    return set(house.hidden.values()) - left


def security(city: City, house: House) -> int:
    """A generated house is robbed for one thing and then closes, so it never goes up."""
    dossier = city.dossier(house.id)
    raised = (dossier.robberies - dossier.forgotten) * (house.id in city.book.houses)
    return max(1, min(city.rules.houses.most_security, 1 + raised))


def better_lock(city: City, house: House, tier: int) -> int:
    """Capped, so that what was dropped inside is never out of reach for good."""
    rules, robberies = city.rules.houses, city.dossier(house.id).robberies
    added = rules.lock_tiers[min(robberies, len(rules.lock_tiers) - 1)]
    return max(tier, min(rules.locks_up_to, tier + added))


def carry_off(city: City, house: House, worth: dict[str, int]) -> list[Ware]:
    """Move what was stolen, given by id with what it is now worth, to the stash or the purse."""
    was = shelves(city, house)
    # In the job, a thing has its place's name until the place is restocked.
    stocked = {place: ware for place, ware in stock(city, house).items() if ware}
    names = {place: ware.id if place in was.changed else place for place, ware in stocked.items()}
    taken = {place: ware for place, ware in stocked.items() if names[place] in worth}
    if taken:
        emptied = was.emptied | {place: was.emptied.get(place, 0) + 1 for place in taken}
        restocks_in = was.restocks_in or city.rules.houses.restock_days
        gaps = was.changed | dict.fromkeys(taken)
        city.world.put(house_id(house.id), c.Shelves(gaps, emptied, restocks_in))
    wares = [replace(ware, value=worth[names[place]]) for place, ware in taken.items()]
    for ware in wares:
        if ware.coin:
            city.gain(cash=ware.value)
        else:
            # Two maps may each have a ledger.
            ids = (f"{ware.id}_{n}" if n > 1 else ware.id for n in count(1))
            id = next(id for id in ids if goods_id(id) not in city.world)
            city.world.spawn(goods_id(id), c.Goods(replace(ware, id=id), house.id))
    return wares


def restock(city: City, house: House) -> None:
    rules, was = city.rules.houses, shelves(city, house)
    city.world.change(house_id(house.id), c.Shelves, restocks_in=None)
    for place, times in was.emptied.items():
        first = house.stock.get(place)
        one_of_a_kind = place in house.hidden or (first and first.id in city.rules.keepsakes)
        if not first or was.changed[place] or one_of_a_kind or times > len(rules.restocks):
            continue
        word, share = rules.restocks[times - 1]
        value = first.value * share // 100
        like = replace(first, id=f"{word}_{first.id}", label=f"{word} {first.label}", value=value)
        key = f"{house.id} {place} {times}"
        ware = fresh_evidence(city, house, key) if first.evidence else like
        if ware and ware.id not in house.ids:
            changed = shelves(city, house).changed | {place: ware}
            city.world.change(house_id(house.id), c.Shelves, changed=changed)
    if shelves(city, house).changed != was.changed:
        city.tell(e.Restocked(house.id))


def unfound(city: City) -> list[str]:
    """The secrets that could give a hold, and whose evidence is in no house and no stash."""
    houses = city.houses.values()
    placed = {ware.id for house in houses for ware in stock(city, house).values() if ware}
    owned = city.world.by_id(c.Goods)
    return [
        id
        for id, secret in city.book.secrets.items()
        if secret.evidence not in placed
        and goods_id(secret.evidence) not in owned
        and city.can_be_held(secret.owner)
    ]


def evidence_of(city: City, secret_id: str) -> Ware:
    secret = city.book.secrets[secret_id]
    value = secret.weight * city.rules.houses.evidence_value
    return Ware(secret.evidence, secret.label, value, evidence=True)


def draw(city: City, secrets: list[str], *key: str) -> str:
    """One of them, by the seed. One that leads on to somebody is likelier."""
    weight, threaded = city.rules.scouting.thread_weight, city.book.threaded
    cards = [id for id in secrets for _ in range(weight if id in threaded else 1)]
    return city.dice.stream(*key).pick(cards)


def _strays(city: City, house: House) -> list[str]:
    """The unfound secrets that could lie in this house. The great keep theirs at home."""
    book, most = city.book, city.rules.houses.strays_up_to
    return [
        id
        for id in unfound(city)
        if book.clout(owner := book.secrets[id].owner) <= most or owner == house.address.owner
        if book.secrets[id].evidence not in house.ids
    ]


def fresh_evidence(city: City, house: House, key: str) -> Ware | None:
    secrets = _strays(city, house)
    return evidence_of(city, draw(city, secrets, "restock", key)) if secrets else None


def deal(city: City) -> None:
    """At the start of a campaign. No two of the secrets dealt are one person's."""
    secrets = city.book.secrets
    taken = {house.address.owner for house in city.book.houses.values()}
    for house in city.book.houses.values():
        for place in filter(house.stock.__contains__, house.address.dealt):
            if free := [id for id in _strays(city, house) if secrets[id].owner not in taken]:
                id = draw(city, free, "deal", house.id, place)
                taken.add(secrets[id].owner)
                changed = shelves(city, house).changed | {place: evidence_of(city, id)}
                city.world.change(house_id(house.id), c.Shelves, changed=changed)


def deal_again(city: City) -> None:
    """Into each gap that no theft made: a save has lost the secret that was dealt there."""
    for house in city.book.houses.values():
        was = shelves(city, house)
        for place in filter(house.stock.__contains__, was.changed):
            if not (was.changed[place] or place in was.emptied):
                ware = fresh_evidence(city, house, f"{house.id} {place} again")
                changed = shelves(city, house).changed | {place: ware}
                city.world.change(house_id(house.id), c.Shelves, changed=changed)
