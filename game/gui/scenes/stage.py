"""A scene's building as the player knows it, with everyone in it."""

from __future__ import annotations

from pygame import Surface, Vector2

from game.gui.colours import Colour
from game.gui.scenes import ambience
from game.gui.scenes.crowd import Crowd
from game.gui.scenes.telling import shown_as
from game.gui.stage.dressing import Dressing, Lighting, RoomLook
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Path
from game.gui.stage.player_stage import PlayerStage
from game.gui.stage.scale import figure_size, fitted, fitted_art
from game.gui.stage.spacing import free_spot
from game.gui.tables import table
from game.hosts.scene_messages import SceneUpdate
from game.rules.scenes.view import Forecast, View
from game.saves.settings import Settings
from game.scene.building import Step
from game.scene.components import PLAYER
from game.seats.scene import SceneSeat

LIGHTING = table("scenes", "lighting", tuple[Colour, Colour, Colour, Colour, Colour])
CLOSE_UP = (384, 216)
LOOKS: dict[str, RoomLook] = {
    "in_view": "lit",
    "seen": "remembered",
    "cased": "blueprint",
    "named": "face_down",
}


class SceneStage(PlayerStage):
    shown: SceneUpdate

    def __init__(self, seat: SceneSeat, settings: Settings) -> None:
        house, view = seat.fixed.house, seat.view
        self.seat, self.site, self.shown, self.ajar = seat, fitted(house), seat.update, set()
        self.rains, self.light = seat.book.ambience.rain, seat.book.ambience.light
        self.looks = self._looks()
        super().__init__(self.site, self._dressing(), settings, fitted_art(house.tiles))
        self.crowd = Crowd(seat, self.floors)
        start = self.floors.middle(view.room)
        self.player = Figure(view.look, start, view.room, figure_size(self.site.tiles))
        self.show(seat.update, walk=False)

    @property
    def view(self) -> View:
        return self.shown.view

    def _looks(self) -> dict[str, RoomLook]:
        known, looks = self.view.rooms, dict[str, RoomLook]()
        for id, room in self.site.building.rooms.items():
            look = LOOKS.get(known[id].sight if id in known else "", "unknown")
            looks[id] = "remembered" if room.outdoors and look != "lit" else look
        return looks

    def _dressing(self) -> Dressing:
        seat, site, view = self.seat, self.site, self.view
        absent = {piece for piece, id in seat.fixed.concealed.items() if id not in view.things}
        absent |= {id for id, piece in site.pieces.items() if piece.kind == "Item"}
        unseen = {id for id, look in self.looks.items() if look in ("unknown", "face_down")}
        doors = site.building.doorways.values()
        unguessed = {d.id for d in doors if d.id not in view.things and unseen.issuperset(d.rooms)}
        absent |= {end.id for (door, _), end in site.ends.items() if door in unguessed}
        changed = {id for id in view.things if shown_as(seat, view, id, "altered")}
        altered = changed & site.pieces.keys()
        altered |= {end.id for (door, _), end in site.ends.items() if door in changed}
        dark = {id for id in view.rooms if shown_as(seat, view, id, "dark")}
        unlit = {id for id, lamp in site.lamps.items() if not lamp.lit or lamp.room in dark}
        lighting = Lighting(*LIGHTING[self.light])
        altered |= unlit | self.ajar
        underground = self.light == "lantern"
        return Dressing(dict(self.looks), absent, altered, unlit, dark, lighting, underground)

    def redress(self) -> None:
        self.dress(self._dressing())

    def free_spot(self, room: str, wanted: Vector2) -> Vector2:
        taken = [figure.destination for figure in self.crowd.figures.values()]
        return free_spot(self.floors, room, wanted, taken, self.player.size)

    def show(self, update: SceneUpdate, *, walk: bool) -> float:
        view, player = update.view, self.player
        self.shown = update
        self.looks = self._looks()
        self.ajar.clear()
        if player.room != view.room:
            player.path, player.room = [], view.room
            player.place = self.free_spot(view.room, self.floors.middle(view.room))
        player.look, player.pose = view.look, "idle"
        player.facing = "south" if player.facing == "north" else player.facing
        lying = {id: x for id, x in view.things.items() if x.kind == "item" and x.rooms}
        self.lay_dropped([id for id, x in lying.items() if x.moved])
        self.redress()
        return self.crowd.follow(update, player.destination, walk=walk)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.crowd.face_each_other()

    def way_for(self, forecast: Forecast | None) -> Path:
        room, steps = self.player.room, []
        for door, beyond in forecast.route if forecast else ():
            steps.append(Step(self.site.building.doorways[door], room, beyond))
            room = beyond
        return self.way_along(steps)

    def cast(self) -> list[Figure]:
        return [self.player, *self.crowd.figures.values()]

    def figure(self, id: str) -> Figure | None:
        return self.player if id == PLAYER else self.crowd.figures.get(id)

    def has(self, id: str) -> bool:
        """Whether it has a place on the map."""
        thing = self.view.things.get(id)
        return bool(self.figure(id) or id in self.view.rooms or (thing and thing.rooms))

    def things_on_show(self) -> list[str]:
        """Those in this room, and any other that is marked."""
        items, room = self.items_on_show(), self.view.room
        return [
            id
            for id, thing in self.view.things.items()
            if room in thing.rooms or (thing.rooms and thing.marks)
            if thing.kind != "item" or id in items
            if thing.kind != "lamp" or thing.marks
        ]

    def subject_at(self, position: tuple[int, int]) -> str:
        return self.smallest_at(position, (*self.things_on_show(), *self.crowd.figures, PLAYER))

    def close_up(self) -> Surface:
        """The player and what is round them, with no marks. They are in its upper half."""
        camera = self.camera
        kept = camera.viewport, camera.centre, camera.zoom
        picture = Surface(Vector2(CLOSE_UP) * self.player.size)
        camera.viewport, camera.zoom = picture.get_rect(), 1
        camera.centre = self.player.destination + Vector2(0, picture.get_height() / 8)
        self.draw_ground(picture)
        self.draw_cast(picture)
        camera.viewport, camera.centre, camera.zoom = kept
        return picture

    def draw_ground(self, surface: Surface) -> None:
        self.ground.chunks.draw(surface, self.camera)
        for id in self.view.rooms:
            if id in self.ground.dressing.dark and self.looks[id] != "blueprint":
                ambience.draw_dark(surface, self, id)
            for water in shown_as(self.seat, self.view, id, "water"):
                ambience.draw_water(surface, self, id, int(str(water.values.get("depth", 1))))
        is_dark = bool(shown_as(self.seat, self.view, PLAYER, "dark"))
        if self.light == "lantern" or is_dark:
            ambience.draw_lantern(surface, self, shuttered=is_dark)
        self.mark_player(surface)
