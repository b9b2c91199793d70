"""Rooms that the rules can play, but that a player would not see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from game.content.premises import Premises
from game.content.site import Site
from game.content.survey import encloses
from game.tiled.model import ImageLayer, TileLayer

MOST_SAMPLES = 16
"""Along each side of a room."""


def _painted(site: Premises, room: str) -> list[dict[int, int]]:
    """For spots across the room, the tile that each shown tile layer has there, if any."""
    tiles, shape = site.tiles, site.pieces[room].object
    left, top, width, height = shape.box

    def spread(start: float, length: float, cell: int) -> list[float]:
        count = max(1, min(MOST_SAMPLES, round(length / cell)))
        return [start + length * (n + 0.5) / count for n in range(count)]

    def tile_at(layer: TileLayer, x: float, y: float) -> int:
        column = int((x - layer.offset[0]) // tiles.tile_width)
        row = int((y - layer.offset[1]) // tiles.tile_height)
        inside = 0 <= column < tiles.width and 0 <= row < tiles.height
        return layer.gids[row * tiles.width + column] if inside else 0

    layers = [(n, x) for n, x in enumerate(tiles.layers) if isinstance(x, TileLayer) and x.visible]
    return [
        {n: gid for n, layer in layers if (gid := tile_at(layer, x, y))}
        for x in spread(left, width, tiles.tile_width)
        for y in spread(top, height, tiles.tile_height)
        if encloses(shape.points, (x, y))
    ]


def unpainted(site: Premises) -> Iterator[str]:
    if any(isinstance(layer, ImageLayer) and layer.visible for layer in site.tiles.layers):
        return  # The floors may be in the picture.
    for room in site.building.rooms:
        if (spots := _painted(site, room)) and not any(spots):
            yield f"{site.pieces[room]}: no tiles are painted under it. Paint a floor, or move it."


def on_bare_ground(site: Site) -> Iterator[str]:
    """Indoor rooms that show the lawn: the lowest layer's commonest tile, with none above it."""
    painted = [(n, x) for n, x in enumerate(site.tiles.layers) if isinstance(x, TileLayer)]
    if len(painted) < 2:
        return
    number, ground = painted[0]
    commonest = Counter(ground.gids).most_common(1)[0][0]
    for room in site.target.building.rooms.values():
        spots = [] if room.outdoors or room.street else _painted(site, room.id)
        bare = [spot[number] for spot in spots if spot.keys() == {number}]
        if commonest in bare and 2 * len(bare) > len(spots):
            yield (
                f"{site.pieces[room.id]}: it has only the layer {ground.name} under it. "
                "Paint its floor, or tick outdoors."
            )
