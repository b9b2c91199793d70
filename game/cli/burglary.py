"""`heist burglary`."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import playing, start_room
from game.content import catalogue
from game.content.site import Site
from game.core.spelling import advice
from game.hosts.burglary import BurglaryHost
from game.play.orders import Orders
from game.rules.burglary.target import NIGHTS
from game.saves.settings import Settings, load_settings
from game.seats.burglary import BurglarySeat
from game.text.burglary.console import BurglaryConsole

if TYPE_CHECKING:
    from game.gui.app import App


def run(args: argparse.Namespace) -> int:
    settings, notice = load_settings()
    orders, name = orders_from(args, settings), getattr(args, "target", None)
    room = getattr(args, "room", None)
    if name is None:
        if room is not None:
            raise playing.WrongUsage("--room needs a target or a map.")
        return play(args, settings, notice, orders, None)
    site, file = catalogue.site(name), catalogue.designers_file(name)
    if room is not None:
        at_level = site.at(orders.security, catalogue.rulebook())
        orders = replace(orders, room=start_room.find(at_level, room))
    return play(args, settings, notice, orders, site, file)


def play(
    args: argparse.Namespace,
    settings: Settings,
    notice: str,
    orders: Orders,
    site: Site | None,
    file: Path | None = None,
    instead: str = "heist burglary",
) -> int:
    """With no site, at the list of targets. Saving `file` restarts the job."""
    seat = BurglarySeat(BurglaryHost.start(site, orders)) if site else None
    console = BurglaryConsole(seat, orders, in_window=not playing.typed(args))
    if playing.typed(args):
        playing.tell(notice)
        if file:
            console.watch(file)
        return playing.in_terminal(args, console)

    def open_on(app: App) -> None:
        from game.gui.burglary import routes

        routes.open_on(app, console, file)

    return playing.in_window(settings, notice, open_on, instead)


def orders_from(args: argparse.Namespace, settings: Settings) -> Orders:
    given = vars(args)
    day = given.get("night")
    night = next((night for night in NIGHTS if day and day.startswith(night)), None)
    if day is not None and night is None:
        raise playing.WrongUsage(f"there is no night {day!r}. {advice(day, NIGHTS)}")
    return Orders(
        thief=playing.thief(args),
        rank=playing.rank(args),
        cased=not given.get("uncased"),
        night=night,
        seed=given.get("seed"),
        luck=given.get("dice") or "fair",
        difficulty=given.get("difficulty") or settings.difficulty,
        security=given.get("security") or 1,
        kit=playing.kit(args),
    )
