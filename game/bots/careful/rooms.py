"""Which room to work next, and the way there."""

from __future__ import annotations

from collections import Counter

from game.bots.careful.outlook import Outlook
from game.bots.careful.prices import Prices
from game.rules.bank.dealing import VAULT_DEPTH

UNSEEN_CHIPS = 6
"""A hopeful guess at a room that is face down, which also gets half a lock and half a guard."""
OPENING = 1.5
"""Actions that a lock takes."""
VAULT_PULL = 8
"""Loot that the vault is worth on top of its chips, when the mission calls for it."""
AGENDA_PULL = 1.6
"""How much better a room looks if it serves the seat's agenda."""


def best_room(outlook: Outlook, prices: Prices) -> str | None:
    """The most loot for the trouble, of the rooms that there is time to work and leave."""
    view, levers = outlook.view, outlook.levers
    depths = view.building.hops(view.entrance)
    crowd = Counter(friend.room for friend in outlook.friends)
    guarded = {guard.room for guard in view.guards.values()}
    noise = prices.tension if not outlook.alarm else 0
    a_roll = prices.action + noise * levers.loot_tension
    time, best, best_rate = outlook.time - _margin(outlook), None, 0.0
    for id, hops in outlook.hops.items():
        if room := view.rooms.get(id):
            if not room.chips:
                continue
            chips, worth = float(room.chips), room.worth
            locks, guards = float(room.lock != "none"), float(id in guarded)
            vault = float(id == view.vault)
        else:
            chips, worth = UNSEEN_CHIPS, 1 + levers.deep_bonus * (depths[id] >= levers.deep_from)
            locks = guards = 0.5
            vault = 0.5 * (view.vault is None and depths[id] >= VAULT_DEPTH)
        way_out = outlook.to_exit(id) + 1
        spare = time - hops - way_out - locks
        if spare < 1:
            continue
        # Friends who are there already will take their share, which spreads the crew out.
        rolls = max(1, min(spare, chips / (1 + crowd[id]) / outlook.chips_a_roll))
        gain = min(chips, rolls * outlook.chips_a_roll) * worth if outlook.short > 0 else 0
        gain += VAULT_PULL * vault * outlook.needs_vault
        gain *= AGENDA_PULL if _serves_agenda(outlook, id, vault) else 1
        cost = (hops + way_out / 2) * prices.action + rolls * a_roll
        cost += locks * OPENING * (prices.action + noise) + guards * prices.meeting
        cost += hops * levers.move_tension * noise
        if gain / cost > best_rate:
            best, best_rate = id, gain / cost
    return best


def _serves_agenda(outlook: Outlook, id: str, vault: float) -> bool:
    room = outlook.view.rooms.get(id)
    match outlook.motives.seeks:
        case "vault":
            return vault > 0
        case "rooms":
            return room is None and not outlook.alarm
        case "forced" | "picked":
            return room is not None and room.lock != "none"
    return False


def _margin(outlook: Outlook) -> int:
    """Action points held back for bad luck on the way out."""
    view = outlook.view
    hunted = any(g.awake and outlook.hops[g.room] <= 2 for g in view.guards.values())
    return 1 + hunted + view.mission.needs_everyone


def nearest_exit(outlook: Outlook) -> str:
    exits = {id: room for id, room in outlook.view.rooms.items() if room.exit}
    wait = outlook.view.action_points
    return min(exits, key=lambda id: max(outlook.hops[id], wait * exits[id].barred))


def step_towards(outlook: Outlook, goal: str) -> str:
    """Of the shortest ways, the one with the least guard in it."""
    view, here = outlook.view, outlook.me.room
    hops = view.building.hops(goal)

    def danger(id: str) -> float:
        if id not in view.rooms:
            # Worth a look while the job is on, but no way to leave by.
            return 0.5 if outlook.done or outlook.alarm else -0.5
        return sum(
            1 + 2 * g.awake for g in view.guards.values() if g.room == id and not g.distracted
        )

    nearer = (step.end for step in view.building.steps_from(here) if hops[step.end] < hops[here])
    return min(nearer, key=danger)
