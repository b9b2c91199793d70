"""The debrief in words."""

from __future__ import annotations

from game.core.command import Command
from game.play.debrief import Debrief
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.seats.opening import seat_at
from game.text.words import capital, prose, verb_name


def move(debrief: Debrief, moment: int) -> str:
    command = debrief.moments[moment].command
    return "Outside" if command is None else worded(seat_at(debrief.session, watched=True), command)


def worded(session: BurglarySeat, command: Command) -> str:
    named = session.site.target.named.get(command.object)
    return f"{verb_name(command.verb)} {named.label if named else command.object}".strip()


def slip(debrief: Debrief) -> tuple[str, str]:
    """A headline, and what to learn from it."""
    found, session = debrief.slip, debrief.session
    view = debrief.moments[found.moment].view
    person = view.people.get(found.person)
    said = {
        "move": f"`{move(debrief, found.moment)}`",
        "turn": view.turn,
        "person": session.game.label(found.person) if found.person else "",
        "where": session.game.where(view.room),
        "spare": person.bears - person.hears if person else 0,
    }
    headline, *lesson = (capital(words.format_map(said)) for words in prose().debrief[found.cause])
    if found.loudest:
        loudest, turn = move(debrief, found.loudest), debrief.moments[found.loudest].view.turn
        lesson.append(f"More of the noise came from `{loudest}`, on turn {turn}.")
    return headline, " ".join(lesson)


def timeline(debrief: Debrief) -> list[Line]:
    where = debrief.session.game.where
    lines = [
        Line(
            f"Turn {moment.view.turn}: `{moment.command}`, {where(moment.view.room)}. "
            f"Noise {moment.noise}, suspicion {moment.suspicion}.",
            "warning" if number == debrief.slip.moment else "note",
        )
        for number, moment in enumerate(debrief.moments)
        if moment.command
    ]
    return [*lines, Line(". ".join(slip(debrief)))]
