"""Which of the bank's screens answers each request."""

from __future__ import annotations

from game.gui.app import App
from game.gui.bank.controls import ControlledTable
from game.gui.bank.ending import BankEnding
from game.gui.bank.full.reveal import Reveal
from game.gui.bank.playback import BankPlayback
from game.gui.bank.requests import SetUpBank
from game.gui.bank.setting_up import SettingUp
from game.gui.requests import NewGame, Play, route
from game.play.seating import default_seats, set_up
from game.seats.opening import Recorded
from game.text.bank.console import BankConsole


def new_game(app: App, request: NewGame) -> None:
    """One person and two bots: whoever is curious is usually alone."""
    setup = set_up(default_seats(3, bots=2), "standard", None, None)
    app.ask(SetUpBank(setup, request.seed or ""))


def play(app: App, request: Play) -> None:
    assert isinstance(request.console, BankConsole)
    app.show(ControlledTable(app, request.console))


def show_end(app: App, console: BankConsole) -> None:
    app.show(BankEnding(app, console))
    if console.seat.view.full:
        app.push(Reveal(app, console.seat))


def watch(app: App, recorded: Recorded) -> None:
    app.show(BankPlayback(app, recorded.start, recorded.moves))
    app.notify(recorded.verdict)


@route.register
def _set_up(request: SetUpBank, app: App) -> None:
    app.show(SettingUp(app, *request))
