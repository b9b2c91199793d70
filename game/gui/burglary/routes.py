"""Which of a burglary's screens answers each request."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from game.content import catalogue
from game.core.errors import FileFault
from game.gui.app import App
from game.gui.burglary.briefing import Briefing
from game.gui.burglary.controls import ControlledJob
from game.gui.burglary.debrief.screen import DebriefScreen
from game.gui.burglary.levels import USUAL, at_level
from game.gui.burglary.requests import ChooseThief, ShowBriefing, WatchMap
from game.gui.burglary.result import ResultScreen
from game.gui.burglary.targets import Targets
from game.gui.burglary.thieves import Thieves, usual_orders
from game.gui.requests import NewGame, Play, ToTitle, route
from game.gui.screens.dialog import Dialog
from game.gui.screens.reloading import restart_when_saved
from game.gui.screens.title import billing
from game.play import scores
from game.play.orders import Orders
from game.play.reloading import MapWatch
from game.seats.opening import Recorded
from game.text.burglary import briefing
from game.text.burglary.console import BurglaryConsole


def new_game(app: App, request: NewGame) -> None:
    orders = usual_orders(app, request.seed)
    if request.browse:
        app.poll = None
        app.show(Targets(app, at_level(orders, USUAL)))
    else:
        is_newcomer = not scores.has_robbed(app.settings, billing().first_target)
        first_job(app, orders if is_newcomer else at_level(orders, USUAL))


def open_on(app: App, console: BurglaryConsole, file: Path | None = None) -> None:
    """As the command line asked. Saving `file` restarts the job."""
    if console.seat:
        app.ask(Play(console))
    else:
        first_job(app, console.orders)
    if file:
        app.ask(WatchMap(file, console.orders))


def first_job(app: App, orders: Orders) -> None:
    try:
        app.ask(ChooseThief(catalogue.site(billing().first_target), orders))
    except FileFault as fault:
        app.push(Dialog(app, "The map will not open", str(fault), {"Back": None}))


def play(app: App, request: Play) -> None:
    assert isinstance(request.console, BurglaryConsole)
    app.show(ControlledJob(app, request.console, request.focus))
    app.notify(request.console.start_notice())


def show_end(app: App, console: BurglaryConsole) -> None:
    app.show(ResultScreen(app, console))


def watch(app: App, recorded: Recorded) -> None:
    app.audio.theme()
    screen = DebriefScreen(app, recorded.end, app.asking(ToTitle()), recorded.verdict, free=True)
    app.show(screen)
    screen.watch(0)


@route.register
def _choose_thief(request: ChooseThief, app: App) -> None:
    site, orders = request

    def then(thief: str) -> None:
        app.ask(ShowBriefing(site, replace(orders, thief=thief), pack=True))

    target = site.target
    twists = briefing.twists(target.twists) if site.security == orders.security else ""
    offer = twists and f"{target.title}. {twists}"
    app.show(Thieves(app, "Who goes in?", orders, then, target.id, app.to_job_list, offer))


@route.register
def _brief(request: ShowBriefing, app: App) -> None:
    try:
        app.show(Briefing(app, *request))
    except FileFault as fault:  # A map may be at fault at one level only.
        app.push(Dialog(app, "The map will not open", str(fault), {"Back": None}))


@route.register
def _watch_map(request: WatchMap, app: App) -> None:
    watch = MapWatch(request.file)

    def restarted() -> BurglaryConsole | None:
        if (site := watch.saved_again()) is None:
            return None
        console = app.console
        if not isinstance(console, BurglaryConsole):
            console = BurglaryConsole(None, request.orders, in_window=True)
        console.restart(site)
        return console

    restart_when_saved(app, request.file, restarted)
