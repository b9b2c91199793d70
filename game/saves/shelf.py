"""The saves in the player's home folder. Imports no rules, so the title screen can ask."""

from __future__ import annotations

import contextlib
import os
import time
from pathlib import Path

from game.core.files import home
from game.saves.disk import previous

AUTOSAVES_KEPT = 10
RECORDINGS_KEPT = 50
AUTO = "auto"
JOB = "job"
CAMPAIGN = "campaign"
"""A campaign's autosave, which no number of single jobs can crowd out."""
SLOTS = 5


def folder() -> Path:
    return home() / "saves"


def fresh_name(kind: str) -> Path:
    """Each job has an autosave of its own, so starting one never costs another."""
    stem = f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    return folder() / f"{stem}.json"


def recordings() -> Path:
    return home() / "recordings"


def slot(number: int) -> Path:
    return folder() / f"slot-{number}.json"


def is_autosave(path: Path) -> bool:
    try:
        named = any(path.match(f"{kind}-*.json") for kind in (AUTO, CAMPAIGN))
        return named and path.parent.samefile(folder())
    except OSError:
        return False


def newest_first(pattern: str = "*.json", within: Path | None = None) -> list[Path]:
    dated = []
    with contextlib.suppress(OSError):
        for path in (within or folder()).glob(pattern):
            with contextlib.suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        # In this order, a kill leaves no previous save that nothing would ever clear.
        previous(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)


def prune_autosaves() -> None:
    for kind in (AUTO, CAMPAIGN):
        for path in newest_first(f"{kind}-*.json")[AUTOSAVES_KEPT:]:
            discard(path)


def prune_recordings() -> None:
    for path in newest_first(f"{JOB}-*.json", recordings())[RECORDINGS_KEPT:]:
        discard(path)
