"""A missing tileset or image is a fault only if the map uses it."""

from __future__ import annotations

from bisect import bisect_right

from msgspec.structs import replace

from game.tiled.drawn import with_alts
from game.tiled.model import ImageLayer, TileLayer, TileMap
from game.tiled.plain import PlainMap


def without_lost(tiles: TileMap, plain: PlainMap) -> TileMap:
    """Adds a fault or a note for each missing file. Only unused ones stay in `lost_images`."""
    bundle = plain.bundle
    if not (bundle.lost_tilesets or bundle.lost_images):
        return tiles
    painted = (gid for x in tiles.layers if isinstance(x, TileLayer) for gid in set(x.gids))
    gids = with_alts(tiles, [*painted, *(item.gid for item in tiles.objects())])
    sets = {int(node.attrib["firstgid"]): node for node in plain.root.findall("tileset")}
    firsts = sorted(sets)
    used = {firsts[n - 1] for gid in gids if (n := bisect_right(firsts, gid))}
    needed = {tile.image for gid in gids if (tile := tiles.tile(gid))}
    needed |= {sheet.get("source", "") for first in used for sheet in sets[first].findall("image")}
    needed |= {x.image for x in tiles.layers if isinstance(x, ImageLayer) and x.visible}
    if not bundle.objects_whole:  # A broken template may have used anything.
        used, needed = set(firsts), set(bundle.lost_images)
    losses = [(first in used, fault) for first, fault in bundle.lost_tilesets.items()]
    bundle.objects_whole &= not any(matters for matters, _ in losses)
    losses += [(key in needed, fault) for key, fault in bundle.lost_images.items()]
    bundle.faults[:0] = [fault for matters, fault in losses if matters]
    bundle.notes += [f"{fault} Nothing drawn uses it." for matters, fault in losses if not matters]
    spare = bundle.lost_images.keys() - needed
    bundle.lost_images = {key: bundle.lost_images[key] for key in spare}
    return replace(
        tiles,
        layers=tuple(
            x for x in tiles.layers if not isinstance(x, ImageLayer) or x.image not in spare
        ),
        tiles={gid: tile for gid, tile in tiles.tiles.items() if tile.image not in spare},
    )
