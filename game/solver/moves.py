"""The moves that the search tries: those that lead to a prize, and those that dodge a guard."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.core.command import Command
from game.core.world import Snapshot
from game.rules.burglary import components as c
from game.rules.burglary.components import THIEF
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import Item, Target
from game.solver.capabilities import Capabilities, is_shut, part
from game.solver.estimate import Tasks


class CandidateMove(NamedTuple):
    command: Command
    turns: int
    room: str
    """Where it leaves the thief."""
    does: tuple[str, str] = ("", "")
    """The task that it would finish."""


def wanted(target: Target) -> list[Item]:
    """The prizes, and every key that could help."""
    items = [item for item in target.items.values() if item.prize]
    keys = [door.key for door in target.building.doorways.values()]
    for item in items + [target.items[key] for key in keys if key]:
        keys += [spot.key for spot in target.containers(item)]
    while keys:
        if (key := target.items.get(keys.pop())) and key not in items:
            items.append(key)
            keys += [spot.key for spot in target.containers(key)]
    return items


class CandidateMoves:
    def __init__(self, game: Burglary, capabilities: Capabilities) -> None:
        self.target, self.rules, self.capabilities = game.target, game.rulebook, capabilities
        self.wanted, start = wanted(self.target), game.snapshot()
        bodies = {id: part(start, id, c.Body) for id in self.target.people}
        self.awake = [id for id, body in bodies.items() if body and body.condition == "awake"]
        self.asleep = [id for id, body in bodies.items() if body and body.condition == "asleep"]

    def at(self, world: Snapshot, here: str, tasks: Tasks) -> list[CandidateMove]:
        tries = (*self._item_moves(world, here), *self._movement(world, here, tasks))
        return list(dict.fromkeys((*tries, *self._evasions(world, here, tasks))))

    def _plain(self, verb: str, id: str, here: str) -> CandidateMove:
        return CandidateMove(Command(verb, id), self.rules.verbs[verb].turns, here, (verb, id))

    def _opening(self, world: Snapshot, id: str, key: str, here: str) -> Iterator[CandidateMove]:
        if part(world, key, c.Carried):
            yield self._plain("use", key, here)._replace(does=("open", id))
        for way in self.capabilities.opens[id]:
            yield CandidateMove(way.command, way.turns, here, ("open", id))

    def _item_moves(self, world: Snapshot, here: str) -> Iterator[CandidateMove]:
        for item in self.wanted:
            if item.room != here or part(world, item.id, c.Carried):
                continue
            if part(world, item.id, c.Known):
                yield self._plain("take", item.id, here)
                continue
            for thing in (item, *self.target.containers(item)):
                known = part(world, thing.id, c.Known)
                if known and is_shut(world, thing.id):
                    yield from self._opening(world, thing.id, self.target.spots[thing.id].key, here)
                hidden = not known and thing.revealed_by in ("examine", "search")
                if hidden and part(world, thing.inside, c.Known):
                    yield self._plain(thing.revealed_by, thing.inside, here)

    def _movement(self, world: Snapshot, here: str, tasks: Tasks) -> Iterator[CandidateMove]:
        for step in self.target.building.steps_from(here):
            door, way = step.doorway, self.capabilities.passes.get(step.doorway.id)
            if not way or (tasks and step.end == self.target.street):
                continue
            if is_shut(world, door.id):
                yield from self._opening(world, door.id, door.key, here)
            else:
                yield CandidateMove(way.command, way.turns, step.end)

    def _evasions(self, world: Snapshot, here: str, tasks: Tasks) -> Iterator[CandidateMove]:
        thief = part(world, THIEF, c.Burglar)
        assert thief
        for person in self.asleep if thief.draughts else ():
            if part(world, person, c.Place) == c.Place(here):
                yield self._plain("drug", person, here)
        if not self.awake:
            return
        yield self._plain("wait", "", here)
        places = [place.room for id in self.awake if (place := part(world, id, c.Place))]
        near = self.target.building.within(here, 1)
        if not thief.hidden and near.intersection(places):
            yield self._plain("hide", "", here)
        at_work = {task.room for task in tasks.values()}
        for lamp in self.target.lamps.values() if here in at_work else ():
            if lamp.room == here and not lamp.fixed and part(world, lamp.id, c.Lit):
                yield self._plain("douse", lamp.id, here)
        if at_work.intersection(places) & near:
            reach = self.target.building.within(here, self.rules.noise.distract_within)
            for room in sorted(reach - at_work - {here, self.target.street}):
                yield self._plain("distract", room, here)
