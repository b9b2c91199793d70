"""Reads the finale's mission, knacks, advantages and favours."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Annotated

from msgspec import Meta

from game.content.data import read_toml
from game.core.errors import FileFault
from game.core.files import asset
from game.core.schema import Schema
from game.core.spelling import advice
from game.rules.bank.box import Advantage, Favour, Knack, Mission
from game.rules.bank.finale.boons import BOONS
from game.rules.bank.full.tweaks import TWEAKABLE
from game.rules.bank.levers import Goals, Small


class FinaleCards(Schema, frozen=True):
    rules: str
    calls: Small
    goals: Goals
    vault_chips: Annotated[int, Meta(ge=1, le=99)]
    mission: Mission
    knacks: dict[str, Knack]
    advantages: dict[str, Advantage]
    common: Favour
    favours: dict[str, Favour]


@cache
def finale_cards() -> FinaleCards:
    """Raises `FileFault`."""
    path = asset("data", "bank", "finale.toml")
    cards = read_toml(path, FinaleCards)
    check_finale(cards.knacks, cards.favours | {"common": cards.common}, path)
    return cards


def check_finale(knacks: Mapping[str, Knack], favours: Mapping[str, Favour], file: object) -> None:
    """Raises `FileFault` if a card could not be played."""
    cards: list[tuple[str, Knack | Favour]] = [*knacks.items(), *favours.items()]
    faults = [
        f"{id}: it cannot have the effect {effect.kind}. {advice(effect.kind, BOONS)}"
        for id, card in cards
        for effect in card.effects
        if effect.kind not in BOONS
    ]
    faults += [
        f"{id}: `tension` must be its last effect."
        for id, card in cards
        if any(effect.kind == "tension" for effect in card.effects[:-1])
    ]
    faults += [
        f"{id}: a knack cannot move the lever {lever}. {advice(lever, TWEAKABLE)}"
        for id, knack in knacks.items()
        for lever in knack.ability.levers
        if lever not in TWEAKABLE
    ]
    if faults:
        raise FileFault(file, *faults)
