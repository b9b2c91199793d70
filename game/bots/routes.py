"""Ways through the bank that go round the guards who are awake."""

from __future__ import annotations

import heapq

from game.rules.bank.view import View

LONGEST_DETOUR = 4


def watched(view: View) -> set[str]:
    """The rooms in which a guard would stop a newcomer."""
    return {guard.room for guard in view.guards.values() if guard.hunting}


def way_round(view: View, goal: str, detour: float = LONGEST_DETOUR) -> list[str] | None:
    """The rooms of the shortest way past no such guard, if it is at most `detour` doors longer."""
    here, barred = view.me.room, watched(view)
    most = view.building.hops(here)[goal] + min(max(0, detour), LONGEST_DETOUR)
    frontier: list[tuple[int, list[str]]] = [(0, [here])]
    seen = {here, *barred}
    while frontier:
        doors, way = heapq.heappop(frontier)
        if way[-1] == goal:
            return way[1:]
        for step in view.building.steps_from(way[-1]):
            if step.end not in seen and doors < most:
                seen.add(step.end)
                heapq.heappush(frontier, (doors + 1, [*way, step.end]))
    return None


def first_step(view: View, goal: str, detour: float = LONGEST_DETOUR) -> str:
    """Round the guards if there is such a way, and otherwise straight there."""
    way = way_round(view, goal, detour) if watched(view) else None
    return way[0] if way else view.building.towards(view.me.room, goal)
