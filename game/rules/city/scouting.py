"""Paying to learn where somebody keeps a secret, which makes a house of theirs a target."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city import houses, talk, voices
from game.rules.city.book import SCOUT, Contract
from game.rules.city.city import City
from game.rules.city.components import house_id


def offers(city: City) -> Iterator[Offer[Quote]]:
    rules, gossip, book = city.rules.scouting, city.book.directory.gossip, city.book
    hidden: dict[str, list[str]] = {}
    for id in houses.unfound(city):
        hidden.setdefault(book.secrets[id].owner, []).append(id)
    open_ = {book.secrets[j.secret].owner for j in city.contracts() if j.secret in book.secrets}
    busy = first_reason(
        not city.marked(f"robbed:{rules.after}")
        and Reason("city.scouts_later", gossip=city.name(gossip)),
        len(open_) >= rules.at_once and Reason("city.too_many_scouted", count=len(open_)),
    )
    for person in book.with_secrets:
        name, tier = city.name(person), book.scouted_tier(person)
        blocked = first_reason(
            "dead" in city.regard(person).marks and Reason("city.dead", name=name),
            not city.can_be_held(person) and Reason("city.secret_spent", name=name),
            person in open_ and Reason("city.scouted_already", name=name),
            person not in hidden
            and Reason("city.nothing_to_scout", gossip=city.name(gossip), name=name),
            busy,
            city.short_of(rules.price * tier),
        )
        scout = partial(_scout, city, hidden.get(person, []), tier)
        quote = Quote(cash=-rules.price * tier)
        offer = talk.errand(city, gossip, Command(SCOUT, person), scout, blocked, quote)
        yield offer.changed(about=("", person))


def _scout(city: City, secrets: list[str], tier: int) -> None:
    rules, owner = city.rules.scouting, city.book.secrets[secrets[0]].owner
    secret = houses.draw(city, secrets, "scout", owner)
    kind = rules.kinds[city.tally(f"scouted {owner}") % len(rules.kinds)]
    title, id = city.book.scouted_title(owner, kind), f"{owner}_{kind}"
    while id in city.book.houses:  # A pack may well have drawn a house of that name.
        id = f"other_{id}"
    contract = Contract(id, title, secret, tier, f"{city.dice.seed} {secret}")
    city.gain(cash=-rules.price * tier)
    city.world.spawn(house_id(contract.id), c.Dossier(), c.Shelves(), c.Scouted(contract))
    voices.say(city, city.book.directory.gossip, "fact")
    city.tell(e.HeardOf(contract.id, "scouted", owner))


def close_finished(city: City) -> None:
    """A house is of no more use once its secret is out of it, or could give no hold."""
    for contract in city.contracts():
        secret = city.book.prize(contract)
        assert secret
        stock = houses.stock(city, city.houses[contract.id]).values()
        still_there = any(ware and ware.id == secret.evidence for ware in stock)
        spent = contract.secret in city.book.secrets and not city.can_be_held(secret.owner)
        if spent or not still_there or "dead" in city.regard(secret.owner).marks:
            city.world.delete(house_id(contract.id))
