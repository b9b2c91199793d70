"""The next turns in words: who is about to come in, what is running out, and the night."""

from __future__ import annotations

from game.core.events import Event
from game.rules.burglary.events import Tightened
from game.rules.burglary.view import Coming, PersonView, View
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.burglary.naming import as_listed
from game.text.words import capital, phrase

SOON = 3
"""In turns. Anything nearer is told after every move."""


def enters_in(person: PersonView, room: str) -> int:
    """The turns until they next walk into a room, or 0 if that is not foreseen."""
    steps = enumerate(zip(person.path, person.path[1:], strict=False), start=1)
    return next((n for n, (was, now) in steps if was.room != room == now.room and now.awake), 0)


def in_turns(turns: int) -> str:
    return phrase("when.next") if turns == 1 else phrase("when.later", turns=turns)


def warnings(seat: BurglarySeat) -> list[Line]:
    view = seat.view
    due = sorted((enters_in(person, view.room), id) for id, person in view.people.items())
    told = [
        phrase("comes_in", person=seat.label(id), when=in_turns(turns))
        for turns, id in due
        if 0 < turns <= SOON
    ]
    if view.alarm_in:
        told.append(phrase("alarm_in", when=in_turns(view.alarm_in)))
    return [Line(" ".join(map(capital, told)), "warning")] if told else []


def running(seat: BurglarySeat) -> list[Line]:
    """What the thief has set going."""
    view, told = seat.view, []
    if view.guise:
        key, person = ("behind", seat.label(view.behind)) if view.behind else ("disguised", "")
        told.append(phrase(f"running.{key}", turns=view.guise, person=person))
    for id, room in view.rooms.items():
        for key, turns in (("smoke", room.smoke), ("ticking", room.ticking)):
            told += [phrase(f"running.{key}", turns=turns, in_room=seat.where(id))] * bool(turns)
    told += [phrase("running.muffled")] * view.rooms[view.room].muffled
    return [Line(" ".join(told), "note")] if told else []


def is_moot(view: View, step: Coming) -> bool:
    """It is about somebody who will not be walking a round again."""
    person = view.people.get(step.about)
    return person is not None and (person.put_away or person.sign == "dead")


def came_to_nothing(view: View, event: Event) -> bool:
    if not isinstance(event, Tightened):
        return False
    return any(step.text == event.text and is_moot(view, step) for step in view.escalations)


def _to_come(view: View) -> list[Coming]:
    return [step for step in view.escalations if step.turns and not is_moot(view, step)]


def _escalation(step: Coming) -> str:
    return capital(phrase("night.step", when=in_turns(step.turns), text=step.text))


def next_escalation(view: View) -> str:
    for step in _to_come(view):
        return _escalation(step) if step.turns <= SOON else phrase("night.next", turns=step.turns)
    return ""


def night(view: View) -> list[Line]:
    return [Line(_escalation(step), "note") for step in _to_come(view)]


def rounds(seat: BurglarySeat) -> list[Line]:
    """A row for each turn, and a column for each person who will be up."""
    view = seat.view
    up = {id: p.path for id, p in view.people.items() if any(stop.awake for stop in p.path)}
    if not up:
        known = any(person.path for person in view.people.values())
        return [Line(phrase("rounds.nobody" if known else "rounds.unknown")), *night(view)]
    cells = [
        [id, *((s.room or "?") + "*" * (s.room == view.room) if s.awake else "-" for s in path)]
        for id, path in up.items()
    ]
    turns = [phrase("rounds.turn"), phrase("rounds.now"), *map(str, range(1, len(cells[0]) - 1))]
    columns = [turns, *([_in_a_round(view, cell) for cell in column] for column in cells)]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    rows = [Line("  ".join(row).rstrip()) for row in zip(*padded, strict=True)]
    return [*rows, Line(phrase("rounds.key"), "note"), *night(view)]


def _in_a_round(view: View, cell: str) -> str:
    id, here, _ = cell.partition("*")
    return as_listed(view, id) + here
