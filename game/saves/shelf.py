"""The names of the files in the player's home folder. Imports no rules, for the title screen."""

from __future__ import annotations

import contextlib
import os
import re
import time
from pathlib import Path

from game.core.files import home
from game.saves.disk import previous

AUTOSAVES_KEPT = 10
RECORDINGS_KEPT = 50
SLOTS = 5
AUTO, CAMPAIGN, FURTHEST, JOB = "auto", "campaign", "furthest", "job"
"""The kinds of file that the game replaces or deletes by itself."""
IDENTITY = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9a-f]{4,16}")


def folder() -> Path:
    return home() / "saves"


def recordings() -> Path:
    return home() / "recordings"


def slot(number: int) -> Path:
    return folder() / f"slot-{number}.json"


def new_identity() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


def named(kind: str, identity: str) -> Path:
    return (recordings() if kind == JOB else folder()) / f"{kind}-{identity}.json"


def fresh_name(kind: str) -> Path:
    return named(kind, new_identity())


def is_same(path: Path, other: Path) -> bool:
    """Whether or not either exists."""
    try:
        return os.path.normcase(path.resolve()) == os.path.normcase(other.resolve())
    except (OSError, ValueError, RuntimeError):
        return False


def identity_in(path: Path, *kinds: str) -> str:
    """Empty unless the game itself gave the file its name, as one of these kinds."""
    kind, _, identity = path.stem.partition("-")
    ours = kind in kinds and IDENTITY.fullmatch(identity) and is_same(path, named(kind, identity))
    return identity if ours else ""


def is_autosave(path: Path) -> bool:
    return bool(identity_in(path, AUTO, CAMPAIGN))


def slot_number(path: Path) -> int | None:
    numbers = (n for n in range(1, SLOTS + 1) if path.name == slot(n).name)
    return next((n for n in numbers if is_same(path, slot(n))), None)


def newest_first(pattern: str = "*.json", within: Path | None = None) -> list[Path]:
    dated = []
    with contextlib.suppress(OSError):
        for path in (within or folder()).glob(pattern):
            with contextlib.suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def discard(path: Path) -> None:
    """Raises `OSError`."""
    # In this order, a kill leaves no previous save that nothing would ever clear.
    previous(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def prune(kind: str) -> None:
    """Deletes the oldest autosaves of single jobs, or the oldest recordings."""
    kept = {AUTO: AUTOSAVES_KEPT, JOB: RECORDINGS_KEPT}[kind]
    files = newest_first(f"{kind}-*.json", named(kind, "").parent)
    for path in [file for file in files if identity_in(file, kind)][kept:]:
        with contextlib.suppress(OSError):
            discard(path)
