"""Scaling, turning and tinting that pick the same pixels as Tiled's, which pygame's do not."""

from __future__ import annotations

import math
import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import cache

import pygame
from pygame import Rect, Surface, Vector2

from game.tiled.model import UNTINTED, MapColour, Point, Tint

ONE = 1 << 16
"""Qt steps through an image in 65,536ths of a pixel."""
MOST_TURNED = 1 << 20
"""Above this many pixels, turning them one by one would be felt."""


def nearest(value: float) -> int:
    """Halves go up, where `round` would send them to the even side."""
    return math.floor(value + 0.5)


def covered(points: Iterable[Point | Vector2]) -> Rect:
    xs, ys = zip(*points, strict=True)
    left, top = nearest(min(xs)), nearest(min(ys))
    return Rect(left, top, nearest(max(xs)) - left, nearest(max(ys)) - top)


def keyed(image: Surface, colour: MapColour) -> Surface:
    """With one colour made transparent."""
    matches = pygame.mask.from_threshold(image, colour, (1, 1, 1, 255))
    return matches.to_surface(image.copy(), setcolor=(0, 0, 0, 0), unsetcolor=None)


def warped(image: Surface, corner: Vector2, across: Vector2, down: Vector2, area: Rect) -> Surface:
    """What lies in `area` when the image's top left is at `corner` and its sides run as given."""
    result = Surface(area.size, pygame.SRCALPHA)
    own = covered((corner, corner + across, corner + down, corner + across + down))
    if not (own and all(image.get_size()) and across.cross(down)):
        return result
    start = Vector2(own.topleft) + Vector2(0.5, 0.5) - corner
    if abs(across.y) + abs(down.x) < 0.01:
        picture = _stretched(image, start, Vector2(across.x, down.y), own)
    elif abs(across.x) + abs(down.y) < 0.01:
        picture = _stretched(transposed(image), start, Vector2(down.x, across.y), own)
    elif own.width * own.height <= MOST_TURNED:
        picture = _turned(image, start, across, down, own)
    else:
        sized = pygame.transform.scale(image, (across.length(), down.length()))
        sized = pygame.transform.flip(sized, False, across.cross(down) < 0)
        picture = pygame.transform.rotate(sized, across.angle_to((1, 0)))
    # Adding to nothing copies, where an ordinary blit would blend.
    place = picture.get_rect(center=own.move(-area.left, -area.top).center)
    result.blit(picture, place, special_flags=pygame.BLEND_RGBA_ADD)
    return result


def transposed(image: Surface) -> Surface:
    return pygame.transform.flip(pygame.transform.rotate(image, -90), True, False)


def _stretched(image: Surface, start: Vector2, size: Vector2, area: Rect) -> Surface:
    width, height = image.get_size()
    first, step = int(start.x * width / size.x * ONE - 1), int(width / size.x * ONE)
    columns = [(first + x * step) // ONE for x in range(area.width)]
    rows = [int((start.y + y) * height / size.y * ONE - 1) // ONE for y in range(area.height)]
    if columns == list(range(width)) and rows == list(range(height)):
        return image
    # Whichever order keeps the picture in between the smaller.
    if width * area.height <= height * area.width:
        return transposed(_rows(transposed(_rows(image, rows)), columns))
    return _rows(transposed(_rows(transposed(image), columns)), rows)


def _rows(image: Surface, rows: Sequence[int]) -> Surface:
    data, (width, height) = pygame.image.tobytes(image, "RGBA"), image.get_size()
    starts = (max(0, min(height - 1, row)) * width * 4 for row in rows)
    picked = b"".join(data[start : start + width * 4] for start in starts)
    return pygame.image.frombytes(picked, (width, len(rows)), "RGBA")


def _turned(image: Surface, start: Vector2, across: Vector2, down: Vector2, area: Rect) -> Surface:
    (width, height), source = image.get_size(), array("I", pygame.image.tobytes(image, "RGBA"))
    scale, result = ONE / across.cross(down), array("I")
    du, dv = down.y * width * scale, -across.y * height * scale
    for y in range(area.height):
        point = Vector2(start.x, start.y + y)
        u, v = point.cross(down) * width * scale - 1, across.cross(point) * height * scale - 1
        result.extend(
            source[row * width + column]
            if 0 <= (column := math.floor(u + x * du) >> 16) < width
            and 0 <= (row := math.floor(v + x * dv) >> 16) < height
            else 0
            for x in range(area.width)
        )
    return pygame.image.frombytes(result.tobytes(), area.size, "RGBA")


def tinted(image: Surface, tint: Tint, opacity: float, *, premultiplied: bool) -> Surface:
    """As a layer of that tint and opacity shows it."""
    data = bytearray(pygame.image.tobytes(image.convert_alpha(), "RGBA"))
    if tint != UNTINTED:
        # Tiled's tint shows through wherever the image does not cover it.
        backed = Surface(image.get_size())
        backed.fill("white")
        backed.blit(image, (0, 0))
        colours = pygame.image.tobytes(backed, "RGB")
        for channel, factor in enumerate(tint):
            data[channel::4] = colours[channel::3].translate(_times(factor))
    data[3::4] = data[3::4].translate(_times(opacity))
    # pygame's quick premultiplying rounds as Tiled's does only if no pixel is partly clear.
    partly_clear = bool(data[3::4].translate(None, b"\0\xff"))
    if premultiplied and partly_clear:
        _by_alpha(data, _table(dividing=False))
    result = pygame.image.frombytes(bytes(data), image.get_size(), "RGBA").convert_alpha()
    return result.premul_alpha() if premultiplied and not partly_clear else result


def unpremultiplied(row: bytes) -> bytes:
    """Premultiplied RGBA as plain RGBA."""
    if not row[3::4].translate(None, b"\0\xff"):
        return row
    data = bytearray(row)
    _by_alpha(data, _table(dividing=True))
    return bytes(data)


def _times(factor: float) -> bytes:
    return bytes(nearest(level * max(0, min(1, factor))) for level in range(256))


@cache
def _table(*, dividing: bool) -> bytes:
    """Indexed by alpha × 256 + level."""
    factors = (255 / (alpha or 255) if dividing else alpha / 255 for alpha in range(256))
    return bytes(min(255, nearest(level * factor)) for factor in factors for level in range(256))


def _by_alpha(data: bytearray, table: bytes) -> None:
    pairs, low = bytearray(len(data) // 2), int(sys.byteorder == "big")
    pairs[1 - low :: 2] = data[3::4]
    for channel in range(3):
        pairs[low::2] = data[channel::4]
        data[channel::4] = bytes(map(table.__getitem__, array("H", pairs)))
