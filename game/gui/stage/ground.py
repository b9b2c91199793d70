"""The map with its furniture and light, baked a chunk at a time as it comes into view."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Rect, Surface

from game.gui import colours
from game.gui.stage.blueprint import Blueprint
from game.gui.stage.chunks import CHUNK, Chunks, Key, keys_in
from game.gui.stage.dressing import Dressing
from game.gui.stage.floors import Floors
from game.gui.stage.light import Light
from game.gui.stage.tiles import TileArt, bounds
from game.tiled.model import MapObject, ObjectLayer

UNLIT_KEPT = 96
"""Chunks. The light changes far more often than what it falls on."""


class Ground:
    def __init__(self, floors: Floors, art: TileArt, dressing: Dressing) -> None:
        self.art, self.dressing = art, dressing
        self.chunks = Chunks(self._draft)
        self._unlit = lru_cache(UNLIT_KEPT)(self._draw_unlit)
        self.lay(floors)

    def lay(self, floors: Floors) -> None:
        """The same rooms and tilesets, with other contents. `redress` bakes a room again."""
        self.floors = floors
        self._unlit.cache_clear()
        self.light, self.blueprint = Light(floors), Blueprint(floors, self.art)
        site = floors.site
        self._names = {piece.object.id: id for id, piece in site.pieces.items()}
        self._layers = [layer for layer in site.tiles.layers if layer.visible]
        tiles = site.tiles
        self.area = Rect(0, 0, tiles.width * tiles.tile_width, tiles.height * tiles.tile_height)
        self._objects: dict[tuple[int, Key], list[MapObject]] = defaultdict(list)
        for number, layer in enumerate(self._layers):
            for item in layer.objects if isinstance(layer, ObjectLayer) else ():
                for key in (
                    keys_in(bounds(item).clip(self.area)) if item.gid and item.visible else ()
                ):
                    self._objects[number, key].append(item)

    def redress(self, dressing: Dressing, *, fade: bool) -> None:
        """Bake again only the chunks that will look different."""
        old, self.dressing = self.dressing, dressing
        pieces, lamps = self.floors.site.pieces, self.floors.site.lamps
        swapped = (old.absent ^ dressing.absent) | (old.altered ^ dressing.altered)
        if swapped:
            self._unlit.cache_clear()
        doused = old.unlit ^ dressing.unlit
        rooms = {id for id, look in dressing.looks.items() if look != old.looks[id]}
        rooms |= old.dark ^ dressing.dark
        rooms = (rooms | {lamps[id].room for id in doused}) - {self.floors.site.street}
        stale = [bounds(pieces[id].object) for id in swapped] + [
            self.light.reach(id) for id in rooms
        ]
        stale += [g.area for glows in self.light.glows.values() for g in glows if g.id in doused]
        self.chunks.invalidate(stale, fade=fade)

    def _draft(self, key: Key) -> Callable[[], Surface]:
        chunk, area, standing = self._unlit(key)
        return partial(self._light, chunk.copy(), area, standing)

    def _draw_unlit(self, key: Key) -> tuple[Surface, Rect, list[MapObject]]:
        area, dressing = Rect(key[0] * CHUNK, key[1] * CHUNK, CHUNK, CHUNK), self.dressing
        chunk = Surface(area.size)
        chunk.fill(colours.RAISED)
        standing: list[MapObject] = []
        for number, layer in enumerate(self._layers):
            if not isinstance(layer, ObjectLayer):
                self.art.draw_layer(chunk, layer, area)
                continue
            for item in self._objects.get((number, key), ()):
                name = self._names.get(item.id)
                if name in dressing.absent:
                    continue
                if self.art.draw_object(chunk, item, layer, area, alt=name in dressing.altered):
                    standing.append(item)
        return chunk, area, standing

    def _light(self, chunk: Surface, area: Rect, standing: list[MapObject]) -> Surface:
        looks = {room: self.dressing.looks[room] for room in self.light.rooms_in(area)}
        cased = any(
            look == "blueprint" and area.collidelist(self.floors.regions[room]) >= 0
            for room, look in looks.items()
        )
        # Before the lamps, since a plan does not say which are burning.
        printed = self.blueprint.cyanotype(chunk, area, standing) if cased else chunk
        unseen = (room for room, look in looks.items() if look not in ("remembered", "lit"))
        if not any(rect.contains(area) for room in unseen for rect in self.floors.regions[room]):
            self.light.shine(chunk, area, self.dressing)
        for room, look in looks.items():
            if look == "blueprint":
                self.blueprint.print_room(chunk, area, room, printed, room in self.dressing.dark)
            elif look == "face_down":
                self.blueprint.turn_down(chunk, area, room, self.dressing)
            elif look == "unknown" and self.dressing.underground:
                self.blueprint.bury(chunk, area, room)
            elif look == "unknown":
                self.blueprint.hatch(chunk, area, room)
        return chunk
