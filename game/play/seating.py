"""Who sits at a bank job, and under what rules."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.content.bank.box import crew
from game.content.bank.rules_files import SHIPPED, read_levers
from game.play.orders import new_seed
from game.rules.bank.box import Occupant, Setup
from game.rules.bank.levers import Levers, Part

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


def default_seats(players: int, bots: int = 0, bot: str = PARTNER) -> tuple[Occupant, ...]:
    """The characters in the box's order. The last seats are the bots."""
    characters = list(crew().characters.items())[:players]
    return with_bots([Occupant(character.name, id) for id, character in characters], bots, bot)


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
        if rules.lower() in SHIPPED
        else rules.encode(errors="replace").decode(),
        levers=levers,
        seed=seed_for(levers) if seed is None else seed,
    )
