"""`heist burglary`, and `heist` by itself."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli import playing
from game.core.spelling import advice
from game.saves.settings import Settings, load_settings

if TYPE_CHECKING:
    from game.content.site import Site
    from game.gui.app import App
    from game.play.orders import Orders


def add_to(commands: Any) -> None:
    parser = commands.add_parser("burglary", help="play one job", description="Play one job.")
    add = parser.add_argument
    add("target", nargs="?", metavar="TARGET", help="a target's id, or a Tiled map's path")
    playing.add_thief(parser, rank=True)
    add("--uncased", action="store_true", help="go in knowing nothing")
    add("--night", metavar="DAY", type=str.lower, help="mon to sun; default: the best night")
    playing.add_luck(parser)
    playing.add_clients(parser)
    parser.set_defaults(run=run)


def title(args: argparse.Namespace) -> int:
    if playing.typed(args):
        return run(args)

    from game.gui.requests import ToTitle

    request = ToTitle(getattr(args, "seed", None))
    return playing.in_window(*load_settings(), lambda app: app.ask(request))


def run(args: argparse.Namespace) -> int:
    from game.content import catalogue

    settings, notice = load_settings()
    orders, name = orders_from(args, settings), getattr(args, "target", None)
    if name is None:
        return play(args, settings, notice, orders, None)
    site, file = catalogue.site(name), catalogue.designers_file(name)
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
    from game.hosts.burglary import BurglaryHost
    from game.seats.burglary import BurglarySeat
    from game.text.burglary.console import BurglaryConsole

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
    from game.play.orders import Orders
    from game.rules.burglary.target import NIGHTS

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
    )
