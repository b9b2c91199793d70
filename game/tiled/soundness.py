"""Checks on a map that came in a save, and so never passed through the reader. Needs no pygame."""

import struct

from game.core.limits import FILE_BYTES, FILE_LIMIT, MAP_TILES
from game.tiled.model import ImageLayer, TileLayer, TileMap


def png_size(data: bytes) -> tuple[int, int]:
    """Raises ValueError for anything but a PNG of a size that is safe to unpack."""
    if len(data) < 24 or not data.startswith(b"\x89PNG\r\n\x1a\n"):
        raise ValueError("it is not a PNG image")
    width, height = struct.unpack(">II", data[16:24])
    if width * height * 4 > FILE_BYTES:
        raise ValueError(f"unpacked, the image is over {FILE_LIMIT}")
    return width, height


def require_sound(tiles: TileMap) -> None:
    """Raises ValueError."""
    if min(tiles.width, tiles.height, tiles.tile_width, tiles.tile_height) < 1:
        raise ValueError("the map has no size")
    if max(tiles.width, tiles.height) > MAP_TILES:
        raise ValueError(f"the map is over the limit of {MAP_TILES:,}×{MAP_TILES:,} tiles")
    for data in tiles.images.values():
        png_size(data)
    shown = {tile.image for tile in tiles.tiles.values()}
    for layer in tiles.layers:
        if isinstance(layer, TileLayer) and len(layer.gids) != tiles.width * tiles.height:
            raise ValueError(f"layer {layer.name} is not the size of the map")
        if isinstance(layer, ImageLayer):
            shown.add(layer.image)
    if missing := shown - tiles.images.keys():
        raise ValueError(f"image {min(missing)} is missing")
