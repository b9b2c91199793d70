"""Photographs the starter house in the game, for docs/first-map.md."""

from __future__ import annotations

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from game.content import catalogue
from game.gui.app import App
from game.gui.burglary.requests import WatchMap
from game.play.orders import Orders
from game.play.session import Session
from game.saves.settings import Settings
from tools.driver import Driver
from tools.rigging import resume

ROOT = Path(__file__).resolve().parents[1]
STARTER = ROOT / "maps" / "starter" / "starter.tmx"
PICTURE = ROOT / "docs" / "first-map-overlay.png"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HEIST_HOME=home)
        app, orders = App(Settings(), (1280, 720)), Orders(seed="7", luck="best")
        resume(app, Session.start(catalogue.read(STARTER), orders))
        app.ask(WatchMap(STARTER, orders))
        player = Driver(app)
        player.settle()
        for line in ("sneak kitchen_door", "sneak bedroom", "sneak study"):
            player.command(line)
        player.press(pygame.K_F2)
        player.settle()
        pygame.image.save(app.surface.subsurface(player.job.stage.camera.viewport), PICTURE)
        app.close()
    print(PICTURE.relative_to(ROOT))


if __name__ == "__main__":
    main()
