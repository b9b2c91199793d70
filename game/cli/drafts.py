"""Writing a command's output, so that an earlier file stays whole until the new one is."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from game.core.errors import FileFault
from game.core.files import cause


@contextlib.contextmanager
def drafted(out: Path) -> Iterator[BinaryIO]:
    """Raises `FileFault`."""
    draft = out.with_name(f".heist-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(out)
    except OSError as error:
        raise FileFault(out, f"cannot be written: {cause(error)}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
