"""Figures are drawn for one grid. A finer map is enlarged to fit them, and they for a coarser."""

from __future__ import annotations

import dataclasses

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.content.premises import Premises
from game.gui.stage.tiles import TileArt
from game.tiled.model import ImageLayer, MapObject, TileLayer, TileMap

GRID, MOST = 32, 4


def _times(ratio: float) -> int:
    """Whole, so that pixel art stays even."""
    return max(1, min(MOST, round(ratio)))


def figure_size(tiles: TileMap) -> int:
    return _times(tiles.tile_height / GRID)


def enlargement(tiles: TileMap) -> int:
    return _times(GRID / tiles.tile_height)


def fitted(site: Premises) -> Premises:
    """As the stage measures it."""
    tiles, times = site.tiles, enlargement(site.tiles)

    def enlarged(item: MapObject) -> MapObject:
        return replace(item, points=tuple((x * times, y * times) for x, y in item.points))

    if times == 1:
        return site
    large = replace(
        tiles, tile_width=tiles.tile_width * times, tile_height=tiles.tile_height * times
    ).with_objects(enlarged)
    pieces = {
        id: dataclasses.replace(piece, object=enlarged(piece.object))
        for id, piece in site.pieces.items()
    }
    ends = {key: pieces[end.id] for key, end in site.ends.items()}
    return dataclasses.replace(site, tiles=large, pieces=pieces, ends=ends)


def fitted_art(tiles: TileMap) -> TileArt:
    times = enlargement(tiles)
    return TileArt(tiles) if times == 1 else _EnlargedArt(tiles, times)


class _EnlargedArt(TileArt):
    """Objects fill their boxes, so only layers need enlarging."""

    def __init__(self, tiles: TileMap, times: int) -> None:
        super().__init__(tiles)
        self._times = times

    def draw_layer(self, surface: Surface, layer: TileLayer | ImageLayer, area: Rect) -> None:
        times = self._times
        part = Rect([side // times for side in area]).inflate(4, 4)
        small = Surface(part.size, pygame.SRCALPHA)
        super().draw_layer(small, layer, part)
        corner = part.left * times - area.left, part.top * times - area.top
        large = pygame.transform.scale_by(small, times)
        surface.blit(large, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
