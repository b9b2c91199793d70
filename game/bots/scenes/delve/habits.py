"""Delvers with one idea each. All of them explore sensibly, and know the way home."""

from __future__ import annotations

from dataclasses import dataclass

from game.bots.scenes.delve.reading import FAR, TREASURE, DelveReading
from game.core.command import Command
from game.core.dice import Stream
from game.rules.scenes.book import SceneBook
from game.rules.scenes.view import View
from game.solver.scenes import OpenMoves, Policy


@dataclass(frozen=True)
class DelveHabit:
    """It makes for the wall, using `always` whenever it can, and then for home.

    It keeps the last of its oil for the wall.
    """

    always: str = ""
    pace: str = "go"
    wary: bool = False
    """It creeps while it can hear the hunter."""
    deepest: int = FAR
    """With a limit, it clears the levels down to there instead."""

    def __call__(self, view: View, moves: OpenMoves, book: SceneBook, chance: Stream) -> Command:
        seen = DelveReading(view, moves)
        goal = self._goal(seen)
        if goal == seen.exit and (leave := seen.can("leave")):
            return leave
        if seen.here in map(seen.room_of, seen.having("vault_wall")):
            marks = [Command("mark", id) for id in seen.objects("mark")]
            if work := next(iter(marks), None) or seen.can("light"):
                return work
        elif seen.lit and seen.oil < 11 and self.deepest == FAR and not seen.marked:
            return Command("shutter")
        left, objects = seen.distances(goal), seen.objects(self.always)
        step = min(seen.doors[seen.here], key=lambda id: left.get(id, FAR), default="")
        if self.always == "throw":
            near = seen.having("hunter") and not seen.having("running")
            objects = sorted(objects, key=lambda id: -left.get(id, 0)) if near else []
        elif self.always in ("read", "spring"):
            objects = [id for id in objects if id == seen.doors[seen.here].get(step)]
        if objects:
            return Command(self.always, objects[0])
        return seen.can(
            "creep" if self.wary and seen.having("hunter") else self.pace, step
        ) or Command("wait")

    def _goal(self, seen: DelveReading) -> str:
        if seen.marked or seen.rich or seen.spare < 0 or not seen.has_light:
            return seen.exit
        rooms = [*map(seen.room_of, seen.having("vault_wall")), *seen.unexplored()]
        if self.deepest < FAR:
            rooms += map(seen.room_of, seen.having(*TREASURE))
            rooms = [id for id in rooms if seen.levels.get(id, FAR) <= self.deepest]
            rooms.sort(key=seen.near.__getitem__)
        return next(iter(rooms), seen.exit)


HABITS: dict[str, Policy] = {
    "dive": DelveHabit(),
    "creep": DelveHabit(pace="creep"),
    "wary": DelveHabit(wary=True),
    "wary_read": DelveHabit("read", wary=True),
    "wary_take": DelveHabit("take", wary=True, deepest=3),
    "dark": DelveHabit("shutter"),
    "read": DelveHabit("read"),
    "spring": DelveHabit("spring"),
    "break": DelveHabit("break"),
    "throw": DelveHabit("throw"),
    "take": DelveHabit("take"),
    "take_two_levels": DelveHabit("take", deepest=2),
    "take_three_levels": DelveHabit("take", deepest=3),
}
