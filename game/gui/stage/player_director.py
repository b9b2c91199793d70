"""Acts out what any player on a stage does: rolling a die, and going through a doorway."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Vector2

from game.core.events import Event
from game.gui import colours
from game.gui.audio import Audio
from game.gui.stage import effects, tags
from game.gui.stage.performer import Performer, Script
from game.gui.stage.player_stage import PlayerStage
from game.gui.stage.ways import Waypoint, way_through
from game.scene.building import Step
from game.scene.events import Moved, Rolled

READING_THE_DIE = 0.2


class PlayerDirector(Performer):
    def __init__(self, stage: PlayerStage, audio: Audio, bag: Callable[[], Vector2]) -> None:
        super().__init__(stage, audio)
        self.stage, self.bag = stage, bag
        self.in_suspense = False
        """The outcome is yet to be acted out, so nothing else may tell it."""

    def perform(self, events: Sequence[Event], update: Any) -> None:
        self.begin(self._act(events, update))
        self.in_suspense = True

    def _act(self, events: Sequence[Event], update: Any) -> Script:
        raise NotImplementedError

    def _roll(self, event: Rolled) -> Script:
        colour = colours.RED if event.result == "failure" else colours.GREEN
        word = "Failed" if event.result == "failure" else "Made it"
        verdict = tags.tag(
            f"{word}: needed {max(1, event.difficulty - event.bonus)}", self.unit, colour
        )
        player, bodies = self.stage.player, self.stage.bodies
        die = effects.rolling(player, event.die, verdict, colour, self.unit, bodies)
        self.add(die)
        self.sound("dice")
        yield effects.TUMBLE_SECONDS
        # A hurried script gets here before the die would have landed by itself.
        die.age = max(die.age, effects.TUMBLE_SECONDS + 0.01)
        yield READING_THE_DIE

    def _go_through(
        self, event: Moved, update: Any, gait: str, look_in: Callable[[Step], None], *, last: bool
    ) -> Script:
        """`look_in` is called as the door opens, to set out whoever is beyond it."""
        stage, floors, player = self.stage, self.stage.floors, self.stage.player
        door = stage.site.building.doorways[event.door]
        step = Step(door, player.room, event.room)
        near, *_, far = (point for point in floors.crossing(step) if point is not None)
        yield player.walk_to(floors, step.start, near, gait)
        # The room lights as its door opens, with whatever the player is about to find there.
        stage.shown = update
        stage.looks |= {step.end: "lit"}
        stage.ajar = {stage.site.ends[door.id, room].id for room in door.rooms}
        stage.redress()
        look_in(step)
        if door.kind == "door":
            self.sound("door")
        goal = stage.free_spot(step.end, floors.inside(step)) if last else far
        stops = Waypoint(step.start, near), step, Waypoint(step.end, goal)
        yield player.walk(way_through(floors, stops), gait)
        player.arrive()
        player.room = step.end
        stage.looks |= {step.start: "remembered"}
        stage.ajar = set()
        stage.redress()
