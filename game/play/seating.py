"""Who sits at a bank job, and under what rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.content.bank.box import crew
from game.content.bank.rules_files import SHIPPED, read_levers
from game.play.orders import new_seed
from game.rules.bank.box import Occupant, Setup
from game.rules.bank.levers import Part

PARTNER = "careful"


def default_seats(players: int, bots: int = 0, bot: str = PARTNER) -> tuple[Occupant, ...]:
    """The characters in the box's order. The last seats are the bots."""
    characters = list(crew().characters.items())[:players]
    return tuple(
        Occupant(character.name, id, bot if number >= players - bots else "")
        for number, (id, character) in enumerate(characters)
    )


def set_up(
    seats: Sequence[Occupant],
    rules: str,
    mission: str | None,
    seed: str | None,
    without: Iterable[Part] = (),
) -> Setup:
    """With the first mission and a new seed, unless given. Raises `FileFault` for bad rules."""
    return Setup(
        seats=tuple(seats),
        mission=mission or next(iter(crew().missions)),
        # A path may hold bytes that are not UTF-8, which no save can store.
        rules=rules.lower()
        if rules.lower() in SHIPPED
        else rules.encode(errors="replace").decode(),
        levers=replace(read_levers(rules), **dict.fromkeys(without, False)),
        seed=new_seed() if seed is None else seed,
    )
