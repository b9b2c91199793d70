"""What a page can do: make a move, type a line, or ask for another page by its name."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.gui import text_size
from game.gui.app import App
from game.gui.screens.dialog import Dialog
from game.gui.screens.pause import Pause
from game.gui.screens.playing import submit_typed
from game.gui.widgets.command_line import CommandLine
from game.text.campaign import quotes
from game.text.campaign.console import CampaignConsole
from game.text.console import Reply

LINES_THAT_FIT = 3
CIVILIANS = "civilians"


class Controls(ABC):
    def __init__(self, app: App, console: CampaignConsole) -> None:
        self.app, self.console, self.seat = app, console, console.seat
        self.page = "sit_down" if self.seat.view.lesson.stage == "sit_down" else "city"
        """The one asked for. It shows when no conversation, cell or job has a claim."""
        self.showing = ""
        self.line = CommandLine(console.completions, self._typed)
        self.heard: Sequence[Event] = ()
        """What the last move brought."""
        self.long_reply = False
        self.target = self.way_in = ""
        """The house to plan for, and the door chosen."""
        self.person = self.town = self.outfit = ""
        """Whose cards and MEMBERS were last open. `outfit` may be `CIVILIANS`."""
        self.map_sheet = 0
        """Which of the packs' markers the city's map shows, if it cannot show them all."""
        self.matter = ""
        """The one last opened."""
        self.after_matter = "city"
        if not self.seat.story:
            self.seat.story.append(console.opening().lines[0])

    @abstractmethod
    def show(self) -> None:
        """Shows whichever screen the game's state calls for."""

    @abstractmethod
    def answer(self, reply: Reply) -> None:
        """Shows what came of a move."""

    @abstractmethod
    def open_secret(self, id: str) -> None:
        """Shows the ways of spending one that is held."""

    def turn_to(self, page: str, target: str = "") -> None:
        self.page, self.target, self.long_reply = page, target, False
        if self.seat.view.city.visit:
            self.answer(self.console.play(Command("leave")))
        else:
            self.show()

    def open_matter(self, id: str = "") -> None:
        self.matter = id
        if self.page not in ("matter", "plan"):
            self.after_matter = self.page
        self.turn_to("matter")

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.console, self.seat.host.seed, None, {}))

    def attempt(self, command: Command) -> None:
        """A grey move says why. One with a warning asks first."""
        try:
            offer = self.seat.weigh(command)
            if offer.blocked:
                raise Refused(offer.blocked)
        except Refused as reason:
            self.app.audio.play("refuse")
            self.app.notify(str(reason))
            return
        if offer.forecast.warning:
            answers = {"Think again": None, "Do it anyway": partial(self._play, command)}
            title = f"{quotes.label(self.seat, command)}?"
            self.app.push(Dialog(self.app, title, offer.forecast.warning, answers))
        else:
            self._play(command)

    def _play(self, command: Command) -> None:
        self.answer(self.console.play(command))

    def _typed(self, line: str) -> None:
        moves = self.seat.moves_made
        reply = submit_typed(self.app, self.console, line)
        if reply and moves != self.seat.moves_made:
            self.answer(reply)
        elif reply:
            self.seat.story += reply.lines
            self.app.audio.play("click" if reply.ok else "refuse")
            self.long_reply = len(reply.lines) > LINES_THAT_FIT / text_size.scale()
            self.show()
