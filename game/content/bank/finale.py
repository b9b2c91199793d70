"""Reads the finale's mission, knacks, advantages and favours."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta

from game.content.bank.box import effect_flaws, lever_flaws
from game.content.data import read_data
from game.content.flaws import Flaw, Spot, refuse
from game.core import packs
from game.core.errors import FileFault
from game.core.schema import Schema
from game.rules.bank.box import Advantage, Favour, Knack, Mission
from game.rules.bank.finale.boons import BOONS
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
    cards = read_data(FinaleCards, "bank", "finale.toml")
    refuse(finale_flaws(cards.knacks, cards.favours | {"common": cards.common}))
    return cards


def check_finale(knacks: Mapping[str, Knack], favours: Mapping[str, Favour], file: object) -> None:
    """Raises `FileFault` if a card could not be played."""
    if flaws := dict.fromkeys(finale_flaws(knacks, favours)):
        raise FileFault(file, *map(str, flaws))


def finale_flaws(knacks: Mapping[str, Knack], favours: Mapping[str, Favour]) -> Iterator[Flaw]:
    spot = Spot("bank/finale.toml")
    cards: dict[Spot, Knack | Favour] = {spot.at("knacks", id): one for id, one in knacks.items()}
    for id, favour in favours.items():
        cards[spot.at(id) if id == "common" else spot.at("favours", id)] = favour
    for here, card in cards.items():
        yield from effect_flaws(here, card.effects, list(BOONS))
        if any(effect.kind == "tension" for effect in card.effects[:-1]):
            yield here.flaw("`tension` must be its last effect.")
    for id, knack in knacks.items():
        yield from lever_flaws(spot.at("knacks", id, "ability", "levers"), knack.ability.levers)
