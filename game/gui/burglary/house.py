"""The house as the thief knows it, with everyone in it."""

from __future__ import annotations

import math

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.burglary.dressing import dress, looks_for, unknown_doors
from game.gui.burglary.household import Household
from game.gui.pictures import enlarged
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Path
from game.gui.stage.light import pool
from game.gui.stage.scale import enlargement, figure_size, fitted, fitted_art
from game.gui.stage.spacing import free_spot
from game.gui.stage.stage import Stage
from game.gui.stage.tiles import bounds
from game.gui.stage.ways import Waypoint, way_through
from game.hosts.burglary_messages import BurglaryFixed, BurglaryUpdate
from game.rules.burglary.components import THIEF
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.view import View
from game.saves.settings import Settings
from game.tiled.model import MapObject

MARGIN_TILES = 2
"""How far past a floor's rooms the camera likes to look."""
DISGUISE = "footman"


class HouseStage(Stage):
    def __init__(
        self, fixed: BurglaryFixed, update: BurglaryUpdate, settings: Settings, way_in: str
    ) -> None:
        site, view = fitted(fixed.house), update.view
        self.fixed, self.site, self.looks = fixed, site, looks_for(site, view)
        self.shown = update
        """It lags behind the seat's while a move is acted out."""
        self.ajar: set[str] = set()
        dressing = dress(fixed, update, self.looks, self.ajar)
        super().__init__(site, dressing, settings, fitted_art(fixed.house.tiles))
        self.household = Household(self.floors, enlargement(fixed.house.tiles))
        start = self.floors.middle(view.room)
        if (way_in, view.room) in site.ends:
            start = self.floors.threshold(way_in, view.room) + Vector2(0, 20)
        place = self.floors.stand(view.room, start)
        self.thief = Figure(fixed.thief.id, place, view.room, figure_size(site.tiles))
        self._storeys = {room: self.floors.storey(room) for room in self.floors.rooms}
        self._dropped: dict[str, Rect] = {}
        self.show(update, walk=False)

    @property
    def view(self) -> View:
        return self.shown.view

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
        self._lay_dropped()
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
        if not (forecast and forecast.route):
            return []
        last = forecast.route[-1]
        start = Waypoint(forecast.route[0].start, self.thief.destination)
        end = Waypoint(last.end, self.free_spot(last.end, self.floors.inside(last)))
        return way_through(self.floors, [start, *forecast.route, end])

    def redress(self) -> None:
        self.dress(dress(self.fixed, self.shown, self.looks, self.ajar))

    def _lay_dropped(self) -> None:
        dropped = [id for id, thing in self.view.things.items() if thing.dropped]
        self._dropped = {id: rect for id, rect in self._dropped.items() if id in dropped}
        for number, id in enumerate(dropped):
            room = self.view.things[id].rooms[0]
            near = self.thief.destination + Vector2(30 + 3 * number, 0).rotate(40 + number * 75)
            spot = Rect(0, 0, 32, 32).move_to(center=self.floors.stand(room, near))
            self._dropped.setdefault(id, spot)

    def cast(self) -> list[Figure]:
        return [self.thief, *self.household.cast()]

    def figure(self, id: str) -> Figure | None:
        return self.thief if id == THIEF else self.household.figures.get(id)

    def rect_of(self, id: str) -> Rect:
        """Where anything is on the map. A door between floors is the end nearest the thief."""
        if figure := self.figure(id):
            return figure.rect
        if id in self.floors.rooms:
            return self.floors.extent[id]
        if id in self._dropped:
            return self._dropped[id]
        rect = bounds(self.piece_for(id))
        return rect if rect.width and rect.height else rect.inflate(24, 24)

    def piece_for(self, id: str) -> MapObject:
        if door := self.site.building.doorways.get(id):
            ends = [self.site.ends[id, room].object for room in door.rooms]
            return min(ends, key=lambda end: self.thief.place.distance_to(end.centre))
        return self.site.pieces[id].object

    def sprite_of(self, id: str) -> Surface | None:
        if figure := self.figure(id):
            return figure.sprite(self.beat, 1)
        item = self.piece_for(id)
        if id in self.site.pieces and self.site.pieces[id].kind == "Item":
            return self.art.icon(item)
        return self.art.sprite(item, alt=id in self.ground.dressing.altered)

    def items_on_show(self) -> list[str]:
        return [
            id
            for id, thing in self.view.things.items()
            if thing.kind == "item"
            and thing.rooms
            and self.looks[thing.rooms[0]] in ("lit", "remembered")
        ]

    def subject_at(self, position: tuple[int, int]) -> str:
        """What the pointer is on: the smallest known thing under it, or else a room."""
        point, view = self.camera.to_map(position), self.view
        near = [
            id
            for id, thing in view.things.items()
            if view.room in thing.rooms
            or (thing.kind == "door" and self.site.street in thing.rooms)
        ]
        near += self.far_workings() + list(self.household.visible())
        under = [id for id in (*near, THIEF) if self._solid_part(id).collidepoint(point)]
        if under:
            return min(under, key=lambda id: math.prod(self._solid_part(id).size))
        for room, rect in self.staircases():
            if rect.collidepoint(point):
                return room
        room = self.floors.room_at(point)
        return room if room in view.rooms else ""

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

    def staircases(self) -> list[tuple[str, Rect]]:
        """The end of each known flight of stairs, with the room that it leads to."""
        doors = self.site.building.doorways
        return [
            (doors[id].beyond(room), bounds(end.object))
            for (id, room), end in self.site.ends.items()
            if doors[id].kind == "stairs" and id in self.view.things
        ]

    def _solid_part(self, id: str) -> Rect:
        rect, sprite = self.rect_of(id), self.sprite_of(id)
        if sprite is None or id in self.site.building.doorways:
            return rect
        return sprite.get_bounding_rect(127).move(rect.topleft).inflate(4, 4)

    def aim(self) -> Vector2:
        """The thief and their room, without looking far past the floor that they are on."""
        camera, room = self.camera, self.floors.room_at(self.thief.place) or self.thief.room
        # Lean towards the rest of the house, as far as keeps the room, or else the thief, in view.
        aim, extent = Vector2(self._storeys[room].center), self.floors.extent[room].inflate(80, 40)
        aim = camera.showing(aim.lerp(extent.center, 0.4), extent)
        aim = camera.showing(aim, self.thief.rect.inflate(192, 96))
        peeked = self.view.thief.peeking
        if peeked and self._storeys[peeked] != self._storeys[room]:
            room, aim = peeked, Vector2(self.floors.extent[peeked].center)
        elif peeked:
            aim = aim.lerp(self.floors.extent[peeked].center, 0.5)
        margin = 2 * MARGIN_TILES * self.site.tiles.tile_height
        return camera.held_within(aim, self._storeys[room].inflate(margin, margin))

    def lean_towards(self, id: str) -> None:
        """Look at something far off, for as long as `lean` is left alone."""
        if id in self.household.figures or (id in self.view.things and self.view.things[id].rooms):
            rest = self.camera.held_within(self.aim() + self.pan, self.camera.world)
            rect = self.rect_of(id)
            if not Rect((0, 0), self.camera.size * 0.8).move_to(center=rest).contains(rect):
                self.lean = rect.center - rest

    def surroundings(self, id: str) -> Rect:
        """On screen: something, with a margin for a tip to keep."""
        return self.camera.frame(self.rect_of(id)).inflate(16, 8)

    def draw_ground(self, surface: Surface) -> None:
        camera = self.camera
        self.ground.chunks.draw(surface, camera)
        # The thief must be the easiest thing on screen to find, even in a dark room.
        glow = pool(colours.MOON, 44 * camera.zoom, 0.13)
        at = glow.get_rect(center=camera.to_screen(self.thief.place - (0, 14)))
        surface.blit(glow, at, special_flags=pygame.BLEND_RGB_ADD)
        self.draw_ring(surface, self.thief, colours.CREAM)

    def draw_cast(self, surface: Surface) -> None:
        camera = self.camera
        self.draw_figures(surface)
        for number, id in enumerate(self.items_on_show()):
            if sprite := self.sprite_of(id):
                bob = round(math.sin(self.beat * 3 + number) * 1.2)
                surface.blit(
                    enlarged(sprite, camera.zoom), camera.frame(self.rect_of(id).move(0, bob))
                )
        if self.floors.rooms[self.thief.room].floor >= 0:
            self.draw_weather(surface)
