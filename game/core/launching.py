"""How another program, or this one, starts the game that is running now."""

import sys
from pathlib import Path

MODULE = ("-m", "game")


def is_download() -> bool:
    """Whether this is the folder that brings its own Python."""
    return bool(getattr(sys, "frozen", False))


def heist_command() -> list[str]:
    """What stands for `heist` on a command line. Run it in `working_folder`."""
    if not is_download():
        return [sys.executable, *MODULE]
    # Windows has a second program, for a double click, which prints nothing.
    return [str(Path(sys.executable).with_stem("heist"))]


def working_folder() -> Path:
    """The one that holds the `game` package, which need not be installed."""
    return Path(__file__).resolve().parents[2]
