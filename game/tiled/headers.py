"""An image's size from its header, so that a huge one is refused unopened. Needs no pygame."""

import io
import re
import struct
import warnings

from game.core.limits import FILE_BYTES, FILE_LIMIT

TOO_LARGE = f"unpacked, the image is over {FILE_LIMIT}"


def stated_size(data: bytes) -> tuple[int, int]:
    """Raises ValueError for anything but a known kind of image that is safe to unpack."""
    if not re.match(rb"\x89PNG\r\n\x1a\n|\xff\xd8|BM|GIF8[79]a|RIFF.{4}WEBP", data, re.DOTALL):
        raise ValueError("it is not a PNG, JPEG, BMP, GIF or WebP image")
    # All shipped art is PNG, whose size is at a fixed place, so most games never import Pillow.
    is_png = data.startswith(b"\x89PNG") and len(data) >= 24
    width, height = struct.unpack_from(">II", data, 16) if is_png else _size_by_pillow(data)
    if max(1, width) * max(1, height) * 4 > FILE_BYTES:
        raise ValueError(TOO_LARGE)
    return width, height


def unpacked_bytes(data: bytes) -> int:
    """What an image counts for in a map's total. Raises ValueError."""
    width, height = stated_size(data)
    return max(len(data), width * height * 4)


def _size_by_pillow(data: bytes) -> tuple[int, int]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            return Image.open(io.BytesIO(data), formats=("JPEG", "BMP", "GIF", "WEBP")).size
    except Image.DecompressionBombError as error:
        raise ValueError(TOO_LARGE) from error
    except (OSError, ValueError, MemoryError) as error:
        raise ValueError("the image is damaged") from error
