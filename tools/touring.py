"""What the legs of the tour share."""

from __future__ import annotations

from collections.abc import Iterator

import pygame

from game.gui.screens.playing import Playing
from tools.driver import Driver

SEED = "7"
Stops = Iterator[str]


def click(player: Driver, *labels: str) -> None:
    for label in labels:
        player.click_button(label)
        if isinstance(player.app.screen, Playing):
            player.settle()


def visit(player: Driver, **stops: str) -> Stops:
    """Each stop's name, with the button that leads to it."""
    for name, label in stops.items():
        click(player, label)
        yield name


def back(player: Driver, times: int = 1) -> None:
    for _ in range(times):
        player.press(pygame.K_ESCAPE)


def play(player: Driver, *lines: str) -> None:
    for line in lines:
        player.command(line)
