"""A map's tiles and objects as surfaces, drawn as Tiled draws them."""

from __future__ import annotations

import io
from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.core.limits import IMAGE_BYTES
from game.gui.pictures import picture
from game.tiled import model, pixels
from game.tiled.model import ImageLayer, Layer, MapObject, ObjectLayer, Tile, TileLayer, TileMap

LARGEST = 8192
KEPT_PIXELS = 2 * IMAGE_BYTES // 4
"""Every image that a map may have, and a tinted copy of each."""
SHARED, SHARED_PIXELS = 4, range(100_000, 2_000_000)
LEAST_REPEAT = 128
DrawnTile = tuple[Surface, int, int]
"""A tile's picture, and where it goes from the bottom left of its cell."""


_covered = lru_cache(maxsize=4096)(pixels.covered)
_recent: dict[bytes, Surface] = {}


def _unpacked(file: bytes) -> Surface:
    """Most maps have the same large sheets, so the last few are kept from one map to the next."""
    image = _recent.pop(file, None) or pygame.image.load(io.BytesIO(file)).convert_alpha()
    if image.width * image.height in SHARED_PIXELS:
        _recent[file] = image
        if len(_recent) > SHARED:
            del _recent[next(iter(_recent))]
    return image


def bounds(item: MapObject) -> Rect:
    return _covered(item.points).copy()


