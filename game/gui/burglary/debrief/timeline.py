"""Noise and suspicion, plotted by turn."""

from __future__ import annotations

from pygame import FRect

from game.gui import colours
from game.gui.pen import Pen
from game.gui.widgets.turn_chart import TurnChart
from game.play.review import Debrief
from game.rules.burglary.rulebook import NoiseRules


class Timeline(TurnChart):
    def __init__(self, debrief: Debrief, noise: NoiseRules, box: FRect) -> None:
        self.debrief, self.moments, self.noise = debrief, debrief.moments, noise
        most = max(noise.alarm_above, *(moment.noise for moment in self.moments))
        super().__init__(box, [moment.view.turn for moment in self.moments], most)

    def paint(self, pen: Pen, chosen: int) -> None:
        noise, now, slip = self.noise, self.moments[chosen], self.debrief.slip
        levels = (0, noise.wakes_above, noise.wakes_above + noise.muffling, noise.alarm_above)
        self._paint_grid(pen, {level: str(level) for level in levels}, chosen)
        self._series(pen, [moment.suspicion for moment in self.moments], colours.RED, square=True)
        self._series(pen, [moment.noise for moment in self.moments], colours.MOON, square=False)
        for moment in self.moments:
            if any(event.kind == "took" for event in moment.events):
                prize = any(event.kind == "evidence_gained" for event in moment.events)
                at = self.x(moment.view.turn), self.y(moment.noise) - 14
                pen.icon("star" if prize else "sack", *at, 15, colours.AMBER)
        if slip.moment and slip.cause != "close_call":
            self._flag(pen, slip.moment)
        loudest = f"Noise in the loudest room: {now.noise}"
        self._paint_key(pen, loudest, f"Highest suspicion: {now.suspicion}", chosen)
