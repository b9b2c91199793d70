"""Plays a burglary again, to find the dials after each move and which one gave the thief away."""

from __future__ import annotations

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.play.glossary import glossary
from game.play.review import Debrief, Moment, Slip
from game.play.session import Session
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.target import WATCH


def debrief_of(session: Session) -> Debrief:
    again = session.afresh()
    moments = [_moment(again, None, ())]
    for command in map(Command.parse, session.commands):
        try:
            events = tuple(again.play(command))
        except Refused:  # The rules have changed since the job was begun.
            break
        moments.append(_moment(again, command, events))
    every_event = [event for moment in moments for event in moment.events]
    return Debrief(moments, _slip(moments), glossary(again.game, again.view, every_event))


def replayed(session: Session, moves: int) -> Session:
    """The job as it stood after so many moves, to watch or to take over."""
    again = session.afresh()
    again.practice = True
    for command in session.commands[:moves]:
        again.play(Command.parse(command))
    return again


def _slip(moments: list[Moment]) -> Slip:
    for number, moment in enumerate(moments):
        for event in moment.events:
            match event:
                case e.Seen(person=person):
                    return Slip("seen", number, person)
                case e.Woke(person=person):
                    return Slip("woke", number, person, _loudest(moments, number))
                case e.AlarmRaised(cause="noise"):
                    return Slip("noise", number, "", _loudest(moments, number))
                case e.AlarmRaised():
                    return Slip("noticed", number)
                case e.WatchArrived():
                    return Slip("watch", number, WATCH)
    margins = [
        (person.bears - person.hears, number, id)
        for number, moment in enumerate(moments)
        for id, person in moment.view.people.items()
        if person.sign == "asleep" and person.hears
    ]
    return Slip("close_call", *min(margins)[1:]) if margins else Slip("nothing")


def _loudest(moments: list[Moment], last: int) -> int | None:
    noises = [[x for x in moment.events if isinstance(x, e.NoiseMade)] for moment in moments]
    rooms = {noise.room for noise in noises[last]}
    made = [sum(noise.amount for noise in each if noise.room in rooms) for each in noises]
    loudest = max(range(last, 0, -1), key=made.__getitem__)
    return None if loudest == last else loudest


def _moment(session: Session, command: Command | None, events: tuple[Event, ...]) -> Moment:
    parts = [part for entity in session.game.snapshot().values() for part in entity]
    noise = max(part.total for part in parts if isinstance(part, c.Noise))
    suspicion = max((part.points for part in parts if isinstance(part, c.Suspicion)), default=0)
    return Moment(command, session.view, events, noise, suspicion)
