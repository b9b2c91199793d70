"""The states that a search has visited, so that it skips any that is no better than one."""

from __future__ import annotations

from collections.abc import Hashable
from operator import le
from typing import NamedTuple

from game.core.command import Command
from game.core.world import Snapshot
from game.rules.burglary import components as c
from game.rules.burglary.components import THIEF
from game.rules.burglary.target import Target
from game.solver.capabilities import part
from game.solver.moves import CandidateMoves


class Node(NamedTuple):
    world: Snapshot
    commands: tuple[Command, ...]
    turn: int


class VisitedStates:
    """A room's noise is left out of the comparison until it has spoilt a run.

    Until then the louder of two states has done all that the quieter could. From then on it
    counts, and the states that were skipped are compared again, so no run is lost.
    """

    def __init__(self, target: Target, moves: CandidateMoves, start: Snapshot) -> None:
        self._moves = moves
        doors = target.building.doorways
        self._locks = [id for id in (*doors, *target.spots) if part(start, id, c.Fastening)]
        self._spots = list({s.id: 0 for item in moves.wanted for s in target.containers(item)})
        self._unknown = [id for id in doors if not part(start, id, c.Known)]
        self._lit = [id for id, lamp in target.lamps.items() if not lamp.fixed]
        self._rounds = {id: len(target.people[id].round) or 1 for id in moves.awake}
        self._noisy_rooms: list[str] = []
        self._kept: dict[Hashable, list[tuple[tuple[int, ...], Node]]] = {}
        self._skipped: list[tuple[Hashable, Node]] = []

    def is_new(self, node: Node) -> bool:
        return self._keep_unless_dominated(self._key(node), node)

    def compare_noise_in(self, room: str) -> list[Node]:
        """Count this room's noise from now on. Returns the states that are new after all."""
        if room in self._noisy_rooms:
            return []
        self._noisy_rooms.append(room)
        for kept in self._kept.values():
            kept[:] = [((*cost, _noise(node.world, room)), node) for cost, node in kept]
        passed, self._skipped = self._skipped, []
        return [node for key, node in passed if self._keep_unless_dominated(key, node)]

    def _keep_unless_dominated(self, key: Hashable, node: Node) -> bool:
        cost, kept = self._cost(node), self._kept.setdefault(key, [])
        if any(all(map(le, earlier, cost)) for earlier, _ in kept):
            self._skipped.append((key, node))
            return False
        kept.append((cost, node))
        return True

    def _key(self, node: Node) -> Hashable:
        """What two states must share to be compared. What the thief sees follows from the rest."""
        world, moves = node.world, self._moves
        thief = part(world, THIEF, c.Burglar)
        assert thief
        key: list[Hashable] = [part(world, THIEF, c.Place), bool(thief.way_in)]
        for id in self._locks:
            lock = part(world, id, c.Fastening)
            assert lock
            key.append((lock.shut, lock.stuck, bool(lock.trace and moves.awake)))
        key += [part(world, id, c.Looked) for id in self._spots]
        key += [part(world, id, c.Known) for id in self._unknown]
        for item in moves.wanted:
            key += part(world, item.id, c.Stowed), part(world, item.id, c.Carried) is None
        key += [part(world, id, c.Body) for id in moves.asleep]
        for id, stops in self._rounds.items():
            at, mind = part(world, id, c.Round), part(world, id, c.Suspicion)
            assert at and mind
            stalled = max(0, at.stalled_until - node.turn)
            key += part(world, id, c.Place), at.step % stops, at.heading, at.linger, at.fooled
            key += stalled, frozenset(mind.noticed)
        return tuple(key)

    def _cost(self, node: Node) -> tuple[int, ...]:
        """Quantities in which a lower value is never worse."""
        world = node.world
        thief = part(world, THIEF, c.Burglar)
        assert thief
        minds = (part(world, id, c.Suspicion) for id in self._rounds)
        return (
            node.turn,
            -thief.mana,
            not thief.hidden,
            *(mind.points for mind in minds if mind),
            *(part(world, id, c.Lit) is not None for id in self._lit),
            *(_noise(world, room) for room in self._noisy_rooms),
        )


def _noise(world: Snapshot, room: str) -> int:
    noise = part(world, room, c.Noise)
    return noise.total if noise else 0
