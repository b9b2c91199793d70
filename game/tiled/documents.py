"""Opening the XML and image files that a map is made of, within the limits."""

import io
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import pygame

from game.core.errors import FileFault
from game.core.files import read_bytes
from game.core.limits import NESTING
from game.tiled.soundness import png_size


def beside(file: Path, source: str) -> Path:
    """Where a path written in `file` leads, whichever way its slashes lean."""
    return file.parent / source.replace("\\", "/")


def read_xml(path: Path, root: str) -> Element:
    """Raises `FileFault` unless the file is XML whose top element is `root`."""
    data = read_bytes(path)
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        raise FileFault(path, "Tiled's JSON formats are not read. Save it as XML (.tmx or .tsx).")
    builder, parser, depth = TreeBuilder(), expat.ParserCreate(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > NESTING:
            raise FileFault(path, f"its elements nest deeper than the limit of {NESTING}.")
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def entity(*declaration: object) -> None:
        raise FileFault(path, "XML entity declarations are not allowed. Save it again from Tiled.")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise FileFault(path, f"not a Tiled {root}, or cut short: {error}.") from error
    element = builder.close()
    if element.tag != root:
        raise FileFault(path, f"not a Tiled {root}: it holds a <{element.tag}>.")
    return element


@lru_cache(maxsize=1024)  # The bank's tiles are many maps with the same images.
def image_size(data: bytes) -> tuple[int, int]:
    """Raises ValueError for anything but a sound PNG of a size that is safe to unpack."""
    png_size(data)
    try:
        return pygame.image.load(io.BytesIO(data)).get_size()
    except pygame.error as error:
        raise ValueError("the image is damaged") from error


def read_image(path: Path) -> tuple[bytes, tuple[int, int]]:
    data = read_bytes(path)
    try:
        return data, image_size(data)
    except ValueError as error:
        raise FileFault(path, f"{error}.") from error
