"""A scene's options and view for `--json`. Every key is promised for good; add, never change."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import msgspec

from game.rules.scenes.view import Forecast, Note, PersonView, Phrase, RoomView, ThingView
from game.seats.scene import SceneSeat
from game.text.console import Json, json_fields, json_options
from game.text.scenes import wording


def state(seat: SceneSeat) -> tuple[list[Json], Json]:
    return json_options(seat, _forecast), _view(seat)


def _forecast(forecast: Forecast) -> Json:
    return {
        "odds": forecast.odds,
        "route": [room for _, room in forecast.route],
        "warnings": list(map(str, forecast.warnings)),
        "branches": msgspec.to_builtins(list(forecast.branches)),
    }


def _marks(seat: SceneSeat, marks: Sequence[Phrase]) -> list[Json]:
    return [msgspec.to_builtins(one) | {"text": wording.mark(seat, one)} for one in marks]


def _notes(seat: SceneSeat, notes: Sequence[Note]) -> list[Json]:
    return [msgspec.to_builtins(one) | {"text": wording.note(seat, one)} for one in notes]


def _view(seat: SceneSeat) -> Json:
    view, ending = seat.view, seat.view.ending

    def each(parts: Mapping[str, RoomView | ThingView | PersonView], *keys: str) -> Json:
        return {
            id: json_fields(one, keys) | {"marks": _marks(seat, one.marks)}
            for id, one in parts.items()
        }

    return {
        "mode": "scene",
        "kind": seat.book.kind,
        "scene": seat.fixed.scene,
        "security": seat.fixed.security,
        **json_fields(view, ("over", "won", "turn", "room", "carrying", "names")),
        "outcome": ending and ending.outcome,
        "dials": {id: json_fields(dial, ("value", "most")) for id, dial in view.dials.items()},
        "marks": _marks(seat, view.marks),
        "rooms": each(view.rooms, "sight"),
        "things": each(view.things, "kind", "rooms"),
        "people": each(view.people, "room", "in_view"),
        "notes": _notes(seat, view.notes),
        "truth": _notes(seat, view.truth),
        "result": ending and json_fields(ending, ("score", "haul", "takings")),
    }
