"""Plans, abilities and conditions all work by moving levers."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.bank.full.cards import Tweaks
from game.rules.bank.levers import SIDES, Levers

AT_LEAST_ONE = ("action_points", "track_base", "loot_dice", "wake_on", "laden_from", "chase_lead")
FACES = ("pick_on", "hack_on")
TWEAKABLE = (
    *AT_LEAST_ONE,
    *FACES,
    *(
        lever
        for lever in Levers.__struct_fields__
        if lever.endswith("_tension") and lever != "late_tension"
    ),
    "card_bonus",
    "countdown_bonus",
)


def tweaked(levers: Levers, cards: Iterable[Tweaks]) -> Levers:
    values: dict[str, int] = {}
    for tweaks in cards:
        for lever, by in tweaks.items():
            values[lever] = values.get(lever, getattr(levers, lever)) + by
    for lever, value in values.items():
        least = int(lever in AT_LEAST_ONE or lever in FACES)
        values[lever] = max(least, min(SIDES, value) if lever in FACES else value)
    return replace(levers, **values) if values else levers
