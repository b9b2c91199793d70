"""How one screen leads to the next. Screens are imported here, late, so none imports another."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import FileFault
from game.gui.app import App
from game.gui.screens.dialog import Dialog

if TYPE_CHECKING:
    from game.content.site import Site
    from game.play.keeping import Game
    from game.play.orders import Orders
    from game.play.recording import Replay
    from game.rules.bank.box import Setup
    from game.text.bank.console import BankConsole
    from game.text.burglary.console import Console
    from game.text.console import BaseConsole

FAULTS_SHOWN = 6


def to_title(app: App) -> None:
    from game.gui.screens.title import Title

    app.console = app.poll = app.to_job_list = None
    app.show(Title(app))


def _usual_orders(app: App, seed: str | None) -> Orders:
    from game.content import catalogue
    from game.play.orders import Orders

    known = app.settings.thief in catalogue.rulebook().classes
    return Orders(app.settings.thief if known else Orders().thief, seed=seed)


def new_job(app: App, orders: Orders | None = None, seed: str | None = None) -> None:
    from game.content import catalogue
    from game.gui.screens.title import billing

    orders = orders or _usual_orders(app, seed)
    try:
        choose_thief(app, catalogue.site(billing().first_target), orders)
    except FileFault as fault:
        app.push(Dialog(app, "The map will not open", str(fault), {"Back": None}))


def choose_target(app: App, seed: str | None = None) -> None:
    from game.gui.burglary.targets import Targets

    app.poll = None
    app.show(Targets(app, _usual_orders(app, seed)))


def watch_map(app: App, file: Path, orders: Orders) -> None:
    """Restart on a designer's map whenever it is saved. A broken one leaves the job as it is."""
    from game.play.reloading import MapWatch
    from game.text.burglary.console import Console

    watch = MapWatch(file)

    def poll() -> None:
        try:
            site = watch.saved_again()
        except FileFault as fault:
            if isinstance(app.screen, Dialog):
                app.pop()
            text = "\n".join([*fault.faults[:FAULTS_SHOWN], "The last good version is still open."])
            app.push(Dialog(app, f"{file.name} will not load", text, {"Back": None}))
        else:
            if site is None:
                return
            console = app.console
            if not isinstance(console, Console):
                console = Console(orders, in_window=True)
            console.restart(site)
            play(app, console)
            app.notify(f"{file.name} was saved, so the job starts again.")
        app.frame([], 0)

    app.poll = poll


def choose_thief(app: App, site: Site, orders: Orders) -> None:
    from game.gui.burglary.thieves import Thieves

    def then(thief: str) -> None:
        brief(app, site, replace(orders, thief=thief))

    app.show(Thieves(app, "Who goes in?", orders, then, site.target.id, app.to_job_list))


def new_campaign(app: App, seed: str | None = None) -> None:
    from game.core.dice import Dice
    from game.gui.burglary.thieves import Thieves
    from game.play.career import Career
    from game.play.orders import new_seed
    from game.rules.campaign.scenario import Beginning

    def then(thief: str) -> None:
        dice = Dice(new_seed() if seed is None else seed)
        resume(app, Career(Beginning(thief, dice, app.settings.difficulty)))

    app.show(Thieves(app, "Who is Joey?", _usual_orders(app, seed), then))


def brief(app: App, site: Site, orders: Orders) -> None:
    from game.gui.burglary.briefing import Briefing

    app.show(Briefing(app, site, orders))


def play(app: App, console: Console, way_in: str = "") -> None:
    from game.gui.burglary.job import JobScreen

    app.console = console.campaign or console
    app.show(JobScreen(app, console, way_in))


def play_bank(app: App, console: BankConsole) -> None:
    from game.gui.bank.table import TableScreen

    app.console = console.campaign or console
    app.show(TableScreen(app, console))


def show_result(app: App, console: Console) -> None:
    from game.gui.burglary.result import ResultScreen

    app.show(ResultScreen(app, console))


def music_after(app: App, console: BaseConsole | None) -> None:
    """For the screens that follow a job. A campaign's are back in the city."""
    from game.text.campaign.console import CampaignConsole

    campaign = console and (console.campaign or console)
    if isinstance(campaign, CampaignConsole):
        app.audio.city(campaign.session.view.grip, daylight=False, indoors=False)
    else:
        app.audio.theme()


def resume(app: App, game: Game | Orders, orders: Orders | None = None) -> None:
    from game.gui.campaign.router import CampaignRouter
    from game.play.career import Career
    from game.play.match import Match
    from game.play.orders import Orders
    from game.text.bank.console import BankConsole
    from game.text.burglary.console import Console
    from game.text.campaign.console import CampaignConsole

    if isinstance(game, Orders):
        new_job(app, game)
    elif isinstance(game, Career):
        CampaignRouter(app, CampaignConsole(game, in_window=True)).show()
        app.notify(game.maps.notice)
    elif isinstance(game, Match):
        play_bank(app, BankConsole(game, in_window=True))
    else:
        play(app, Console(orders or game.orders_again(), game, in_window=True))


def after_job(app: App, console: BaseConsole) -> None:
    from game.gui.campaign.router import CampaignRouter
    from game.text.campaign.console import CampaignConsole

    campaign = console.campaign
    if isinstance(campaign, CampaignConsole):
        CampaignRouter(app, campaign).answer(campaign.come_back())
    else:
        to_title(app)


def set_up_bank(app: App, setup: Setup | None = None, seed: str | None = None) -> None:
    """With no set-up, one person and two bots: whoever is curious is usually alone."""
    from game.gui.bank.setting_up import SettingUp
    from game.play.match import default_seats, set_up

    setup = setup or set_up(default_seats(3, bots=2), "standard", None, None)
    app.show(SettingUp(app, setup, seed or ""))


def end_bank(app: App, console: BankConsole) -> None:
    from game.gui.bank.ending import BankEnding
    from game.gui.bank.full.reveal import Reveal

    app.show(BankEnding(app, console))
    if console.session.view.evening:
        app.push(Reveal(app, console.session))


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
        resume(app, game)


def replay(app: App, played: Replay) -> None:
    """One that has been played through already, and so has its verdict."""
    from game.core.command import Command
    from game.gui.debrief.bank import BankPlayback
    from game.gui.debrief.screen import DebriefScreen
    from game.play.match import Match

    job, opening = played.job, played.opening()
    if isinstance(opening, Match):
        app.show(BankPlayback(app, opening, [Command.parse(line) for line in job.commands]))
        app.notify(played.verdict())
    elif not isinstance(job, Match):
        screen = DebriefScreen(app, job, lambda: to_title(app), played.verdict(), free=True)
        app.show(screen)
        screen.watch(0)


def open_recording(app: App, file: Path) -> None:
    from game.play.recording import Replay

    try:
        played = Replay(file)
    except FileFault as fault:
        app.push(Dialog(app, "That recording will not open", str(fault), {"Back": None}))
    else:
        played.play_through()
        replay(app, played)


def open_saves(app: App) -> None:
    from game.gui.screens.saves import Saves

    app.push(Saves(app))


def open_slots(app: App, console: BaseConsole) -> None:
    from game.gui.screens.slots import Slots

    app.push(Slots(app, console))


def open_settings(app: App) -> None:
    from game.gui.screens.settings import SettingsScreen

    app.push(SettingsScreen(app))


def open_help(app: App, mode: str = "burglary") -> None:
    from game.gui.screens.how_to_play import HowToPlay

    app.push(HowToPlay(app, mode))
