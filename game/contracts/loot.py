"""Hides the evidence and the loot, locks doors, and leaves their keys about."""

from __future__ import annotations

from typing import Any

from game.contracts.book import Good, book, fill
from game.contracts.construction import Construction
from game.contracts.draft import DraftObject, as_name
from game.contracts.layout import PlannedRoom, UnusableHouse

LEAST_SENSITIVITY, MOST_SENSITIVITY = 3, 10
"""The sensitivities at which an item is evidence."""
Holder = tuple[PlannedRoom, DraftObject]


def add_loot(works: Construction) -> None:
    """Raises `UnusableHouse`."""
    chance = works.chance
    free = chance.shuffled(works.holders)
    prizes = 1 + chance.below(2)
    shares = [3 + chance.below(2) for _ in range(1 + prizes)]
    shares += [1 + chance.below(2) for _ in range(works.tier.extra_loot)]
    coin = works.tier.coin * (92 + chance.below(17)) / 100
    values = [5 * round(coin * share / sum(shares) / 5) for share in shares]
    if len(free) < len(values):
        raise UnusableHouse
    # Secrets are kept under lock, in private, and away from the street.
    depth = _depths(works)
    fit = free
    if works.tier.sleeper_by_evidence:
        fit = [holder for holder in free if _has_lock(holder) and holder[0].piece.all("Bed")]
        if not fit:
            raise UnusableHouse
    safest = max(
        fit, key=lambda h: 3 * _has_lock(h) + 2 * h[0].kind.private + 2 * min(2, depth[h[0]])
    )
    works.slept_in = safest[0] if works.tier.sleeper_by_evidence else None
    free.remove(safest)
    _evidence(works, safest, values[0])
    guarded, goods = [safest], chance.shuffled(book().goods.loot)
    for number, value in enumerate(values[1:]):
        prize, rooms = number < prizes, [room for room, _ in guarded]
        holder = max(free, key=lambda h: prize * (2 * (h[0] not in rooms) + (depth[h[0]] > 0)))
        suited = [g for g in goods if not g.rooms or holder[0].piece.kind in g.rooms]
        good = next((g for g in suited if not (prize and g.coin)), None)
        if good is None:
            raise UnusableHouse
        free.remove(holder)
        goods.remove(good)
        guarded += [holder] * prize
        says = {"value": value, "prize": prize, "sensitivity": 1 + prize}
        _hide(works, holder, good, works.draft.name(good.label), says)
    for room, spot in works.holders:
        if spot.says["opens"] == "lock":
            best = spot is safest[1] or room.kind.private
            spot.says["tier"] = works.brief.tier if best else 1 + chance.below(works.brief.tier)
    # Only strength lifts a stiff lid, and a prize is for every kind of thief.
    for holder in guarded:
        if not _has_lock(holder):
            holder[1].says["tier"] = 0
    _add_locks_and_keys(works, guarded, free, depth)


def _has_lock(holder: Holder) -> bool:
    return bool(holder[1].says["opens"] == "lock")


def _depths(works: Construction) -> dict[PlannedRoom, int]:
    """Doors from the nearest way in."""
    depth = dict.fromkeys(works.entries, 0)
    queue = list(depth)
    for room in queue:
        for link in works.links:
            for near, far in ((link.room, link.other), (link.other, link.room)):
                if near is room and far not in depth:
                    depth[far] = depth[room] + 1
                    queue.append(far)
    return depth


def _evidence(works: Construction, holder: Holder, value: int) -> None:
    given, goods = works.brief.evidence, book().goods
    if given:
        good, name, secret, weight = goods.given_evidence, given.id, given.secret, given.weight
    else:
        good, weight = works.chance.pick(goods.evidence), 2 + works.brief.tier
        name, secret = works.draft.name(good.label), fill(good.secret, works.words)
    says = {
        "label": given.label if given else good.label,
        "value": value,
        "prize": True,
        "sensitivity": max(LEAST_SENSITIVITY, min(MOST_SENSITIVITY, weight)),
        "secret": secret,
        "secret_of": works.words["owner"],
    }
    _hide(works, holder, good, name, says)


def _hide(works: Construction, holder: Holder, good: Good, name: str, says: dict[str, Any]) -> None:
    spot = holder[1]
    (left, top), _, (right, bottom), _ = spot.points
    at = (left + right - 1) / 2, (top + bottom - 1) / 2
    item = works.draft.fit("Items", good.picture, at, "Item", name, inside=spot.name)
    item.says |= {"label": good.label, "text": fill(good.text, works.words)}
    item.says |= {"fragile": good.fragile, "coin": good.coin, **says}
    item.says["revealed_by"] = "search" if spot.says["opens"] == "none" else "sight"


def _add_locks_and_keys(
    works: Construction, guarded: list[Holder], free: list[Holder], depth: dict[PlannedRoom, int]
) -> None:
    wanted = [room for room, _ in guarded]
    doors = [
        link
        for link in works.chance.shuffled(works.links)
        if link.door.says["kind"] == "door" and link.other.piece.kind != "hall"
    ]
    doors.sort(key=lambda link: (link.other not in wanted, not link.other.kind.private))
    room, spot = guarded[0]
    locks = [(spot, depth[room] + 1, "little_key")] if _has_lock(guarded[0]) else []
    shut: list[PlannedRoom] = []
    for room, other, door in doors[: works.tier.locked_doors]:
        tier = 1 + works.chance.below(works.brief.tier)
        door.says |= {"tier": tier, "text": book().doors["locked"]}
        locks.append((door, max(depth[room], depth[other]), "key"))
        shut.append(max(room, other, key=depth.__getitem__))
    # A key lies no deeper than the nearest locked door, so that it is never behind its own lock.
    reach = min((depth[room] for room in shut), default=len(depth))
    for lock, behind, picture in locks:
        places = [h for h in free if depth[h[0]] < min(behind, reach) and not _has_lock(h)]
        if places:
            free.remove(places[0])
            label = f"{lock.says['label'].removesuffix(' door')} key"
            lock.says["key"] = works.draft.name(as_name(label))
            key = Good(label, picture, book().doors["key"])
            _hide(works, places[0], key, lock.says["key"], {"kind": "key"})
