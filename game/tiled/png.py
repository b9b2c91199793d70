"""Writes a PNG a row at a time. The largest map is 4 GB of pixels, too many for one surface."""

import struct
import zlib
from collections.abc import Iterable

from game.core.drafts import Draft


def write_png(file: Draft, size: tuple[int, int], rows: Iterable[bytes]) -> None:
    """The rows are RGBA."""

    def chunk(kind: bytes, data: bytes) -> None:
        file.write(struct.pack(">I", len(data)) + kind + data)
        file.write(struct.pack(">I", zlib.crc32(kind + data)))

    file.write(b"\x89PNG\r\n\x1a\n")
    chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 6, 0, 0, 0))
    packer = zlib.compressobj(3)
    for row in rows:
        if packed := packer.compress(b"\0" + row):
            chunk(b"IDAT", packed)
    chunk(b"IDAT", packer.flush())
    chunk(b"IEND", b"")
