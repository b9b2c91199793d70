"""Text and icons, drawn at the window's real resolution."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import pygame
from pygame import Surface

from game.gui.colours import Colour

Typeface = Literal["sans", "bold", "serif", "heading", "icons"]
FONTS: dict[Typeface, tuple[str, str]] = {
    "sans": ("font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
    # In the serif's TrueType files, a glyph built from parts (%, ", …) gets the width of one part.
    "serif": ("font_source_serif_pro", "files/SourceSerifPro-Regular.otf"),
    "heading": ("font_source_serif_pro", "files/SourceSerifPro-Bold.otf"),
    "icons": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
}
LONGEST = 1500


def font_file(package: str, file: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / file


@lru_cache(maxsize=96)
def font(face: Typeface, size: int) -> pygame.Font:
    """Each holds a file open, and dragging the window's edge asks for every size in turn."""
    return pygame.Font(font_file(*FONTS[face]), max(6, size))


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]", " ", text[:LONGEST])


@lru_cache(maxsize=256)
def lettered(text: str, face: Typeface, size: int, colour: Colour, wrap: int = 0) -> Surface:
    try:
        return font(face, size).render(_printable(text), True, colour, wraplength=max(0, wrap))
    except pygame.error:  # Text of no width, such as a lone accent.
        return Surface((1, font(face, size).get_height()), pygame.SRCALPHA)


@lru_cache(maxsize=2048)
def width_of(text: str, face: Typeface, size: int) -> int:
    return font(face, size).size(_printable(text))[0]


@lru_cache(maxsize=512)
def shortened(text: str, face: Typeface, size: int, width: int) -> str:
    if width_of(text, face, size) <= width:
        return text
    text = text[:200]
    while text and width_of(f"{text}…", face, size) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


@cache
def _glyph(name: str) -> str:
    from fonticon_mdi7 import MDI7

    return str(getattr(MDI7, name).removeprefix("mdi7."))


def icon(name: str, size: int, colour: Colour) -> Surface:
    return lettered(_glyph(name), "icons", size, colour)
