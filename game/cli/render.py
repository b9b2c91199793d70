"""`heist render`."""

from __future__ import annotations

import argparse
import io
import mmap
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import pygame
from PIL import Image

from game.cli.display import unseen_display
from game.cli.playing import WrongUsage
from game.content.levels import at_level
from game.core.drafts import Draft, write_faults
from game.core.errors import FileFault
from game.gui.stage.tiles import TileArt
from game.tiled.bundle import real
from game.tiled.model import TileMap
from game.tiled.pixels import unpremultiplied
from game.tiled.reader import read_map, sources

LARGEST = 32_768
BAND_PIXELS = 1 << 22


def run(args: argparse.Namespace) -> int:
    if args.out.suffix.lower() != ".png":
        raise WrongUsage(f"the picture is a PNG, so its name must end in .png, unlike {args.out}.")
    tiles = read_map(args.map)
    if args.security:
        faults: list[str] = []
        tiles = at_level(tiles, args.security, faults)
        if faults:
            raise FileFault(args.map, *faults)
    if real(args.out) in sources(args.map):
        raise WrongUsage(f"{args.out} is one of the map's own images. Choose another name.")
    if max(tiles.picture[2:]) > LARGEST:
        limit = f"{LARGEST:,}×{LARGEST:,} pixels"
        raise FileFault(args.map, f"its picture would be over the limit of {limit}.")
    with unseen_display(), Draft(args.out) as file, write_faults(args.out):
        file.write(_png(tiles, args.out.parent))
    return 0


def _png(tiles: TileMap, scratch_folder: Path) -> bytes:
    """The largest picture is 4 GB of pixels, so Pillow reads them from a file and not memory."""
    with TemporaryFile(dir=scratch_folder) as raw, io.BytesIO() as png:
        raw.writelines(_rows(tiles))
        raw.flush()
        pixels: Any = mmap.mmap(raw.fileno(), 0, access=mmap.ACCESS_READ)
        Image.frombuffer("RGBA", tiles.picture[2:], pixels).save(png, "png", compress_level=3)
        return png.getvalue()


def _rows(tiles: TileMap) -> Iterator[bytes]:
    art, (left, top, width, height) = TileArt(tiles), tiles.picture
    step = BAND_PIXELS // width
    for y in range(0, height, step):
        band = art.draw_all(pygame.Rect(left, top + y, width, min(step, height - y)))
        data = pygame.image.tobytes(band, "RGBA")
        for start in range(0, len(data), width * 4):
            yield unpremultiplied(data[start : start + width * 4])
