"""Which screen answers each request for online play. At a table, the frame answers."""

from __future__ import annotations

from game.gui.app import App
from game.gui.online.hosting import Hosting
from game.gui.online.joining import Joining
from game.gui.online.requests import HostOnline, JoinOnline
from game.gui.online.sitting_down import sit_down
from game.gui.online.visit import Sit
from game.gui.requests import route
from game.play.seating import default_seats, set_up


def open_on(app: App, sit: Sit) -> None:
    """For `heist join` and `heist bank --server`."""
    sit_down(app, sit)


@route.register
def _host(request: HostOnline, app: App) -> None:
    setup = request.setup or set_up(default_seats(3, bots=1), "standard", None, None)
    app.show(Hosting(app, setup, request.seed))


@route.register
def _join(request: JoinOnline, app: App) -> None:
    app.show(Joining(app))
