import pytest

from game.content import catalogue
from game.core.command import Command
from game.gui.app import App
from game.gui.screens.title import Title
from game.play.orders import Orders
from game.play.session import Session
from game.saves.settings import load_settings
from tools.driver import Driver
from tools.rigging import resume


@pytest.fixture
def launch():
    """Opens the window at the title screen. Calling it again is quitting and starting afresh."""
    apps = []

    def launch(size=(1280, 720), seed="window"):
        while apps:
            apps.pop().close()
        apps.append(App(load_settings()[0], size))
        apps[0].show(Title(apps[0], seed))
        player = Driver(apps[0])
        player.send()
        return player

    yield launch
    while apps:
        apps.pop().close()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def inside(player):
    """The Rogue, on the best night, in the scullery."""
    resume(player.app, Session.start(catalogue.site("ashworth_villa"), Orders(seed="window")))
    player.job.attempt(Command("sneak", "servant_entrance"))
    player.settle()
    return player


@pytest.fixture
def rob(launch):
    """Starts a job on any house, in the smallest window."""

    def rob(house, **orders):
        player, site = launch((1024, 640)), catalogue.site(house)
        orders = Orders(**{"seed": "7", **orders}).fit_for(site.target)
        resume(player.app, Session.start(site, orders))
        player.settle()
        return player

    return rob
