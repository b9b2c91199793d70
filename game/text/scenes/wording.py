"""Turns a scene's events, marks, notes, dials and forecasts into sentences."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import msgspec

from game.content.data import lazy_toml
from game.core.command import Command
from game.core.events import Event
from game.rules.scenes.book import EventRow
from game.rules.scenes.view import Branch, Forecast, Note, Phrase, View
from game.saves.format import Line
from game.scene.events import Moved
from game.seats.scene import SceneMove, SceneSeat
from game.text.words import capital, fill, listed, percent, verb_name

_words = lazy_toml(dict[str, str], "scenes", "words.toml")


def say(key: str, /, **values: object) -> str:
    return fill(_words()[key], **values)


def worded(seat: SceneSeat, template: str, values: Mapping[str, object]) -> str:
    """Ids become names, and a tuple of them a list. `{room_where}` gives "in the study"."""
    named: dict[str, object] = {}
    for key, value in values.items():
        if isinstance(value, tuple):
            named[key] = listed([seat.label(id) for id in value])
        elif isinstance(value, str) and key != "words":
            named[key] = seat.label(value)
            if value in seat.update.prepositions:
                named[f"{key}_where"] = seat.where(value)
        else:
            named[key] = value
    first, *rest = (fill(part, **named) for part in re.split(r"(?<=[.!?]) ", template))
    return " ".join([first, *map(capital, rest)])


def row_of(seat: SceneSeat, event: Event) -> EventRow:
    """With the words and the sound that its verb gives it, if any."""
    row = seat.book.event(event.kind, getattr(event, "how", ""))
    if verb := seat.book.verbs.get(getattr(event, "verb", "")):
        words, sound = verb.words.get(event.kind), verb.sounds.get(event.kind)
        return msgspec.structs.replace(row, words=words or row.words, sound=sound or row.sound)
    return row


def sentence(seat: SceneSeat, event: Event, variant: int = 0) -> Line | None:
    row = row_of(seat, event)
    if not row.words:
        return None
    text = worded(seat, row.words[variant % len(row.words)], msgspec.structs.asdict(event))
    if isinstance(event, Moved) and event.first_time:
        text = f"{text} {seat.view.rooms[event.room].description}".strip()
    return Line(capital(text), row.tone)


def narrate(seat: SceneSeat, events: Sequence[Event]) -> list[Line]:
    lines = (sentence(seat, event, seat.view.turn + n) for n, event in enumerate(events))
    return [line for line in lines if line]


def mark(seat: SceneSeat, one: Phrase) -> str:
    return worded(seat, seat.book.marks[one.key].words, one.values)


def marks(seat: SceneSeat, some: Sequence[Phrase]) -> str:
    return "; ".join(filter(None, (mark(seat, one) for one in some)))


def note(seat: SceneSeat, one: Note) -> str:
    return capital(worded(seat, seat.book.notes[one.key].words, one.values))


def hint(seat: SceneSeat, *, typed: bool) -> str:
    if (one := seat.view.hint) is None:
        return ""
    row = seat.book.hints[one.key]
    return capital(worded(seat, (typed and row.typed) or row.words, one.values))


def dial(seat: SceneSeat, id: str, view: View | None = None) -> str:
    value, most, _ = (view or seat.view).dials[id]
    return fill(seat.book.dials[id].reads, value=value, most=most, left=most - value)


def dials(seat: SceneSeat, view: View | None = None) -> str:
    rows = seat.book.dials
    return " ".join(f"{row.label}: {dial(seat, id, view)}." for id, row in rows.items())


def scoring(seat: SceneSeat) -> str:
    """How the score was made up, if there is one."""
    ending, numbers = seat.view.ending, seat.book.numbers_at(seat.fixed.security)
    return fill(seat.book.scoring, **numbers) if ending and ending.score else ""


def move_label(seat: SceneSeat, command: Command) -> str:
    ids, label = command.object.split(), seat.book.verbs[command.verb].label
    names = [seat.label(id) for id in ids]
    return label.format(*names) if label else " ".join([verb_name(command.verb), *names])


def counts_down(seat: SceneSeat, id: str) -> bool:
    """Whether a dial is read as the turns that are left."""
    return "{left" in seat.book.dials[id].reads


def price(seat: SceneSeat, branch: Branch) -> list[str]:
    """Its turns, and each dial that it moves, as that is read. The turns are not told twice."""
    moved = [
        f"{seat.book.dials[id].label} {-change if counts_down(seat, id) else change:+}"
        for id, change in branch.dials.items()
        if not (counts_down(seat, id) and change == branch.turns)
    ]
    return [say("turns", turns=branch.turns) if branch.turns else say("no_time"), *moved]


def _early_stop(seat: SceneSeat, forecast: Forecast) -> list[Line]:
    if not forecast.stops_short:
        return []
    walked, rooms = forecast.best.walked, [seat.view.room, *(room for _, room in forecast.route)]
    told = say("stops", where=seat.where(rooms[walked]), rooms=len(forecast.route) - walked)
    return [Line(told, "warning")]


def consequences(seat: SceneSeat, forecast: Forecast) -> list[Line]:
    best, warnings = forecast.best, (Line(text, "warning") for text in forecast.warnings)
    lines = [*_early_stop(seat, forecast), *_happens(seat, best), *warnings]
    for branch in forecast.branches[1:]:
        worse = [line.text for line in _happens(seat, branch) if line not in lines]
        if branch.dials != best.dials or branch.turns != best.turns:
            worse.insert(0, f"{', '.join(price(seat, branch))}.")
        if branch.result == "failure" and worse:
            lines.append(Line(say("if_failed", what=" ".join(worse)), "warning"))
    return lines


def _happens(seat: SceneSeat, branch: Branch) -> list[Line]:
    lines = []
    for one in branch.happens:
        row = seat.book.event(one.key, one.values.get("how", ""))
        lines.append(Line(capital(worded(seat, row.forecast, one.values)), row.tone))
    if ending := seat.book.endings.get(branch.ends):
        key = "ends" if ending.won else "ends_badly"
        lines.append(Line(say(key, headline=ending.headline), "good" if ending.won else "danger"))
    return lines


def weigh(seat: SceneSeat, move: SceneMove) -> str:
    if move.forecast is None:
        return f"{move.command}: {move.blocked}"
    forecast = move.forecast
    odds = [say("odds", odds=percent(forecast.odds))] if forecast.odds < 1 else []
    figures = f"{move.command}: {', '.join([*odds, *price(seat, forecast.best)])}."
    return " ".join([figures, *(line.text for line in consequences(seat, forecast))])
