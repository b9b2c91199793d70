"""Plays the game through the window and photographs it.

With no arguments, writes the pictures in the README and the manual.
`--all` writes every screen to screenshots/,
with contact sheets of them.
"""

from __future__ import annotations

import argparse
import os
import re
import tempfile
from pathlib import Path

import pygame
from pygame import Surface

from game.gui import colours, lettering, notices, text_size
from game.gui.app import App
from game.saves.settings import Settings
from tools import scene_tour
from tools.driver import Driver
from tools.tour import tour

ROOT = Path(__file__).resolve().parents[1]
HEADLINE, HEADLINE_SIZE = "pawnshop", (1920, 1080)
ACROSS, DOWN, THUMB, CAPTION = 3, 4, 660, 22


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([1-9]\d{2,3})x([1-9]\d{2,3})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return int(found[1]), int(found[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--size", type=_size, default="1280x720", help="with --all")
    parser.add_argument("--text-size", choices=text_size.SCALES, default="normal")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HEIST_HOME=home)
        app = App(Settings(text_size=args.text_size), args.size if args.all else HEADLINE_SIZE)
        player = Driver(app)
        if args.all:
            larger = f"-{args.text_size}" * (args.text_size != "normal")
            _every_screen(player, ROOT / "screenshots" / "{}x{}{}".format(*args.size, larger))
        else:
            next(name for name in tour(player) if name == HEADLINE)
            player.send()
            _save(app.surface, ROOT / "docs" / "screenshot.png")
            for name, (scene, seed) in scene_tour.PICTURES.items():
                scene_tour.in_mid_game(player, scene, seed)
                app.notices.age(notices.SECONDS)
                player.send()
                _save(app.surface, ROOT / "docs" / f"{name}.png")
        app.close()


def _every_screen(player: Driver, folder: Path) -> None:
    thumbs = []
    for name in tour(player):
        player.send()
        _save(player.app.surface, folder / f"{name}.png")
        thumbs.append(_captioned(player.app.surface, name))
    (width, height), each = thumbs[0].get_size(), ACROSS * DOWN
    for first in range(0, len(thumbs), each):
        these = thumbs[first : first + each]
        sheet = Surface((ACROSS * width, -(-len(these) // ACROSS) * height))
        for place, thumb in enumerate(these):
            sheet.blit(thumb, (place % ACROSS * width, place // ACROSS * height))
        _save(sheet, folder / f"sheet_{first // each + 1}.png")


def _captioned(screen: Surface, name: str) -> Surface:
    small = pygame.transform.smoothscale_by(screen, THUMB / screen.get_width())
    thumb = Surface((THUMB + 6, small.get_height() + CAPTION))
    thumb.blit(lettering.lettered(name, "bold", 15, colours.CREAM), (4, 1))
    thumb.blit(small, (3, CAPTION))
    return thumb


def _save(picture: Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)
    print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
