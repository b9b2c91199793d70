"""The menu at an online table, where nothing can be paused, saved or started over."""

from __future__ import annotations

from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.online.requests import LeaveTable, ShowCompany
from game.gui.online.visit import Visit
from game.gui.online.words import say
from game.gui.pen import Pen
from game.gui.requests import ShowHelp, ShowSettings, ToTitle
from game.gui.screens.dialog import Dialog
from game.gui.screens.pause import PITCH, WIDTH
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.online.requests import HandBack


class OnlinePause(Overlay):
    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app)
        full = visit.game and visit.game.console.seat.view.full
        self.actions = {
            "Back": self.back,
            "The table, and chat": self._show_company,
            "How to play": app.asking(ShowHelp("full" if full else "bank")),
            "Settings": app.asking(ShowSettings()),
            "Leave the table": app.asking(ToTitle()),
        }

    def paint(self, pen: Pen) -> list[Button]:
        height = 126 + PITCH * len(self.actions)
        panel, buttons = self.panel(pen, "Online", WIDTH, height), []
        note, room = say("paused"), WIDTH - 40
        panel.text(note, WIDTH / 2, height - 28, 14, colours.MUTED, anchor="center", width=room)
        for row, (label, act) in enumerate(self.actions.items()):
            box = (32, 78 + row * PITCH, WIDTH - 64, 42)
            buttons.append(button(panel, label, box, act, "plain" if row else "primary"))
        return buttons

    def _show_company(self) -> None:
        self.back()
        self.app.ask(ShowCompany())

    def on_pause(self) -> None:
        self.back()


def offer_the_seat_back(app: App, visit: Visit) -> Dialog | None:
    """To a player who has just come back, if a bot has been keeping it."""
    sitting = visit.sitting
    if (seat := sitting.me.seat) is not None and seat in sitting.company.covered:
        answers = {"Take it back": partial(sitting.ask, HandBack(seat)), "Not yet": None}
        app.push(offer := Dialog(app, "Welcome back", say("kept_by_a_bot"), answers))
        return offer
    return None


def ask_to_leave(app: App, visit: Visit) -> None:
    told = [say("leave_watching" if visit.sitting.me.seat is None else "leave")]
    told += [say("leave_serving")] * bool(visit.server)
    answers = {"Stay": None, "Leave": app.asking(LeaveTable())}
    app.push(Dialog(app, "Leave the table?", "\n".join(told), answers))
