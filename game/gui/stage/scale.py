"""Figures are drawn for one grid. A finer map is enlarged to fit them, and they for a coarser."""

from __future__ import annotations

import dataclasses

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.content.site import Site
from game.content.survey import Survey
from game.gui.stage.tiles import TileArt
from game.tiled.model import ImageLayer, TileLayer, TileMap

GRID, MOST = 32, 4


def _times(ratio: float) -> int:
    """Whole, so that pixel art stays even."""
    return max(1, min(MOST, round(ratio)))


def figure_size(tiles: TileMap) -> int:
    return _times(tiles.tile_height / GRID)


def fitted(site: Site) -> tuple[Site, TileArt]:
    """The site as the stage measures it, and its art."""
    tiles = site.tiles
    times = _times(GRID / tiles.tile_height)
    if times == 1:
        return site, TileArt(tiles)

    large = replace(
        tiles, tile_width=tiles.tile_width * times, tile_height=tiles.tile_height * times
    ).with_objects(lambda o: replace(o, points=tuple((x * times, y * times) for x, y in o.points)))
    objects = dict(zip(map(id, tiles.objects()), large.objects(), strict=True))
    pieces = {
        name: dataclasses.replace(piece, object=objects[id(piece.object)])
        for name, piece in site.pieces.items()
    }
    survey = Survey(large, (piece for piece in pieces.values() if piece.kind == "Room"))
    ends = {key: pieces[end.id] for key, end in site.ends.items()}
    staged = dataclasses.replace(site, tiles=large, pieces=pieces, survey=survey, ends=ends)
    return staged, _EnlargedArt(tiles, times)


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
