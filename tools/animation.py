"""Plays a few moves of each kind of game through the window, as the README's animation.

Each part is seeded, and is played up to its moment before the filming starts.
"""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

import pygame

from game.bots import BOTS
from game.bots.campaign.boss import CHORES
from game.bots.campaign.office import Office
from game.content import catalogue
from game.core.command import Command
from game.core.dice import Dice
from game.gui.app import App
from game.gui.screens.hot_spots import HotSpotScreen
from game.play.career import Career
from game.play.match import Match, default_seats, set_up
from game.play.orders import Orders
from game.play.players import ask
from game.play.session import Session
from game.rules.campaign.scenario import Beginning
from game.saves.settings import Settings
from tools import scene_tour
from tools.camera import FRAME_MS, Camera
from tools.driver import Point
from tools.rigging import resume

OUT = Path(__file__).resolve().parents[1] / "docs" / "play.gif"
SIZE = (1024, 640)


def _button(camera: Camera, label: str) -> Point:
    """By its corner, where the pointer hides no words."""
    screen = camera.app.screen
    buttons = screen.actions.values() if isinstance(screen, HotSpotScreen) else screen.buttons
    right, bottom = next(one for one in buttons if label in one.label).rect.bottomright
    return right - 14, bottom - 12


def _row(camera: Camera, command: str) -> Point:
    """Between the verb and its figures."""
    x, y = camera.row_spot(command)
    return x - 36, y + 4


def burglary(camera: Camera) -> None:
    orders = Orders(seed="q", security=2, kit=("wedge", "smoke", "meat"))
    site = catalogue.site("pikes_pawnshop").at(2, catalogue.rulebook())
    resume(camera.app, Session.start(site, orders))
    camera.command("sneak yard")
    camera.command("sneak back_room")
    camera.begin("Burgle a house", "See who would catch you, and slip past him", (870, 545))
    camera.hold(0.8)
    camera.go(camera.spot("sea_chest"))
    camera.hold(2.6)
    camera.press(pygame.K_ESCAPE)
    camera.go(_button(camera, "Smoke"))
    camera.go(_row(camera, "smoke"), 1)
    camera.film_to_rest()
    camera.go(camera.spot("sea_chest"))
    camera.go(_row(camera, "lockpick sea_chest"), 1.2)
    camera.film_to_rest()
    camera.hold(1)


def party(camera: Camera) -> None:
    console, run = scene_tour.begin("ashworth_soiree", "2")
    move = Command("listen", "editor_smudge")
    scene_tour.show_after(camera, console, run[: run.index(move)])
    camera.settle()
    camera.wait(5)
    camera.begin("Work a party", "Find out who is selling out whom", (880, 520))
    camera.hold(0.5)
    # The view slides aside for the menu, and back. Filming that would add a megabyte.
    camera.go(camera.spot(move.object), seconds=0)
    camera.wait(1)
    camera.go(camera.row_spot(str(move)), 1.2, seconds=0)
    camera.wait(1)
    camera.film(0.7)
    camera.hold(1.8)


def campaign(camera: Camera) -> None:
    career = Career(Beginning("rogue", Dice("7")))
    office = Office(career, "quiet")
    while not (office.view.story.matters and office.need("holds").have >= 9):
        if office.view.over or not any(chore(office) for chore in CHORES):
            raise LookupError("the bot never had both secrets and a matter to show")
    resume(camera.app, career)
    camera.begin("Run the outfit", "Hold the city's secrets. Every answer has a price", (420, 570))
    camera.hold(1)
    camera.go(_button(camera, "PINBOARD"))
    camera.hold(2.2)
    camera.go(_button(camera, "Matters"))
    camera.hold(2)
    answers = office.view.story.matters[0].answers
    for answer in answers[:2]:
        camera.point_at(_button(camera, answer.label), 0.7)


def bank(camera: Camera) -> None:
    match = Match(set_up(default_seats(3, bots=2), "standard", None, "11"))
    for moves in range(47):
        seat = match.view.seat
        match.play(ask(BOTS["careful"], match.game, seat, moves), seat)
    resume(camera.app, match)
    camera.settle()
    camera.wait(3)
    camera.begin("Rob the bank", "Push your luck, with friends or with bots", (480, 440))
    camera.go(_button(camera, "Loot"), 0.5, seconds=1.3)
    camera.settle()
    camera.go(_button(camera, "Push"), 1.3, seconds=1.3)
    camera.settle()
    camera.go(_button(camera, "Keep"), 0.7, seconds=2.2)
    camera.hold(1.1)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HEIST_HOME=home)
        camera = Camera(App(Settings(), SIZE))
        for part in (burglary, party, campaign, bank):
            part(camera)
        camera.app.close()
    camera.save(OUT)
    seconds = ", ".join(f"{len(part) * FRAME_MS / 1000:.1f}" for part in camera.parts)
    print(f"{OUT.name}: parts of {seconds} seconds, {OUT.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
