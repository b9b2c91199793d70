"""Checks that an object is within the thief's reach, in words that give nothing away."""

from game.core.errors import Refused
from game.rules.burglary import components as c
from game.rules.burglary.state import BurglaryState
from game.scene.building import Step


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}"


def refuse(text: str) -> Refused:
    return Refused(sentence(text))


def wrong_object(job: BurglaryState, verb: str, id: str) -> Refused:
    return refuse(f"you can't {verb.replace('_', ' ')} {job.label(id)}.")


def require_here(job: BurglaryState, id: str) -> None:
    door = job.building.doorways.get(id)
    if job.world.has(id, c.Carried) or (door and job.here in door.rooms):
        return
    room = job.room_of(id)
    if room == job.here:
        return
    if id in job.target.things and room:
        raise refuse(f"{job.label(id)} is {job.where(room)}.")
    raise refuse(f"{job.label(id)} is not here.")


def step_to(job: BurglaryState, id: str) -> Step:
    """The way into a next room, given that room or its doorway."""
    steps = [step for step in job.known_steps() if id in (step.end, step.doorway.id)]
    if steps:
        return min(steps, key=lambda step: not step.doorway.on_foot)
    if id == job.here:
        raise refuse(f"you are {job.where(id)} already.")
    raise refuse(f"that takes a next room or its door, and {job.label(id)} is neither.")
