"""What happens after a bug of ours: the game is saved, and a log is written."""

from __future__ import annotations

import contextlib
import platform
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

from game import TITLE
from game.core.errors import FileFault
from game.play import keeping
from game.saves import shelf
from game.saves.disk import write_safely


def report(error: Exception, save_game: Callable[[Path], object] | None) -> str:
    """Returns what to tell the player."""
    told = [f"{TITLE} has hit a bug of its own, and has to stop. Sorry."]
    name = shelf.fresh_name("crash")
    details = f"Python {platform.python_version()} on {platform.platform()}\n"
    details += "".join(traceback.format_exception(error))
    for folder in (name.parent, Path(tempfile.gettempdir())):
        save, log = folder / name.name, folder / f"{name.stem}.log"
        try:
            write_safely(log, details.encode(errors="replace"))
        except FileFault:
            continue
        if save_game:
            # The bug may be in saving itself, and the log must still be told of.
            with contextlib.suppress(Exception):
                save_game(save)
                told.append(f"Your game is saved. Go on with: {keeping.load_command(save)}")
        told.append(f"The crash log is {log}")
        break
    else:
        told.append(f"Nothing could be written to disk. The error was: {error!r}")
    return "\n".join(told)
