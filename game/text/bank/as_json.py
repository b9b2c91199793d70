"""The bank's options and view for `--json`. Of the secrets, they hold only the acting seat's."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from msgspec import structs, to_builtins

from game.rules.bank.full.components import SecretCards
from game.rules.bank.full.view import FullView
from game.seats.bank import BankSeat
from game.text.bank import cards, describe
from game.text.bank.reports import ways


def options(match: BankSeat) -> list[dict[str, Any]]:
    return [
        {
            "command": str(option.command),
            "blocked": option.blocked,
            "forecast": asdict(option.forecast) if option.forecast else None,
        }
        for option in match.options
    ]


def view(match: BankSeat) -> dict[str, Any]:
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
        **(_evening(match, seen.evening) if seen.evening else {}),
    }


def _evening(match: BankSeat, evening: FullView) -> dict[str, Any]:
    seen, doubts = match.view, evening.doubts
    secret = None if seen.over else match.live.secret(seen.seat)
    turned_out = doubts.huddles[:-1] if evening.act == "huddle" else doubts.huddles
    return {
        "act": evening.act,
        "waiting": list(evening.waiting),
        "parts": list(seen.levers.parts),
        "characters": list(evening.characters),
        "plans": list(evening.plans),
        "budget_left": evening.budget_left,
        "conditions": [list(ailments) for ailments in evening.ailments],
        "huddles": to_builtins(list(turned_out)),
        "cleared": list(doubts.cleared),
        "turned": doubts.turned,
        "chase": _chase(match, evening),
        "secret": secret and _secret(secret),
        "takes": evening.takes
        and [
            {key: value for key, value in take._asdict().items() if key != "secret"}
            | _secret(take.secret)
            | {"cheats": take.secret.cheats}
            for take in evening.takes
        ],
    }


def _secret(secret: SecretCards) -> dict[str, Any]:
    return {"traitor": secret.traitor, "agenda": secret.agenda or None, "pocket": secret.pocket}


def _chase(match: BankSeat, evening: FullView) -> dict[str, Any] | None:
    if not (chase := evening.chase):
        return None
    swerves = describe.swerves(match.view)
    choices = [{"label": one.label, "text": cards.swerve(one)} for one in swerves]
    return structs.asdict(chase) | {"card": chase.card or None, "choices": choices}


def _card(match: BankSeat) -> dict[str, Any] | None:
    facing, card = match.view.facing, match.view.card
    if not (facing and card):
        return None
    bonus = match.view.levers.card_bonus
    choices = [{"label": one.label, "text": describe.choice(one, bonus)} for one in card.choices]
    return {"id": facing.card, "guard": facing.guard, "title": card.title, "choices": choices}
