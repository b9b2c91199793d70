"""Decides what to show for each request. Whatever loads rules is imported late, for start-up."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from game import modes
from game.core.errors import FileFault
from game.gui import requests as asks
from game.gui.app import App
from game.gui.requests import route
from game.gui.screens.dialog import Dialog
from game.gui.screens.title import Title

if TYPE_CHECKING:
    from game.play.orders import Orders
    from game.seats.opening import Recorded
    from game.seats.seat import AnySeat


def _screens(mode: str) -> Any:
    return modes.part(mode, "screens")


def resume(app: App, seat: AnySeat | Orders) -> None:
    from game.play.orders import Orders

    if isinstance(seat, Orders):
        _screens("burglary").first_job(app, seat)
    else:
        app.ask(asks.Play(modes.part(seat.mode, "console")(seat, in_window=True)))
        app.notify(seat.host.notice)


def watch(app: App, recorded: Recorded) -> None:
    _screens(recorded.start.mode).watch(app, recorded)


@route.register
def _title(request: asks.ToTitle, app: App) -> None:
    app.console = app.poll = app.to_job_list = None
    app.show(Title(app, request.seed))


@route.register
def _new_game(request: asks.NewGame, app: App) -> None:
    _screens(request.mode).new_game(app, request)


@route.register
def _play(request: asks.Play, app: App) -> None:
    app.console = request.console.campaign or request.console
    _screens(request.console.mode).play(app, request)


@route.register
def _end(request: asks.ShowEnd, app: App) -> None:
    console = request.console
    if console.campaign:
        _screens(console.campaign.mode).await_return(app, console.campaign)
    else:
        app.audio.theme()
    _screens(console.mode).show_end(app, console)


@route.register
def _leave(request: asks.LeaveJob, app: App) -> None:
    if campaign := request.console.campaign:
        _screens(campaign.mode).come_back(app, campaign)
    else:
        app.ask(asks.ToTitle())


@route.register
def _load(request: asks.Load, app: App) -> None:
    from game.seats import opening

    try:
        seat = opening.load(request.file)
    except FileFault as fault:
        why = f"{request.file.name}: {' '.join(fault.faults)} It has been left as it is."
        older = opening.fallback(request.file)
        offer = {"Open the previous save": partial(app.ask, asks.Load(older))} if older else {}
        app.push(Dialog(app, "That save will not open", why, {**offer, "Back": None}))
    else:
        resume(app, seat)


@route.register
def _watch(request: asks.Watch, app: App) -> None:
    from game.seats import opening

    try:
        watch(app, opening.recorded(request.recording))
    except FileFault as fault:
        app.push(Dialog(app, "That recording will not open", str(fault), {"Back": None}))


@route.register
def _saves(request: asks.ShowSaves, app: App) -> None:
    from game.gui.screens.saves import Saves

    app.push(Saves(app))


@route.register
def _settings(request: asks.ShowSettings, app: App) -> None:
    from game.gui.screens.settings import SettingsScreen

    app.push(SettingsScreen(app))


@route.register
def _help(request: asks.ShowHelp, app: App) -> None:
    from game.gui.screens.how_to_play import HowToPlay

    app.push(HowToPlay(app, request.page))


@route.register
def _packs(request: asks.ShowPacks, app: App) -> None:
    from game.gui.packs.screen import PacksScreen

    app.push(PacksScreen(app))


@route.register
def _install(request: asks.InstallPack, app: App) -> None:
    from game.gui.packs.showing import dropped

    dropped(app, request.file)


@route.register
def _set_aside(request: asks.SetPackAside, app: App) -> None:
    from game.gui.packs.showing import set_aside

    set_aside(app, request.fault)
