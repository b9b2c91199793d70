"""A job's options and view for `--json`."""

from __future__ import annotations

from game.core.errors import FileFault
from game.play import index, scene_maps
from game.rules.burglary.forecast import Forecast
from game.seats.burglary import BurglarySeat
from game.text.burglary.parser import START
from game.text.console import Json, json_fields, json_options


def state(seat: BurglarySeat | None) -> tuple[list[Json], Json]:
    if seat is None:
        faults = {
            id: str(s) if isinstance(s, FileFault) else None for id, s in index.targets().items()
        }
        starts = [
            {"command": f"{START} {id}", "blocked": why, "forecast": None}
            for id, why in faults.items()
        ]
        listed = {"targets": list(faults), "scenes": list(scene_maps.titles())}
        return starts, {"mode": "targets", "over": False, **listed}
    return json_options(seat, _forecast), _view(seat)


def _forecast(forecast: Forecast) -> Json:
    keys = ("result", "odds", "turns", "noise", "wakes", "alarm", "unsure", "watch")
    branches = [json_fields(branch, keys) for branch in forecast.branches]
    meetings = [meeting._asdict() for meeting in forecast.best.meetings]
    figures = {"odds": forecast.odds, "unseen": forecast.unseen_odds, "mana": forecast.mana}
    return figures | {"branches": branches, "meetings": meetings}


def _view(seat: BurglarySeat) -> Json:
    view, ending = seat.view, seat.update.ending
    keys = ("phase", "turn", "room", "noise", "alarm", "watch", "cadence", "carrying", "evidence")
    person_keys = ("room", "in_view", "sign", "suspicion")
    result_keys = (
        *("score", "bounty", "fine", "notoriety", "murders", "watch_hostile_days", "traces"),
        *("guild_standing", "guard_standing", "intel_wiped", "everything"),
    )
    return {
        "mode": "burglary",
        "over": view.over,
        "target": seat.fixed.target,
        **json_fields(view, keys),
        "haul": view.haul,
        "outcome": view.outcome,
        **json_fields(view.thief, ("health", "mana", "hidden")),
        "held_by": view.thief.held_by or None,
        "people": {
            id: json_fields(person, person_keys) | {"path": [stop.room for stop in person.path]}
            for id, person in view.people.items()
        },
        **json_fields(view, ("security", "kit")),
        "goals": [
            json_fields(g, ("item", "deed", "room")) | {"met": g.carried} for g in view.goals
        ],
        "needs": [need._asdict() for need in view.needs],
        "escalations": [step._asdict() for step in view.escalations],
        "result": ending and json_fields(ending.outcome, result_keys),
    }
