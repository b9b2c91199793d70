"""`heist burglary`, and `heist` by itself."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING, Any

from game.cli import playing
from game.core.spelling import advice
from game.saves.settings import Settings, load_settings

if TYPE_CHECKING:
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

    def open_on(app: App) -> None:
        from game.gui.screens.title import Title

        app.show(Title(app, getattr(args, "seed", None)))

    return playing.in_window(*load_settings(), open_on)


def run(args: argparse.Namespace) -> int:
    from game.content import catalogue
    from game.play.session import Session

    settings, notice = load_settings()
    orders, name = _orders(args, settings), getattr(args, "target", None)
    session = None if name is None else Session.start(catalogue.site(name), orders)
    if playing.typed(args):
        from game.text.burglary.console import Console

        if notice:
            print(notice, file=sys.stderr)
        return playing.in_terminal(args, Console(orders, session))

    def open_on(app: App) -> None:
        from game.gui import flow

        flow.resume(app, session or orders, orders=orders)

    return playing.in_window(settings, notice, open_on)


def _orders(args: argparse.Namespace, settings: Settings) -> Orders:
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
