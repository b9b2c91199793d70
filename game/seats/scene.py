"""The player's seat in a scene of any kind but a burglary."""

from __future__ import annotations

from game.core.command import Command
from game.core.offers import Move
from game.hosts.scene import SceneHost
from game.hosts.scene_messages import SceneFixed, SceneUpdate
from game.rules.scenes.book import SceneBook
from game.rules.scenes.view import Forecast, View
from game.seats.seat import Seat

SceneMove = Move[Forecast | None]


class SceneSeat(Seat[SceneHost, View, Forecast | None]):
    mode, host_type = "scene", SceneHost
    fixed: SceneFixed
    update: SceneUpdate

    @property
    def book(self) -> SceneBook:
        return self.fixed.book

    def rewind(self) -> Command:
        """Takes back the last command, and returns it. Raises `Refused`."""
        undone = self.host.rewind()
        self.refresh()
        return undone

    def label(self, id: str) -> str:
        """How to name something in the middle of a sentence. Any other text is left as it is."""
        return self.view.names.get(id) or self.book.names.get(id, id)

    def where(self, room: str) -> str:
        """In the study, or on the balcony."""
        return f"{self.update.prepositions[room]} {self.label(room)}"
