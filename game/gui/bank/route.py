"""The way to a far room that the table draws, and that a click steps along."""

from __future__ import annotations

import heapq

from game.rules.bank.view import View


def route(view: View, goal: str) -> list[str]:
    """The rooms after the acting seat's: past fewest awake guards, then shortest, then quietest."""
    awake = {guard.room for guard in view.guards.values() if guard.awake and not guard.distracted}
    guarded = {guard.room for guard in view.guards.values()}
    frontier, reached = [(0, 0, 0, [view.me.room])], set[str]()
    while frontier:
        met, steps, passed, rooms = heapq.heappop(frontier)
        if rooms[-1] == goal:
            return rooms[1:]
        if rooms[-1] not in reached:
            reached.add(rooms[-1])
            for step in view.building.steps_from(rooms[-1]):
                cost = met + (step.end in awake), steps + 1, passed + (step.end in guarded)
                heapq.heappush(frontier, (*cost, [*rooms, step.end]))
    return []
