"""Who sits at a bank job, and under what rules."""

from __future__ import annotations

import re
import secrets
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.content.bank.box import crew
from game.content.bank.rules_files import SHIPPED, pack_rules, read_levers
from game.content.pieces import as_id
from game.core import packs
from game.core.errors import Refused
from game.core.spelling import advice
from game.play.orders import new_seed
from game.rules.bank.box import Occupant, Setup
from game.rules.bank.levers import MOST_SEATS, Levers, Part

PARTNER = "careful"
SECRET_SEED_BYTES = 16


def seed_for(levers: Levers) -> str:
    """One that deals secrets is too long to be found by trying them all against the building."""
    return secrets.token_hex(SECRET_SEED_BYTES) if levers.secret_cards else new_seed()


def is_secret(setup: Setup) -> bool:
    """Whether its seed deals secrets and is of the kind that the game chooses."""
    chosen = re.fullmatch(f"[0-9a-f]{{{2 * SECRET_SEED_BYTES}}}", setup.seed)
    return setup.levers.secret_cards and chosen is not None


def bots_named(mix: str) -> list[str]:
    """The names in `careful`, `searching+careful` or `random,careful`."""
    return [name.strip() for name in mix.replace(",", "+").split("+")]


def with_bots(seats: Sequence[Occupant], bots: int, mix: str) -> tuple[Occupant, ...]:
    """The last seats get the bots named, in order. The last name takes any seats left over."""
    names, first = bots_named(mix), len(seats) - bots
    return tuple(
        replace(who, bot=names[min(place - first, len(names) - 1)] if place >= first else "")
        for place, who in enumerate(seats)
    )


def characters_named(typed: str) -> tuple[str, ...]:
    """The ids for a list of ids or names, such as `otto,Nell`. Raises `Refused`."""
    known, found = crew().characters, list[str]()
    for name in map(str.strip, typed.split(",")):
        meant = [id for id in known if id == as_id(name)] or [
            id
            for id, one in known.items()
            if one.name.casefold() == name.casefold() or packs.unprefixed(id) == as_id(name)
        ]
        if not meant:
            raise Refused(f"there is no character {name!r}. {advice(name, known)}")
        if meant[1:]:
            raise Refused(f"{name!r} could be {' or '.join(meant)}. Give the id.")
        if meant[0] in found:
            raise Refused(f"{known[meant[0]].name} is named twice, and can have only one seat.")
        found += meant
    if len(found) > MOST_SEATS:
        raise Refused(f"{len(found)} characters are named, and a table has {MOST_SEATS} seats.")
    return tuple(found)


def default_seats(
    players: int, bots: int = 0, bot: str = PARTNER, first: Sequence[str] = ()
) -> tuple[Occupant, ...]:
    """The characters `first`, then others in the box's order. The last seats are the bots."""
    known = crew().characters
    seated = list(dict.fromkeys((*first, *known)))[:players]
    return with_bots(told_apart([Occupant(known[id].name, id) for id in seated]), bots, bot)


def told_apart(seats: Sequence[Occupant]) -> list[Occupant]:
    """A second of one name gets a number. Two packs may each have a Nell."""
    names, seen = [who.name for who in seats], Counter[str]()
    for place, who in enumerate(seats):
        seen[who.name] += 1
        names[place] += f" {seen[who.name]}" * (seen[who.name] > 1)
    return [replace(who, name=name) for who, name in zip(seats, names, strict=True)]


def set_up(
    seats: Sequence[Occupant],
    rules: str,
    mission: str | None,
    seed: str | None,
    without: Iterable[Part] = (),
) -> Setup:
    """With the first mission and a new seed, unless given. Raises `FileFault` for bad rules."""
    levers = replace(read_levers(rules), **dict.fromkeys(without, False))
    return Setup(
        seats=tuple(seats),
        mission=mission or next(iter(crew().missions)),
        # A path may hold bytes that are not UTF-8, which no save can store.
        rules=rules.lower()
        if rules.lower() in (*SHIPPED, *pack_rules())
        else rules.encode(errors="replace").decode(),
        levers=levers,
        seed=seed_for(levers) if seed is None else seed,
    )
