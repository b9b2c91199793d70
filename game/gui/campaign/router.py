"""The table of the campaign's pages, and the choice of which to show."""

from __future__ import annotations

from collections.abc import Callable

from game.core.errors import Refused
from game.core.events import News
from game.gui.campaign.action import ActionPage
from game.gui.campaign.bank_plan import BankPlanPage
from game.gui.campaign.boss import Boss
from game.gui.campaign.city_map import DAYLIGHT, CityMap
from game.gui.campaign.controls import Controls
from game.gui.campaign.conversation import CellPage, Conversation
from game.gui.campaign.ending import CampaignEnding
from game.gui.campaign.journal import Journal
from game.gui.campaign.news import Newspaper
from game.gui.campaign.people import PeoplePage
from game.gui.campaign.pinboard import Pinboard
from game.gui.campaign.plan import PlanPage
from game.gui.campaign.sit_down import SitDown
from game.gui.campaign.stash import Stash
from game.gui.campaign.towns import Towns
from game.gui.requests import Play
from game.gui.screens.screen import Screen
from game.gui.tables import table
from game.text.console import Reply

PAGES: dict[str, Callable[[Controls], Screen]] = {
    "action": ActionPage,
    "bank": BankPlanPage,
    "cell": CellPage,
    "city": CityMap,
    "conversation": Conversation,
    "ending": CampaignEnding,
    "journal": Journal,
    "people": PeoplePage,
    "pinboard": Pinboard,
    "plan": PlanPage,
    "self": Boss,
    "sit_down": SitDown,
    "stash": Stash,
    "towns": Towns,
}
SOUNDS = table("campaign", "sounds", str)
CLOSED_IN_A_CELL = {"bank", "city", "plan", "sit_down", "stash"}
WORTH_A_PAUSE = {"came_back", "chose_way"}


class CampaignRouter(Controls):
    def _page_to_show(self) -> str:
        view = self.seat.view
        if view.over:
            return "ending"
        if view.city.visit:
            return "conversation"
        return "cell" if view.city.cell_days and self.page in CLOSED_IN_A_CELL else self.page

    def show(self) -> None:
        app, view, page = self.app, self.seat.view, self._page_to_show()
        app.console = self.console
        if self.console.job:
            app.ask(Play(self.console.job, self.way_in))
            return
        if view.over:
            app.audio.theme()
        else:
            indoors = bool(view.city.visit or view.city.cell_days) or self.page == "sit_down"
            app.audio.city(view.grip, daylight=view.city.hour in DAYLIGHT, indoors=indoors)
        if page == self.showing:
            app.screens[1:] = [s for s in app.screens[1:] if getattr(s, "lingers", False)]
            app.rebuild()
            return
        try:
            screen = PAGES[page](self)
        except Refused as reason:  # A plan, of a map whose files have gone.
            self.turn_to("city")
            app.notify(str(reason))
        else:
            self.showing = page
            app.show(screen)

    def answer(self, reply: Reply) -> None:
        kinds = {event.kind for event in reply.events}
        if sound := next((sound for kind, sound in SOUNDS.items() if kind in kinds), ""):
            self.app.audio.play(sound)
        self.long_reply = False
        if "drafted" in kinds:
            self.page = "action"
        elif kinds & {"chose_way", "heard_of"}:
            self.page = "city"
        self.app.notify(self.console.keep())
        self.show()
        news = any(isinstance(event, News) for event in reply.events) or bool(kinds & WORTH_A_PAUSE)
        if news and "campaign_ended" not in kinds and not self.console.job:
            self.app.push(Newspaper(self, reply.events))
