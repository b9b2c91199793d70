"""The game's folders, and reading a file that may be missing, huge, or not a file at all."""

import json
import os
from functools import cache
from pathlib import Path

from game import TITLE
from game.core.errors import FileFault
from game.core.limits import FILE_BYTES, FILE_LIMIT


def home() -> Path:
    """Where the player's saves, settings and maps live."""
    if override := os.environ.get("HEIST_HOME"):
        return Path(os.path.expanduser(override))  # noqa: PTH111 (it never raises)
    import platformdirs

    return platformdirs.user_data_path(TITLE.lower(), appauthor=False)


def read_bytes(path: Path) -> bytes:
    """Raises `FileFault`."""
    try:
        if not path.exists():
            raise FileFault(path, "no such file.")
        if not path.is_file():
            raise FileFault(path, "this is not a file.")
        if path.stat().st_size > FILE_BYTES:
            raise FileFault(path, f"the file is over {FILE_LIMIT}.")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise FileFault(path, f"cannot be read: {cause(error)}.") from error


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8 or UTF-16, without its BOM. Raises UnicodeDecodeError if `errors` is strict."""
    return data.decode(json.detect_encoding(data), errors)


def cause(error: Exception) -> str:
    """The system's own words for what went wrong, without the number and the path."""
    return str(getattr(error, "strerror", None) or error).lower()


@cache
def data_root() -> Path:
    """The folder that holds assets/ and maps/: inside an installed package, or the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "_data" if (package / "_data").is_dir() else package.parent


def asset(*parts: str) -> Path:
    return data_root().joinpath("assets", *parts)
