"""What one thief can do to each lock and doorway, found by asking the rules."""

from __future__ import annotations

from typing import NamedTuple

from game.core.command import Command
from game.core.world import C, Snapshot
from game.rules.burglary import components as c
from game.rules.burglary.components import THIEF
from game.rules.burglary.game import Burglary
from game.rules.burglary.verbs.moving import SCRAMBLE


def part(world: Snapshot, id: str, kind: type[C]) -> C | None:
    for component in world.get(id, ()):
        if type(component) is kind:
            return component
    return None


def is_shut(world: Snapshot, id: str) -> bool:
    fastening = part(world, id, c.Fastening)
    return fastening is not None and fastening.shut


class OpeningMethod(NamedTuple):
    command: Command
    turns: int


class Capabilities:
    """Each thing is tried by itself with nobody awake, so a way left out could never work."""

    def __init__(self, game: Burglary) -> None:
        self._game, whole = game, game.snapshot()
        awake = [
            id for id in whole if (body := part(whole, id, c.Body)) and body.condition == "awake"
        ]
        self._start = {id: parts for id, parts in whole.items() if id not in awake}
        target, verbs = game.target, game.rulebook.verbs
        opening = [verb for verb, row in verbs.items() if row.opens]
        self.opens: dict[str, list[OpeningMethod]] = {}
        self.passes: dict[str, OpeningMethod] = {}
        for spot in target.spots.values():
            if is_shut(self._start, spot.id):
                self.opens[spot.id] = self._ways(spot.room, spot.id, opening)
        for door in target.building.doorways.values():
            near = target.street if target.street in door.rooms else door.rooms[0]
            if is_shut(self._start, door.id):
                self.opens[door.id] = self._ways(near, door.id, opening)
            if door.on_foot:
                self.passes[door.id] = OpeningMethod(
                    Command("sneak", door.id), verbs["sneak"].turns
                )
            elif ways := self._ways(near, door.id, [SCRAMBLE[door.kind]], opened=True):
                self.passes[door.id] = ways[0]
        game.restore(whole)

    def _ways(
        self, room: str, id: str, verbs: list[str], *, opened: bool = False
    ) -> list[OpeningMethod]:
        thief = (c.Place(room), *(x for x in self._start[THIEF] if not isinstance(x, c.Place)))
        kept = (x for x in self._start[id] if not (opened and isinstance(x, c.Fastening)))
        self._game.restore(self._start | {THIEF: thief, id: (*kept, c.Known())})
        ways = [way for verb in verbs if (way := self._way(Command(verb, id)))]
        if any(way.command.verb == "knock" for way in ways):
            # Once it is knocked free, the verbs that a stuck lock refuses may work.
            tried = {way.command.verb for way in ways}
            rows = self._game.rulebook.verbs
            ways += [OpeningMethod(Command(v, id), rows[v].turns) for v in verbs if v not in tried]
        return ways

    def _way(self, command: Command) -> OpeningMethod | None:
        option = self._game.option(command)
        if option.forecast is None:
            return None
        best = option.forecast().best
        hopeless = best.alarm and not self._game.terms.thief.draughts
        return None if hopeless else OpeningMethod(command, best.turns)
