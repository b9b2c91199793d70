"""A scene's debrief: where everyone was, both dials by turn, and the move that cost most."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.requests import Play
from game.gui.scenes.plan import draw_plan
from game.gui.scenes.playback import ScenePlayback
from game.gui.scenes.telling import say
from game.gui.screens.debriefing import CHART, PLAN, Debriefing
from game.gui.stage.floors import Floors
from game.gui.stage.scale import fitted
from game.gui.widgets.story import story_panel
from game.gui.widgets.turn_chart import TurnChart
from game.play.review import SceneDebrief
from game.saves.format import Line
from game.scene.events import Moved
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.scenes.console import SceneConsole

TOLD, FULL = 112, 100
"""The height of the story under the plan, and the top of the chart, in per cent."""


class DialChart(TurnChart):
    def __init__(self, seat: SceneSeat, debrief: SceneDebrief) -> None:
        super().__init__(CHART, [moment.view.turn for moment in debrief.moments], FULL)
        self.seat, self.debrief = seat, debrief

    def paint(self, pen: Pen, chosen: int) -> None:
        rows, moments, told = self.seat.book.dials, self.debrief.moments, ["", ""]
        self._paint_grid(pen, {0: "0", FULL // 2: "½", FULL: say("full")}, chosen)
        for id, row in rows.items():
            readings = (moment.view.dials[id] for moment in moments)
            shares = [FULL * max(0, min(1, one.value / max(1, one.most))) for one in readings]
            self._series(
                pen, shares, colours.RED if row.danger else colours.MOON, square=row.danger
            )
            told[row.danger] = f"{row.label}: {wording.dial(self.seat, id, moments[chosen].view)}"
        if self.debrief.slip:
            self._flag(pen, self.debrief.slip)
        self._paint_key(pen, told[0], told[1], chosen)


class SceneDebriefScreen(Debriefing):
    def __init__(
        self, app: App, seat: SceneSeat, leave: Callable[[], object], note: str, *, free: bool
    ) -> None:
        self.seat, self.debrief = seat, seat.host.debrief()
        self.timeline, self.floors = DialChart(seat, self.debrief), Floors(fitted(seat.fixed.house))
        super().__init__(app, self.debrief.moments, self.debrief.slip, leave, note, free=free)

    def _paint_plan(self, page: Pen) -> None:
        moments = self.debrief.moments[: self.moment + 1]
        moves = (e.room for one in moments[-4:] for e in one.events if isinstance(e, Moved))
        trail = [moments[max(0, len(moments) - 5)].view.room, *moves]
        page.leather(PLAN, framed=True)
        box = FRect(PLAN.x + 10, PLAN.y + 10, PLAN.width - 20, PLAN.height - TOLD - 22)
        draw_plan(page, box, self.seat, self.floors, moments[-1].view, {}, trail, named=True)
        story = Pen.blank(box.width, TOLD, page.unit)
        story_panel(story, self._told(self.moment), 0, 0)
        page.place(story.surface, box.x, box.bottom + 4, "topleft")

    def _told(self, number: int) -> list[Line]:
        events = self.debrief.moments[number].events
        return [Line(f"> {self._move(number)}", "command"), *wording.narrate(self.seat, events)]

    def _verdict(self) -> tuple[str, str]:
        seat, number, cause = self.seat, self.debrief.slip, self.debrief.cause
        if not number:
            return say("no_slip"), wording.say("no_slip_won" if seat.view.won else "no_slip")
        if cause:
            line = wording.sentence(seat, cause)
            key = "close_call" if seat.view.won else "gave_away"
            return say(key, move=self._move(number)), line.text if line else ""
        id, row = next((id, row) for id, row in seat.book.dials.items() if row.danger)
        before, after = (one.view for one in self.debrief.moments[number - 1 : number + 1])
        change = after.dials[id].value - before.dials[id].value
        lesson = say("cost", dial=row.label, change=change, turn=after.turn)
        return say("cost_most", move=self._move(number)), lesson

    def _move(self, number: int) -> str:
        command = self.debrief.moments[number].command
        return wording.move_label(self.seat, command) if command else say("start")

    def _play_back(self, start: int, run: list[Command]) -> None:
        seat = SceneSeat(self.seat.host.replayed(start, watched=True))
        self.app.push(ScenePlayback(self.app, seat, run))

    def _take_over(self, moment: int) -> None:
        seat = SceneSeat(self.seat.host.replayed(moment, watched=False))
        seat.story += [line for number in range(1, moment + 1) for line in self._told(number)]
        self.app.ask(Play(SceneConsole(seat, in_window=True)))
