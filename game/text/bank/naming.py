"""Spells a pack's characters and plans by name in the commands that a player is shown."""

from __future__ import annotations

import re
from functools import cache

from game.content.data import layers, read_table
from game.seats.bank import BankSeat
from game.text.bank.parser import typing
from game.text.reading import words_of


@cache
def _own_plans() -> frozenset[str]:
    return frozenset(read_table(layers("bank", "full_cards.toml")[0][1])["plans"])


def _spellings(titles: dict[str, str]) -> dict[str, str]:
    """Only those that can be typed and mean nothing else. A pack's ids all have an underscore."""
    typed = {id: " ".join(typing().without_fillers(words_of(x))) for id, x in titles.items()}
    every = [*typed.values(), *(id.replace("_", " ") for id in typed if "_" not in id)]
    return {id: name for id, name in typed.items() if "_" in id and name and every.count(name) == 1}


def by_name(seat: BankSeat, text: str) -> str:
    """`accuse harbour_nell` becomes `accuse nell`."""
    if "_" not in text or not seat.view.full:
        return text
    plans = _spellings({id: plan.title for id, plan in seat.box.full.plans.items()})
    plans = {id: name for id, name in plans.items() if id not in _own_plans()}
    crew = _spellings({who.character: who.name for who in seat.crew})

    def respelt(found: re.Match[str]) -> str:
        return f"{found[1]} {(plans if found[1] == 'buy' else crew).get(found[2], found[2])}"

    return re.sub(r"\b(buy|accuse|frisk|patch|hand) (\w+)", respelt, text)
