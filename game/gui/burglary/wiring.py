"""For the designer's overlay: what each working is linked to, and a few words on it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.rules.burglary.target import Escalation, Target
from game.scene.building import Doorway
from game.scene.things import HotSpot, Lamp

Kind = Literal["switch", "key", "note", "escalation"]
VERBS: dict[Kind, str] = {"switch": "works", "key": "opens", "note": "tells of"}


class Wire(NamedTuple):
    start: str
    end: str
    kind: Kind


class Caption(NamedTuple):
    id: str
    words: str
    kind: Kind


def wires(target: Target) -> Iterator[Wire]:
    wired: list[Doorway | HotSpot | Lamp] = [*target.locks.values(), *target.lamps.values()]
    yield from (Wire(thing.switch, thing.id, "switch") for thing in wired if thing.switch)
    yield from (Wire(lock.key, lock.id, "key") for lock in target.locks.values() if lock.key)
    for note in (thing for thing in target.things.values() if thing.teaches):
        dialled = [lock.id for lock in target.locks.values() if lock.combination == note.teaches]
        shown = [thing.id for thing in target.things.values() if thing.fact == note.teaches]
        shown += [
            door.id for door in target.building.doorways.values() if door.fact == note.teaches
        ]
        yield from (Wire(note.id, id, "note") for id in dialled + shown)
    for step in target.escalations.values():
        if step.route:
            yield Wire(step.who, step.route, "escalation")


def captions(target: Target) -> Iterator[Caption]:
    """Each names the far ends of its wires, which are often out of view."""
    ends: dict[tuple[str, Kind], list[str]] = {}
    for start, end, kind in wires(target):
        ends.setdefault((start, kind), []).append(end)
    for id, thing in target.things.items():
        name = f"{id} on {thing.carried_by}" if thing.carried_by else id
        for kind, verb in VERBS.items():
            if (id, kind) in ends:
                yield Caption(id, f"{name} {verb} {', '.join(ends[id, kind])}", kind)
        if thing.teaches and (id, "note") not in ends:
            yield Caption(id, f"{name} teaches {thing.teaches}", "note")
    for id, spot in target.spots.items():
        if spot.works == "telephone":
            yield Caption(id, f"{id} calls the watch", "switch")
        if guards := guarded_by(spot):
            yield Caption(id, f"{id}: {', '.join(guards)}", "switch" if spot.alarm else "key")
    for step in target.escalations.values():
        if step.who or step.door:
            yield Caption(step.who or step.door, worded(step), "escalation")


def guarded_by(lock: Doorway | HotSpot) -> list[str]:
    by = f" ({lock.switch or 'no switch'})"
    found = {f"alarm{by}": lock.alarm, "proof": lock.proof, "dial": lock.combination}
    if isinstance(lock, Doorway):
        found |= {f"shutter {lock.shutter}{by}": lock.shutter != "none", "ajar": lock.ajar}
    return [name for name, has in found.items() if has]


def worded(step: Escalation) -> str:
    route = f" on {step.route}" * bool(step.route)
    return f"turn {step.turn}: {step.does} {step.who or step.door}{route}".rstrip()
