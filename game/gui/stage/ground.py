"""The lit map, baked a chunk at a time so that a frame is a few opaque copies."""

from __future__ import annotations

from collections import OrderedDict, defaultdict
from collections.abc import Iterator

from pygame import Rect, Surface

from game.gui import colours
from game.gui.pictures import enlarged
from game.gui.stage.blueprint import Blueprint
from game.gui.stage.camera import Camera
from game.gui.stage.dressing import Dressing
from game.gui.stage.floors import Floors
from game.gui.stage.light import Light
from game.gui.stage.tiles import TileArt, bounds, faded
from game.tiled.model import MapObject, ObjectLayer

CHUNK = 128
FADE_SECONDS = 0.25
SCREENS_KEPT = 2.5
"""The cache's size, in viewports."""
Key = tuple[int, int]


class Ground:
    def __init__(self, floors: Floors, art: TileArt, dressing: Dressing) -> None:
        self.floors, self.art, self.dressing = floors, art, dressing
        self.light, self.blueprint = Light(floors), Blueprint(floors, art)
        site = floors.site
        self._names = {piece.object.id: id for id, piece in site.pieces.items()}
        self._layers = [layer for layer in site.tiles.layers if layer.visible]
        tiles = site.tiles
        self.area = Rect(0, 0, tiles.width * tiles.tile_width, tiles.height * tiles.tile_height)
        self._objects: dict[tuple[int, Key], list[MapObject]] = defaultdict(list)
        for number, layer in enumerate(self._layers):
            for item in layer.objects if isinstance(layer, ObjectLayer) else ():
                for key in _keys(bounds(item).clip(self.area)) if item.gid and item.visible else ():
                    self._objects[number, key].append(item)
        self._zoom = 1
        self._chunks: OrderedDict[Key, Surface] = OrderedDict()
        self._fading: dict[Key, tuple[Surface, float]] = {}

    def redress(self, dressing: Dressing, *, fade: bool) -> None:
        """Forget only the chunks that will look different."""
        old, self.dressing = self.dressing, dressing
        pieces, lamps = self.floors.site.pieces, self.floors.site.target.lamps
        swapped = (old.absent ^ dressing.absent) | (old.altered ^ dressing.altered)
        doused = old.unlit ^ dressing.unlit
        rooms = {id for id, look in dressing.looks.items() if look != old.looks[id]}
        rooms = (rooms | {lamps[id].room for id in doused}) - {self.floors.site.target.street}
        stale = [bounds(pieces[id].object) for id in swapped] + [
            self.light.reach(id) for id in rooms
        ]
        stale += [g.area for glows in self.light.glows.values() for g in glows if g.id in doused]
        for key in {key for rect in stale for key in _keys(rect.clip(self.area))}:
            chunk = self._chunks.pop(key, None)
            if chunk and fade:
                self._fading[key] = chunk, FADE_SECONDS

    def update(self, seconds: float) -> None:
        self._fading = {
            key: (chunk, left - seconds)
            for key, (chunk, left) in self._fading.items()
            if left > seconds
        }

    def draw(self, surface: Surface, camera: Camera) -> None:
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self._chunks.clear()
            self._fading.clear()
        visible, (left, top), side = camera.visible(), camera.origin, CHUNK * camera.zoom
        keys = list(_keys(visible))
        surface.fblits(
            [(self._chunk(key), (left + key[0] * side, top + key[1] * side)) for key in keys]
        )
        for (x, y), (chunk, remaining) in self._fading.items():
            chunk.set_alpha(round(255 * remaining / FADE_SECONDS))
            surface.blit(chunk, (left + x * side, top + y * side))
        # One chunk a frame from just out of sight spreads the cost of scrolling.
        ahead = (key for key in _keys(visible.inflate(CHUNK, CHUNK)) if key not in self._chunks)
        if (key := next(ahead, None)) is not None:
            self._chunk(key)
        while len(self._chunks) > len(keys) * SCREENS_KEPT + 16:
            self._chunks.popitem(last=False)

    def _chunk(self, key: Key) -> Surface:
        if key in self._chunks:
            self._chunks.move_to_end(key)
        else:
            self._chunks[key] = enlarged(self._bake(key), self._zoom)
        return self._chunks[key]

    def _bake(self, key: Key) -> Surface:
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
                sprite = self.art.sprite(item, alt=name in dressing.altered)
                if sprite and name not in dressing.absent:
                    chunk.blit(faded(sprite, layer.opacity), bounds(item).move(-area.x, -area.y))
                    standing.append(item)
        self.light.shine(chunk, area, dressing)
        for room in self.light.rooms_in(area):
            if dressing.looks[room] in ("unknown", "blueprint"):
                self.blueprint.cover(chunk, area, room, dressing, standing)
        return chunk


def _keys(rect: Rect) -> Iterator[Key]:
    for y in range(rect.top // CHUNK, (rect.bottom - 1) // CHUNK + 1):
        for x in range(rect.left // CHUNK, (rect.right - 1) // CHUNK + 1):
            yield x, y
