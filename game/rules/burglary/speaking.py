"""People say what their map gives them to say. It changes nothing but what the player knows."""

from game.rules.burglary import events as e
from game.rules.burglary.state import BurglaryState


def _line(job: BurglaryState, person: str, occasion: str) -> str:
    """They take their lines in turn, as the turns go by."""
    who = job.target.people.get(person)
    lines = [line for when, line in who.lines if when == occasion] if who else []
    return lines[job.turn % len(lines)] if lines else ""


def call_out(job: BurglaryState, person: str, occasion: str) -> None:
    if words := _line(job, person, occasion):
        job.tell(e.CalledOut(person, words))


def overhear(job: BurglaryState, room: str, people: list[str], occasion: str) -> None:
    for person in people:
        if words := _line(job, person, occasion):
            job.tell(e.HeardSpeech(room, words))
