"""The house as the thief knows it, with everyone in it."""

from __future__ import annotations

from pygame import Vector2

from game.gui.burglary.dressing import dress, looks_for, unknown_doors
from game.gui.burglary.household import Household
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Path
from game.gui.stage.player_stage import PlayerStage
from game.gui.stage.scale import enlargement, figure_size, fitted, fitted_art
from game.gui.stage.spacing import free_spot
from game.hosts.burglary_messages import BurglaryFixed, BurglaryUpdate
from game.rules.burglary.components import THIEF
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.view import View
from game.saves.settings import Settings

DISGUISE = "footman"


class HouseStage(PlayerStage):
    shown: BurglaryUpdate

    def __init__(
        self, fixed: BurglaryFixed, update: BurglaryUpdate, settings: Settings, way_in: str
    ) -> None:
        site, view = fitted(fixed.house), update.view
        self.fixed, self.site, self.looks = fixed, site, looks_for(site, view)
        self.shown = update
        dressing = dress(fixed, update, self.looks, set())
        super().__init__(site, dressing, settings, fitted_art(fixed.house.tiles))
        self.household = Household(self.floors, enlargement(fixed.house.tiles))
        start = self.floors.middle(view.room)
        if (way_in, view.room) in site.ends:
            start = self.floors.threshold(way_in, view.room) + Vector2(0, 20)
        place = self.floors.stand(view.room, start)
        self.thief = Figure(fixed.thief.id, place, view.room, figure_size(site.tiles))
        self.player = self.thief
        self.show(update, walk=False)

    @property
    def view(self) -> View:
        return self.shown.view

    @property
    def peeked(self) -> str:
        return self.view.thief.peeking

    def free_spot(self, room: str, wanted: Vector2) -> Vector2:
        """Where the thief can stand. Anyone who is on their feet will make way."""
        return free_spot(self.floors, room, wanted, self.household.lying(), self.thief.size)

    def show(self, update: BurglaryUpdate, *, walk: bool) -> float:
        """Make the stage match an update. Returns the seconds until everyone is in place."""
        view = update.view
        self.shown, self.looks = update, looks_for(self.site, view)
        self.ajar.clear()
        if self.thief.room != view.room:
            self.thief.path, self.thief.room = [], view.room
            self.thief.place = self.floors.middle(view.room)
        self.thief.pose = "hide" if view.thief.hidden else "idle" if view.thief.health else "down"
        self.thief.look = DISGUISE if view.guise and not view.behind else self.fixed.thief.id
        self.thief.wash = "shadowed" if view.thief.hidden else ""
        if self.thief.facing == "north":
            self.thief.facing = "south"
        self.lay_dropped([id for id, thing in view.things.items() if thing.dropped])
        self.redress()
        self.household.unknown_doors = unknown_doors(self.fixed, view)
        seconds = self.household.follow(update, self.looks, self.thief.destination, walk=walk)
        # A job taken up in the middle, or rewound, may set the thief down on a sleeper.
        if (spot := self.free_spot(view.room, self.thief.destination)) != self.thief.destination:
            self.thief.place, self.thief.path = spot, []
            seconds = max(seconds, self.household.follow(update, self.looks, spot, walk=walk))
        return seconds

    def way_for(self, forecast: Forecast | None) -> Path:
        """How the thief would go, if a move takes them anywhere."""
        return self.way_along(forecast.route if forecast else ())

    def redress(self) -> None:
        self.dress(dress(self.fixed, self.shown, self.looks, self.ajar))

    def cast(self) -> list[Figure]:
        return [self.thief, *self.household.cast()]

    def figure(self, id: str) -> Figure | None:
        return self.thief if id == THIEF else self.household.figures.get(id)

    def subject_at(self, position: tuple[int, int]) -> str:
        """What the pointer is on: the smallest known thing under it, or else a room."""
        view = self.view
        near = [
            id
            for id, thing in view.things.items()
            if view.room in thing.rooms
            or (thing.kind == "door" and self.site.street in thing.rooms)
        ]
        near += self.far_workings() + list(self.household.visible())
        return self.smallest_at(position, (*near, THIEF))

    def far_workings(self) -> list[str]:
        """What is worth pointing at from another room."""
        view = self.view
        wanted = {id for need in view.needs for id in (need.lead, *need.serves)}
        return [
            id
            for id, thing in view.things.items()
            if (thing.workings or id in wanted) and thing.rooms and view.room not in thing.rooms
            if thing.kind != "item" or id in self.items_on_show()
        ]
