"""The next turns at a glance: a row for the thief and for each person awake, and the night."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.gui import colours
from game.gui.burglary import tokens
from game.gui.burglary.foreseen import Preview, on_their_feet
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.tables import table
from game.gui.widgets.tip import Zone
from game.rules.burglary.view import PersonView, View
from game.seats.burglary import BurglarySeat
from game.text.burglary.outlook import is_moot
from game.text.words import capital, fill

T = TypeVar("T")
WORDS = table("burglary", "strip", str)
CHANGES = table("burglary", "changes", str)
HEAD, ROW, TIGHT_ROW, FOOT = 21, 19, 16, 3
NAMES, NIGHT = 124, 122
ROOMY_UP_TO, MOST_ROWS = 4, 8
DANGER = (164, 34, 44)


class Omen(NamedTuple):
    """Something that the night will bring."""

    turns: int
    kind: str
    """An escalation's change, or else the watch or the alarm."""
    text: str


def omens(view: View) -> list[Omen]:
    """Soonest first, and last those that have come."""
    steps = (step for step in view.escalations if not is_moot(view, step))
    found = [Omen(step.turns, step.does, step.text) for step in steps]
    if view.watch_due is not None:
        found.append(Omen(max(1, view.watch_due - view.turn), "watch", WORDS["watch"]))
    if view.alarm_in:
        found.append(Omen(view.alarm_in, "alarm", WORDS["alarm"]))
    return sorted(found, key=lambda omen: (not omen.turns, omen.turns))


def told(omen: Omen) -> str:
    return fill(WORDS["coming" if omen.turns else "come"], turns=omen.turns, text=omen.text)


def height(view: View) -> float:
    """Nothing, in a house where nothing is known to be coming."""
    people = min(MOST_ROWS, len(on_their_feet(view)))
    if not (people or view.escalations):
        return 0
    return HEAD + _pitch(people) * (1 + max(1, people)) + FOOT


def _pitch(people: int) -> int:
    return ROW if people <= ROOMY_UP_TO else TIGHT_ROW