class TileArt:
    def __init__(self, tiles: TileMap) -> None:
        self.map = tiles
        self._kept: dict[Hashable, Surface] = {}
        self._kept_pixels = 0
        self._cells: dict[Hashable, dict[int, DrawnTile | None]] = {}
        self._overhang: dict[int, tuple[TileLayer, int, int]] = {}
        """By a layer's id, which holding the layer keeps from being reused."""

    def _keep(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """A map may ask for any number of large pictures, so a full store starts again."""
        if key not in self._kept:
            made = make()
            if self._kept_pixels > KEPT_PIXELS:
                self._kept, self._cells, self._kept_pixels = {}, {}, 0
            self._kept[key] = made
            self._kept_pixels += made.get_width() * made.get_height()
        return self._kept[key]

    def _image(self, key: str, transparent: model.MapColour | None) -> Surface:
        def load() -> Surface:
            try:
                image = _unpacked(self.map.images[key])
            except pygame.error:  # A save's images are unpacked here for the first time.
                return Surface((1, 1), pygame.SRCALPHA)
            return pixels.keyed(image, transparent) if transparent else image

        return self._keep(("image", key, transparent), load)

    def _cut(self, tile: Tile) -> Surface:
        sheet = self._image(tile.image, tile.transparent)
        area = Rect(tile.area).clip(sheet.get_rect())
        return sheet.subsurface(area) if area else Surface((0, 0), pygame.SRCALPHA)

    def _fitted(self, gid: int, tile: Tile, corners: tuple[model.Point, ...]) -> Surface:
        """A tile flipped and scaled into a box, whose corners run clockwise from its top left."""
        image, corner = self._cut(tile), Vector2(corners[0])
        across, down = corners[1] - corner, corners[3] - corner
        centre = corner + (across + down) / 2
        if gid & model.FLIP_X:
            across = -across
        if gid & model.FLIP_Y:
            down = -down
        if gid & model.FLIP_DIAGONAL:
            across, down = down, across
        if tile.keeps_shape and across and down and all(image.get_size()):
            wide, tall = across.length() / image.get_width(), down.length() / image.get_height()
            across, down = across * min(1, tall / wide), down * min(1, wide / tall)
        corner = centre - (across + down) / 2
        return pixels.warped(image, corner, across, down, pixels.covered(corners))

    def sprite(self, item: MapObject, *, alt: bool = False) -> Surface | None:
        """A tile object's picture, to be drawn at its `bounds`. `alt` is it opened or put out."""
        tile, gid = self.map.tile(item.gid), item.gid
        if tile is None or item.shape != "tile":
            return None
        if alt and isinstance(other := tile.properties.get("alt"), int):
            gid = gid & ~model.GID_BITS | tile.first_gid + other
        shown = self.map.tile(gid)
        if shown is None or max(item.box[2:]) > LARGEST:
            return None
        # Objects alike but for their place share one picture.
        left, top = bounds(item).topleft
        corners = tuple((x - left, y - top) for x, y in item.points)
        return self._keep((gid, corners), lambda: self._fitted(gid, shown, corners))

    def icon(self, item: MapObject) -> Surface:
        """An item's picture. One placed as a bare point is a bundle."""
        return self.sprite(item) or picture("props", "bundle")

    def draw_all(self, area: Rect) -> Surface:
        """Everything visible in `area`, on nothing, with its alpha premultiplied."""
        surface = Surface(area.size, pygame.SRCALPHA)
        for layer in (layer for layer in self.map.layers if layer.visible):
            if not isinstance(layer, ObjectLayer):
                self.draw_layer(surface, layer, area)
                continue
            for item in layer.objects:
                if item.gid and item.visible and bounds(item).colliderect(area):
                    self.draw_object(surface, item, layer, area)
        return surface

    def draw_object(
        self, surface: Surface, item: MapObject, layer: Layer, area: Rect, *, alt: bool = False
    ) -> bool:
        """False if it has no picture."""
        if (sprite := self.sprite(item, alt=alt)) is None:
            return False
        blend = _blend(surface)
        image = self._tinted(sprite, layer.tint, layer.opacity * item.opacity, blend)
        surface.blit(image, bounds(item).move(-area.left, -area.top), special_flags=blend)
        return True

    def _tinted(self, image: Surface, tint: model.Tint, opacity: float, blend: int) -> Surface:
        if (tint == model.UNTINTED and opacity >= 1 and not blend) or not all(image.get_size()):
            return image
        return self._keep(
            (image, tint, opacity, blend),
            lambda: pixels.tinted(image, tint, opacity, premultiplied=bool(blend)),
        )

    def draw_layer(self, surface: Surface, layer: TileLayer | ImageLayer, area: Rect) -> None:
        """Draw the part of a layer that lies in `area`, whose corner is the surface's."""
        left = pixels.nearest(layer.offset[0]) - area.left
        top = pixels.nearest(layer.offset[1]) - area.top
        if isinstance(layer, ImageLayer):
            self._draw_image(surface, layer, left, top)
            return
        width, height = self.map.tile_width, self.map.tile_height
        across, down = self._reach(layer)
        columns = range(
            max(0, -left // width - across),
            min(self.map.width, (area.width - left - 1) // width + 1 + across),
        )[:: -1 if self.map.render_order.startswith("left") else 1]
        rows = range(
            max(0, -top // height - down),
            min(self.map.height, (area.height - top - 1) // height + 1 + down),
        )[:: -1 if self.map.render_order.endswith("up") else 1]
        blend = _blend(surface)
        cells = self._cells.setdefault((layer.tint, layer.opacity, blend), {})
        for row in rows:
            start, bottom = row * self.map.width, top + (row + 1) * height
            for column in columns:
                if gid := layer.gids[start + column]:
                    if gid not in cells:
                        cells[gid] = self._cell(gid, layer, blend)
                    if cell := cells[gid]:
                        image, dx, dy = cell
                        surface.blit(image, (left + column * width + dx, bottom + dy), None, blend)

    def _cell(self, gid: int, layer: Layer, blend: int) -> DrawnTile | None:
        if (tile := self.map.tile(gid)) is None:
            return None
        (width, height), (dx, dy) = self._extent(tile)
        if gid & model.FLIP_DIAGONAL:
            width, height = height, width
        if tile.fills_cell and max(width, height) > LARGEST:
            return None
        if tile.fills_cell:
            box = (dx, dy - height), (dx + width, dy - height), (dx + width, dy), (dx, dy)
            image = self._keep((gid, box), lambda: self._fitted(gid, tile, box))
        else:
            image = self._keep(gid, lambda: _flipped(self._cut(tile), gid))
        image = self._tinted(image, layer.tint, layer.opacity, blend)
        # Most ground tiles are opaque, and copying is several times faster than blending.
        if not blend and pygame.mask.from_surface(image, 254).count() == width * height:
            image = image.convert()
        return image, pixels.nearest(dx), pixels.nearest(dy) - image.get_height()

    def _extent(self, tile: Tile) -> tuple[tuple[int, int], model.Point]:
        """A tile's size and offset in a tile layer."""
        size = (self.map.tile_width, self.map.tile_height) if tile.fills_cell else tile.area[2:]
        return size, tile.offset_at(*size)

    def _reach(self, layer: TileLayer) -> tuple[int, int]:
        """How many cells beyond its own the layer's largest tile can cover."""
        if id(layer) not in self._overhang:
            used = [self._extent(tile) for gid in set(layer.gids) if (tile := self.map.tile(gid))]
            spill = max((max(size) + max(map(abs, offset)) for size, offset in used), default=0)
            cells = (-(-spill // side) - 1 for side in (self.map.tile_width, self.map.tile_height))
            across, down = (max(0, int(count)) for count in cells)
            self._overhang[id(layer)] = layer, across, down
        return self._overhang[id(layer)][1:]

    def _draw_image(self, surface: Surface, layer: ImageLayer, left: int, top: int) -> None:
        blend, source = _blend(surface), self._image(layer.image, layer.transparent)
        image = single = self._tinted(source, layer.tint, layer.opacity, blend)
        if layer.repeat_x or layer.repeat_y:
            key = single, layer.repeat_x, layer.repeat_y
            image = self._keep(key, lambda: _repeated(single, layer))
        (width, height), (right, bottom) = image.get_size(), surface.get_size()
        for y in range(-(-top % height), bottom, height) if layer.repeat_y else (top,):
            for x in range(-(-left % width), right, width) if layer.repeat_x else (left,):
                surface.blit(image, (x, y), special_flags=blend)


def _blend(surface: Surface) -> int:
    """pygame's usual blend is right only over something opaque."""
    return pygame.BLEND_PREMULTIPLIED if surface.get_masks()[3] else 0


def _flipped(image: Surface, gid: int) -> Surface:
    if gid & model.FLIP_DIAGONAL:
        image = pixels.transposed(image)
    return pygame.transform.flip(image, bool(gid & model.FLIP_X), bool(gid & model.FLIP_Y))


def _repeated(image: Surface, layer: ImageLayer) -> Surface:
    """Enough copies that a tiny pattern does not cost a blit for each."""
    width, height = image.get_size()
    across = max(1, LEAST_REPEAT // width) if layer.repeat_x else 1
    down = max(1, LEAST_REPEAT // height) if layer.repeat_y else 1
    sheet = Surface((width * across, height * down), pygame.SRCALPHA)
    places = [(image, (x * width, y * height)) for y in range(down) for x in range(across)]
    sheet.fblits(places, pygame.BLEND_RGBA_ADD)
    return sheet
