"""What the job asks for, and the keys, notes and switches on the way to it."""

from __future__ import annotations

from typing import NamedTuple

from game.gui import colours
from game.gui.burglary import tips
from game.gui.burglary.foreseen import next_visit
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.tables import coloured_icons, table
from game.gui.widgets.tip import Zone
from game.rules.burglary.view import Goal, Need, View
from game.seats.burglary import BurglarySeat
from game.text.words import capital, fill, listed

WORDS = table("burglary", "checklist", str)
ICONS = coloured_icons("burglary", "workings")
HEADING, LINE, TIGHT_LINE, SECOND_LINE = 24, 19, 16, 13


class Entry(NamedTuple):
    icon: tuple[str, Colour]
    label: str
    where: str
    met: bool
    subject: str = ""
    tip: str = ""
    purpose: str = ""
    """A second line, if there is room for it."""


def _goal(seat: BurglarySeat, goal: Goal) -> Entry:
    view, deed = seat.view, goal.deed
    where = view.rooms[goal.room].label if goal.room else WORDS["somewhere"]
    if goal.lead in view.people:
        where = _on(view, goal.lead)
    label = fill(WORDS[deed], label=goal.label)
    if goal.carried:
        return Entry(ICONS["done"], label, WORDS[f"{deed}.done"], True)
    return Entry(ICONS[deed], label, where, False, goal.lead, WORDS.get(f"{deed}.tip", ""))


def _on(view: View, person: str) -> str:
    return fill(WORDS["on"], person=view.people[person].label.removeprefix("the "))


def _need(seat: BurglarySeat, need: Need) -> Entry:
    view = seat.view
    where = view.rooms[need.room].label if need.room in view.rooms else WORDS["somewhere"]
    where = _on(view, need.lead) if need.lead in view.people else where
    where = WORDS[f"{need.kind}.done"] if need.met else where
    if need.kind == "switch" and need.met and need.lead in view.things:
        visit = next_visit(view, seat.fixed.rulebook, need.lead)
        where = fill(WORDS["put_back"], turns=visit[0]) if visit else where
    serves = listed([view.things[id].label for id in need.serves if id in view.things])
    purpose = fill(WORDS["for"], serves=serves) if serves else ""
    icon, tip = ICONS["done" if need.met else need.kind], tips.about_need(seat, need)
    if need.kind == "switch" and need.lead in view.things:
        tip = tips.about(seat, need.lead)
    return Entry(icon, capital(need.label), where, need.met, need.lead, tip, purpose)


def entries(seat: BurglarySeat) -> list[Entry]:
    view = seat.view
    found = [_goal(seat, goal) for goal in view.goals]
    if view.no_trace:
        state = fill(WORDS["traces"], traces=view.traces) if view.traces else WORDS["no_traces"]
        icon = ICONS["traced" if view.traces else "no_trace"]
        found.append(Entry(icon, WORDS["no_trace"], state, False, tip=WORDS["no_trace.tip"]))
    return found + [_need(seat, need) for need in view.needs]


class Checklist:
    """It says as much as fits in `room`. What is done is the first to be left out."""

    def __init__(self, seat: BurglarySeat, room: float) -> None:
        self.entries = entries(seat)
        self.heading = WORDS["job" if any(e.tip for e in self.entries) else "prizes"]
        forms = ((LINE, SECOND_LINE), (TIGHT_LINE, SECOND_LINE), (LINE, 0), (TIGHT_LINE, 0))
        for form in forms:
            self._line, self._second = form
            if self.height <= room:
                return
        fits = max(2, int((room - HEADING) // TIGHT_LINE))
        if len(self.entries) > fits:
            ranked = sorted(self.entries, key=lambda entry: entry.met)
            rest = ranked[fits - 1 :]
            tip = "\n".join(f"{entry.label}: {entry.where}" for entry in rest)
            more = Entry(ICONS["more"], fill(WORDS["more"], count=len(rest)), "", True, tip=tip)
            self.entries = [entry for entry in self.entries if entry not in rest] + [more]

    def _tall(self, entry: Entry) -> float:
        return self._line + self._second * bool(entry.purpose and not entry.met)

    @property
    def height(self) -> float:
        return HEADING + sum(map(self._tall, self.entries)) if self.entries else 0

    def paint(self, pen: Pen, width: float) -> list[Zone]:
        if self.entries:
            pen.heading(self.heading, 0, 0, width)
        zones, y, size = [], 18.0, 15 if self._line == LINE else 14
        for entry in self.entries:
            pen.icon(entry.icon[0], 8, y, 15, entry.icon[1])
            used = pen.text(entry.where, width, y, size - 1, colours.MUTED, "sans", "midright", 104)
            ink = colours.MUTED if entry.met else colours.CREAM
            pen.text(entry.label, 22, y, size, ink, width=width - used - 28)
            if self._tall(entry) > self._line:
                pen.text(entry.purpose, 22, y + 14, 12, colours.MUTED, width=width - 22)
            box = (0, y - self._line / 2, width, self._tall(entry))
            zones.append(Zone(pen.rect(box), entry.subject, entry.tip))
            y += self._tall(entry)
        return zones
