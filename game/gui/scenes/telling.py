"""The window's own words for a scene, and how a mark or a person is told."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.core.command import Command
from game.gui import colours
from game.gui.colours import Colour
from game.gui.tables import table
from game.rules.scenes.view import Note, Phrase, View
from game.saves.format import Line
from game.scene.components import PLAYER
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.words import capital, fill

_WORDS = table("scenes", "words", str)
URGENCY = ("danger", "warning", "good", "plain", "speech", "note")
STAND_IN_ICONS = {"water": "waves", "ripple": "alert", "arrow": "arrow_right_bold"}


def say(key: str, /, **values: object) -> str:
    return fill(_WORDS[key], **values)


def name(seat: SceneSeat, id: str) -> str:
    return say("you") if id == PLAYER else capital(seat.label(id))


def short_name(seat: SceneSeat, id: str) -> str:
    """The last word of a person's name that is in nobody else's."""
    others = {word for one in seat.view.people if one != id for word in seat.label(one).split()}
    own = [word for word in seat.label(id).split() if word not in others]
    return capital(own[-1]) if own else name(seat, id)


def marks_on(view: View, id: str) -> Sequence[Phrase]:
    known = view.people.get(id) or view.things.get(id) or view.rooms.get(id)
    return known.marks if known else view.marks if id == PLAYER else ()


def shown_as(seat: SceneSeat, view: View, id: str, shows: str) -> list[Phrase]:
    return [one for one in marks_on(view, id) if seat.book.marks[one.key].shows == shows]


def icons(seat: SceneSeat, marks: Sequence[Phrase]) -> list[tuple[str, Colour]]:
    """The most pressing first. An arrow needs none."""
    rows = (row for one in marks if (row := seat.book.marks[one.key]).shows != "arrow")
    pressing = sorted(rows, key=lambda row: URGENCY.index(row.tone))
    return list(dict.fromkeys((r.icon, colours.ON_DARK[r.tone]) for r in pressing if r.icon))


def ids_in(one: Phrase) -> Iterator[str]:
    """Every value that could be an id."""
    for key, value in one.values.items():
        if isinstance(value, tuple) and key != "cells":
            yield from value
        elif isinstance(value, str) and key != "words":
            yield value


def whereabouts(seat: SceneSeat, id: str) -> str:
    person = seat.view.people[id]
    if person.in_view and person.room == seat.view.room:
        return say("here")
    if person.room not in seat.view.rooms:
        return say("not_seen")
    is_there = person.in_view or any(id in ids_in(one) for one in marks_on(seat.view, person.room))
    return say("in_sight" if is_there else "last_seen", where=seat.where(person.room))


def marked(seat: SceneSeat, id: str) -> str:
    """Its marks, as a sentence."""
    told = wording.marks(seat, marks_on(seat.view, id))
    return f"{capital(told)}." if told else ""


def about(seat: SceneSeat, id: str) -> str:
    person = seat.view.people.get(id)
    return " ".join(filter(None, (person.text if person else "", marked(seat, id))))


def dial_figure(seat: SceneSeat, id: str, change: int) -> str:
    """Its reading or, with a change to come, now and then."""
    (value, most, _), reads = seat.view.dials[id], seat.book.dials[id].reads
    then = max(0, min(most, value + change))
    told = fill(reads, value=then, most=most, left=most - then)
    return f"{most - value if '{left' in reads else value} → {told}" if change else told


def dial_change(seat: SceneSeat, id: str, change: int, turns: int) -> tuple[str, Colour]:
    """In the terms that the dial is read in. It is plain if it is only the turns going by."""
    row = seat.book.dials[id]
    harms = (change > 0) == (row.bad_end == "high")
    colour = colours.GREEN if not harms else colours.RED if row.danger else colours.AMBER
    colour = colours.CREAM if harms and abs(change) == turns and _counts_time(seat, id) else colour
    return f"{-change if '{left' in row.reads else change:+}".replace("-", "−"), colour


def _counts_time(seat: SceneSeat, id: str) -> bool:
    waiting = seat.moves.get(Command("wait"))
    if not (waiting and waiting.forecast and id in (best := waiting.forecast.best).dials):
        return False
    # Waiting may move the danger dial because somebody is about to notice the player.
    rows = (seat.book.event(one.key, one.values.get("how", "")) for one in best.happens)
    return not (seat.book.dials[id].danger and any(row.tone == "danger" for row in rows))


def run_together(lines: Sequence[Line]) -> list[Line]:
    """Neighbours of one tone as one paragraph, so that a busy turn fits the story's panel."""
    runs = groupby(lines, lambda line: line.tone)
    return [Line(" ".join(line.text for line in run), tone) for tone, run in runs]


def notes_in(seat: SceneSeat, notes: Sequence[Note], section: str) -> list[Note]:
    return [note for note in notes if seat.book.notes[note.key].section == section]


def peril(seat: SceneSeat, id: str, change: int = 0) -> float:
    """How far a dial is towards its bad end, from 0 to 1."""
    value, most, _ = seat.view.dials[id]
    share = max(0, min(1, (value + change) / max(1, most)))
    return share if seat.book.dials[id].bad_end == "high" else 1 - share
