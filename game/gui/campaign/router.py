"""Hands commands to the campaign's console, and shows whichever screen its state calls for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import News
from game.gui import text_size
from game.gui.app import App
from game.gui.requests import Play, ToTitle
from game.gui.screens.dialog import Dialog
from game.gui.screens.pause import Pause
from game.gui.screens.screen import Screen
from game.gui.widgets.command_line import CommandLine
from game.saves.format import Line
from game.text.campaign import quotes
from game.text.campaign.console import CampaignConsole
from game.text.console import Reply

Opener = Callable[["CampaignRouter"], Screen]
LINES_THAT_FIT = 3
WORTH_A_PAUSE = {"came_back", "chose_way"}
SOUNDS = {
    "job_fired": "bell",
    "ordered": "stamp",
    "seated": "page",
    "hold_gained": "evidence",
    "fact_learned": "stamp",
    "arrested": "whistle",
    "struck_back": "gasp",
    "yielded": "take",
    "bought": "take",
    "sold": "take",
    "trained": "unlock",
    "rolled": "dice",
    "visited": "door",
    "waited": "tick",
}
"""By kind of event. Only the first that happened is played."""


class CampaignRouter:
    def __init__(self, app: App, console: CampaignConsole) -> None:
        from game.gui.campaign.city_map import CityMap
        from game.gui.campaign.sit_down import SitDown

        self.app, self.console, self.career = app, console, console.seat
        self.page: Opener = SitDown if self.career.view.lesson.stage == "sit_down" else CityMap
        """What shows when no conversation, cell or job has a claim."""
        self.line = CommandLine(console.completions, self._typed)
        self.fresh = len(self.career.story)
        """Where the latest reply begins in the story."""
        self.long_reply = False
        self.way_in = ""
        self.person = self.town = self.outfit = ""
        """Whose cards and MEMBERS were last open."""
        self._showing: Opener | None = None
        if not self.career.story:
            self.career.story.append(console.opening().lines[0])

    def turn_to(self, page: Opener) -> None:
        self.page, self.long_reply = page, False
        if self.career.view.city.visit:
            self.answer(self.console.play(Command("leave")))
        else:
            self.show()

    def show(self) -> None:
        from game.gui.campaign.city_map import DAYLIGHT, CityMap
        from game.gui.campaign.conversation import CellPage, Conversation
        from game.gui.campaign.ending import CampaignEnding
        from game.gui.campaign.sit_down import SitDown

        app, view = self.app, self.career.view
        app.console = self.console
        if self.console.job:
            app.ask(Play(self.console.job, self.way_in))
            return
        if view.over:
            app.audio.theme()
        else:
            indoors = bool(view.city.visit or view.city.cell_days) or self.page is SitDown
            app.audio.city(view.grip, daylight=view.city.hour in DAYLIGHT, indoors=indoors)
        opener = self.page
        if view.over:
            opener = CampaignEnding
        elif view.city.visit:
            opener = Conversation
        elif view.city.cell_days and getattr(opener, "at_large", True):
            opener = CellPage
        if opener == self._showing:
            app.screens[1:] = [s for s in app.screens[1:] if getattr(s, "lingers", False)]
            for screen in app.screens:
                screen.build()
        else:
            try:
                screen = opener(self)
            except Refused as reason:  # A plan, of a map whose files have gone.
                self.turn_to(CityMap)
                app.notify(str(reason))
            else:
                self._showing = opener
                app.show(screen)

    def pause(self) -> None:
        seed = self.career.game.beginning.dice.seed
        self.app.push(Pause(self.app, self.console, "campaign", seed, None, {}))

    def attempt(self, command: Command) -> None:
        """A grey move says why. One with a warning asks first."""
        try:
            offer = self.career.weigh(command)
            if offer.blocked:
                raise Refused(offer.blocked)
        except Refused as reason:
            self.app.audio.play("refuse")
            self.app.notify(str(reason))
            return
        if offer.forecast.warning:
            answers = {"Think again": None, "Do it anyway": partial(self._play, command)}
            title = f"{quotes.label(self.career, command)}?"
            self.app.push(Dialog(self.app, title, offer.forecast.warning, answers))
        else:
            self._play(command)

    def _play(self, command: Command) -> None:
        self.fresh = len(self.career.story)
        self.answer(self.console.play(command))

    def _typed(self, line: str) -> None:
        self.fresh = len(self.career.story)
        self.career.story.append(Line(f"> {line[:200]}", "command"))
        moves = self.career.moves_made
        reply = self.console.submit(line)
        if reply.quits:
            self.app.ask(ToTitle())
        elif moves != self.career.moves_made:
            self.answer(reply)
        else:
            self.career.story += reply.lines
            self.app.audio.play("click" if reply.ok else "refuse")
            self.long_reply = len(reply.lines) > LINES_THAT_FIT / text_size.scale()
            self.show()

    def _follow(self, kinds: set[str]) -> None:
        """Turn to where the last move has led."""
        from game.gui.campaign.action import ActionPage
        from game.gui.campaign.city_map import CityMap

        if "drafted" in kinds:
            self.page = ActionPage
        elif kinds & {"chose_way", "heard_of"}:
            self.page = CityMap

    def answer(self, reply: Reply) -> None:
        from game.gui.campaign.news import Newspaper

        kinds = {event.kind for event in reply.events}
        if sound := next((sound for kind, sound in SOUNDS.items() if kind in kinds), ""):
            self.app.audio.play(sound)
        self.long_reply = False
        self._follow(kinds)
        self.app.notify(self.console.keep())
        self.show()
        news = any(isinstance(event, News) for event in reply.events) or bool(kinds & WORTH_A_PAUSE)
        if news and "campaign_ended" not in kinds and not self.console.job:
            self.app.push(Newspaper(self.app, self.career, reply.events))
