"""Which of a scene's screens answers each request."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from game.core.errors import FileFault
from game.gui.app import App
from game.gui.requests import Play, ToTitle, route
from game.gui.scenes.briefing import SceneBriefing
from game.gui.scenes.controls import ControlledScene
from game.gui.scenes.debrief import SceneDebriefScreen
from game.gui.scenes.requests import AnotherGo, OpenScene
from game.gui.scenes.result import SceneResult
from game.gui.screens.dialog import Dialog
from game.gui.screens.reloading import restart_when_saved
from game.hosts.scene import SceneHost
from game.play import scene_maps
from game.seats.opening import Recorded
from game.text.scenes.console import SceneConsole


def open_on(app: App, console: SceneConsole, file: Path | None = None) -> None:
    """As the command line asked. Saving `file` restarts the scene."""
    app.ask(Play(console))
    if file:
        _watch_map(app, file)


def play(app: App, request: Play) -> None:
    assert isinstance(request.console, SceneConsole)
    app.show(ControlledScene(app, request.console))
    app.notify(request.console.start_notice())


def show_end(app: App, console: SceneConsole) -> None:
    app.show(SceneResult(app, console))


def watch(app: App, recorded: Recorded) -> None:
    app.audio.theme()
    leave = app.asking(ToTitle())
    screen = SceneDebriefScreen(app, recorded.end, leave, recorded.verdict, free=True)
    app.show(screen)
    screen.watch(0)


@route.register
def _open(request: OpenScene, app: App) -> None:
    orders = replace(request.orders, kit=(), difficulty=app.settings.difficulty)
    try:
        host = SceneHost.start(request.name, orders)
    except FileFault as fault:
        app.push(Dialog(app, "The map will not open", str(fault), {"Back": None}))
        return
    app.show(SceneBriefing(app, host, orders))
    if request.file:
        _watch_map(app, request.file)


@route.register
def _again(request: AnotherGo, app: App) -> None:
    host = request.console.seat.host
    app.show(SceneBriefing(app, host.again(), host.orders_again()))


def _watch_map(app: App, file: Path) -> None:
    watch = scene_maps.watch(file)

    def restarted() -> SceneConsole | None:
        if (site := watch.saved_again()) is None:
            return None
        first = app.screens[0]
        console = first.console() if isinstance(first, SceneBriefing) else app.console
        if not isinstance(console, SceneConsole):
            return None
        console.restart(site)
        return console

    restart_when_saved(app, file, restarted)
