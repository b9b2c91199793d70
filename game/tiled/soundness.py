"""Checks on a map that came in a save, and so never passed through the reader. Needs no pygame."""

from game.core.limits import (
    FARTHEST,
    IMAGE_BYTES,
    MAP_TILES,
    TILE_PIXELS,
    TILES_TOO_LARGE,
    TOO_MANY_PIXELS,
)
from game.tiled.drawn import only_drawn
from game.tiled.headers import stated_size, unpacked_bytes
from game.tiled.model import ImageLayer, TileLayer, TileMap


def require_sound(tiles: TileMap) -> None:
    """Raises ValueError."""
    if min(tiles.width, tiles.height, tiles.tile_width, tiles.tile_height) < 1:
        raise ValueError("the map has no size")
    if max(tiles.width, tiles.height) > MAP_TILES:
        raise ValueError(f"the map is over the limit of {MAP_TILES:,}×{MAP_TILES:,} tiles")
    if max(tiles.tile_width, tiles.tile_height) > TILE_PIXELS:
        raise ValueError(TILES_TOO_LARGE)
    points = [point for item in tiles.objects() for point in item.points]
    points += [part.offset for part in tiles.layers]
    points += [tile.offset for tile in tiles.tiles.values()]
    if not all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in points):
        raise ValueError("something lies far outside the map")
    for data in tiles.images.values():
        stated_size(data)
    shown = {tile.image for tile in tiles.tiles.values()}
    for layer in tiles.layers:
        if isinstance(layer, TileLayer) and len(layer.gids) != tiles.width * tiles.height:
            raise ValueError(f"layer {layer.name} is not the size of the map")
        if isinstance(layer, ImageLayer):
            shown.add(layer.image)
    if missing := shown - tiles.images.keys():
        raise ValueError(f"image {min(missing)} is missing")
    # An older save holds images that are never drawn, and they cost nothing.
    drawn = only_drawn(tiles, {item.id for item in tiles.objects() if item.kind})
    layers = [layer.image for layer in drawn.layers if isinstance(layer, ImageLayer)]
    uses = [*layers, *(drawn.images.keys() - set(layers))]
    if sum(unpacked_bytes(drawn.images[key]) for key in uses) > IMAGE_BYTES:
        raise ValueError(TOO_MANY_PIXELS)
