"""Writing the player's files so that no failure, and no other copy of the game, loses one."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.drafts import Draft, write_faults
from game.core.errors import FileFault
from game.core.files import home
from game.core.limits import FILE_BYTES, FILE_LIMIT

LOCK_SECONDS = 5


def previous(path: Path) -> Path:
    """Where the save that `path` last replaced is kept."""
    return path.parent / f"{path.name}.previous"


def write_safely(path: Path, data: bytes, *, keep_old_as: Path | None = None) -> None:
    """Raises `FileFault`, leaving whatever was there before."""
    if len(data) > FILE_BYTES:
        raise FileFault(path, f"cannot be written: it would be over {FILE_LIMIT}, and never open.")
    with write_faults(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with Draft(path, keep_old_as=keep_old_as) as draft:
        draft.write(data)


@contextmanager
def home_locked() -> Iterator[None]:
    """Held from reading a file to rewriting it, so that copies take turns. Raises `FileFault`."""
    from filelock import FileLock

    with write_faults(home()):
        home().mkdir(parents=True, exist_ok=True)
        held = FileLock(home() / ".lock").acquire(LOCK_SECONDS)
    with held:
        yield
