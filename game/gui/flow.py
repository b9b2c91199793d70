"""How one screen leads to the next. Screens are imported here, late, so none imports another."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import FileFault
from game.gui.app import App
from game.gui.screens.dialog import Dialog

if TYPE_CHECKING:
    from game.content.site import Site
    from game.play.match import Match
    from game.play.orders import Orders
    from game.play.session import Session
    from game.rules.bank.box import Setup
    from game.text.burglary.console import Console


def to_title(app: App) -> None:
    from game.gui.screens.title import Title

    app.console = None
    app.show(Title(app))


def new_job(app: App, orders: Orders | None = None, seed: str | None = None) -> None:
    from game.content import catalogue
    from game.gui.screens.title import billing
    from game.play.orders import Orders

    known = app.settings.thief in catalogue.rulebook().classes
    orders = orders or Orders(app.settings.thief if known else Orders().thief, seed=seed)
    try:
        choose_thief(app, catalogue.site(billing().first_target), orders)
    except FileFault as fault:
        app.push(Dialog(app, "The map will not open", str(fault), {"Back": None}))


def choose_thief(app: App, site: Site, orders: Orders) -> None:
    from game.gui.burglary.thieves import Thieves

    app.show(Thieves(app, site, orders))


def brief(app: App, site: Site, orders: Orders) -> None:
    from game.gui.burglary.briefing import Briefing

    app.show(Briefing(app, site, orders))


def play(app: App, console: Console, way_in: str = "") -> None:
    from game.gui.burglary.job import JobScreen

    app.console = console
    app.show(JobScreen(app, console, way_in))


def show_result(app: App, console: Console) -> None:
    from game.gui.burglary.result import Result

    app.show(Result(app, console))


def resume(
    app: App, game: Session | Match | Orders, file: Path | None = None, orders: Orders | None = None
) -> None:
    from game.gui.bank.table import TableScreen
    from game.play.match import Match
    from game.play.orders import Orders
    from game.text.bank.console import BankConsole
    from game.text.burglary.console import Console

    if isinstance(game, Orders):
        new_job(app, game)
    elif isinstance(game, Match):
        app.console = console = BankConsole(game, file, in_window=True)
        app.show(TableScreen(app, console))
    else:
        play(app, Console(orders or game.orders_again(), game, file, in_window=True))


def set_up_bank(app: App, setup: Setup | None = None, seed: str | None = None) -> None:
    """With no set-up, one person and two bots: whoever is curious is usually alone."""
    from game.gui.bank.setting_up import SettingUp
    from game.play.match import default_seats, set_up

    setup = setup or set_up(default_seats(3, bots=2), "standard", None, None)
    app.show(SettingUp(app, setup, seed or ""))


def end_bank(app: App, match: Match) -> None:
    from game.gui.bank.ending import Ending

    app.show(Ending(app, match))


def load(app: App, file: Path) -> None:
    from game.play import keeping

    try:
        game = keeping.load(file)
    except FileFault as fault:
        why = f"{file.name}: {' '.join(fault.faults)} It has been left as it is."
        older = keeping.fallback(file)
        offer = {"Open the previous save": lambda: load(app, older)} if older else {}
        app.push(Dialog(app, "That save will not open", why, {**offer, "Back": None}))
    else:
        resume(app, game, file)


def open_saves(app: App) -> None:
    from game.gui.screens.saves import Saves

    app.push(Saves(app))


def open_settings(app: App) -> None:
    from game.gui.screens.settings import SettingsScreen

    app.push(SettingsScreen(app))


def open_help(app: App, mode: str = "burglary") -> None:
    from game.gui.screens.how_to_play import HowToPlay

    app.push(HowToPlay(app, mode))
