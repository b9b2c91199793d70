"""Runs a script of things to show, in order. The rules have moved on, so it can be skipped."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Vector2

from game.gui.audio import Audio
from game.gui.stage.effects import StageEffect
from game.gui.stage.stage import Stage

Script = Iterator[float]
"""Yields the seconds to wait before going on."""

STEP_SECONDS = 0.22


class Performer:
    def __init__(self, stage: Stage, audio: Audio) -> None:
        self._stage, self.audio = stage, audio
        self.unit = 1.0
        self._script: Script | None = None
        self._wait = 0.0
        self._skipping = False
        self._until_step = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    def begin(self, script: Script) -> None:
        self.skip()
        self._stage.pan = Vector2()
        self._script, self._wait = script, 0

    def skip(self) -> bool:
        """Returns whether there was anything to skip."""
        was_busy, self._skipping = self.busy, True
        for _ in self._script or ():
            self._arrive()
        self._arrive()
        self._script, self._skipping = None, False
        return was_busy

    def _arrive(self) -> None:
        for figure in self._stage.cast():
            figure.arrive()

    def update(self, seconds: float) -> None:
        self._wait -= seconds * self._stage.settings.animation_speed
        while self._script and self._wait <= 0:
            wait = next(self._script, None)
            self._script, self._wait = (None, 0) if wait is None else (self._script, wait)
        if self._stage.settings.reduced_motion:
            self._arrive()
        self._until_step -= seconds
        walker = next((f for f in self._stage.cast() if f.path and f.wash != "ghost"), None)
        if walker and self._until_step <= 0:
            self._until_step = STEP_SECONDS
            surface = self._stage.floors.site.pieces[walker.room].says["surface"]
            name = f"step_{surface}_{1 + int(self._stage.time * 7) % 3}"
            self.audio.play(name, 0.55 if walker.gait == "sneak" else 1)

    def sound(self, name: str) -> None:
        if name and not self._skipping:
            self.audio.play(name)

    def add(self, effect: StageEffect) -> None:
        if effect.kind == "speech" or not (self._skipping or self._stage.settings.reduced_motion):
            self._stage.add(effect)
