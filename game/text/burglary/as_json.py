"""A job's options and view for `--json`."""

from __future__ import annotations

from typing import Any

from game.core.errors import FileFault
from game.play import index
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary.parser import START


def state(seat: BurglarySeat | None) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    if seat is None:
        faults = {
            id: str(s) if isinstance(s, FileFault) else None for id, s in index.targets().items()
        }
        starts = [
            {"command": f"{START} {id}", "blocked": why, "forecast": None}
            for id, why in faults.items()
        ]
        return starts, {"mode": "targets", "over": False, "targets": list(faults)}
    return [_option(option) for option in seat.options], _view(seat)


def _option(option: BurglaryMove) -> dict[str, Any]:
    told = None
    if option.forecast:
        forecast = option.forecast
        keys = ("result", "odds", "turns", "noise", "wakes", "alarm", "unsure", "watch")
        branches = [{key: getattr(branch, key) for key in keys} for branch in forecast.branches]
        told = {"odds": forecast.odds, "mana": forecast.mana, "branches": branches}
    return {"command": str(option.command), "blocked": option.blocked, "forecast": told}


def _view(seat: BurglarySeat) -> dict[str, Any]:
    view, ending = seat.view, seat.update.ending
    keys = ("phase", "turn", "room", "noise", "alarm", "watch", "cadence", "carrying", "evidence")
    result_keys = (
        *("score", "bounty", "fine", "notoriety", "murders", "watch_hostile_days", "traces"),
        *("guild_standing", "guard_standing", "intel_wiped"),
    )
    return {
        "mode": "burglary",
        "over": view.over,
        "target": seat.fixed.target,
        **{key: getattr(view, key) for key in keys},
        "haul": view.haul,
        "outcome": view.outcome,
        "health": view.thief.health,
        "mana": view.thief.mana,
        "hidden": view.thief.hidden,
        "held_by": view.thief.held_by or None,
        "people": {
            id: {"room": p.room, "in_view": p.in_view, "sign": p.sign, "suspicion": p.suspicion}
            for id, p in view.people.items()
        },
        "result": ending and {key: getattr(ending.outcome, key) for key in result_keys},
    }
