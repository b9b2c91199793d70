"""An infinite map has no edge, so its objects may stand where no tile is painted."""

import math

from msgspec.structs import replace

from game.core.limits import FILE_BYTES, MAP_TILES
from game.tiled.model import ImageLayer, ObjectLayer, Point, TileLayer, TileMap


def around_objects(tiles: TileMap) -> TileMap:
    """The map with blank cells added to hold its objects, unless that would break a limit."""
    points = [point for item in tiles.objects() for point in item.points]
    xs = [0, tiles.width, *(x / tiles.tile_width for x, _ in points)]
    ys = [0, tiles.height, *(y / tiles.tile_height for _, y in points)]
    left, top = -math.floor(min(xs)), -math.floor(min(ys))
    width, height = math.ceil(max(xs)) + left, math.ceil(max(ys)) + top
    size = width * height * 4 * sum(isinstance(layer, TileLayer) for layer in tiles.layers)
    if (width, height) == (tiles.width, tiles.height):
        return tiles
    if max(width, height) > MAP_TILES or size > FILE_BYTES:
        return tiles
    dx, dy = left * tiles.tile_width, top * tiles.tile_height

    def moved(point: Point) -> Point:
        return round(point[0] + dx, 3), round(point[1] + dy, 3)

    shifted = tiles.with_objects(lambda item: replace(item, points=tuple(map(moved, item.points))))
    layers: list[TileLayer | ObjectLayer | ImageLayer] = []
    for layer in shifted.layers:
        if isinstance(layer, TileLayer):
            gids = [0] * (width * height)
            for y in range(tiles.height):
                at, start = (top + y) * width + left, y * tiles.width
                gids[at : at + tiles.width] = layer.gids[start : start + tiles.width]
            layer = replace(layer, gids=tuple(gids))
        elif isinstance(layer, ImageLayer):
            layer = replace(layer, offset=moved(layer.offset))
        layers.append(layer)
    x, y, across, down = tiles.picture
    return replace(
        tiles,
        width=width,
        height=height,
        layers=tuple(layers),
        origin=(tiles.origin[0] - left, tiles.origin[1] - top),
        frame=(x + dx, y + dy, across, down),
    )
