"""The bank's options and view for `--json`. Both come from what is face up."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from msgspec import structs, to_builtins

from game.play.match import Match
from game.text.bank import describe
from game.text.bank.reports import ways


def options(match: Match) -> list[dict[str, Any]]:
    return [
        {
            "command": str(option.command),
            "blocked": option.blocked,
            "forecast": asdict(option.forecast()) if option.forecast else None,
        }
        for option in match.options
    ]


def view(match: Match) -> dict[str, Any]:
    seen, setup = match.view, match.game.setup
    keys = (
        *("over", "won", "round", "seat", "turn_of", "action_points", "tension", "tension_max"),
        *("countdown", "alarm_round", "loot", "goal", "entrance", "vault"),
    )
    return {
        "mode": "bank",
        **{key: getattr(seen, key) for key in keys},
        "escaped": seen.seats("escaped"),
        "arrested": seen.seats("arrested"),
        "mission": setup.mission,
        "crew": [
            {"name": seat.name, "bot": seat.bot or None, **structs.asdict(robber)}
            for seat, robber in zip(setup.seats, seen.robbers, strict=True)
        ],
        "doors": {room: ways(seen, room) for room in seen.building.rooms},
        "rooms": {id: structs.asdict(room) for id, room in seen.rooms.items()},
        "guards": {id: structs.asdict(guard) for id, guard in seen.guards.items()},
        "looting": seen.looting and to_builtins(structs.asdict(seen.looting)),
        "card": _card(match),
    }


def _card(match: Match) -> dict[str, Any] | None:
    facing, card = match.view.facing, match.view.card
    if not (facing and card):
        return None
    choices = [{"label": choice.label, "text": describe.choice(choice)} for choice in card.choices]
    return {"id": facing.card, "guard": facing.guard, "title": card.title, "choices": choices}
