"""Plays the game through the window and photographs it.

With no arguments, writes the README's picture. `--all` writes every screen to screenshots/.
"""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.bots import BOTS
from game.gui.app import App
from game.gui.bank.table import TableScreen
from game.gui.screens.title import Title
from game.play.match import PARTNER
from game.play.players import ask
from game.saves.settings import Settings
from tools.driver import Driver

ROOT = Path(__file__).resolve().parents[1]
HEADLINE, HEADLINE_SIZE, SEED = "study", (1920, 1080), "7"


def tour(player: Driver) -> Iterator[str]:
    """Yields a name whenever there is a screen worth seeing."""
    yield "title"
    for label in ("How to play", "Settings"):
        player.click_button(label)
        yield label.lower().replace(" ", "_")
        player.press(pygame.K_ESCAPE)
    for label, name in (("Rob", "thieves"), ("Rogue", "briefing"), ("Start", "street")):
        player.click_button(label)
        player.settle()
        yield name
    yield from _a_quiet_night(player)
    yield from _the_wrong_night(player)
    player.click_button("Title")
    player.click_button("Load a game")
    yield "saves"
    player.press(pygame.K_ESCAPE)
    yield from _the_bank(player)


def _play(player: Driver, *lines: str) -> None:
    for line in lines:
        player.command(line)


def _a_quiet_night(player: Driver) -> Iterator[str]:
    _play(player, "sneak servant_entrance")
    player.hover(player.spot("foyer"))
    yield "scullery"
    _play(player, "sneak study", "examine painting", "lockpick compartment", "take warren_ledger")
    player.click(player.spot("desk_drawer"))
    player.hover(player.row_spot("force desk_drawer"))
    yield "study"
    player.press(pygame.K_ESCAPE)
    _play(player, "lockpick desk_drawer", "take correspondence", "take ledger")
    player.click_button("Go to")
    yield "go_to"
    _play(player, "sneak bedroom", "pry floorboard")
    yield "bedroom"
    player.press(pygame.K_ESCAPE)
    player.click_button("Save")
    yield "pause"
    player.press(pygame.K_ESCAPE)
    _play(player, "take officer_pin", "leave")
    player.app.frame([], 10)
    yield "getaway"


def _the_wrong_night(player: Driver) -> Iterator[str]:
    for label in ("Change thief", "Mage", "Mon", "Garden wall", "Start"):
        player.click_button(label)
    while player.job.session.view.room != "garden":
        _play(player, "climb garden_wall")
    yield "garden"
    _play(player, "slip_through window", "walk foyer", "dance", "dance", "dance", "dance")
    yield "alarm"
    while not player.job.session.view.thief.held_by:
        _play(player, "wait")
    yield "caught"
    _play(player, "submit")
    yield "result"


def _the_bank(player: Driver) -> Iterator[str]:
    player.click_button("The bank job")
    yield "bank_set_up"
    player.click_button("Seed")
    player.type(SEED)
    player.click_button("Deal")
    player.settle()
    yield "bank_start"
    shown = set()
    while isinstance(player.app.screen, TableScreen):
        match, view = player.table.match, player.table.match.view
        moments = {
            "bank_guard": view.facing,
            "bank_push": view.looting and view.looting.hand and view.round > 3,
            "bank_alarm": view.countdown,
        }
        for name in [name for name, now in moments.items() if now and name not in shown]:
            shown.add(name)
            yield name
        player.choose(ask(BOTS[PARTNER], match.game, view.seat, match.moves_made))
        player.settle()
    yield "bank_end"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--size", default="1280x720", help="with --all")
    args = parser.parse_args()
    width, height = map(int, args.size.split("x")) if args.all else HEADLINE_SIZE
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HEIST_HOME=home)
        app = App(Settings(), (width, height))
        app.show(Title(app, SEED))
        player = Driver(app)
        for name in tour(player):
            player.send()
            if args.all:
                _save(app, ROOT / "screenshots" / args.size / f"{name}.png")
            elif name == HEADLINE:
                _save(app, ROOT / "docs" / "screenshot.png")
                break
        app.close()


def _save(app: App, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(app.surface, path)
    print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
