"""Reads what comes in the box: tiles, characters, missions and cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import get_args

from game.content.bank.tiles import shipped_tiles
from game.content.data import Reader, read_data
from game.content.flaws import Flaw, Spot, refuse
from game.core import packs
from game.core.errors import FileFault
from game.core.schema import Schema
from game.core.spelling import advice
from game.rules.bank import box as parts
from game.rules.bank.box import LEVELS, Effect, GameBox, RoomTile
from game.rules.bank.effects import CAN_BLOCK, EFFECTS, NEEDS_A_GUARD
from game.rules.bank.full.cards import CONTESTS, Ailment, FullCards
from game.rules.bank.full.tweaks import TWEAKABLE
from game.rules.bank.levers import MOST_SEATS


class Crew(Schema, frozen=True):
    characters: dict[str, parts.Character]
    missions: dict[str, parts.Mission]


class Complications(Schema, frozen=True):
    complications: dict[str, parts.Complication]


class GuardCards(Schema, frozen=True):
    guard_cards: dict[str, parts.GuardCard]


@packs.content_cache
def crew() -> Crew:
    """By itself, since the set-up screen needs no maps."""
    read = read_data(Crew, "bank", "crew.toml")
    refuse(crew_flaws(read))
    return read


@packs.content_cache
def shipped_box() -> GameBox:
    """The game's own, as the packs in use leave it. Raises `FileFault`."""
    box = read_box(read_data, crew(), {id: one.tile for id, one in shipped_tiles().items()})
    refuse(card_flaws(box))
    return box


def read_box(read: Reader, crew: Crew, tiles: dict[str, RoomTile]) -> GameBox:
    return GameBox(
        tiles=tiles,
        characters=crew.characters,
        missions=crew.missions,
        complications=read(Complications, "bank", "complications.toml").complications,
        guard_cards=read(GuardCards, "bank", "guard_cards.toml").guard_cards,
        full=read(FullCards, "bank", "full_cards.toml"),
    )


def crew_flaws(crew: Crew) -> Iterator[Flaw]:
    spot = Spot("bank/crew.toml")
    if len(crew.characters) < MOST_SEATS:
        yield spot.at("characters").flaw(f"it needs at least {MOST_SEATS} characters.")
    if not crew.missions:
        yield spot.at("missions").flaw("it needs at least one mission.")


def check_cards(box: GameBox, file: object) -> None:
    """Raises `FileFault` if a card could not be played."""
    if flaws := dict.fromkeys(card_flaws(box)):
        raise FileFault(file, *map(str, flaws))


def card_flaws(box: GameBox) -> Iterator[Flaw]:
    spot = Spot("bank/complications.toml", ("complications",))
    for level in range(1, LEVELS + 1):
        if all(card.level != level for card in box.complications.values()):
            yield spot.flaw(f"there is no complication of level {level}. Leave one, or add one.")
    # A complication has no guard to act on, and one that drew another could go on for ever.
    alone = [kind for kind in EFFECTS if kind not in (*NEEDS_A_GUARD, "complication")]
    for id, card in box.complications.items():
        yield from effect_flaws(spot.at(id), card.effects, alone)
    spot = Spot("bank/guard_cards.toml", ("guard_cards",))
    if not box.guard_cards:
        yield spot.flaw("there are no guard cards. Leave one, or add one.")
    for id, guard_card in box.guard_cards.items():
        yield from _guard_card_flaws(spot.at(id), guard_card)
    if box.full != FullCards():  # A box saved before it had these cards has none at all.
        yield from _full_card_flaws(Spot("bank/full_cards.toml"), box.full)


def _guard_card_flaws(spot: Spot, card: parts.GuardCard) -> Iterator[Flaw]:
    for choice in card.choices:
        for outcome in (choice.passed, choice.failed):
            effects = (*choice.effects, *outcome)
            yield from effect_flaws(spot, effects, list(EFFECTS))
            if sum(effect.kind in NEEDS_A_GUARD for effect in effects) > 1:
                yield spot.flaw("one choice can do only one thing to its guard.")
        if (choice.passed or choice.failed) and not choice.roll:
            yield spot.flaw("a choice with `passed` or `failed` needs a `roll`.")
    safe = [c for c in card.choices if all(e.kind not in CAN_BLOCK for e in c.effects)]
    if not safe:
        yield spot.flaw("one choice must always be open, so have no pay and no retreat.")
    elif all(any(e.kind == "guards_hunt" for e in choice.effects) for choice in safe):
        yield spot.flaw("with guards_hunt on every sure choice, it could go on for ever.")


def _full_card_flaws(spot: Spot, full: FullCards) -> Iterator[Flaw]:
    for deck in ("plans", "abilities", "conditions"):
        for id, card in getattr(full, deck).items():
            yield from lever_flaws(spot.at(deck, id, "levers"), card.levers)
    for id in get_args(Ailment):
        if id not in full.conditions:
            yield spot.at("conditions").flaw(f"the condition {id} is missing.")
    if len(full.agendas) < MOST_SEATS:
        yield spot.at("agendas").flaw(f"it needs at least {MOST_SEATS} agendas.")
    if not full.chase:
        yield spot.at("chase").flaw("it needs at least one chase card.")
    for id, agenda in full.agendas.items():
        if agenda.beats and agenda.counts not in CONTESTS:
            why = "`beats` needs a count that is face up and grows."
            yield spot.at("agendas", id, "counts").flaw(f"{why} {advice(agenda.counts, CONTESTS)}")
    for id, chase in full.chase.items():
        if all(choice.dump for choice in chase.choices):
            yield spot.at("chase", id).flaw("one choice must always be open, so dump nothing.")


def lever_flaws(spot: Spot, levers: Iterable[str]) -> Iterator[Flaw]:
    for lever in (lever for lever in levers if lever not in TWEAKABLE):
        yield spot.flaw(f"a card cannot move the lever {lever}. {advice(lever, TWEAKABLE)}")


def effect_flaws(spot: Spot, effects: Iterable[Effect], allowed: list[str]) -> Iterator[Flaw]:
    for kind in (effect.kind for effect in effects if effect.kind not in allowed):
        why = f"it cannot have the effect {kind}. {advice(kind, allowed)}"
        yield Flaw(spot.source, spot.keys, why, kind)
