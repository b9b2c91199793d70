"""The debrief in words."""

from __future__ import annotations

from game.core.command import Command
from game.play.glossary import Glossary
from game.play.review import Debrief
from game.saves.format import Line
from game.text.words import capital, prose, verb_name


def move(debrief: Debrief, moment: int) -> str:
    command = debrief.moments[moment].command
    if command is None:
        return "Outside" if debrief.moments[0].view.phase == "plan" else "Inside"
    return worded(debrief.glossary, command)


def worded(glossary: Glossary, command: Command) -> str:
    label = glossary.labels.get(command.object, command.object)
    return f"{verb_name(command.verb)} {label}".strip()


def slip(debrief: Debrief) -> tuple[str, str]:
    """A headline, and what to learn from it."""
    found, glossary = debrief.slip, debrief.glossary
    view = debrief.moments[found.moment].view
    person = view.people.get(found.person)
    said = {
        "move": f"`{move(debrief, found.moment)}`",
        "turn": view.turn,
        "person": glossary.names.get(found.person, ""),
        "where": glossary.where(view.room),
        "spare": person.bears - person.hears if person else 0,
    }
    headline, *lesson = (capital(words.format_map(said)) for words in prose().debrief[found.cause])
    if found.loudest:
        loudest, turn = move(debrief, found.loudest), debrief.moments[found.loudest].view.turn
        lesson.append(f"More of the noise came from `{loudest}`, on turn {turn}.")
    return headline, " ".join(lesson)


def timeline(debrief: Debrief) -> list[Line]:
    where = debrief.glossary.where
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
