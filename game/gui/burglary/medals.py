"""The medals on the result screen. Each new one is pinned on in its turn."""

from __future__ import annotations

from collections.abc import Collection

from pygame import FRect, Surface

from game.gui import colours
from game.gui.app import App
from game.gui.burglary.badges import paint_badge
from game.gui.pen import Pen
from game.play import scores
from game.text.words import capital, prose

ROW, SIZE, MARGIN = 48, 42, 10
HEIGHT = len(scores.MEDALS) * ROW + 2 * MARGIN
PAUSE, FALL = 0.45, 0.4
"""Seconds before each new medal, and for it to come down."""
LARGEST = 4


class MedalCase:
    def __init__(self, app: App, key: str) -> None:
        """`key` is of the house, level and class."""
        self.app, self.key = app, key
        self.won: Collection[str] = ()
        self.new: list[str] = []
        self.to_pin: list[str] = []
        self._time = 0.0
        self._places: dict[str, FRect] = {}

    def award(self, medals: Collection[str]) -> None:
        self.won = medals
        if new := scores.award(self.app.settings, self.key, medals):
            self.new += new
            self.to_pin += new
            self.app.keep_settings()

    def update(self, seconds: float) -> bool:
        """Returns whether one has just been pinned on."""
        if not self.to_pin:
            return False
        self._time += seconds * self.app.settings.animation_speed
        if self._time < PAUSE + FALL:
            return False
        self._time = 0
        del self.to_pin[0]
        self.app.audio.play("medal")
        return True

    def paint(self, pen: Pen, width: float, swift: str) -> None:
        """`swift` says what that medal takes in this job."""
        held = scores.held(self.app.settings, self.key)
        pen.leather((0, 0, width, HEIGHT), framed=True)
        for row, medal in enumerate(scores.MEDALS):
            y, has = MARGIN + row * ROW, medal in held and medal not in self.to_pin
            is_new, place = has and medal in self.new, FRect(14, y + 3, SIZE, SIZE)
            self._places[medal] = place.move(pen.origin)
            if is_new:
                pen.plate(colours.OXBLOOD, colours.BRASS, (8, y + 1, width - 16, ROW - 2), 1, 4)
            paint_badge(pen, "medals", medal if has else f"{medal}_blank", place)
            ink = colours.CREAM if has else colours.MUTED
            pen.text(capital(medal), 66, y + 14, 18, ink, "heading")
            told = swift if medal == "swift" else prose().medals[medal]
            pen.text(told, 66, y + 34, 14, ink, width=width - 80)
            if has:
                how = "New!" if is_new else "Won again" if medal in self.won else "Won before"
                pen.text(how, width - 16, y + 14, 15, colours.AMBER, "bold", "midright")

    def draw(self, surface: Surface) -> None:
        if self.to_pin and self._time > PAUSE and not self.app.settings.reduced_motion:
            medal, left = self.to_pin[0], 1 - ((self._time - PAUSE) / FALL) ** 2
            grown = SIZE * (LARGEST - 1) * left
            place = self._places[medal].inflate(grown, grown).move(grown / 2, grown / 2)
            paint_badge(Pen(surface, self.app.unit), "medals", medal, place)
