"""Pastes small maps on to a large one."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from game.tiled.model import MapObject, ObjectLayer, Point, TileLayer, TileMap


def moved(item: MapObject, by: Point) -> MapObject:
    return replace(item, points=tuple((x + by[0], y + by[1]) for x, y in item.points))


class Collage:
    """What is pasted goes above the base, and replaces whatever was pasted there before."""

    def __init__(self, base: TileMap) -> None:
        self._base = base
        self._tiles, self._images = dict(base.tiles), dict(base.images)
        self._sources: list[tuple[TileMap, int]] = [(base, 0)]
        self._met: dict[int, tuple[TileMap, int]] = {}
        """By a map's id, which holding the map keeps from being reused."""
        self._layers: list[list[int]] = []
        self._objects: list[MapObject] = []
        self._next_id = max((item.id for item in base.objects()), default=0) + 1

    def shift(self, source: TileMap) -> int:
        """What to add to a map's tile numbers. Maps with the same tilesets share them."""
        if id(source) not in self._met:
            self._met[id(source)] = source, self._take_in(source)
        return self._met[id(source)][1]

    def _take_in(self, source: TileMap) -> int:
        for known, shift in self._sources:
            if known is source or (known.tiles == source.tiles and known.images == source.images):
                return shift
        shift, prefix = max(self._tiles, default=0), f"{len(self._sources)}/"
        self._images |= {prefix + key: image for key, image in source.images.items()}
        for gid, tile in source.tiles.items():
            self._tiles[gid + shift] = replace(
                tile, image=prefix + tile.image, first_gid=tile.first_gid + shift
            )
        self._sources.append((source, shift))
        return shift

    def paste(self, source: TileMap, column: int, row: int) -> None:
        """Its tile layers only. Whatever would fall off the base is left out."""
        base, shift = self._base, self.shift(source)
        layers = [x.gids for x in source.layers if isinstance(x, TileLayer) and x.visible]
        while len(self._layers) < len(layers):
            self._layers.append([0] * (base.width * base.height))
        cells = [
            (y * source.width + x, (row + y) * base.width + column + x)
            for y in range(source.height)
            for x in range(source.width)
            if 0 <= row + y < base.height and 0 <= column + x < base.width
        ]
        for number, target in enumerate(self._layers):
            for origin, cell in cells:
                gid = layers[number][origin] if number < len(layers) else 0
                target[cell] = gid and gid + shift

    def add(self, source: TileMap, items: Iterable[MapObject]) -> None:
        """Objects that use `source`'s tiles, already moved into place. They get new ids."""
        shift = self.shift(source)
        for item in items:
            self._objects.append(replace(item, id=self._next_id, gid=item.gid and item.gid + shift))
            self._next_id += 1

    def finished(self) -> TileMap:
        pasted = (
            *(TileLayer(tuple(gids)) for gids in self._layers),
            ObjectLayer(tuple(self._objects)),
        )
        layers = (*self._base.layers, *pasted)
        return replace(self._base, layers=layers, tiles=self._tiles, images=self._images)
