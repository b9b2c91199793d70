"""The pictures in assets/art, loaded once."""

from __future__ import annotations

import contextlib
import io
from functools import lru_cache

import pygame
from pygame import Surface

from game.core import packs
from game.core.errors import FileFault
from game.core.packs import STAND_IN

STAND_INS = {"backdrops": "desk", "news": "letter", "places": "alley", "houses": "contract"}


@packs.content_cache
def picture(folder: str, name: str, stand_in: str = STAND_IN) -> Surface:
    """A map may ask for any look; one that we lack gets a stand-in."""
    if lent := packs.borrowed().art.get(folder, {}).get(name):
        with contextlib.suppress(pygame.error):  # Only its header has been checked.
            return pygame.image.load(io.BytesIO(lent), "png").convert_alpha()
    files = packs.art(folder)
    names = (name, stand_in, STAND_INS.get(folder, ""), *files)
    file = next(files[x] for x in names if x in files)
    try:
        loaded = pygame.image.load(file)
    except (pygame.error, OSError) as error:
        raise FileFault(file, "this picture cannot be read.") from error
    return loaded.convert_alpha()


def has_picture(folder: str, name: str) -> bool:
    return name in packs.art(folder) or name in packs.borrowed().art.get(folder, ())


def quick_to_copy(size: tuple[int, int]) -> Surface:
    """A blank surface. With an even pitch, SDL copies unaligned rows by MMX, which is slower."""
    return Surface((size[0] + 1, size[1])).subsurface((0, 0), size)


def enlarged(surface: Surface, zoom: int) -> Surface:
    return surface if zoom == 1 else pygame.transform.scale_by(surface, zoom)


def backdrop(name: str, size: tuple[int, int]) -> Surface:
    return covering(picture("backdrops", name), size)


@lru_cache(maxsize=2)
def covering(art: Surface, size: tuple[int, int]) -> Surface:
    """Large enough to fill the size, and cropped about its middle."""
    art = art.convert()
    scale = max(size[0] / art.get_width(), size[1] / art.get_height())
    sharp = enlarged(art, max(1, int(scale)))
    if scale != int(scale):
        # Whole pixels first, so that only their edges are softened.
        full = (int(art.get_width() * scale) + 1, int(art.get_height() * scale) + 1)
        sharp = pygame.transform.smoothscale(sharp, full)
    cover = Surface(size)
    cover.blit(sharp, sharp.get_rect(center=cover.get_rect().center))
    return cover
