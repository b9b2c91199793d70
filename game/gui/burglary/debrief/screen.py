"""The debrief: the route, the dials by turn, and the move that gave you away."""

from __future__ import annotations

from collections.abc import Callable

from game.core.command import Command
from game.gui.app import App
from game.gui.burglary.debrief.playback import Playback
from game.gui.burglary.debrief.route import paint_route
from game.gui.burglary.debrief.timeline import Timeline
from game.gui.pen import Pen
from game.gui.requests import Play
from game.gui.screens.debriefing import CHART, PLAN, Debriefing
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.burglary import debrief as words
from game.text.burglary.console import BurglaryConsole
from game.text.burglary.narrator import narrate


class DebriefScreen(Debriefing):
    def __init__(
        self, app: App, seat: BurglarySeat, leave: Callable[[], object], note: str, *, free: bool
    ) -> None:
        self.seat, self.debrief = seat, seat.host.debrief()
        self.timeline = Timeline(self.debrief, seat.fixed.rulebook.noise, CHART)
        moments = self.debrief.moments
        super().__init__(app, moments, self.debrief.slip.moment, leave, note, free=free)

    def _paint_plan(self, page: Pen) -> None:
        paint_route(page, PLAN, self.seat, self.debrief, self.moment)

    def _verdict(self) -> tuple[str, str]:
        return words.slip(self.debrief)

    def _move(self, number: int) -> str:
        return words.move(self.debrief, number)

    def _play_back(self, start: int, run: list[Command]) -> None:
        seat = BurglarySeat(self.seat.host.replayed(start, watched=True))
        self.app.push(Playback(self.app, seat, run, "As it happened"))

    def _take_over(self, moment: int) -> None:
        seat = BurglarySeat(self.seat.host.replayed(moment, watched=False))
        for number, past in enumerate(self.debrief.moments[1 : moment + 1], 1):
            seat.story += [Line(f"> {words.move(self.debrief, number)}", "command")]
            seat.story += narrate(seat, past.events, self.debrief.glossary)
        self.app.ask(Play(BurglaryConsole(seat, in_window=True)))
