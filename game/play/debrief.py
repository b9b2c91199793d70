"""A burglary gone over afterwards: how each move left the dials, and which one gave you away."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.play.session import Session
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.target import WATCH
from game.rules.burglary.view import View

Cause = Literal["seen", "woke", "noticed", "noise", "watch", "close_call", "nothing"]


class Moment(NamedTuple):
    """How things stood after a move. The first moment has none."""

    command: Command | None
    view: View
    events: tuple[Event, ...]
    noise: int
    """In the loudest room."""
    suspicion: int
    """The most that anyone had, whether or not the thief knew."""


class Slip(NamedTuple):
    cause: Cause
    moment: int = 0
    person: str = ""
    loudest: int | None = None
    """For noise: an earlier move that made more of it than the last straw did."""


class Debrief:
    def __init__(self, session: Session) -> None:
        self.session = session
        again = session.afresh()
        self.moments = [_moment(again, None, ())]
        for command in map(Command.parse, session.commands):
            try:
                events = tuple(again.play(command))
            except Refused:  # The rules have changed since the job was begun.
                break
            self.moments.append(_moment(again, command, events))
        self.slip = self._slip()

    def at(self, moment: int) -> Session:
        """The job as it stood then, to watch or to take over."""
        session = self.session.afresh()
        session.practice = True
        for past in self.moments[1 : moment + 1]:
            assert past.command
            session.play(past.command)
        return session

    def _slip(self) -> Slip:
        for number, moment in enumerate(self.moments):
            for event in moment.events:
                match event:
                    case e.Seen(person=person):
                        return Slip("seen", number, person)
                    case e.Woke(person=person):
                        return Slip("woke", number, person, self._loudest(number))
                    case e.AlarmRaised(cause="noise"):
                        return Slip("noise", number, "", self._loudest(number))
                    case e.AlarmRaised():
                        return Slip("noticed", number)
                    case e.WatchArrived():
                        return Slip("watch", number, WATCH)
        margins = [
            (person.bears - person.hears, number, id)
            for number, moment in enumerate(self.moments)
            for id, person in moment.view.people.items()
            if person.sign == "asleep" and person.hears
        ]
        return Slip("close_call", *min(margins)[1:]) if margins else Slip("nothing")

    def _loudest(self, last: int) -> int | None:
        def made(number: int, rooms: set[str]) -> int:
            noises = (x for x in self.moments[number].events if isinstance(x, e.NoiseMade))
            return sum(noise.amount for noise in noises if noise.room in rooms)

        rooms = {x.room for x in self.moments[last].events if isinstance(x, e.NoiseMade)}
        loudest = max(range(last, 0, -1), key=lambda number: made(number, rooms))
        return None if loudest == last else loudest


def _moment(session: Session, command: Command | None, events: tuple[Event, ...]) -> Moment:
    parts = [part for entity in session.game.snapshot().values() for part in entity]
    noise = max(part.total for part in parts if isinstance(part, c.Noise))
    suspicion = max((part.points for part in parts if isinstance(part, c.Suspicion)), default=0)
    return Moment(command, session.view, events, noise, suspicion)
