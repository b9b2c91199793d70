"""Faults in a map that loads, but cannot be played as its designer meant."""

from __future__ import annotations

from collections.abc import Iterator

from game.content import catalogue
from game.content.levels import format_of, kind_of, span_of
from game.content.site import Site
from game.rules.burglary.target import Target
from game.scene.building import Doorway
from game.scene.things import HotSpot
from game.solver.escalation_faults import escalation_findings
from game.solver.reach import reach
from game.solver.working_faults import has_lock, is_ajar, working_findings


def faults(site: Site, *, whole: bool = True) -> list[str]:
    """A map that did not load `whole` may lack a prize or a fact only for that reason."""
    found = [*_unreachable(site), *_key_faults(site)]
    if whole:
        found += [*_goal_faults(site), *_findings(site, faults=True), *_too_soon(site)]
    return found


def doubts(site: Site) -> list[str]:
    """Workings and escalations that the designer may not have meant."""
    return _findings(site, faults=False)


def _findings(site: Site, *, faults: bool) -> list[str]:
    target = site.target
    found = [*working_findings(target), *escalation_findings(target, catalogue.rulebook())]
    return [f"{site.pieces[id]}: {why}" for id, why, fault in found if fault == faults]


def _too_soon(site: Site) -> Iterator[str]:
    for item in site.whole.objects() if format_of(site.whole) > 1 else ():
        if kind_of(item) == "Escalation" and 1 in span_of(item, []):
            yield f"{item}: nothing escalates at security 1. Set its security to 2 or 3."


def _unreachable(site: Site) -> Iterator[str]:
    target, pieces = site.target, site.pieces
    rooms = reach(target, lambda thing: True).rooms
    for room in target.building.rooms:
        if room not in rooms:
            yield f"{pieces[room]}: no way leads here from the street. Add a Door to it."
    for item in target.items.values():
        if item.room and item.room not in rooms:
            where = f"it is in {item.room}, which cannot be reached"
            yield f"{pieces[item.id]}: {where}. Move it, or add a Door."
        elif item.room == target.street and (item.goal != "plant" or item.inside):
            yield f"{pieces[item.id]}: it is in the street, so it is not stolen. Move it inside."
    for person in target.people.values():
        if person.room and person.room not in rooms:
            yield f"{pieces[person.id]}: they are shut in {person.room}. Move them, or add a Door."


def _by_keys(target: Target, but: str = "") -> set[str]:
    """The items in reach, if each lock that has a key, but one, gave way to nothing else."""
    return reach(target, lambda thing: not thing.key or is_ajar(thing) or thing.id == but).items


def _key_faults(site: Site) -> Iterator[str]:
    target = site.target
    locks: list[Doorway | HotSpot] = [*target.building.doorways.values(), *target.spots.values()]
    by_keys = _by_keys(target)
    for lock in (lock for lock in locks if lock.key):
        piece, key = site.pieces[lock.id], target.items[lock.key]
        if key.kind != "key":
            yield f"{piece}: its key, {key.id}, is not one. Set that Item's kind to key."
        elif not has_lock(lock):
            mend = "Set opens to lock" if isinstance(lock, HotSpot) else "Give it a tier"
            yield f"{piece}: it has a key but no lock. {mend}, or clear its key."
        elif key.id not in by_keys and key.id in _by_keys(target, lock.id):
            yield f"{piece}: its key, {key.id}, is behind this very lock. Move the key."


def _goal_faults(site: Site) -> Iterator[str]:
    target = site.target
    if not any(item.prize for item in target.items.values()):
        yield "the map: there is nothing to come for. Tick prize on an Item."
    if target.facts_required > len(target.facts):
        counts = f"facts_required is {target.facts_required}, with {len(target.facts)} to learn"
        yield f"the map: {counts}. Add a Fact, or lower it."
    ways = [step.doorway for step in target.building.steps_from(target.street)]
    if all(door.fact for door in ways):
        yield (
            "the map: every way in and out is hidden behind a fact, so an uncased thief "
            "has no way out. Clear the fact on one street Door."
        )
