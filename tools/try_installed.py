"""Opens every mode of an installed game in a window, with its art, fonts and sound.

Run it with that installation's Python, from outside the checkout. It imports nothing from here.
"""

from __future__ import annotations

import runpy
import sys
from pathlib import Path

import pygame

import game
from game.cli import main
from game.core.files import asset
from game.gui.app import App

PLAYED = (
    "burglary strake_hall",
    "contract --seed 1",
    "scene ashworth_soiree",
    "scene mutual_by_day",
    "scene undercroft",
    "campaign",
    "bank --players 3",
    "bank --players 3 --rules full",
)
WINDOWS = ("", *PLAYED)
TUNE = "tune --mission payroll --players 2 --games 8 --jobs 1 --bot searching"
FEWEST_COLOURS = 100
"""A screen with its art and lettering on it has far more."""


def is_blank(pixels: bytes) -> bool:
    """They are three bytes each."""
    return len({pixels[at : at + 3] for at in range(0, len(pixels), 9)}) < FEWEST_COLOURS


def _a_few_frames(app: App) -> None:
    """Stands in for the loop, which would wait for a player."""
    if not app.audio.start():
        raise SystemExit("The sound did not start.")
    for sound in asset("sound").glob("*.ogg"):
        pygame.Sound(sound)
    for _ in range(5):
        app.frame([], 0.1)
    if is_blank(pygame.image.tobytes(app.surface, "RGB")):
        raise SystemExit(f"{type(app.screen).__name__} is blank.")
    print(f"{type(app.screen).__name__} opened.")


def run() -> int:
    if Path(game.__file__).is_relative_to(Path(__file__).resolve().parents[1]):
        raise SystemExit("This is the checkout, not an installed game.")
    App.run = _a_few_frames  # type: ignore[method-assign,assignment]
    # By its path, since the checkout must stay out of reach of imports.
    try_packs = runpy.run_path(str(Path(__file__).with_name("try_packs.py")))["run"]
    try_packs([sys.executable, "-P", "-m", "game"], main)
    return max(main(mode.split()) for mode in (*WINDOWS, TUNE))


if __name__ == "__main__":
    sys.exit(run())
