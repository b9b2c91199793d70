"""The answers to a scene's free commands."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from game.play.review import SceneDebrief
from game.rules.scenes.view import Note, Phrase, View
from game.saves.format import Line
from game.seats.scene import SceneMove, SceneSeat
from game.text.scenes import wording
from game.text.scenes.wording import say
from game.text.words import capital, listed

LISTED_IN_FULL = 8
"""Of one verb's moves, in the list of every move."""
TICKS = {"open": "-", "done": "[done]", "struck": "[ruled out]"}


def _marked(seat: SceneSeat, id: str, marks: Sequence[Phrase]) -> str:
    told = wording.marks(seat, marks)
    return f"{seat.label(id)} ({told})" if told else seat.label(id)


def briefing(seat: SceneSeat) -> list[Line]:
    fixed = seat.fixed
    heading = ", ".join(filter(None, (fixed.title, fixed.address)))
    return [Line(f"{heading}.", "note"), *([Line(fixed.briefing)] if fixed.briefing else [])]


def manual(seat: SceneSeat) -> list[Line]:
    return [Line(f"{heading}. {text}") for heading, text in seat.book.manual.items()]


def look(seat: SceneSeat) -> list[Line]:
    view = seat.view
    text = f"{say('you_are', where=seat.where(view.room))} {view.rooms[view.room].description}"
    return [Line(text.strip()), *contents(seat)]


def _company(view: View) -> list[str]:
    return [id for id, one in view.people.items() if one.in_view and one.room == view.room]


def comings_and_goings(seat: SceneSeat, before: View, told: Sequence[Line]) -> list[Line]:
    """Who has entered or left the player's room, unless the story has named them already."""
    if before.room != seat.view.room:
        return []
    was, now = _company(before), _company(seat.view)
    changes = [("went_out", id) for id in was if id not in now]
    changes += [("came_in", id) for id in now if id not in was]
    story = " ".join(line.text for line in told).lower()
    return [
        Line(capital(say(key, person=seat.label(id))), "note")
        for key, id in changes
        if seat.label(id).lower() not in story
    ]


def contents(seat: SceneSeat) -> list[Line]:
    view = seat.view
    here = {id: thing for id, thing in view.things.items() if view.room in thing.rooms}
    things = [_marked(seat, id, x.marks) for id, x in here.items() if x.kind != "door"]
    people = [_marked(seat, id, view.people[id].marks) for id in _company(view)]
    ways = {
        room: _marked(seat, room, (*door.marks, *view.rooms[room].marks))
        for door in here.values()
        for room in door.rooms
        if room != view.room
    }
    of_the_room = wording.marks(seat, view.rooms[view.room].marks)
    told = (
        of_the_room and f"{capital(of_the_room)}.",
        people and say("people", people=listed(people)),
        things and say("things", things=listed(things)),
        ways and say("ways", rooms=listed(list(ways.values()))),
    )
    return [Line(text) for text in told if isinstance(text, str) and text]


def dials(seat: SceneSeat) -> Line:
    own = wording.marks(seat, seat.view.marks)
    return Line(f"{wording.dials(seat)} {own and say('player', marks=own)}".strip(), "note")


def status(seat: SceneSeat) -> list[Line]:
    view = seat.view
    seen = [
        say("last_seen", person=seat.label(id), where=seat.where(person.room))
        for id, person in view.people.items()
        if person.room and person.room != view.room
    ]
    rooms = [
        Line(f"{capital(seat.label(id))}: {told}.")
        for id, room in view.rooms.items()
        if (told := wording.marks(seat, room.marks))
    ]
    return [dials(seat), *([Line(say("elsewhere", people=listed(seen)))] if seen else []), *rooms]


def plan(seat: SceneSeat) -> list[Line]:
    """Each known room, and where its known doorways lead."""
    view, lines = seat.view, []
    for id in view.rooms:
        doors = (door for door in view.things.values() if door.kind == "door" and id in door.rooms)
        ways = [_marked(seat, to, door.marks) for door in doors for to in door.rooms if to != id]
        name = capital(seat.label(id)) + say("here") * (id == view.room)
        lines.append(Line(f"{name}: {listed(ways)}." if ways else f"{name}."))
    return lines


def notes(seat: SceneSeat) -> list[Line]:
    view, lines = seat.view, _by_section(seat, seat.view.notes)
    lines += [
        Line(f"{capital(seat.label(id))}: {told}.")
        for id, person in view.people.items()
        if (told := wording.marks(seat, person.marks))
    ]
    if view.carrying:
        carried = [_marked(seat, id, view.things[id].marks) for id in view.carrying]
        lines.append(Line(say("carrying", things=listed(carried))))
    return lines or [Line(say("no_notes"))]


def _by_section(seat: SceneSeat, some: Sequence[Note]) -> list[Line]:
    lines = []
    for id, section in seat.book.sections.items():
        if mine := [note for note in some if seat.book.notes[note.key].section == id]:
            lines.append(Line(f"{section.title}:", "note"))
            lines += [Line(f"{TICKS[note.state]} {wording.note(seat, note)}") for note in mine]
    return lines


def options(seat: SceneSeat, only: Sequence[SceneMove] | None = None) -> list[Line]:
    """Every move, with a verb that has many only counted. Or `only` those, in full."""
    lines = []
    for verb, group in groupby(seat.options if only is None else only, lambda m: m.command.verb):
        moves = list(group)
        if only is None and len(moves) > LISTED_IN_FULL:
            lines.append(Line(say("many_moves", verb=verb, count=len(moves))))
        else:
            lines += [Line(wording.weigh(seat, m), "note" if m.blocked else "plain") for m in moves]
    return lines or [Line(say("over" if seat.view.over else "no_moves"))]


def tally(seat: SceneSeat) -> list[str]:
    ending = seat.view.ending
    assert ending
    takings = listed([seat.label(id) for id in ending.takings])
    return [
        *([say("takings", takings=takings)] if takings else []),
        *([say("haul", haul=ending.haul)] if ending.haul else []),
        say("tally", turns=seat.view.turn, score=ending.score),
    ]


def result(seat: SceneSeat) -> list[Line]:
    view = seat.view
    assert view.ending
    row = seat.book.endings[view.ending.outcome]
    lines = [Line(f"{row.headline}. {row.words}", "good" if view.won else "danger")]
    lines += [Line(say("truth"), "note")] if view.truth else []
    lines += [Line(wording.note(seat, note)) for note in view.truth]
    return [*lines, Line(" ".join([*tally(seat), wording.scoring(seat)]).strip(), "note")]


def timeline(seat: SceneSeat, debrief: SceneDebrief) -> list[Line]:
    lines = [
        Line(say("moment", number=n, command=m.command, dials=wording.dials(seat, m.view)))
        for n, m in enumerate(debrief.moments)
        if m.command
    ]
    return [*lines, Line(slip(seat, debrief), "warning" if debrief.slip else "good")]


def slip(seat: SceneSeat, debrief: SceneDebrief) -> str:
    if not (number := debrief.slip):
        return say("no_slip_won" if seat.view.won else "no_slip")
    before, moment = debrief.moments[number - 1 : number + 1]
    if debrief.cause:
        line = wording.sentence(seat, debrief.cause) or Line("")
        key = "close_call" if seat.view.won else "slip_event"
        return say(key, number=number, command=moment.command, words=line.text).strip()
    id, row = next((id, row) for id, row in seat.book.dials.items() if row.danger)
    change = moment.view.dials[id].value - before.view.dials[id].value
    return say("slip_dial", number=number, command=moment.command, dial=row.label, change=change)
