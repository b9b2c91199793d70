"""Where everyone will be: the household by its habits, and the thief by the move in view."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import prod

from game.rules.burglary.forecast import Forecast, Meeting
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.view import PersonView, View
from game.seats.burglary import BurglaryMove


def reckoned(person: PersonView) -> PersonView:
    """Where their habits put them now, rather than where they were last seen."""
    if person.in_view or not person.path:
        return person
    now = person.path[0]
    sign = "calm" if now.awake and person.sign == "asleep" else person.sign
    return replace(person, room=now.room or person.room, lost=not now.room, sign=sign)


def on_their_feet(view: View) -> dict[str, PersonView]:
    """Those whose next turns are known, and who will be awake for some of them."""
    people = sorted(view.people.items(), key=lambda pair: pair[1].number)
    return {id: person for id, person in people if any(then.awake for then in person.path)}


def next_visit(view: View, rules: Rulebook, switch: str) -> tuple[int, PersonView] | None:
    """The turns until somebody who would put a switch back is in its room, and who that is."""
    room, roles = view.things[switch].rooms[0], rules.people.roles
    visits = [
        (turn, person)
        for person in view.people.values()
        for turn, then in enumerate(person.path)
        if turn and then.awake and then.room == room and roles[person.role].notices is not None
    ]
    return min(visits, key=lambda visit: visit[0], default=None)


@dataclass(frozen=True)
class Preview:
    """A move that is pointed at."""

    forecast: Forecast
    rooms: tuple[str, ...]
    """The thief's: now, then as each of its turns ends."""

    @property
    def turns(self) -> int:
        return len(self.rooms) - 1

    @property
    def meetings(self) -> list[Meeting]:
        """Those of the best roll, then any others that a worse one would bring."""
        found: dict[tuple[str, int], Meeting] = {}
        for branch in self.forecast.branches:
            for meeting in branch.meetings:
                found.setdefault((meeting.person, meeting.turn), meeting)
        return list(found.values())

    def odds_of(self, meeting: Meeting) -> float:
        """That they miss the thief on that turn, however the move's own roll goes."""
        look, seen = meeting[:2], 0.0
        for branch in self.forecast.branches:
            seen += branch.odds * (1 - prod(m.odds for m in branch.meetings if m[:2] == look))
        return round(1 - seen, 4)

    def room_on(self, turn: int) -> str:
        return self.rooms[min(turn, self.turns)]


def preview_of(view: View, move: BurglaryMove | None) -> Preview | None:
    if move is None or move.forecast is None:
        return None
    forecast, (verb, id) = move.forecast, move.command
    way = [view.room, *(step.end for step in forecast.route), *[id] * (verb == "phase")]
    turns = forecast.best.turns
    rooms = [way[turn * (len(way) - 1) // max(1, turns)] for turn in range(turns + 1)]
    if forecast.best.stops in rooms[1:]:
        rooms = rooms[: rooms.index(forecast.best.stops, 1) + 1]
    return Preview(forecast, tuple(rooms))
