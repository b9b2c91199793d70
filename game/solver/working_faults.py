"""Switches, alarms, combinations and goals that are set up so that they cannot work."""

from __future__ import annotations

from collections.abc import Iterator

from game.content.site import Site
from game.rules.burglary.target import Item, Target
from game.scene.building import Doorway
from game.scene.things import HotSpot, Lamp


def working_faults(site: Site) -> Iterator[str]:
    target = site.target
    found = [
        *((lock.id, why) for lock in target.locks.values() for why in _of_a_lock(target, lock)),
        *((item.id, why) for item in target.items.values() for why in _of_an_item(target, item)),
        *_of_switches(target),
    ]
    taught = {thing.teaches for thing in target.things.values()}
    untaught = "it is learnt indoors, but nothing teaches it. Set teaches on a note."
    found += [(id, untaught) for id in target.indoor_facts if id not in taught]
    return (f"{site.pieces[id]}: {why}" for id, why in found)


def _of_a_lock(target: Target, lock: Doorway | HotSpot) -> Iterator[str]:
    is_spot = isinstance(lock, HotSpot)
    locked = lock.opens == "lock" if isinstance(lock, HotSpot) else lock.tier and lock.on_foot
    if (lock.proof or lock.combination) and not locked:
        mend = "Set opens to lock" if is_spot else "Give it a tier"
        yield f"it is proof or has a combination, but has no lock. {mend}."
    if lock.proof and not (lock.key or lock.combination):
        yield "it is proof, so nothing can open it. Give it a key or a combination."
    notes = [thing for thing in target.things.values() if thing.teaches == lock.combination]
    inside = notes and all(lock.id in (spot.id for spot in target.containers(n)) for n in notes)
    if lock.combination in target.indoor_facts and lock.proof and not lock.key and inside:
        yield f"its combination is on {notes[0].id}, which is inside it. Move the note."
    if isinstance(lock, HotSpot) and lock.alarm and lock.opens == "none":
        yield "its alarm rings when it is opened, but it does not open. Set opens."
    if isinstance(lock, Doorway) and lock.shutter != "none" and not lock.switch:
        yield "it has a shutter, but nothing works it. Set its switch."


def _of_an_item(target: Target, item: Item) -> Iterator[str]:
    if item.goal != "take" and not item.prize:
        yield f"its goal is to {item.goal} it, but it is no prize. Tick prize."
    if item.goal == "photograph" and item.room and not target.lamps_in[item.room]:
        yield "a photograph needs light, and its room has no Lamp that can be lit. Add one."


def _of_switches(target: Target) -> Iterator[tuple[str, str]]:
    wired: list[Doorway | HotSpot | Lamp] = [*target.locks.values(), *target.lamps.values()]
    for thing in (thing for thing in wired if thing.switch):
        if target.spots[thing.switch].works != "switch":
            yield (
                thing.id,
                f"its switch, {thing.switch}, is not one. Set that HotSpot's works to switch.",
            )
        elif (
            not isinstance(thing, Lamp)
            and not thing.alarm
            and getattr(thing, "shutter", "none") == "none"
        ):
            yield thing.id, "it has a switch, but no alarm or shutter for it to work. Tick alarm."
    for spot in target.spots.values():
        if spot.works == "switch" and all(thing.switch != spot.id for thing in wired):
            yield (
                spot.id,
                "it is a switch that works nothing. Set switch on a Lamp, a Door or a HotSpot.",
            )
