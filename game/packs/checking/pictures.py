"""Checks the pictures in a pack's assets/art."""

from __future__ import annotations

import io
from pathlib import Path

from game.core.errors import FileFault
from game.core.files import read_bytes
from game.core.limits import IMAGE_BYTES, TOO_MANY_PIXELS
from game.core.packs import GAME, MANIFEST
from game.packs.checking.allowed import allowed
from game.packs.checking.findings import Findings
from game.tiled.headers import stated_size, unpacked_bytes

PNG = b"\x89PNG\r\n\x1a\n"
FACINGS = 4 / 5
"""The share of a figure's sheet, from the top, in which every cell is used."""


def games_picture(path: Path) -> Path | None:
    return GAME.find("assets", "art", path.parent.name.lower(), path.name)


def check_pictures(pictures: list[Path], found: Findings) -> None:
    from game.tiled.bundle import image_size

    total = 0
    for path in pictures:
        with found.catching():
            data = read_bytes(path)
            if not data.startswith(PNG):
                raise FileFault(path, "despite its name, this is not a PNG. Export it as one.")
            try:
                if (total := total + unpacked_bytes(data)) > IMAGE_BYTES:
                    found.fault(MANIFEST, f"{TOO_MANY_PIXELS}. Use fewer or smaller ones.")
                    return
                size = image_size(data)
            except ValueError as error:
                raise FileFault(path, f"{error}. Export it again.") from error
            folder, games = path.parent.name.lower(), games_picture(path)
            needed = stated_size(read_bytes(games)) if games else allowed().pictures.get(folder)
            if needed and size != needed:
                whose = "the picture that it replaces is" if games else f"those in {folder} are"
                sizes = [f"{width}×{height}" for width, height in (size, needed)]
                raise FileFault(
                    path, f"it is {sizes[0]} pixels, and {whose} {sizes[1]}. Resize it."
                )
            if folder == "figures" and _is_opaque(data):
                why = "its background is not transparent, so the figure will walk about in a box."
                found.note(path, f"{why} Erase the background, and export it with transparency.")


def _is_opaque(sheet: bytes) -> bool:
    import pygame

    image = pygame.image.load(io.BytesIO(sheet))
    width, height = image.width, int(image.height * FACINGS)
    # A palette may hold the transparency, and only drawing it brings that out.
    drawn = pygame.Surface((width, height), pygame.SRCALPHA)
    drawn.blit(image)
    return pygame.mask.from_surface(drawn).count() == width * height
