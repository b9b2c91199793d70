"""Switches, alarms, combinations and goals that are set up so that they cannot work."""

from __future__ import annotations

from collections.abc import Iterator

from game.rules.burglary.target import Item, Target, hour_of_week
from game.scene.building import Doorway
from game.scene.things import HotSpot, Lamp
from game.solver.findings import Finding
from game.solver.reach import reach

Lock = Doorway | HotSpot


def working_findings(target: Target) -> Iterator[Finding]:
    for lock in target.locks.values():
        yield from _of_a_lock(target, lock)
        yield from _of_an_alarm(lock)
    for item in target.items.values():
        yield from _of_a_goal(target, item)
        yield from _of_a_pocket(target, item)
    yield from _of_wiring(target)
    yield from _switches_out_of_reach(target)
    taught = {thing.teaches for thing in target.things.values()}
    untaught = "it is learnt indoors, but nothing teaches it. Set teaches on a note."
    yield from (Finding(id, untaught) for id in target.indoor_facts if id not in taught)


def has_lock(lock: Lock) -> bool:
    return lock.opens == "lock" if isinstance(lock, HotSpot) else bool(lock.tier and lock.on_foot)


def is_ajar(lock: Lock) -> bool:
    return isinstance(lock, Doorway) and lock.ajar


def _of_a_lock(target: Target, lock: Lock) -> Iterator[Finding]:
    if not has_lock(lock):
        mend = "Set opens to lock" if isinstance(lock, HotSpot) else "Give it a tier"
        if isinstance(lock, Doorway) and not lock.on_foot:
            mend = f"A {lock.kind} cannot have one: set its kind to door"
        if lock.proof or lock.combination:
            yield Finding(lock.id, f"it is proof or has a combination, but has no lock. {mend}.")
        elif is_ajar(lock):
            yield Finding(lock.id, f"it is ajar, but has no lock. {mend}, or untick ajar.", False)
    elif lock.proof and not (lock.key or lock.combination or is_ajar(lock)):
        yield Finding(
            lock.id, "it is proof, so nothing can open it. Give it a key or a combination."
        )
    elif lock.combination in target.indoor_facts and not is_ajar(lock):
        notes = {id for id, thing in target.things.items() if thing.teaches == lock.combination}

        def can_read(*opened: str) -> bool:
            found = reach(target, lambda x: x.id in opened or (x is not lock and _gives(x)))
            return bool(notes & (found.items | found.spots))

        # Where two notes are behind each other's locks, opening either lock frees both.
        if notes and not can_read() and can_read(lock.id):
            why = f"its combination is on {min(notes)}, which is behind this very lock."
            yield Finding(lock.id, f"{why} Move the note.")


def _gives(lock: Lock) -> bool:
    """To a thief with neither its key nor its combination."""
    return not lock.proof or is_ajar(lock)


def _of_an_alarm(lock: Lock) -> Iterator[Finding]:
    if isinstance(lock, HotSpot) and lock.alarm and lock.opens == "none":
        yield Finding(
            lock.id, "its alarm rings when it is opened, but it does not open. Set opens."
        )
    elif lock.alarm and not lock.switch:
        tool = "a mirror" if isinstance(lock, Doorway) else "a glass cutter"
        way = "nothing" if isinstance(lock, HotSpot) and lock.proof else f"only {tool}"
        why = f"its alarm has no switch, so {way} gets past it quietly."
        yield Finding(lock.id, f"{why} Set its switch, unless you mean that.", fault=False)
    if isinstance(lock, Doorway) and lock.shutter != "none":
        if not lock.switch:
            yield Finding(lock.id, "it has a shutter, but nothing works it. Set its switch.")
        if not lock.on_foot:
            why = f"it is a {lock.kind} with a shutter, so it must still be climbed or slipped"
            cure = "If it is meant to be walked through, set its kind to door"
            yield Finding(lock.id, f"{why} through once the shutter is up. {cure}.", fault=False)


