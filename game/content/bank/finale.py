"""Reads the finale's mission, knacks, advantages and favours."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from game.content.data import origin, read_data
from game.core import packs
from game.core.errors import FileFault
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


@packs.content_cache
def finale_cards() -> FinaleCards:
    """Raises `FileFault`."""
    cards, path = read_data(FinaleCards, "bank", "finale.toml"), origin((), "bank", "finale.toml")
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
