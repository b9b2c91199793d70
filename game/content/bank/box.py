"""Reads what comes in the box: tiles, characters, missions and cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import get_args

from game.content.bank.tiles import shipped_tiles
from game.content.data import origin, read_data
from game.core import packs
from game.core.errors import FileFault
from game.core.schema import Schema
from game.core.spelling import advice
from game.rules.bank import box as parts
from game.rules.bank.box import LEVELS, Effect, GameBox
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
    if len(read.characters) < MOST_SEATS or not read.missions:
        path = origin((), "bank", "crew.toml")
        raise FileFault(path, f"it needs at least {MOST_SEATS} characters and one mission.")
    return read


@packs.content_cache
def shipped_box() -> GameBox:
    """The game's own, as the packs in use leave it. Raises `FileFault`."""
    box = GameBox(
        tiles={id: printed.tile for id, printed in shipped_tiles().items()},
        characters=crew().characters,
        missions=crew().missions,
        complications=read_data(Complications, "bank", "complications.toml").complications,
        guard_cards=read_data(GuardCards, "bank", "guard_cards.toml").guard_cards,
        full=read_data(FullCards, "bank", "full_cards.toml"),
    )
    check_cards(box, packs.find("assets", "data", "bank"))
    return box


def check_cards(box: GameBox, file: object) -> None:
    """Raises `FileFault` if a card could not be played."""
    faults = [] if box.guard_cards else ["there are no guard cards."]
    for level in range(1, LEVELS + 1):
        if all(card.level != level for card in box.complications.values()):
            faults.append(f"there is no complication of level {level}.")
    # A complication has no guard to act on, and one that drew another could go on for ever.
    alone = [kind for kind in EFFECTS if kind not in (*NEEDS_A_GUARD, "complication")]
    for id, card in box.complications.items():
        faults += _effect_faults(id, card.effects, alone)
    for id, guard_card in box.guard_cards.items():
        for choice in guard_card.choices:
            for outcome in (choice.passed, choice.failed):
                effects = (*choice.effects, *outcome)
                faults += _effect_faults(id, effects, list(EFFECTS))
                if sum(effect.kind in NEEDS_A_GUARD for effect in effects) > 1:
                    faults.append(f"{id}: one choice can do only one thing to its guard.")
            if (choice.passed or choice.failed) and not choice.roll:
                faults.append(f"{id}: a choice with `passed` or `failed` needs a `roll`.")
        safe = [c for c in guard_card.choices if all(e.kind not in CAN_BLOCK for e in c.effects)]
        if not safe:
            faults.append(f"{id}: one choice must always be open, so have no pay and no retreat.")
        elif all(any(e.kind == "guards_hunt" for e in choice.effects) for choice in safe):
            faults.append(f"{id}: with guards_hunt on every sure choice, it could go on for ever.")
    faults += _full_card_faults(box.full)
    if faults:
        raise FileFault(file, *dict.fromkeys(faults))


def _full_card_faults(full: FullCards) -> list[str]:
    """A box saved before it had these cards has none at all, which is no fault."""
    if full == FullCards():
        return []
    tweaks = {id: card.levers for id, card in full.plans.items()}
    tweaks |= {id: card.levers for id, card in full.abilities.items()}
    tweaks |= {id: card.levers for id, card in full.conditions.items()}
    faults = [
        f"{id}: a card cannot move the lever {lever}. {advice(lever, TWEAKABLE)}"
        for id, levers in tweaks.items()
        for lever in levers
        if lever not in TWEAKABLE
    ]
    faults += [
        f"the condition {id} is missing." for id in get_args(Ailment) if id not in full.conditions
    ]
    if len(full.agendas) < MOST_SEATS or not full.chase:
        faults.append(f"it needs at least {MOST_SEATS} agendas and one chase card.")
    faults += [
        f"{id}: `beats` needs a count that is face up and grows. {advice(card.counts, CONTESTS)}"
        for id, card in full.agendas.items()
        if card.beats and card.counts not in CONTESTS
    ]
    costly = [id for id, card in full.chase.items() if all(c.dump for c in card.choices)]
    return faults + [f"{id}: one choice must always be open, so dump nothing." for id in costly]


def _effect_faults(card: str, effects: Iterable[Effect], allowed: list[str]) -> list[str]:
    unknown = [effect.kind for effect in effects if effect.kind not in allowed]
    return [
        f"{card}: it cannot have the effect {kind}. {advice(kind, allowed)}" for kind in unknown
    ]
