"""A map's tiles and objects as surfaces, drawn as Tiled draws them."""

from __future__ import annotations

import io
import math

import pygame
from pygame import Rect, Surface

from game.gui.pictures import picture
from game.tiled import model
from game.tiled.model import ImageLayer, MapObject, TileLayer, TileMap

LARGEST = 4096


def bounds(item: MapObject) -> Rect:
    return Rect(*(round(side) for side in item.box))


class TileArt:
    def __init__(self, tiles: TileMap) -> None:
        self.map = tiles
        self._images: dict[str, Surface] = {}
        self._tiles: dict[int, Surface | None] = {}
        self._sprites: dict[tuple[int, bool], Surface | None] = {}
        self._overhang: dict[int, tuple[int, int]] = {}

    def _image(self, key: str) -> Surface:
        if key not in self._images:
            data = io.BytesIO(self.map.images[key])
            self._images[key] = pygame.image.load(data).convert_alpha()
        return self._images[key]

    def tile(self, gid: int) -> Surface | None:
        if gid not in self._tiles:
            self._tiles[gid] = self._cut(gid)
        return self._tiles[gid]

    def _cut(self, gid: int) -> Surface | None:
        tile = self.map.tile(gid)
        if tile is None:
            return None
        sheet = self._image(tile.image)
        area = Rect(tile.area).clip(sheet.get_rect())
        cut = sheet.subsurface(area).copy()
        if gid & model.FLIP_DIAGONAL:
            cut = pygame.transform.flip(pygame.transform.rotate(cut, -90), True, False)
        cut = pygame.transform.flip(cut, bool(gid & model.FLIP_X), bool(gid & model.FLIP_Y))
        # Most ground tiles are opaque, and copying is several times faster than blending.
        solid = pygame.mask.from_surface(cut, 254).count() == area.width * area.height
        return cut.convert() if solid else cut

    def sprite(self, item: MapObject, *, alt: bool = False) -> Surface | None:
        """A tile object's picture, to be drawn at its `bounds`. `alt` is it opened or put out."""
        if (item.id, alt) not in self._sprites:
            self._sprites[item.id, alt] = self._shape(item, alt)
        return self._sprites[item.id, alt]

    def icon(self, item: MapObject) -> Surface:
        """An item's picture. One placed as a bare point is a bundle."""
        return self.sprite(item) or picture("props", "bundle")

    def _shape(self, item: MapObject, alt: bool) -> Surface | None:
        tile, gid = self.map.tile(item.gid), item.gid
        if tile is None or item.shape != "tile":
            return None
        if alt and isinstance(other := tile.properties.get("alt"), int):
            gid = gid & ~model.GID_BITS | tile.first_gid + other
        image = self.tile(gid)
        top_left, top_right, _, bottom_left = item.points
        size = round(math.dist(top_left, top_right)), round(math.dist(top_left, bottom_left))
        if image is None or max(size) > LARGEST:
            return None
        image = pygame.transform.scale(image.convert_alpha(), size)
        angle = math.atan2(top_right[1] - top_left[1], top_right[0] - top_left[0])
        return pygame.transform.rotate(image, -math.degrees(angle)) if angle else image

    def draw_layer(self, surface: Surface, layer: TileLayer | ImageLayer, area: Rect) -> None:
        """Draw the part of a layer that lies in `area`, whose corner is the surface's."""
        left, top = round(layer.offset[0]) - area.left, round(layer.offset[1]) - area.top
        if isinstance(layer, ImageLayer):
            surface.blit(faded(self._image(layer.image), layer.opacity), (left, top))
            return
        width, height = self.map.tile_width, self.map.tile_height
        across, down = self._reach(layer)
        columns = range(
            max(0, -left // width - across),
            min(self.map.width, (area.width - left - 1) // width + 1 + across),
        )
        rows = range(
            max(0, -top // height - down),
            min(self.map.height, (area.height - top - 1) // height + 1 + down),
        )
        for row in rows:
            start = row * self.map.width
            for column in columns:
                if (gid := layer.gids[start + column]) and (image := self.tile(gid)):
                    dx, dy = self.map.tiles[gid & model.GID_BITS].offset
                    x, y = left + column * width + dx, top + (row + 1) * height + dy
                    surface.blit(faded(image, layer.opacity), (x, y - image.get_height()))

    def _reach(self, layer: TileLayer) -> tuple[int, int]:
        """How many cells beyond its own the layer's largest tile can cover."""
        if id(layer) not in self._overhang:
            used = [tile for gid in set(layer.gids) if (tile := self.map.tile(gid))]
            spill = max((max(t.area[2:]) + max(map(abs, t.offset)) for t in used), default=0)
            cells = (-(-spill // side) - 1 for side in (self.map.tile_width, self.map.tile_height))
            across, down = (max(0, count) for count in cells)
            self._overhang[id(layer)] = across, down
        return self._overhang[id(layer)]


def faded(image: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return image
    ghost = image.copy()
    ghost.set_alpha(round(255 * opacity))
    return ghost
