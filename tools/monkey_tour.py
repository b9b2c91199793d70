"""Starts the monkey at every stop of the tour, so that random input reaches every screen."""

from __future__ import annotations

import contextlib
import importlib
import pkgutil
import socket
import sys
from collections.abc import Callable, Generator, Iterator
from functools import partial
from random import Random
from typing import Any
from unittest.mock import patch

from game import gui
from game.core import packs
from game.gui.app import App
from game.gui.screens.screen import Screen
from game.gui.screens.title import Title
from game.saves.settings import Settings
from tools import monkey, specimens, tour
from tools.driver import Driver
from tools.online.fuzzing import nothing_logged
from tools.touring import SEED, Stops

Leg = Callable[[Driver], Stops]
STEPS = 300


def every_screen() -> set[type]:
    """Those that no other is built on."""
    for module in pkgutil.walk_packages(gui.__path__, "game.gui."):
        importlib.import_module(module.name)
    kinds: list[type] = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind for kind in kinds if not kind.__subclasses__()}


@contextlib.contextmanager
def _only_this_machine() -> Iterator[None]:
    """Random text may spell an address."""
    look_up, connect = socket.getaddrinfo, socket.socket.connect

    def here(host: object) -> object:
        if host not in ("127.0.0.1", "localhost"):
            raise OSError("the monkey stays on 127.0.0.1")
        return host

    def looking_up(host: Any, *rest: Any, **named: Any) -> Any:
        here(host)
        return look_up(host, *rest, **named)

    def connecting(link: socket.socket, address: Any) -> None:
        connect(link, (here(address[0]), *address[1:]))

    with patch("socket.getaddrinfo", looking_up), patch("socket.socket.connect", connecting):
        yield


@contextlib.contextmanager
def _window() -> Iterator[Driver]:
    app = App(Settings(reduced_motion=True), monkey.SIZES[0])
    with _only_this_machine(), packs.using(()), nothing_logged():
        try:
            yield Driver(app)
        finally:
            app.close()


def _walk(legs: tuple[Leg, ...], player: Driver) -> Generator[str]:
    for leg in legs:
        player.app.show(Title(player.app, SEED))
        for stop in leg(player):
            specimens.not_hung()
            yield stop


def _from_stop(legs: tuple[Leg, ...], stop: str, chance: Random) -> None:
    with _window() as player, contextlib.closing(_walk(legs, player)) as stops:
        window = player.app
        next(name for name in stops if name == stop)
        thrower = monkey.Monkey(window, chance)
        for _ in range(STEPS):
            thrower.step()
        thrower.leave()


def cases() -> dict[str, Callable[[Random], None]]:
    """The last leg shows what the others saved, so it follows all of them."""
    found: dict[str, Callable[[Random], None]] = {}
    with specimens.sandbox(), _window() as player:
        for leg in tour.LEGS:
            legs = tour.LEGS if leg is tour.LEGS[-1] else (leg,)
            found |= {stop: partial(_from_stop, legs, stop) for stop in _walk((leg,), player)}
    return found


def main() -> int:
    specimens.no_devices()
    status = specimens.command(cases(), __doc__)
    missed = sorted({kind.__name__ for kind in every_screen()} - monkey.seen.keys())
    print(monkey.tally(), f"Screens not reached: {', '.join(missed) or 'none'}", sep="\n")
    return status


if __name__ == "__main__":
    sys.exit(main())
