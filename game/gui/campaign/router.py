"""The table of the campaign's pages, and the choice of which to show."""

from __future__ import annotations

from collections.abc import Callable

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import News
from game.gui.campaign.action import ActionPage
from game.gui.campaign.bank_plan import BankPlanPage
from game.gui.campaign.boss import Boss
from game.gui.campaign.city_map import DAYLIGHT, CityMap
from game.gui.campaign.controls import Controls
from game.gui.campaign.conversation import CellPage, Conversation
from game.gui.campaign.ending import CampaignEnding
from game.gui.campaign.intrigue import IntriguePage
from game.gui.campaign.journal import Journal
from game.gui.campaign.matters import MatterPage
from game.gui.campaign.news import Newspaper
from game.gui.campaign.people import PeoplePage
from game.gui.campaign.pinboard import Pinboard
from game.gui.campaign.plan import PlanPage
from game.gui.campaign.sit_down import SitDown
from game.gui.campaign.spending import SecretPanel
from game.gui.campaign.stash import Stash
from game.gui.campaign.towns import Towns
from game.gui.requests import Play
from game.gui.screens.screen import Screen
from game.gui.tables import table
from game.rules.campaign.events import MatterPressing, MatterRaised, MatterSettled
from game.rules.city.events import AskedAround, Said
from game.text.campaign.narrator import narrate
from game.text.console import Reply

PAGES: dict[str, Callable[[Controls], Screen]] = {
    "action": ActionPage,
    "bank": BankPlanPage,
    "cell": CellPage,
    "city": CityMap,
    "conversation": Conversation,
    "ending": CampaignEnding,
    "intrigue": IntriguePage,
    "journal": Journal,
    "matter": MatterPage,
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
WORTH_A_PAUSE = {
    "came_back",
    "outing_ended",
    "chose_way",
    "lay_low",
    "blow_counted",
    "wedge_driven",
}


class CampaignRouter(Controls):
    def _page_to_show(self) -> str:
        view = self.seat.view
        if view.over:
            return "ending"
        if self.page == "matter" and not view.story.matters:
            self.page = self.after_matter
        if self.page == "plan" and self.target not in view.city.targets:
            self.page = "city"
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

    def open_secret(self, id: str) -> None:
        self.app.push(SecretPanel(self, id))

    def answer(self, reply: Reply) -> None:
        kinds = {event.kind for event in reply.events}
        if sound := next((sound for kind, sound in SOUNDS.items() if kind in kinds), ""):
            self.app.audio.play(sound)
        self.long_reply, self.heard = False, reply.events
        if "drafted" in kinds:
            self.page = "action"
        elif kinds & {"chose_way", "heard_of"}:
            self.page = "city"
        elif "matter_settled" in kinds and self.page == "matter":
            self.page = self.after_matter
        matters = [one for one in reply.events if isinstance(one, MatterRaised | MatterPressing)]
        rounds = [one for one in reply.events if isinstance(one, AskedAround)]
        asked = self.showing == "plan" and "rolled" in kinds and not rounds
        if matters and not (asked or self.console.job):
            self.matter = matters[0].matter
            if self.page != "matter":
                self.after_matter, self.page = (
                    "city" if self.page == "plan" else self.page,
                    "matter",
                )
        if self.seat.view.city.visit and (asked or matters):
            # A question asked from the plan is answered on the plan.
            said = [one for one in reply.events if isinstance(one, Said)][-1:] if asked else []
            self.console.play(Command("leave"))
            self.app.notify("".join(line.text for line in narrate(self.seat, said)))
        self.app.notify("".join(line.text for line in narrate(self.seat, rounds)))
        self.app.notify(self.console.keep())
        self.show()
        others = [one for one in reply.events if one not in matters or self.showing != "matter"]
        news = any(isinstance(one, News | MatterSettled) for one in others) or kinds & WORTH_A_PAUSE
        if news and "campaign_ended" not in kinds and not self.console.job:
            # What the person you are with has said is on their own card.
            visit = self.seat.view.city.visit
            here = visit.person if visit else ""
            rest = [x for x in reply.events if not (isinstance(x, Said) and x.person == here)]
            # The facts are on the plan, and would crowd out the news.
            rest = [x for x in rest if not (rounds and x.kind in ("said", "fact_learned"))]
            self.app.push(Newspaper(self, rest))
