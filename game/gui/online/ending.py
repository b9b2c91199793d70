"""How an online game ended, and the host's call for another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.gui.app import App
from game.gui.bank.ending import BankEnding
from game.gui.online.requests import PauseOnline, ShowCompany
from game.gui.online.visit import Visit
from game.gui.online.words import say
from game.gui.screens.dialog import Dialog
from game.online.requests import Rematch
from game.text.bank.console import BankConsole


class OnlineEnding(BankEnding):
    def __init__(self, app: App, visit: Visit, console: BankConsole) -> None:
        super().__init__(app, console)
        self.sitting = visit.sitting

    def _actions(self) -> dict[str, Callable[[], object]]:
        rematch = {"Rematch": self._ask_for_a_rematch} if self.sitting.is_host else {}
        chat = self.app.asking(ShowCompany())
        return self._looks_back() | rematch | {"Chat": chat, "Leave": self.back}

    def _ask_for_a_rematch(self) -> None:
        answers = {"Not yet": None, "Rematch": partial(self.sitting.ask, Rematch())}
        self.app.push(Dialog(self.app, "Another bank?", say("rematch"), answers))

    def on_pause(self) -> None:
        self.app.ask(PauseOnline())
