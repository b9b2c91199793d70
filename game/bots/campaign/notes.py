"""What a burglar has to remember, because the view does not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.core.command import Command
from game.core.events import Event
from game.rules.burglary import events as e
from game.rules.burglary.view import View

AWAKE = ("calm", "searching", "alarmed")
FRESH = 3
"""Turns for which news of someone's whereabouts is worth acting on."""


@dataclass
class Notes:
    done: set[Command] = field(default_factory=set)
    ruled_out: set[str] = field(default_factory=set)
    """What could not be opened, crossed or done safely. A new find may change that."""
    company: dict[str, int] = field(default_factory=dict)
    """The turn on which someone was last known to be awake in each room."""
    empty: dict[str, int] = field(default_factory=dict)
    waited: Counter[str] = field(default_factory=Counter)
    """Turns lost to each room's company, since it was last found empty."""
    false_alarms: int = 0
    """Turns spent hiding from footsteps."""

    def take_in(self, view: View, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, e.Listened):
                self._mark(event.room, view.turn, event.holds == "awake")
            elif isinstance(event, e.Departed):
                self._mark(event.room, view.turn, True)
            elif isinstance(event, e.Examined):
                self.done.add(Command("examine", event.thing))
            elif isinstance(event, e.Searched):
                self.done.add(Command("search", event.thing))
            elif isinstance(event, e.Took | e.Drugged):
                self.ruled_out.clear()
        for room in view.footsteps:
            self._mark(room, view.turn, True)
        self._mark(view.room, view.turn, view.room in awake_in(view))

    def _mark(self, room: str, turn: int, company: bool) -> None:
        (self.company if company else self.empty)[room] = turn
        (self.empty if company else self.company).pop(room, None)
        if not company:
            self.waited.pop(room, None)

    def occupied(self, room: str, turn: int) -> bool:
        return room in self.company and turn - self.company[room] < FRESH

    def vacant(self, room: str, turn: int) -> bool:
        return room in self.empty and turn - self.empty[room] < FRESH


def awake_in(view: View) -> set[str]:
    """The rooms where someone was up and about, when last known of."""
    return {p.room for p in view.people.values() if p.sign in AWAKE and not p.lost}
