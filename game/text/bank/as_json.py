"""The bank's view for `--json`. It holds only the acting seat's secrets."""

from __future__ import annotations

from msgspec import structs, to_builtins

from game.rules.bank.full.components import SecretCards
from game.rules.bank.full.view import FullView
from game.seats.bank import BankSeat
from game.text.bank import cards, describe
from game.text.bank.reports import ways
from game.text.console import Json, json_fields


def view(seat: BankSeat) -> Json:
    seen = seat.view
    keys = (
        *("over", "won", "round", "seat", "turn_of", "action_points", "tension", "tension_max"),
        *("countdown", "alarm_round", "loot", "goal", "entrance", "vault"),
    )
    return {
        "mode": "bank",
        **json_fields(seen, keys),
        "escaped": seen.seats("escaped"),
        "arrested": seen.seats("arrested"),
        "mission": seat.fixed.mission,
        "crew": [
            {"name": who.name, "bot": who.bot or None, **structs.asdict(robber)}
            for who, robber in zip(seat.crew, seen.robbers, strict=True)
        ],
        "doors": {room: ways(seen, room) for room in seen.building.rooms},
        "rooms": {id: structs.asdict(room) for id, room in seen.rooms.items()},
        "guards": {id: structs.asdict(guard) for id, guard in seen.guards.items()},
        "looting": seen.looting and to_builtins(structs.asdict(seen.looting)),
        "card": _card(seat),
        **(_full(seat, seen.full) if seen.full else {}),
    }


def _full(seat: BankSeat, full: FullView) -> Json:
    seen, doubts = seat.view, full.doubts
    secret = None if seen.over else seat.secret(seen.seat)
    return {
        "act": full.act,
        "waiting": list(full.waiting),
        "parts": list(seen.levers.parts),
        "characters": list(full.characters),
        "plans": list(full.plans),
        "budget_left": full.budget_left,
        "conditions": [list(ailments) for ailments in full.ailments],
        "huddles": to_builtins(list(full.huddles_shown)),
        "cleared": list(doubts.cleared),
        "turned": doubts.turned,
        "chase": _chase(seat, full),
        "secret": secret and _secret(secret),
        "takes": full.takes
        and [
            {key: value for key, value in take._asdict().items() if key != "secret"}
            | _secret(take.secret)
            | {"cheats": take.secret.cheats}
            for take in full.takes
        ],
    }


def _secret(secret: SecretCards) -> Json:
    return {"traitor": secret.traitor, "agenda": secret.agenda or None, "pocket": secret.pocket}


def _chase(seat: BankSeat, full: FullView) -> Json | None:
    if not (chase := full.chase):
        return None
    swerves = describe.swerves(seat.view)
    choices = [{"label": one.label, "text": cards.swerve(one)} for one in swerves]
    return structs.asdict(chase) | {"card": chase.card or None, "choices": choices}


def _card(seat: BankSeat) -> Json | None:
    facing, card = seat.view.facing, seat.view.card
    if not (facing and card):
        return None
    bonus = seat.view.levers.card_bonus
    choices = [{"label": one.label, "text": describe.choice(one, bonus)} for one in card.choices]
    return {"id": facing.card, "guard": facing.guard, "title": card.title, "choices": choices}
