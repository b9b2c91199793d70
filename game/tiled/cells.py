"""Unpacks tile layers, in any encoding and in chunks or whole, into CSV on one finite grid."""

from __future__ import annotations

import base64
import struct
import sys
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.core.limits import MAP_TILES
from game.tiled.bundle import Allowance, Bundle, OverLimit
from game.tiled.model import GID_BITS

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

TOO_LARGE = f"the map is over the limit of {MAP_TILES:,}×{MAP_TILES:,} tiles."
CHUNK = 16
HEXAGON_TURN = GID_BITS + 1
"""The one bit that is neither id nor flip. It means nothing on a square grid."""


class Grid(NamedTuple):
    """In cells, counted as Tiled counts them."""

    left: int
    top: int
    width: int
    height: int


class CellRun(NamedTuple):
    """Part of a row, which starts and ends with a tile."""

    x: int
    y: int
    gids: list[int]


def unpack_layers(root: Element, bundle: Bundle) -> Grid:
    """Leaves the map finite. Returns which of Tiled's cells it now covers."""
    layers, infinite = root.findall("layer"), root.get("infinite") == "1"
    grid = Grid(0, 0, int(root.get("width", 0)), int(root.get("height", 0)))
    laid_out, unpacked = (Allowance(bundle.path, "tile layers") for _ in range(2))
    if not infinite:
        laid_out.spend(len(layers) * grid.width * grid.height * 4)
    runs: dict[Element, list[CellRun]] = {}
    for layer in layers:
        try:
            runs[layer] = _runs(layer, grid, infinite, unpacked)
        except (ValueError, zlib.error, zstd.ZstdError, struct.error) as error:
            bundle.faults.append(f"layer {layer.get('name')}: its tiles cannot be read: {error}.")
    if infinite:
        grid = _painted([run for some in runs.values() for run in some])
        if max(grid.width, grid.height) > MAP_TILES:
            raise OverLimit(bundle.path, TOO_LARGE)
        laid_out.spend(len(layers) * grid.width * grid.height * 4)
    for node in (root, *layers):
        node.attrib.update(width=str(grid.width), height=str(grid.height))
    for layer in layers:
        layer[:] = []
        gids = _lay_out(runs.get(layer, []), grid)
        SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
    return grid


def _runs(layer: Element, whole: Grid, infinite: bool, allowance: Allowance) -> list[CellRun]:
    if (data := layer.find("data")) is None:
        raise ValueError("it has no data")
    parts = [
        (chunk, Grid(*(int(chunk.get(key, 0)) for key in ("x", "y", "width", "height"))))
        for chunk in data.findall("chunk")
    ]
    # An infinite map's empty layer has no chunks at all.
    if not parts and (not infinite or len(data) or (data.text or "").strip()):
        parts = [(data, whole)]
    runs = []
    for part, (left, top, width, height) in parts:
        gids = _gids(part, data.get("encoding"), data.get("compression"), allowance)
        if len(gids) != width * height or min(width, height) < 1:
            holder = "the map" if part is data else f"its chunk at {left}, {top}"
            raise ValueError(f"it has {len(gids)} tiles where {holder} has {width * height}")
        for y in range(height):
            row = gids[y * width : (y + 1) * width]
            if any(row):
                start, end = _blanks(row), width - _blanks(row[::-1])
                runs.append(CellRun(left + start, top + y, row[start:end]))
    return runs


def _blanks(row: list[int]) -> int:
    return row.index(next(filter(None, row)))


def _gids(
    part: Element, encoding: str | None, compression: str | None, allowance: Allowance
) -> list[int]:
    text = part.text or ""
    if encoding == "base64":
        packed = _inflate(base64.b64decode(text), compression, allowance.left + 1)
        allowance.spend(len(packed))
        gids = list(struct.unpack(f"<{len(packed) // 4}I", packed))
    elif encoding == "csv":
        allowance.spend((text.count(",") + 1) * 4)
        gids = [int(gid) for gid in text.split(",")] if text.strip() else []
    elif encoding:
        raise ValueError(f"choose CSV as the Tile Layer Format, not {encoding}")
    else:
        gids = [int(tile.get("gid", 0)) for tile in part.findall("tile")]
    if gids and (min(gids) < 0 or max(gids) >> 32):
        raise ValueError("a tile number is out of range")
    return [gid & ~HEXAGON_TURN for gid in gids]


def _inflate(packed: bytes, compression: str | None, most: int) -> bytes:
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(47).decompress(packed, most)
    if compression == "zstd":
        return zstd.ZstdDecompressor().decompress(packed, most)
    if compression:
        raise ValueError(f"choose CSV as the Tile Layer Format, not {compression}")
    return packed


def _painted(runs: list[CellRun]) -> Grid:
    if not runs:
        return Grid(0, 0, 1, 1)
    left, width = _span(min(run.x for run in runs), max(run.x + len(run.gids) for run in runs))
    top, height = _span(min(run.y for run in runs), max(run.y for run in runs) + 1)
    return Grid(left, top, width, height)


def _span(start: int, end: int) -> tuple[int, int]:
    """In whole chunks, as Tiled measures it, unless only their blank cells break the limit."""
    first, last = start - start % CHUNK, end + -end % CHUNK
    return (first, last - first) if last - first <= MAP_TILES else (start, end - start)


def _lay_out(runs: list[CellRun], grid: Grid) -> list[int]:
    gids = [0] * (grid.width * grid.height)
    for run in runs:
        x, y = run.x - grid.left, run.y - grid.top
        start, end = max(0, -x), min(len(run.gids), grid.width - x)
        if 0 <= y < grid.height and start < end:
            at = y * grid.width + x
            gids[at + start : at + end] = run.gids[start:end]
    return gids
