"""Which of the campaign's screens answers each request."""

from __future__ import annotations

from game.core.dice import Dice
from game.gui.app import App
from game.gui.burglary.thieves import usual_orders
from game.gui.campaign.new_campaign import NewCampaign
from game.gui.campaign.router import CampaignRouter
from game.gui.requests import NewGame, Play
from game.hosts.campaign import CampaignHost
from game.play.orders import new_seed
from game.rules.campaign.scenario import Beginning
from game.seats.campaign import CampaignSeat
from game.text.campaign.console import CampaignConsole


def new_game(app: App, request: NewGame) -> None:
    def then(thief: str) -> None:
        dice = Dice(new_seed() if request.seed is None else request.seed)
        host = CampaignHost.start(Beginning(thief, dice, app.settings.difficulty))
        app.ask(Play(CampaignConsole(CampaignSeat(host), in_window=True)))
        app.notify(host.notice)

    app.show(NewCampaign(app, "Who is Joey?", usual_orders(app, request.seed), then))


def play(app: App, request: Play) -> None:
    assert isinstance(request.console, CampaignConsole)
    CampaignRouter(app, request.console).show()


def await_return(app: App, console: CampaignConsole) -> None:
    """While a job's result is read, the music is back in the city."""
    app.audio.city(console.seat.view.grip, daylight=False, indoors=False)


def come_back(app: App, console: CampaignConsole) -> None:
    CampaignRouter(app, console).answer(console.come_back())
