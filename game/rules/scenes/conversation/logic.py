"""Clues, and which pairs of guests they leave."""

from collections.abc import Iterable, Mapping
from itertools import permutations
from typing import Literal, NamedTuple

Form = Literal["seller", "victim", "pair", "list"]
"""A `pair` says whether the two are alike in a trait. A `list` says which guests have it."""
ROLES: tuple[Form, ...] = ("seller", "victim")
Pair = tuple[str, str]
"""A seller and a victim."""
Traits = Mapping[str, Mapping[str, bool]]


class Clue(NamedTuple):
    form: Form
    trait: str
    value: bool


def true_clue(form: Form, trait: str, sale: Pair, traits: Traits) -> Clue:
    seller, victim = (traits[id][trait] for id in sale)
    values = {"seller": seller, "victim": victim, "pair": seller == victim, "list": True}
    return Clue(form, trait, values[form])


def pairs_at(tables: Mapping[str, str]) -> list[Pair]:
    return [(a, b) for a, b in permutations(tables, 2) if tables[a] == tables[b]]


def fitting(pairs: Iterable[Pair], clue: Clue, traits: Traits) -> set[Pair]:
    return {pair for pair in pairs if true_clue(clue.form, clue.trait, pair, traits) == clue}
