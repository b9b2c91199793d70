"""The debrief in words."""

from __future__ import annotations

from game.play.debrief import Debrief
from game.saves.format import Line
from game.text.words import capital, prose, verb_name


def move(debrief: Debrief, moment: int) -> str:
    command, session = debrief.moments[moment].command, debrief.session
    if command is None:
        return "Outside"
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
        earlier = debrief.moments[found.loudest]
        lesson.append(
            f"More of the noise came from `{move(debrief, found.loudest)}`, on turn {earlier.view.turn}."
        )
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