def _of_a_goal(target: Target, item: Item) -> Iterator[Finding]:
    if item.goal != "take" and not item.prize:
        yield Finding(item.id, f"its goal is to {item.goal} it, but it is no prize. Tick prize.")
    if item.goal == "photograph" and item.room and not target.lamps_in[item.room]:
        why = "a photograph needs light, and its room has no Lamp that can be lit. Add one."
        yield Finding(item.id, why)
    if item.goal == "plant" and not item.inside:
        cure = "Set inside to the HotSpot that it goes in."
        if item.room == target.street:
            yield Finding(item.id, f"it is to be planted, but has nowhere to go. {cure}")
        else:
            why = f"it is to be planted in nothing, so it is left lying in {item.room}."
            yield Finding(item.id, f"{why} {cure}", fault=False)
    if (
        item.bulky
        and item.goal != "photograph"
        and item.room in target.building.hops(target.street)
    ):
        on_foot = reach(target, lambda lock: True, lambda door: door.on_foot)
        if item.room not in on_foot.rooms:
            why = f"it is bulky, and every way from {item.room} to the street has a window, vent"
            yield Finding(item.id, f"{why} or climb. Add a door, or untick bulky.", item.prize)


def _of_a_pocket(target: Target, item: Item) -> Iterator[Finding]:
    """It is a fault if the job needs what is carried."""
    if not (holder := target.people.get(item.carried_by)):
        return
    hour = hour_of_week(target.best_night, target.hour)
    if hour in holder.away:
        why = f"who is away on the best night, {target.best_night}. Change their away, or"
    elif holder.role == "dog" and hour not in holder.asleep:
        why = (
            "a dog, which finds any thief who comes near enough to lift it. Put it in a HotSpot, or"
        )
    else:
        return
    needed = item.prize or any(
        lock.key == item.id and not _gives(lock) and not lock.combination
        for lock in target.locks.values()
    )
    yield Finding(item.id, f"it is carried by {holder.id}, {why} give it to someone else.", needed)


def _is_worked(lock: Lock) -> bool:
    return lock.alarm or (isinstance(lock, Doorway) and lock.shutter != "none")


def _of_wiring(target: Target) -> Iterator[Finding]:
    wired: list[Lock | Lamp] = [*target.locks.values(), *target.lamps.values()]
    for thing in (thing for thing in wired if thing.switch):
        if target.spots[thing.switch].works != "switch":
            why = f"its switch, {thing.switch}, is not one. Set that HotSpot's works to switch."
            yield Finding(thing.id, why)
        elif not isinstance(thing, Lamp) and not _is_worked(thing):
            why = "it has a switch, but no alarm or shutter for it to work. Tick alarm."
            yield Finding(thing.id, why)
    for spot in target.spots.values():
        if spot.works == "switch" and all(thing.switch != spot.id for thing in wired):
            why = "it is a switch that works nothing. Set switch on a Lamp, a Door or a HotSpot."
            yield Finding(spot.id, why)


def _switches_out_of_reach(target: Target) -> Iterator[Finding]:
    bars = [
        lock
        for lock in target.locks.values()
        if lock.switch and (lock.alarm or (isinstance(lock, Doorway) and lock.shutter == "down"))
    ]

    def at_hand(barred: list[Lock]) -> set[str]:
        ids = frozenset(lock.id for lock in barred)
        return reach(target, lambda lock: True, barred=ids).spots - ids

    if not bars:
        return
    # One that no way leads to at all is reported with its room.
    stuck = {lock.switch for lock in bars} & at_hand([])
    while freed := stuck & at_hand([lock for lock in bars if lock.switch in stuck]):
        stuck -= freed
    own = {id: [lock for lock in bars if lock.switch == id] for id in sorted(stuck)}
    behind_their_own = [id for id in own if id not in at_hand(own[id])]
    for id in behind_their_own:
        bar = next((lock for lock in own[id] if id not in at_hand([lock])), own[id][0])
        what = "shutter" if isinstance(bar, Doorway) and bar.shutter == "down" else "alarm"
        why = f"it is behind the {what} of {bar.id}, which it works."
        yield Finding(id, f"{why} Move it, or add another way to it.")
    if own and not behind_their_own:
        first, *others = own
        why = f"it and {', '.join(others)} are behind each other's alarms or shutters."
        yield Finding(first, f"{why} Move one, or add another way to it.")
