"""What a bot makes of a delve's view and menu."""

from __future__ import annotations

from typing import Any

from game.core.command import Command
from game.rules.scenes.view import Branch, View
from game.solver.scenes import OpenMoves

TREASURE = ("coin", "plate", "jewels")
FAR = 99


class DelveReading:
    def __init__(self, view: View, moves: OpenMoves) -> None:
        self.view, self.here = view, view.room
        self.moves = {move.command: move.forecast for move in moves}
        self._weighed: dict[Command, Branch] = {}
        parts = view.rooms | view.things
        self.marks: dict[str, dict[str, Any]] = {
            id: {mark.key: mark.values for mark in part.marks} for id, part in parts.items()
        }
        self.notes: dict[str, Any] = {note.key: note.values for note in view.notes}
        self.marked = any(note.key == "wall" and note.state == "done" for note in view.notes)
        self.rich = self.notes["haul"]["haul"] >= self.notes["haul"]["wanted"]
        self.spare: int = (self.notes.get("way_out") or self.notes["swim"])["spare"]
        self.exit = self.having("exit")[0]
        self.oil, self.lit = view.dials["oil"].value, all(m.key != "shuttered" for m in view.marks)
        self.has_light = self.lit or Command("light") in self.moves
        walls = [self.marks[id]["vault_wall"]["cuts"] for id in self.having("vault_wall")]
        self.cuts_left: int = min(walls, default=3)
        self.doors: dict[str, dict[str, str]] = {room: {} for room in view.rooms}
        """By room, the open doorway to each next room."""
        for id, thing in view.things.items():
            if thing.kind == "door" and "bricked" not in self.marks[id]:
                first, second = thing.rooms
                self.doors[first][second] = self.doors[second][first] = id
        self.near = self.distances(self.here)
        self.levels, queue = {self.exit: 1}, [self.exit]
        for room in queue:
            for end, door in self.doors[room].items():
                if end not in self.levels:
                    stair = self.marks[door].get("down") or self.marks[door].get("up")
                    drop = (1 if stair["low"] == end else -1) if stair else 0
                    self.levels[end] = self.levels[room] + drop
                    queue.append(end)

    def having(self, *keys: str) -> list[str]:
        return [id for id, marks in self.marks.items() if not marks.keys().isdisjoint(keys)]

    def room_of(self, thing: str) -> str:
        return min(self.view.things[thing].rooms, key=lambda room: self.near.get(room, FAR))

    def distances(self, start: str) -> dict[str, int]:
        """In doorways, with more for water."""
        found, queue = {start: 0}, [start]
        for room in queue:
            marks = self.marks[room]
            cost = found[room] + (8 if "water_3" in marks else 2 if "water_2" in marks else 1)
            for end in self.doors[room]:
                if cost < found.get(end, FAR):
                    found[end] = cost
                    queue.append(end)
        return found

    def unexplored(self) -> list[str]:
        """The deepest first, and then the nearest."""
        rooms = [id for id in self.near if self.view.rooms[id].sight == "named"]
        rooms = [id for id in rooms if "water_3" not in self.marks[id]]
        return sorted(rooms, key=lambda id: (-self.levels.get(id, 1), self.near[id]))

    def can(self, verb: str, id: str = "") -> Command | None:
        return Command(verb, id) if Command(verb, id) in self.moves else None

    def objects(self, verb: str) -> list[str]:
        return [command.object for command in self.moves if command.verb == verb]

    def weigh(self, command: Command) -> Branch:
        if command not in self._weighed:
            forecast = self.moves[command]
            assert forecast
            self._weighed[command] = forecast().best
        return self._weighed[command]

    def foretells(self, command: Command, *what: str) -> bool:
        """Each of `what` is a kind of event, a `how` or an ending."""
        branch = self.weigh(command)
        told = {str(one.values.get("how", one.key)) for one in branch.happens}
        return branch.ends in what or not told.isdisjoint(what)

    def is_safe(self, command: Command) -> bool:
        return not self.foretells(command, "mauled", "taken", "drowned")

    def turns_to_reach_wall(self) -> int:
        """How many are left before its level is deep, beyond a guess at those needed."""
        water = self.view.dials["water"]
        below = int(self.notes["wall"]["levels"] - max(self.levels.values()))
        return (*water.notches, water.most)[0] - water.value - 5 * below
