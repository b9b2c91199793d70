"""The turns that a job still needs from each room if nobody were about, and the moves towards it.

It is worked out over errands and not over commands. A door's lock is counted each time that it is
crossed, and a tool as if it never ran out, so it is a guide and no bound.
"""

from __future__ import annotations

import heapq
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.core.adding import add_up
from game.core.command import Command
from game.rules.burglary import components as c
from game.rules.burglary.game import Burglary
from game.scene.building import Doorway, Step
from game.scene.things import HotSpot
from game.solver.errands import Errand, Lock, errands, relevant_locks
from game.solver.means import TOOL, Means, Method

NEVER = 10_000.0
AMBUSH = 4.0
"""The turns that it takes to lie in wait for a pocket."""
MOST_ORDERED = 8
"""With more errands than this left, only the nearest few are tried next."""
Flags = frozenset[str]
NONE: Flags = frozenset()


class Progress(NamedTuple):
    command: Command
    cost: float
    left: float
    """What the chart says after it."""
    loud: bool = False


class Charts:
    """One chart for each way that the house's locks, goals and tools can stand."""

    def __init__(self, game: Burglary) -> None:
        self._game, self._means, target = game, Means(game), game.target
        self._locks = [lock.id for lock in relevant_locks(target)]
        self._things = sorted(target.briefed_on)
        self._charts: dict[Hashable, Chart] = {}

    def situation(self) -> Hashable:
        """Of the game as it now stands."""
        thief, world = self._game.thief, self._game.thief.job.world
        locks, looked, kit = (
            world.by_id(c.Fastening),
            world.by_id(c.Looked),
            world.find(thief.id, c.Kit),
        )
        rows = self._game.rulebook.verbs.values()
        return (
            tuple(lock and (lock.shut, lock.stuck) for lock in map(locks.get, self._locks)),
            tuple(map(looked.get, self._things)),
            *(tuple(world.by_id(kind)) for kind in (c.Carried, c.Thrown, c.Bypassed, c.Done)),
            world.find(c.JOB, c.Learnt),
            kit and tuple(bool(thief.source_of(r.tool)) for r in rows if r.tool and r.opens),
            kit and bool(thief.source_of(self._game.rulebook.verb("mirror").tool)),
            tuple(
                thief.job.stops(i.carried_by)
                if world.get(i.carried_by, c.Body).condition == "awake"
                else thief.job.room_of(i.carried_by)
                for i in map(self._game.target.items.get, self._things)
                if i and i.carried_by in world
            ),
            thief.stance.mana,
            thief.stance.way_in if not thief.job.cased("layout") else "",
            thief.job.alarm,
        )

    def now(self) -> Chart:
        situation = self.situation()
        if situation not in self._charts:
            self._charts[situation] = Chart(self._game, self._means)
        return self._charts[situation]


