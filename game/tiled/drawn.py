"""Which of a map's tiles and images are drawn, so that a save need hold no others."""

from __future__ import annotations

import io
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from game.tiled.headers import stated_size
from game.tiled.model import GID_BITS, ImageLayer, Layer, ObjectLayer, TileLayer, TileMap


def with_alts(tiles: TileMap, gids: Iterable[int]) -> set[int]:
    """Without their flips, and with each tile's other picture."""
    plain = {gid & GID_BITS for gid in gids} - {0}
    known = filter(None, map(tiles.tile, plain))
    return plain | {t.first_gid + n for t in known if isinstance(n := t.properties.get("alt"), int)}


def _on_the_map(tiles: TileMap, x: float, y: float, across: float, down: float) -> bool:
    left, top, _, _ = tiles.picture
    right, bottom = tiles.width * tiles.tile_width, tiles.height * tiles.tile_height
    return x < right and y < bottom and x + across > left and y + down > top


def _shows(tiles: TileMap, layer: Layer) -> bool:
    if isinstance(layer, ImageLayer) and not (layer.repeat_x or layer.repeat_y):
        size = stated_size(tiles.images[layer.image])
        if not _on_the_map(tiles, *layer.offset, *size):
            return False
    return layer.visible and layer.opacity > 0


def _drawn_gids(tiles: TileMap, in_play: Collection[int]) -> set[int]:
    gids = {item.gid for item in tiles.objects() if item.id in in_play}
    for layer in (layer for layer in tiles.layers if _shows(tiles, layer)):
        if isinstance(layer, TileLayer):
            gids.update(layer.gids)
        elif isinstance(layer, ObjectLayer):
            shown = (item for item in layer.objects if item.visible and item.opacity > 0)
            gids.update(item.gid for item in shown if _on_the_map(tiles, *item.box))
    return with_alts(tiles, gids) & tiles.tiles.keys()


def only_drawn(tiles: TileMap, in_play: Collection[int] = ()) -> TileMap:
    """Without the images that never show. Objects whose ids are `in_play` may, even if hidden."""
    layers = tuple(x for x in tiles.layers if isinstance(x, ObjectLayer) or _shows(tiles, x))
    shown = {tiles.tiles[gid].image for gid in _drawn_gids(tiles, in_play)}
    shown |= {layer.image for layer in layers if isinstance(layer, ImageLayer)}
    return replace(
        tiles,
        layers=layers,
        tiles={gid: tile for gid, tile in tiles.tiles.items() if tile.image in shown},
        images={key: data for key, data in tiles.images.items() if key in shown},
    )


def blanked(tiles: TileMap, images: Collection[str], in_play: Collection[int]) -> TileMap:
    """With all but the drawn tiles of these images wiped, and their metadata too."""
    import pygame

    drawn, wiped = only_drawn(tiles, in_play), {}
    cuts = [tiles.tiles[gid] for gid in _drawn_gids(tiles, in_play)]
    whole = {layer.image for layer in drawn.layers if isinstance(layer, ImageLayer)}
    for key in drawn.images.keys() & set(images) - whole:
        sheet = pygame.image.load(io.BytesIO(tiles.images[key]))
        source = pygame.image.frombytes(pygame.image.tobytes(sheet, "RGBA"), sheet.size, "RGBA")
        kept, file = pygame.Surface(sheet.size, pygame.SRCALPHA), io.BytesIO()
        for area in {tile.area for tile in cuts if tile.image == key}:
            kept.blit(source, area[:2], area, pygame.BLEND_RGBA_MAX)
        pygame.image.save(kept, file, "png")
        wiped[key] = file.getvalue()
    return replace(tiles, images=tiles.images | wiped)