def paint_night(coming: list[Omen], pen: Pen, focused: bool) -> None:
    """The strip's right end: what is coming, however far off."""
    pen.fill(colours.RAISED if focused else colours.INK, pen.whole, 4)
    if focused:
        pen.frame(colours.CREAM, pen.whole, 1, 4)
    shown = coming[: int(pen.height // TIGHT_ROW)]
    pitch = min(ROW + 2, (pen.height - 2) / max(1, len(shown)))
    for row, omen in enumerate(shown):
        y, soon = 1 + (row + 0.5) * pitch, 0 < omen.turns <= 3
        ink = colours.RED if soon else colours.CREAM if omen.turns else colours.MUTED
        _omen_icon(pen, omen, 12, y)
        used = 14.0
        if omen.turns:
            when = fill(WORDS["in"], turns=omen.turns)
            used = pen.text(when, pen.width - 5, y - 1, 12, ink, "bold", "midright")
        else:
            pen.icon("check", pen.width - 12, y, used, ink)
        pen.text(CHANGES[omen.kind], 24, y - 1, 12, ink, width=pen.width - used - 32)


def _omen_icon(pen: Pen, omen: Omen, x: float, y: float) -> None:
    if omen.kind in ("watch", "alarm"):
        icon, ink = (
            ("police_badge", colours.MOON) if omen.kind == "watch" else ("bell_ring", colours.RED)
        )
        pen.icon(icon, x, y, 16, ink)
    else:
        pen.art(picture("nights", omen.kind), (x - 9, y - 9, 18, 18))


class Strip:
    def __init__(self, seat: BurglarySeat) -> None:
        self.seat = seat
        self.zones: list[Zone] = []
        """On the strip's own surface."""
        self._turns = seat.fixed.rulebook.workings.foreseen_turns
        self._cell = 0.0

    def paint(self, pen: Pen, preview: Preview | None, pointed: str) -> None:
        view, self.zones = self.seat.view, []
        if not height(view):
            return
        people = self._most_pressing(on_their_feet(view))
        pitch, self._cell = _pitch(len(people)), (pen.width - NAMES - NIGHT) / (self._turns + 1)
        pen.leather(pen.whole)
        pen.fill(colours.OLD_BRASS, (0, 0, pen.width, 1))
        if preview and preview.turns:
            lit = self._span(1, min(preview.turns, self._turns), pen.height - 2).move(0, 1)
            pen.plate(colours.mix(colours.LEATHER, colours.AMBER, 0.16), colours.AMBER, lit, 1, 3)
        self._head(pen, preview)
        thief = [preview.room_on(turn) if preview else view.room for turn in range(self._turns + 1)]
        self._thief(pen.at(0, HEAD), thief, preview, pitch)
        for number, (id, person) in enumerate(people.items(), 1):
            row = pen.at(0, HEAD + number * pitch)
            meetings = [m for m in preview.meetings if m.person == id] if preview else []
            looks = {m.turn: preview.odds_of(m) for m in meetings if preview}
            self._person(row, person, thief, looks, pitch, lit=id == pointed)
            self.zones.append(Zone(row.rect((0, 0, pen.width - NIGHT, pitch)), id))
        if not people:
            nobody = WORDS["nobody" if view.people else "unknown"]
            pen.text(nobody, NAMES + 6, HEAD + pitch * 1.5 - 1, 12, colours.MUTED)

    def _most_pressing(self, people: dict[str, PersonView]) -> dict[str, PersonView]:
        """In a great crowd, those who come nearest."""
        building, room = self.seat.fixed.house.building, self.seat.view.room
        if len(people) <= MOST_ROWS:
            return people
        near = building.within(room, 2)
        ranked = sorted(people, key=lambda id: -sum(x.room in near for x in people[id].path))
        return {id: person for id, person in people.items() if id in ranked[:MOST_ROWS]}

    def _span(self, first: int, last: int, tall: float) -> FRect:
        return FRect(NAMES + first * self._cell, 0, (last - first + 1) * self._cell, tall)

    def _head(self, pen: Pen, preview: Preview | None) -> None:
        pen.text(WORDS["heading"].upper(), 10, 11, 12, colours.BRASS, "bold", width=NAMES - 14)
        coming = omens(self.seat.view)
        for turn in range(self._turns + 1):
            cell, used = self._span(turn, turn, HEAD), bool(preview and 0 < turn <= preview.turns)
            due = [omen for omen in coming if turn and omen.turns == turn][:3]
            x, ink = cell.centerx - 8 * len(due), colours.AMBER if used else colours.MUTED
            label = str(turn) if turn else WORDS["now"]
            label += "+" * bool(preview and preview.turns > turn == self._turns)
            pen.text(label, x, 11, 13, colours.CREAM if due else ink, "bold", "center")
            for number, omen in enumerate(due):
                _omen_icon(pen, omen, x + 16 + 16 * number, 11)
            if due:
                pen.fill(colours.RED, (cell.right - 1, 2, 2, pen.height - 4))
                self.zones.append(Zone(pen.rect(cell), tip="\n".join(map(told, due))))

    def _thief(self, pen: Pen, rooms: list[str], preview: Preview | None, pitch: int) -> None:
        pen.icon("account", 17, pitch / 2, 16, colours.CREAM)
        pen.text(WORDS["you"], 29, pitch / 2 - 1, 13, face="bold")
        ground = colours.mix(colours.INK, colours.AMBER if preview else colours.CREAM, 0.22)
        for room, first, last in _runs(rooms):
            self._bar(pen, self._name(room, first, last, pen), first, last, pitch, ground)

    def _person(
        self,
        pen: Pen,
        person: PersonView,
        thief: list[str],
        looks: dict[int, float],
        pitch: int,
        *,
        lit: bool,
    ) -> None:
        """`looks` has the odds that they miss the thief, on each turn that they get a look."""
        colour = tokens.colour_of(person)
        if lit:
            pen.fill(colours.RAISED, (4, 0, NAMES - 6, pitch), 3)
        pen.place(tokens.token(person, pen.unit, pitch + 1), 17, pitch / 2)
        name = capital(person.label.removeprefix("the "))
        pen.text(name, 29, pitch / 2 - 1, 13, colour, "bold", width=NAMES - 32)
        cells = [
            (then.room, then.awake, then.awake and then.room == room, looks.get(turn))
            for turn, (then, room) in enumerate(zip(person.path, thief, strict=False))
        ]
        for (room, awake, shared, odds), first, last in _runs(cells):
            if odds is not None:
                self._meeting(pen, self._span(first, last, pitch), odds)
                continue
            if not awake:
                state = WORDS["asleep" if person.sign == "asleep" else "down"]
                self._bar(pen, state, first, last, pitch, colours.INK, colours.MUTED)
                continue
            ground = DANGER if shared else colours.mix(colours.INK, colour, 0.3 if lit else 0.2)
            box = self._bar(pen, self._name(room, first, last, pen), first, last, pitch, ground)
            if shared:
                pen.frame(colours.CREAM, box, 1.5, 3)

    def _meeting(self, pen: Pen, cell: FRect, odds: float) -> None:
        ink = colours.GREEN if odds == 1 else colours.AMBER if odds >= 0.5 else colours.RED
        pen.plate(colours.INK, ink, cell.inflate(-2, -1), 1.5, 3)
        words = WORDS["misses" if odds == 1 else "may_see" if odds else "sees"]
        pen.text(words, cell.centerx, cell.centery - 1, 12, ink, "bold", "center", cell.width - 6)

    def _bar(
        self,
        pen: Pen,
        words: str,
        first: int,
        last: int,
        pitch: int,
        ground: Colour,
        ink: Colour = colours.CREAM,
    ) -> FRect:
        box = self._span(first, last, pitch).inflate(-3, -2)
        pen.fill(ground, box, 3)
        for turn in range(first + 1, last + 1):
            pen.fill(colours.LEATHER, (NAMES + turn * self._cell, box.bottom - 3, 1, 3))
        pen.text(words, box.x + 4, box.centery - 1, 12, ink, width=box.width - 5)
        return box

    def _name(self, room: str, first: int, last: int, pen: Pen) -> str:
        """A room's name or, if that is too long, a word of it that no other room has."""
        rooms = self.seat.view.rooms
        if room not in rooms:
            return WORDS["elsewhere"]
        name = rooms[room].label
        others = {word for id in rooms if id != room for word in rooms[id].label.split()}
        short = (word for word in name.split() if word not in others and len(word) > 2)
        if pen.measure(name, 12) > (last - first + 1) * self._cell - 8:
            return next(short, name)
        return name


def _runs(cells: list[T]) -> list[tuple[T, int, int]]:
    """Each stretch of turns that are alike, with its first and its last."""
    runs = [(cell, [n for n, _ in run]) for cell, run in groupby(enumerate(cells), lambda x: x[1])]
    return [(cell, turns[0], turns[-1]) for cell, turns in runs]
