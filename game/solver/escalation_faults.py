"""Escalations that never come, do nothing when they do, or leave the thief no way out."""

from __future__ import annotations

from collections.abc import Iterator

from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import NIGHTS, Escalation, Target, hour_of_week
from game.solver.findings import Finding
from game.solver.reach import reach
from game.solver.working_faults import has_lock


def escalation_findings(target: Target, rules: Rulebook) -> Iterator[Finding]:
    has_telephone = any(spot.works == "telephone" for spot in target.spots.values())
    last = target.cadence + rules.workings.telephone_delay * has_telephone
    locked: set[str] = set()
    for step in sorted(target.escalations.values(), key=lambda step: step.turn):
        if step.turn >= target.cadence:
            why = f"its turn is {step.turn}, but the watch is in by turn {target.cadence}."
            yield Finding(
                step.id, f"{why} Lower its turn, or raise the cadence.", step.turn >= last
            )
        if step.who:
            yield from _of_its_person(target, step)
        if step.does == "relock":
            yield from _of_a_relock(target, step, locked)


def _of_its_person(target: Target, step: Escalation) -> Iterator[Finding]:
    """What works on another night than the best is only a note."""
    person, steps = target.people[step.who], target.escalations.values()
    risen = any(s.does == "rise" and s.who == step.who and s.turn < step.turn for s in steps)

    def obstacle(hour: int) -> str:
        asleep = hour in person.asleep and not risen
        if hour in person.away:
            return f"{person.id} is away on the best night. Change their away, or its who."
        if step.does == "rise" and not asleep:
            return f"{person.id} is not asleep, so cannot rise. Set their asleep, or use reroute."
        if step.does == "reroute" and asleep:
            return f"{person.id} is asleep, so will not walk the new route. Set does to rise."
        return ""

    if why := obstacle(hour_of_week(target.best_night, target.hour)):
        yield Finding(step.id, why, all(obstacle(hour_of_week(x, target.hour)) for x in NIGHTS))


def _of_a_relock(target: Target, step: Escalation, locked: set[str]) -> Iterator[Finding]:
    """Adds to `locked` the doors that it turns against a thief who never had to open them."""
    doors = [door for door in target.building.doorways.values() if step.door in ("", door.id)]
    if not any(map(has_lock, doors)):
        yield Finding(step.id, "no Door has a lock for it to turn. Give one a tier, and tick ajar.")
    before = _shut_in(target, locked)
    turned = [door for door in doors if door.ajar and door.proof and has_lock(door)]
    locked |= {door.id for door in turned}
    if rooms := [room for room in _shut_in(target, locked) if room not in before]:
        door = next((door for door in turned if rooms[0] in door.rooms), turned[0])
        why = f"it locks {door.id}, which is proof, and shuts in a thief who is in {rooms[0]}"
        if door.key or door.combination:
            cure = "Add another way out, unless you mean that."
            yield Finding(step.id, f"{why} without its key or combination. {cure}", fault=False)
        else:
            yield Finding(step.id, f"{why}. Add another way out, or untick proof.")


def _shut_in(target: Target, locked: set[str]) -> list[str]:
    """The rooms from which the street cannot be reached, nearest to it first."""
    return [
        room
        for room in (target.building.hops(target.street) if locked else ())
        if target.street not in reach(target, lambda x: x.id not in locked, start=room).rooms
    ]
