"""`heist render`."""

from __future__ import annotations

import argparse
import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.playing import WrongUsage
from game.core.errors import FileFault
from game.core.files import cause

if TYPE_CHECKING:
    from game.tiled.model import TileMap

LARGEST = 32_768
BAND_PIXELS = 1 << 22


def add_to(commands: Any) -> None:
    about = "Draw any orthogonal map as Tiled does: its own size, unlit and transparent behind."
    parser = commands.add_parser("render", help="draw a map to a PNG", description=about)
    parser.add_argument("map", metavar="MAP", type=Path, help="a Tiled map, in TMX or JSON")
    parser.add_argument("out", metavar="OUT.png", type=Path)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.tiled.bundle import real
    from game.tiled.reader import read_map, sources

    if args.out.suffix.lower() != ".png":
        raise WrongUsage(f"the picture is a PNG, so its name must end in .png, unlike {args.out}.")
    tiles = read_map(args.map)
    if real(args.out) in sources(args.map):
        raise WrongUsage(f"{args.out} is one of the map's own images. Choose another name.")
    if max(tiles.picture[2:]) > LARGEST:
        limit = f"{LARGEST:,}×{LARGEST:,} pixels"
        raise FileFault(args.map, f"its picture would be over the limit of {limit}.")
    with _unseen_display():
        _write(tiles, args.out)
    return 0


def _write(tiles: TileMap, out: Path) -> None:
    from game.tiled.png import write_png

    # An earlier picture stays whole until this one is.
    draft = out.with_name(f".heist-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            write_png(file, tiles.picture[2:], _rows(tiles))
        draft.replace(out)
    except OSError as error:
        raise FileFault(out, f"cannot be written: {cause(error)}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _rows(tiles: TileMap) -> Iterator[bytes]:
    import pygame

    from game.gui.stage.tiles import TileArt
    from game.tiled.pixels import straightened

    art, (left, top, width, height) = TileArt(tiles), tiles.picture
    step = BAND_PIXELS // width
    for y in range(0, height, step):
        band = art.draw_all(pygame.Rect(left, top + y, width, min(step, height - y)))
        data = pygame.image.tobytes(band, "RGBA")
        for start in range(0, len(data), width * 4):
            yield straightened(data[start : start + width * 4])


@contextlib.contextmanager
def _unseen_display() -> Iterator[None]:
    """pygame converts images only once it has a display, and SDL's dummy one will do."""
    import pygame

    if pygame.display.get_surface():
        yield
        return
    chosen = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        pygame.display.init()
        pygame.display.set_mode((1, 1))
        yield
    finally:
        pygame.display.quit()
        del os.environ["SDL_VIDEODRIVER"]
        if chosen is not None:
            os.environ["SDL_VIDEODRIVER"] = chosen
