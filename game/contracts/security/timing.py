"""A simple model of a night: who is in which room on each turn, and how a thief gets by.

It uses neither the rules nor the solver, so that improving those does not change a seed's house.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.contracts.security.scheme import Precautions, Task
from game.core.adding import add_up

LONGEST = 90
SLIP_PAST = 0.5
"""The odds of sneaking through a lit room under a guard's eye."""


class Beat(NamedTuple):
    """A round that is walked there and back."""

    role: str
    points: tuple[str, ...]
    """The room of each."""
    pause: int
    begins: int = 0
    """The turn on which a sleeper gets up to walk it."""

    @property
    def rooms(self) -> tuple[str, ...]:
        """On each turn, until it repeats."""
        points, pause = self.points, self.pause
        return (*points[:1] * pause, *points, *points[-1:] * pause, *points[-2:0:-1])


class Footstep(NamedTuple):
    room: str
    working: bool


def in_order(plan: Precautions, start: str, *groups: Iterable[Task]) -> list[Task]:
    """Group by group, the nearest first."""
    tasks: list[Task] = []
    for group in map(list, groups):
        while group:
            ways = plan.ways_from(tasks[-1].room if tasks else start)
            tasks.append(min(group, key=lambda task: len(ways[task.room])))
            group.remove(tasks[-1])
    return tasks


def haste(plan: Precautions, start: str, errands: Sequence[Task]) -> list[Footstep]:
    """Turn by turn, a thief who is quick at locks, waits for nobody and uses any exit."""
    steps = [Footstep(start, False)]
    for task in in_order(plan, start, errands, plan.goals.values()):
        steps += [Footstep(s.end, False) for s in plan.ways_from(steps[-1].room)[task.room]]
        steps += [Footstep(task.room, True)] * min(2, len(task.stages))
    ways = plan.ways_from(steps[-1].room)
    exits = (step.end for step in plan.house.building.steps_from(plan.house.street))
    way = min((ways[room] for room in exits if room in ways), key=len)
    return steps + [Footstep(step.end, False) for step in way]


def odds_of_missing(beat: Beat, steps: Sequence[Footstep]) -> float:
    """That whoever walks it never sees that thief, from whichever point they start."""
    rooms, slip = beat.rooms, SLIP_PAST if beat.role == "guard" else 0.0
    odds = [1.0] * len(rooms)
    looks: dict[str, list[int]] = {}
    for n, room in enumerate(rooms):
        for seen in dict.fromkeys((room, rooms[(n + 1) % len(rooms)])):
            looks.setdefault(seen, []).append(n)
    for turn, (room, working) in enumerate(steps):
        for n in looks.get(room, ()):
            odds[(n - turn) % len(rooms)] *= 0.0 if working else slip
    return add_up(odds) / len(odds)


@lru_cache(maxsize=512)
def share_clear(beat: Beat, room: str, turns: int) -> float:
    """Of the moments at which a thief might begin something that long in the room."""
    twice, length = beat.rooms * 2, len(beat.rooms)
    return sum(room not in twice[n : n + turns + 1] for n in range(length)) / length


def patient_turns(
    plan: Precautions, beats: Sequence[Beat], starts: Sequence[int], tasks: Sequence[Task]
) -> int | None:
    """The soonest that a thief who takes no chances is out, with no gadget, power or darkness.

    They hide at most once in each room.
    """
    watched, sniffed = (dict.fromkeys(plan.rooms, 0) for _ in range(2))
    for beat, start in zip(beats, starts, strict=True):
        rooms = beat.rooms
        for turn in range(beat.begins, LONGEST + 10):
            room = rooms[(turn - beat.begins + start) % len(rooms)]
            watched[room] |= 1 << turn
            sniffed[room] |= (beat.role == "dog") << turn
    stages = [(task.room, turns) for task in tasks for turns in task.stages]
    errands_end = sum(len(task.stages) for task in tasks) - sum(
        len(task.stages) for task in plan.goals.values()
    )
    doors = {room: plan.next_to(room) for room in plan.rooms}

    def is_clear(room: str, turn: int, turns: int) -> bool:
        return not watched[room] >> turn & (2 << turns) - 1

    entrance, seen = plan.entrance, set()
    used: tuple[str, ...] = ()
    frontier = [(t + 1, 0, used, 0, entrance, False) for t in range(30) if is_clear(entrance, t, 1)]
    while frontier:
        # Of the ways to one place at one time, only that which hid least is followed up.
        turn, _, used, done, room, hidden = heapq.heappop(frontier)
        if (state := (turn, done, room, hidden)) in seen or turn > LONGEST:
            continue
        seen.add(state)
        if done == len(stages) and room == entrance:
            return turn + 1
        onward = [
            (turn + 1, done, far, False)
            for far in doors[room]
            if is_clear(far, turn, 1) and (done >= errands_end or far not in plan.barred)
        ]
        if done < len(stages) and stages[done][0] == room:
            turns = stages[done][1]
            onward += [(turn + turns, done + 1, room, False)] * is_clear(room, turn, turns)
        if hidden and not sniffed[room] >> turn + 1 & 1:
            onward.append((turn + 1, done, room, True))
        elif is_clear(room, turn, 1):
            onward.append((turn + 1, done, room, False))
        for then, stage, far, hiding in onward:
            heapq.heappush(frontier, (then, len(used), used, stage, far, hiding))
        if not hidden and room not in (*plan.bare, *used) and not sniffed[room] >> turn & 3:
            heapq.heappush(frontier, (turn + 1, len(used) + 1, (*used, room), done, room, True))
    return None
