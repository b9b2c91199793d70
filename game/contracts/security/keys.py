"""Leaves a way for a thief who is poor at locks: an easy way in, and the household keys."""

from __future__ import annotations

from game.contracts.book import book
from game.contracts.security.scheme import TAKE, Precautions, Task, Unsuited


def ease_entry(plan: Precautions) -> None:
    """A door starts unlocked, for the night to lock. Anyone can work at a tier of 1."""
    entry = plan.entry
    plan.draft.change(entry.id, tier=1)
    if entry.on_foot:
        plan.draft.change(entry.id, ajar=True, text=book().doors["ajar"])
    for item in plan.target.prizes:
        for spot in (spot for spot in plan.target.containers(item) if spot.stuck):
            plan.draft.change(spot.id, stuck=False)
    plan.words["entry"] = entry.label


def hang_keys(plan: Precautions) -> None:
    """One ring opens every ordinary lock on the way to a goal. Raises `Unsuited`."""
    locks = list(dict.fromkeys(plan.locks))
    if locks:
        rooms = plan.far_from(plan.entrance, plan.open_rooms())
        rooms = sorted([*rooms, plan.entrance], key=lambda id: id in plan.unvisited)
        try:
            hook, room, (x, y) = plan.install(plan.indoors(rooms), "key_hook")
        except Unsuited:
            hook, room, (x, y) = plan.install(rooms, "key_hook", "key_crate")
        ring = plan.put("ring", (x, y + 0.2), kind="key", inside=hook)
        for id in locks + [plan.entry.id] * plan.entry.on_foot:
            plan.draft.change(id, key=ring)
        plan.detours.append(Task(room, TAKE))
        plan.words["keys"] = plan.label(room)
    # Each old key was to a lock that now takes another, or that holds nothing worth the trip.
    for lock in plan.target.locks.values():
        if lock.key:
            plan.draft.drop(lock.key)
            if lock.id not in locks and not plan.draft.says_of(lock.id).get("proof"):
                plan.draft.change(lock.id, key="")
