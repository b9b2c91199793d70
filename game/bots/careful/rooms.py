"""Which room to work next, and the way there."""

from __future__ import annotations

from game.bots import routes
from game.bots.careful.outlook import Outlook
from game.bots.careful.prices import Prices
from game.rules.bank.box import BOSS
from game.rules.bank.grid import VAULT_DEPTH
from game.rules.bank.view import View

UNSEEN_CHIPS = 6
"""A hopeful guess at a room that is face down, which also gets half a lock and half a guard."""
OPENING = 1.5
"""Actions that a lock takes."""
VAULT_PULL = 8
"""Loot that the vault is worth on top of its chips, when the mission calls for it."""
AGENDA_PULL = 1.6
"""How much better a room looks if it serves the seat's agenda."""


LOYALTY = 1.3
"""How much better the room looks that the seat has said it will work."""
COMPANY = 1.2
"""How much more a roll brings with a friend there to catch chips."""


def best_room(outlook: Outlook, prices: Prices) -> str | None:
    """The most loot for the trouble, of the rooms that there is time to work and leave."""
    view, levers, rooms = outlook.view, outlook.levers, outlook.view.rooms
    depths, to_exit = view.building.hops(view.entrance), outlook.to_exit
    action, noise = prices.action, 0.0 if outlook.alarm else prices.tension
    a_roll, a_lock = action + noise * levers.loot_tension, OPENING * (action + noise)
    chips_a_roll, time = outlook.chips_a_roll, outlook.time - _margin(outlook)
    crowd = [friend.room for friend in outlook.friends]
    guarded = [guard.room for guard in view.guards.values()]
    only_loot = not (outlook.needs_vault or outlook.motives.seeks)
    unseen_way_out = [time, time]  # The shortest so far, from a shallow room and a deep one.
    best, best_rate = None, 0.0
    chosen = outlook.aim.room if outlook.aim else ""
    here = rooms[outlook.me.room]
    # Nobody leaves an open stash of their own to follow a friend to theirs.
    settled = chosen == outlook.me.room and here.chips and here.lock == "none"
    shunned = {*(crowd if settled else ()), *outlook.watched} - {outlook.me.room}
    if outlook.needs_vault:
        shunned = {id for id in shunned if not _odds_of_the_vault(view, id)}
    for id, hops in outlook.hops.items():
        way_out = to_exit[id] + 1
        if hops + way_out >= time or id in shunned:
            continue
        if id not in rooms:
            deep = depths[id] >= levers.deep_from
            if only_loot and way_out >= unseen_way_out[deep]:
                continue  # One just like it was no further to reach, and no further to leave.
            unseen_way_out[deep] = way_out
            chips, worth, locks, guards = UNSEEN_CHIPS, 1 + levers.deep_bonus * deep, 0.5, 0.5
        elif chips := (room := rooms[id]).chips:
            worth, locks = room.worth, 0.0 if room.lock == "none" else 1.0
            guards = 1.0 if id in guarded else 0.0
            if view.finale and view.seat == BOSS and view.finale.cards.opens(room.lock):
                locks = 0.0
        else:
            continue
        if (spare := time - hops - way_out - locks) < 1.0:
            continue
        # Friends who are there already will take their share, which spreads the crew out.
        rolls = (chips / (1 + crowd.count(id)) if id in crowd else chips) / chips_a_roll
        rolls = 1.0 if rolls < 1.0 else spare if spare < rolls else rolls
        taken = rolls * chips_a_roll
        gain = (taken if taken < chips else chips) * worth if outlook.short > 0 else 0.0
        if not only_loot:
            gain += VAULT_PULL * _odds_of_the_vault(view, id) if outlook.needs_vault else 0.0
            gain *= AGENDA_PULL if _serves_agenda(outlook, id) else 1.0
        cost = (hops + way_out * 0.5) * action + rolls * a_roll
        cost += locks * a_lock + guards * prices.meeting
        cost += hops * levers.move_tension * noise
        if levers.friend_catches and id in crowd:
            gain *= COMPANY
        if id == chosen and id in rooms:
            gain *= LOYALTY
        if gain / cost > best_rate:
            best, best_rate = id, gain / cost
    return best


def _odds_of_the_vault(view: View, id: str) -> float:
    if view.vault or id in view.rooms:
        return id == view.vault
    return 0.5 * (view.building.hops(view.entrance)[id] >= VAULT_DEPTH)


def _serves_agenda(outlook: Outlook, id: str) -> bool:
    room = outlook.view.rooms.get(id)
    match outlook.motives.seeks:
        case "vault":
            return _odds_of_the_vault(outlook.view, id) > 0
        case "rooms":
            return room is None and not outlook.alarm
        case "forced" | "picked":
            return room is not None and room.lock != "none"
    return False


def _margin(outlook: Outlook) -> int:
    """Action points held back for bad luck on the way out."""
    view = outlook.view
    for guard in view.guards.values():
        if guard.awake and outlook.hops[guard.room] <= 2:
            return 2 + view.mission.needs_everyone
    return 1 + view.mission.needs_everyone


def nearest_exit(outlook: Outlook) -> str:
    exits = {id: room for id, room in outlook.view.rooms.items() if room.exit}
    wait = outlook.view.action_points

    def trouble(id: str) -> float:
        doors: float = outlook.hops[id]
        if outlook.watched and doors:
            way = routes.way_round(outlook.view, id, outlook.time - 1 - doors)
            doors = len(way) if way else doors + min(routes.LONGEST_DETOUR, outlook.slack) + 0.5
        in_time = not outlook.watched or outlook.hops[id] < outlook.time
        return max(doors, wait * exits[id].barred) + (0 if in_time else 100 * outlook.hops[id])

    return min(exits, key=trouble)


def step_towards(outlook: Outlook, goal: str) -> str:
    """Round the guards who are awake or, of the shortest ways, the one with least guard in it."""
    view, here = outlook.view, outlook.me.room
    if outlook.hops[goal] == 1:
        return goal
    hops = view.building.hops(goal)
    if outlook.watched:
        spare = outlook.time - hops[here] - outlook.to_exit[goal] - 1
        if way := routes.way_round(view, goal, spare):
            return way[0]

    def danger(id: str) -> float:
        if id not in view.rooms:
            # Worth a look while the job is on, but no way to leave by.
            return 0.5 if outlook.done or outlook.alarm else -0.5
        return sum(
            1 + 2 * g.awake for g in view.guards.values() if g.room == id and not g.distracted
        )

    nearer = [step.end for step in view.building.steps_from(here) if hops[step.end] < hops[here]]
    return nearer[0] if len(nearer) == 1 else min(nearer, key=danger)