class Chart:
    """It reads the game as it is made, and never again."""

    def __init__(self, game: Burglary, means: Means) -> None:
        thief, job = game.thief, game.thief.job
        self._target, self._rows, self._street = (
            game.target,
            game.rulebook.verbs,
            game.target.street,
        )
        self._errands = errands(thief)
        self._goals = frozenset(errand.flag for errand in self._errands if errand.goal)
        self._held = {*thief.carried(), *job.facts}
        self._thrown = set(job.world.by_id(c.Thrown))
        self._tools = {
            row.tool for row in self._rows.values() if row.tool and thief.source_of(row.tool)
        }
        self._heavy_turns = game.rulebook.workings.heavy_turns
        doors = list(game.target.building.doorways.values())
        locks: list[Lock] = [
            *doors,
            *(p for e in self._errands for p in e.before if not isinstance(p, Command)),
        ]
        self._armed = {
            lock.id
            for lock in locks
            if lock.alarm and not job.alarm and not job.world.has(lock.id, c.Bypassed)
        }
        self._stuck = {id for id, lock in job.world.each(c.Fastening) if lock.stuck}
        self._exits = {door.id for door in doors if thief.is_exit(door) or not thief.stance.way_in}
        self._smashed = set(job.world.by_id(c.Smashed))
        shut, mana = [lock for lock in locks if job.is_shut(lock.id)], thief.stance.mana
        self._passes = {door.id: means.to_pass(door) for door in doors}
        self._methods = {
            lock.id: [
                method
                for method in means.to_open(lock, stuck=lock.id in self._stuck)
                if method.mana <= mana and method.tool in ("", *self._tools)
            ]
            for lock in shut
        }
        items = game.target.items
        self._burdens = {
            kind: {
                id
                for id, item in items.items()
                if getattr(item, kind) and item.goal in ("take", "swap")
            }
            for kind in ("heavy", "bulky")
        }
        self._on_ways = frozenset(
            errand.flag
            for errand in self._errands
            if any(isinstance(lock, Doorway) for lock in errand.serves)
            or any(errand.flag in ids for ids in self._burdens.values())
        )
        self._left: dict[tuple[str, Flags], float] = {}
        self._far: dict[tuple[str, Flags], dict[str, float]] = {}
        self._edges: dict[Flags, dict[str, list[tuple[float, str]]]] = {}
        self._costs: dict[tuple[str, Flags], float] = {}

    @property
    def goals_met(self) -> bool:
        return not self._goals

    def left(self, room: str, flags: Flags = NONE) -> float:
        """From a room, once the errands with these flags are done."""
        if (room, flags) in self._left:
            return self._left[room, flags]
        far = self._distances(room, flags & self._on_ways)
        best = far.get(self._street, NEVER) if self._goals <= flags else NEVER
        starts = sorted(
            (far[at] + cost, at, errand.flag)
            for errand in self._open_errands(flags)
            if (cost := self._cost(errand, flags)) < NEVER
            for at in errand.rooms
            if at in far and at != self._street
        )
        crowded = len(self._errands) - len(flags) > MOST_ORDERED
        for cost, at, flag in starts[:2] if crowded else starts:
            if cost < best:
                best = min(best, cost + self.left(at, flags | {flag}))
        self._left[room, flags] = best
        return best

    def moves(self, room: str) -> list[Progress]:
        """Every move that the chart knows of from a room, best first."""
        found = [*self._ways(room), *self._work(room)]
        return sorted((p for p in found if p.left < NEVER), key=lambda p: p.cost + p.left)

    def _ways(self, room: str) -> Iterator[Progress]:
        for step in self._target.building.steps_from(room):
            stages = self._crossing(step, NONE)
            if stages and (step.end != self._street or not self._goals):
                beyond = 0 if step.end == self._street else self.left(step.end)
                yield from _first_stage(stages, beyond)

    def _work(self, room: str) -> Iterator[Progress]:
        for errand in self._open_errands(NONE):
            if room in errand.rooms and (stages := self._stages(errand, NONE)):
                yield from _first_stage(stages, self.left(room, frozenset([errand.flag])))

    def _open_errands(self, flags: Flags) -> list[Errand]:
        return [
            e for e in self._errands if e.flag not in flags and (not e.after or e.after in flags)
        ]

    def _is_thrown(self, switch: str, flags: Flags) -> bool:
        return (switch in self._thrown) ^ (switch in flags) ^ (f"{switch} again" in flags)

    def _is_live(self, lock: Lock, flags: Flags) -> bool:
        return lock.id in self._armed and not self._is_thrown(lock.switch, flags)

    def _plain(self, verb: str, id: str) -> Method:
        row = self._rows[verb]
        return Method(Command(verb, id), row.turns + TOOL * bool(row.tool), row.tool)

    def _has_tool(self, verb: str) -> bool:
        return verb in self._rows and self._rows[verb].tool in self._tools

    def _opening(self, lock: Lock, flags: Flags) -> list[Method]:
        """Cheapest first."""
        if isinstance(lock, HotSpot) and self._is_live(lock, flags):
            cuts = self._has_tool("slice") and not lock.proof and not self._target.no_trace
            return [self._plain("slice", lock.id)] if cuts else []
        for verb, id, means in (("use", lock.key, lock.key), ("dial", lock.id, lock.combination)):
            if (means in flags or means in self._held) and lock.id not in self._stuck:
                return [self._plain(verb, id)]
        return self._methods[lock.id]

    def _crossing(self, step: Step, flags: Flags) -> list[list[Method]]:
        """Stage by stage, the methods that get through a doorway. Empty if none do."""
        door, way = step.doorway, self._passes[step.doorway.id]
        heavy, bulky = (
            any(id in flags or id in self._held for id in ids) for ids in self._burdens.values()
        )
        shuttered = door.shutter != "none" and (door.shutter == "down") != self._is_thrown(
            door.switch, flags
        )
        if not way or shuttered or (bulky and not door.on_foot):
            return []
        if step.end == self._street and door.id not in self._exits:
            return []
        stages = [self._opening(door, flags)] if door.id in self._methods else []
        if self._is_live(door, flags):
            stages.append([self._plain("mirror", door.id)] if self._has_tool("mirror") else [])
        stages.append([way._replace(cost=way.cost + heavy * self._heavy_turns)])
        return stages if all(stages) else []

    def _stages(self, errand: Errand, flags: Flags) -> list[list[Method]]:
        stages = [
            [self._plain(*part)] if isinstance(part, Command) else self._opening(part, flags)
            for part in errand.before
        ]
        if errand.last:
            last = self._plain(*errand.last)
            waits = errand.last.verb == "pickpocket"
            stages.append([last._replace(cost=last.cost + AMBUSH * waits)])
            if errand.last.verb == "photograph" and not self._can_light(errand.rooms[0], flags):
                return []
        return stages if all(stages) else []

    def _can_light(self, room: str, flags: Flags) -> bool:
        lamps = (lamp for lamp in self._target.lamps_in[room] if lamp.id not in self._smashed)
        return any(not self._is_thrown(lamp.switch, flags) for lamp in lamps)

    def _cost(self, errand: Errand, flags: Flags) -> float:
        key = errand.flag, flags - self._goals
        if key not in self._costs:
            self._costs[key] = _total(self._stages(errand, flags))
        return self._costs[key]

    def _distances(self, start: str, flags: Flags) -> dict[str, float]:
        """A way may end in the street, but not cross it."""
        if (start, flags) in self._far:
            return self._far[start, flags]
        if flags not in self._edges:
            building = self._target.building
            self._edges[flags] = {
                room: [(_total(self._crossing(s, flags)), s.end) for s in building.steps_from(room)]
                for room in building.rooms
            }
        found: dict[str, float] = {}
        edges, frontier = self._edges[flags], [(0.0, start)]
        while frontier:
            cost, room = heapq.heappop(frontier)
            if room not in found and cost < NEVER:
                found[room] = cost
                for more, end in edges[room] if room != self._street or room == start else ():
                    if end not in found:
                        heapq.heappush(frontier, (cost + more, end))
        self._far[start, flags] = found
        return found


def _total(stages: list[list[Method]]) -> float:
    return add_up(methods[0].cost for methods in stages) if stages else NEVER


def _first_stage(stages: list[list[Method]], beyond: float) -> Iterator[Progress]:
    rest = _total(stages) - stages[0][0].cost
    for method in stages[0][:3]:
        yield Progress(method.command, method.cost, rest + beyond, method.loud)
