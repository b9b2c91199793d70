"""Writes Ogg Vorbis files that come out the same on every run."""

import io
import zlib
from pathlib import Path

import soundfile

from tools.sound.dsp import RATE, Signal

# libsndfile can overflow its stack when handed a long Vorbis signal at once.
BLOCK = 8192
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write(path: Path, x: Signal) -> None:
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 1, format="OGG", subtype="VORBIS") as file:
        for start in range(0, len(x), BLOCK):
            file.write(x[start : start + BLOCK])
    path.write_bytes(_pin_serial(buffer.getvalue()))


def _pin_serial(data: bytes) -> bytes:
    """Replace the encoder's random stream number, which would make every run a diff."""
    out = bytearray()
    while (start := len(out)) < len(data):
        body = start + 27 + data[start + 26]
        page = bytearray(data[start : body + sum(data[start + 27 : body])])
        page[14:18] = (1).to_bytes(4, "little")
        page[22:26] = bytes(4)
        # Ogg's checksum is zlib's with the bits mirrored and neither end inverted.
        crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = crc.to_bytes(4, "big").translate(MIRRORED)
        out += page
    return bytes(out)
