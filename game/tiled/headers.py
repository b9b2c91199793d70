"""An image's size from its header, so that a huge one is refused unopened. Needs no pygame."""

import re
import struct

from game.core.limits import FILE_BYTES, FILE_LIMIT

JPEG_MARKER = re.compile(rb"\xff[^\x00\xff]")
JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
JPEG_BARE = frozenset((0x01, *range(0xD0, 0xDA)))


def stated_size(data: bytes) -> tuple[int, int]:
    """Raises ValueError for anything but a known kind of image that is safe to unpack."""
    try:
        width, height = _size(data)
    except (struct.error, IndexError) as error:
        raise ValueError("the image is damaged") from error
    if max(1, width) * max(1, height) * 4 > FILE_BYTES:
        raise ValueError(f"unpacked, the image is over {FILE_LIMIT}")
    return width, height


def weight(data: bytes) -> int:
    """What it counts for in a map's total. Raises ValueError."""
    width, height = stated_size(data)
    return max(len(data), width * height * 4)


def _size(data: bytes) -> tuple[int, ...]:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"\xff\xd8"):
        return _jpeg(data)
    if data.startswith(b"BM"):
        oldest = struct.unpack_from("<I", data, 14) == (12,)
        # A negative height means that the rows run downwards.
        return tuple(map(abs, struct.unpack_from("<HH" if oldest else "<ii", data, 18)))
    if data.startswith((b"GIF87a", b"GIF89a")):
        return _gif(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp(data)
    raise ValueError("it is not a PNG, JPEG, BMP, GIF or WebP image")


def _jpeg(data: bytes) -> tuple[int, ...]:
    at = 2
    while marker := JPEG_MARKER.search(data, at):
        at, kind = marker.end(), marker[0][1]
        if kind in JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 3)[::-1]
        if kind not in JPEG_BARE:
            at += struct.unpack_from(">H", data, at)[0]
    raise IndexError


def _gif(data: bytes) -> tuple[int, ...]:
    """The first frame is what gets unpacked, and it may be larger than the header says."""
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    at = 13 + (6 << (flags & 7) if flags & 0x80 else 0)
    while data[at] == ord("!"):
        at += 2
        while data[at]:
            at += data[at] + 1
        at += 1
    if data[at] != ord(","):
        raise IndexError
    across, down = struct.unpack_from("<HH", data, at + 5)
    return max(width, across), max(height, down)


def _webp(data: bytes) -> tuple[int, ...]:
    match data[12:16]:
        case b"VP8X":
            sides = struct.unpack_from("3s3s", data, 24)
            return tuple(int.from_bytes(side, "little") + 1 for side in sides)
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8 ":
            return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    raise IndexError
