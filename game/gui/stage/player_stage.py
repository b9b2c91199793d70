"""A building as one player knows it: where each thing is, and a camera that goes with them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

from game.content.premises import Premises
from game.gui import colours
from game.gui.pictures import enlarged
from game.gui.stage.dressing import Dressing, RoomLook
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Path
from game.gui.stage.light import pool
from game.gui.stage.stage import Stage
from game.gui.stage.tiles import TileArt, bounds
from game.gui.stage.ways import Waypoint, way_through
from game.saves.settings import Settings
from game.scene.building import Step
from game.tiled.model import MapObject

MARGIN_TILES = 2
"""How far past a floor's rooms the camera likes to look."""


class PlayerStage(Stage):
    rains = True
    player: Figure
    looks: dict[str, RoomLook]
    shown: Any
    """The update on show. It lags behind the seat's while a move is acted out."""

    def __init__(
        self, site: Premises, dressing: Dressing, settings: Settings, art: TileArt
    ) -> None:
        super().__init__(site, dressing, settings, art)
        self.site = site
        self.ajar: set[str] = set()
        """The ends of the doorway that the player is going through."""
        self._storeys = {room: self.floors.storey(room) for room in self.floors.rooms}
        self._dropped: dict[str, Rect] = {}

    @property
    def view(self) -> Any:
        """It has a `room`, `rooms`, and `things` that each have a `kind` and `rooms`."""
        return self.shown.view

    @property
    def peeked(self) -> str:
        """Another room that the camera should take in."""
        return ""

    def show(self, update: Any, *, walk: bool) -> float:
        """Make the stage match an update. Returns the seconds until everyone is in place."""
        raise NotImplementedError

    def redress(self) -> None:
        raise NotImplementedError

    def figure(self, id: str) -> Figure | None:
        raise NotImplementedError

    def free_spot(self, room: str, wanted: Vector2) -> Vector2:
        """Where the player can stand."""
        raise NotImplementedError

    def subject_at(self, position: tuple[int, int]) -> str:
        raise NotImplementedError

    def smallest_at(self, position: tuple[int, int], near: Iterable[str]) -> str:
        """The smallest of those under the pointer, or else a known room."""
        point = self.camera.to_map(position)
        if under := [id for id in near if self._solid_part(id).collidepoint(point)]:
            return min(under, key=lambda id: math.prod(self._solid_part(id).size))
        for room, rect in self.staircases():
            if rect.collidepoint(point):
                return room
        room = self.floors.room_at(point)
        return room if room in self.view.rooms else ""

    def way_along(self, route: Sequence[Step]) -> Path:
        if not route:
            return []
        last = route[-1]
        start = Waypoint(route[0].start, self.player.destination)
        end = Waypoint(last.end, self.free_spot(last.end, self.floors.inside(last)))
        return way_through(self.floors, [start, *route, end])

    def lay_dropped(self, dropped: Sequence[str]) -> None:
        """Near the player, each item that is not where the map put it."""
        rooms = {id: self.view.things[id].rooms[0] for id in dropped}
        self._dropped = {
            id: rect
            for id, rect in self._dropped.items()
            if rooms.get(id) == self.floors.room_at(Vector2(rect.center))
        }
        for number, (id, room) in enumerate(rooms.items()):
            near = self.player.destination + Vector2(30 + 3 * number, 0).rotate(40 + number * 75)
            spot = Rect(0, 0, 32, 32).move_to(center=self.floors.stand(room, near))
            self._dropped.setdefault(id, spot)

    def lean_towards(self, id: str) -> None:
        """Look at something far off, for as long as `lean` is left alone."""
        thing, figure = self.view.things.get(id), self.figure(id)
        if (figure and figure is not self.player) or (thing and thing.rooms):
            rest = self.camera.held_within(self.aim() + self.pan, self.camera.world)
            rect = self.rect_of(id)
            if not Rect((0, 0), self.camera.size * 0.8).move_to(center=rest).contains(rect):
                self.lean = rect.center - rest

    def rect_of(self, id: str) -> Rect:
        """Where anything is on the map. A door between floors is the end nearest the player."""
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
            return min(ends, key=lambda end: self.player.place.distance_to(end.centre))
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
        """The player and their room, without looking far past the floor that they are on."""
        camera, room = self.camera, self.floors.room_at(self.player.place) or self.player.room
        # Lean towards the rest of the house, as far as keeps the room, or else the player, in view.
        aim, extent = Vector2(self._storeys[room].center), self.floors.extent[room].inflate(80, 40)
        aim = camera.showing(aim.lerp(extent.center, 0.4), extent)
        aim = camera.showing(aim, self.player.rect.inflate(192, 96))
        peeked = self.peeked
        if peeked and self._storeys[peeked] != self._storeys[room]:
            room, aim = peeked, Vector2(self.floors.extent[peeked].center)
        elif peeked:
            aim = aim.lerp(self.floors.extent[peeked].center, 0.5)
        margin = 2 * MARGIN_TILES * self.site.tiles.tile_height
        return camera.held_within(aim, self._storeys[room].inflate(margin, margin))

    def surroundings(self, id: str) -> Rect:
        """On screen: something, with a margin for a tip to keep."""
        return self.camera.frame(self.rect_of(id)).inflate(16, 8)

    def draw_ground(self, surface: Surface) -> None:
        self.ground.chunks.draw(surface, self.camera)
        self.mark_player(surface)

    def mark_player(self, surface: Surface) -> None:
        """They must be the easiest thing on screen to find, even in a dark room."""
        camera = self.camera
        glow = pool(colours.MOON, 44 * camera.zoom, 0.13)
        at = glow.get_rect(center=camera.to_screen(self.player.place - (0, 14)))
        surface.blit(glow, at, special_flags=pygame.BLEND_RGB_ADD)
        self.draw_ring(surface, self.player, colours.CREAM)

    def draw_cast(self, surface: Surface) -> None:
        camera = self.camera
        self.draw_figures(surface)
        for number, id in enumerate(self.items_on_show()):
            if sprite := self.sprite_of(id):
                bob = round(math.sin(self.beat * 3 + number) * 1.2)
                surface.blit(
                    enlarged(sprite, camera.zoom), camera.frame(self.rect_of(id).move(0, bob))
                )
        if self.rains and self.floors.rooms[self.player.room].floor >= 0:
            self.draw_weather(surface)
