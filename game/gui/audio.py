"""Effects, ambience, and music whose mix follows the danger. Silent with no device."""

from __future__ import annotations

import threading

import pygame

from game.core.files import asset
from game.saves.settings import Settings

AMBIENCE = ("rain", "street", "parlour")
JOB = ("score_calm", "score_tense", "score_chase")
CITY = ("city_calm", "city_uneasy", "city_cornered")
LOOPS = (*AMBIENCE, *JOB, *CITY)
UNEASY, CORNERED = (25, 60), (60, 90)
"""The rival's grip as each stem starts to be heard, and when it is at its loudest."""
FADE_PER_SECOND = 0.8


class Audio:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.working = False
        self._sounds: dict[str, pygame.Sound] = {}
        self._loader: threading.Thread | None = None
        self._looping = False
        self._theme = False
        self._wanted = dict.fromkeys(LOOPS, 0.0)
        self._levels = dict.fromkeys(LOOPS, 0.0)
        self._own_wanted = self._own_playing = ""
        """A scene's own ambience, which has the channel after the loops'."""
        self._own_level = 0.0

    def start(self) -> bool:
        """Called after the first frame, since a device can be slow to answer."""
        try:
            pygame.mixer.init(44100, -16, 2, 1024)
            pygame.mixer.set_num_channels(13 + len(LOOPS))
            pygame.mixer.set_reserved(len(LOOPS) + 1)
        except (pygame.error, NotImplementedError):
            return False
        self.working = True
        self._loader = threading.Thread(target=self._decode_loops, daemon=True)
        self._loader.start()
        self._play_theme()
        return True

    def _decode_loops(self) -> None:
        for name in LOOPS:
            self._sound(name)

    def _sound(self, name: str) -> pygame.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.Sound(asset("sound", f"{name}.ogg"))
        return self._sounds[name]

    def play(self, name: str, volume: float = 1) -> None:
        if self.working and self.settings.effects and (channel := self._sound(name).play()):
            channel.set_volume(volume * self.settings.effects)

    def theme(self) -> None:
        """For the title and the menus."""
        self._wanted = dict.fromkeys(LOOPS, 0.0) | {"rain": 0.6}
        self._own_wanted = ""
        if not self._theme:
            self._theme = True
            self._play_theme()

    def _play_theme(self) -> None:
        if self.working and self._theme:
            pygame.mixer.music.load(asset("sound", "score_title.ogg"))
            pygame.mixer.music.set_volume(self.settings.music)
            pygame.mixer.music.play(-1, fade_ms=1200)

    def score(self, danger: int, *, outdoors: bool, rain: bool = True, loop: str = "") -> None:
        """For the job, with a danger of 0, 1 or 2. `loop` is a scene's own ambience."""
        stems = zip(JOB, (0.7, 0.7 * (danger > 0), 0.8 * (danger > 1)), strict=True)
        self._mix(rain=rain * (1.0 if outdoors else 0.35), **dict(stems))
        self._own_wanted = loop

    def city(self, grip: int, *, daylight: bool, indoors: bool) -> None:
        """For the campaign, with the rival's grip out of 100."""
        rises = [max(0, min(1, (grip - low) / (high - low))) for low, high in (UNEASY, CORNERED)]
        stems = zip(CITY, (0.7, *(0.8 * rise for rise in rises)), strict=True)
        outside = {"street" if daylight else "rain": 0.3 if indoors else 0.8}
        self._mix(parlour=float(indoors), **outside, **dict(stems))

    def _mix(self, **levels: float) -> None:
        if self.working and self._theme:
            pygame.mixer.music.fadeout(500)
        self._theme = False
        self._wanted = dict.fromkeys(LOOPS, 0.0) | levels
        self._own_wanted = ""

    def update(self, seconds: float) -> None:
        if not self.working or (self._loader and self._loader.is_alive()):
            return
        pygame.mixer.music.set_volume(self.settings.music)
        for number, name in enumerate(LOOPS):
            channel, step = pygame.mixer.Channel(number), seconds * FADE_PER_SECOND
            if not self._looping:
                # The stems only stay in time if they all start together and never stop.
                channel.play(self._sounds[name], loops=-1)
            self._levels[name] += max(-step, min(step, self._wanted[name] - self._levels[name]))
            share = self.settings.ambience if name in AMBIENCE else self.settings.music
            channel.set_volume(self._levels[name] * share)
        self._looping = True
        self._fade_own(seconds * FADE_PER_SECOND)

    def _fade_own(self, step: float) -> None:
        channel, wanted = pygame.mixer.Channel(len(LOOPS)), self._own_wanted
        if wanted != self._own_playing and not self._own_level:
            self._own_playing = wanted
            channel.stop()
            if wanted:
                channel.play(self._sound(wanted), loops=-1)
        rising = wanted and wanted == self._own_playing
        self._own_level = max(0, min(1, self._own_level + (step if rising else -step)))
        channel.set_volume(self._own_level * self.settings.ambience)

    def close(self) -> None:
        if self._loader:
            self._loader.join()
        if self.working:
            pygame.mixer.quit()
        self.working = False
