"""The ways to a table: opening one, taking an invitation, and coming back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

import pygame

from game.gui.app import App
from game.gui.layer import ScreenLayer
from game.gui.online.frame import OnlineFrame
from game.gui.online.requests import JoinOnline
from game.gui.online.visit import Sit, Visit, wake
from game.gui.online.words import say
from game.gui.requests import ToTitle
from game.gui.screens.dialog import Answer, Dialog
from game.online import keyring
from game.online.invitation import Invitation, new_secret
from game.online.keyring import SeatKey
from game.online.own_server import THIS_MACHINE, OwnServer
from game.online.requests import NewTable
from game.online.sitting import Sitting


def sit_down(app: App, sit: Sit, server: OwnServer | None = None, name: str = "") -> None:
    """If it comes to nothing, the screen that asked is back, with all that was typed in it."""
    came_from = app.screens[0] if app.screens else None
    app.console = app.poll = app.to_job_list = None
    app.show(OnlineFrame(app, Visit(sit, server), partial(_ended, app, came_from, sit, name)))


def _ended(
    app: App, came_from: ScreenLayer | None, sit: Sit, name: str, visit: Visit, why: str
) -> None:
    if came_from and not visit.admitted:
        app.show(came_from)
    else:
        app.ask(JoinOnline() if why else ToTitle())
    if not why:
        return
    answers: dict[str, Answer] = {"Back": None}
    if visit.server and visit.server.comes_back and not visit.admitted:
        why = f"{why} {say('port_taken')}"
        answers["Sit down there"] = partial(sit_down, app, sit)
    elif visit.turned_away in ("online.table_full", "online.maybe_moved"):
        key = visit.sitting.key
        join = partial(Sitting.join, key.invitation, name)
        why = say("table_full")
        answers["Watch"] = partial(sit_down, app, partial(join, watch=True))
        if visit.turned_away == "online.maybe_moved":
            why = say("maybe_moved", address=key.invitation.address)
            answers["It has moved"] = partial(sit_down, app, partial(join, moved=True))
    title = "You have left the table" if visit.admitted else "No seat at the table"
    app.push(Dialog(app, title, why, answers))


def can_be_seen() -> bool:
    """In a window that nobody can see, as under the tools, nobody has truly been asked."""
    return pygame.display.get_driver() not in ("dummy", "offscreen")


def _with_a_server(
    app: App, interface: str, port: int | None, sit: Callable[[OwnServer], Sit]
) -> None:
    def start() -> None:
        server = OwnServer(interface if can_be_seen() else THIS_MACHINE, wake, port)
        sit_down(app, lambda **how: sit(server)(**how), server)

    if interface == THIS_MACHINE:
        start()
    else:
        answers = {"Not now": None, "Let them in": start}
        app.push(Dialog(app, "Let other machines in?", say("ask_to_listen"), answers))


def host(app: App, interface: str, table: NewTable, name: str, parcel: bytes = b"") -> None:
    def sit(server: OwnServer) -> Sit:
        key = SeatKey(Invitation.new(server.address), new_secret(), listens_on=server.interface)
        return partial(Sitting, key, name, table, parcel=parcel)

    _with_a_server(app, interface, None, sit)


def come_back(app: App, key: SeatKey) -> None:
    sit = partial(Sitting, key)
    if key.listens_on:
        _with_a_server(app, key.listens_on, urlsplit(key.invitation.address).port, lambda _: sit)
    else:
        sit_down(app, sit)


def held_seats() -> list[SeatKey]:
    return [key for key in keyring.held_keys() if key.admitted]


def last_name() -> str:
    return next((key.name for key in held_seats() if key.name), "")
