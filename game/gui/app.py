"""The window and its loop. It sleeps whenever nothing on screen is moving."""

from __future__ import annotations

import copy
import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

import pygame
from pygame import Surface

from game import TITLE
from game.content import installed
from game.core.errors import FileFault
from game.core.files import asset
from game.gui import keys, memory, pointer, text_size, window_size
from game.gui.audio import Audio
from game.gui.gate import Gate
from game.gui.keyboard import Keyboard
from game.gui.layer import ScreenLayer
from game.gui.notices import Notices
from game.gui.pad import Pads
from game.gui.pen import Pen, unit_for
from game.gui.requests import InstallPack, SetPackAside, route
from game.gui.screen_stack import ScreenStack
from game.saves.settings import Settings, store_settings

if TYPE_CHECKING:
    from game.text.console import Console

FRAMES_PER_SECOND = 60
POLL_MILLISECONDS = 500


class NoDisplay(Exception):
    pass


class Chore(Protocol):
    """Work that goes on whatever screen is up."""

    def poll(self) -> bool:
        """Returns whether there is something new to draw."""


class App(ScreenStack):
    def __init__(self, settings: Settings, size: tuple[int, int] | None = None) -> None:
        """Raises `NoDisplay`."""
        self.settings, self._stored = settings, copy.deepcopy(settings)
        self.audio = Audio(settings)
        self.screens: list[ScreenLayer] = []
        self.console: Console | None = None
        """The job under way, to be saved after a crash."""
        self.poll: Callable[[], None] | None = None
        """Called twice a second, even in the background."""
        self.to_job_list: Callable[[], None] | None = None
        """Back to the page that the job was chosen from, if it was."""
        self.chore: Chore | None = None
        self._polled = 0
        self._must_reclaim = False
        self.overlay = False
        """The designer's, which stays on when their map is reloaded."""
        self.running = True
        self._in_front = True
        self._keyboard = Keyboard()
        self.gate = Gate()
        self.notices = Notices()
        self.pads = Pads()
        self._resized = False
        """Since the settings were last written."""
        self._open(size)
        text_size.choose(settings.text_size)
        if refused := keys.bind(settings.keys):
            self.notify(
                f"Some keys ({', '.join(refused)}) will not do, so the defaults are in use."
            )

    def _open(self, size: tuple[int, int] | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # With no screen SDL falls back on one that nobody can see, and the game would hang.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay("none was found")
            if pygame.display.get_driver() == "x11":
                # X takes our pixels as they are; by way of OpenGL they cost several times more.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            size = size or window_size.opening(self.settings.window, self.desktop)
            self.window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
            self.surface = self.window.get_surface()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self.window.minimum_size = window_size.smallest(self.desktop)
        pygame.display.set_allow_screensaver(True)
        self.window.set_icon(pygame.image.load(asset("art", "ui", "icon.png")))
        pygame.font.init()
        pygame.key.set_repeat(350, 45)
        pygame.key.start_text_input()
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        self._size = self.surface.get_size()

    def close(self) -> None:
        if self._resized:
            self.keep_settings()
        self.pads.close()
        self.audio.close()
        self.screens.clear()
        self.window.destroy()
        # Fonts and pictures hold no device, so they are kept for any later window.
        pygame.display.quit()

    @property
    def desktop(self) -> tuple[int, int]:
        return pygame.display.get_desktop_sizes()[0]

    @property
    def unit(self) -> float:
        return unit_for(self._size)

    def pen(self) -> Pen:
        """For a new sheet the size of the window."""
        return Pen(Surface(self._size), self.unit)

    def ruler(self) -> Pen:
        """For laying out a window whose parts each have a sheet of their own."""
        return Pen.ruler(self._size, self.unit)

    def ask(self, request: object) -> None:
        """A screen says what the player asked for, and `gui.router` decides what to show."""
        route(request, self)

    def asking(self, request: object) -> Callable[[], None]:
        """For a button."""
        return lambda: self.ask(request)

    def _discard(self) -> None:
        self._must_reclaim |= self.screen.heavy
        super()._discard()

    def rebuild(self) -> None:
        for screen in self.screens:
            screen.build()

    def quit(self) -> None:
        self.running = False

    def notify(self, text: str) -> None:
        if text:
            self.notices.add(text)

    def keep_settings(self) -> None:
        self._resized = False
        try:
            store_settings(self.settings, since=self._stored)
            self._stored = copy.deepcopy(self.settings)
        except FileFault as fault:
            self.notify(f"Settings will last only until you quit. {fault}")

    def set_full_screen(self, wanted: bool) -> None:
        self.settings.full_screen = wanted
        if wanted:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.keep_settings()

    def set_window(self, size: tuple[int, int]) -> None:
        self.settings.window = size
        self.set_full_screen(False)
        self.window.size = size
        self.window.position = pygame.WINDOWPOS_CENTERED

    def run(self) -> None:
        self.despite_packs(partial(self.frame, [], 0))
        self.pads.start()
        if not self.audio.start():
            self.notify("No sound device was found, so the game is silent.")
        clock = pygame.Clock()
        while self.running:
            self.despite_packs(partial(self.tick, clock))

    def despite_packs(self, step: Callable[[], None]) -> None:
        """A fault in an installed pack leads to the title without it, and does not end the game."""
        try:
            step()
        except FileFault as fault:
            if not installed.blamed(str(fault)):
                raise
            self.despite_packs(self.asking(SetPackAside(fault)))

    def tick(self, clock: pygame.Clock) -> None:
        if self.poll and pygame.time.get_ticks() - self._polled > POLL_MILLISECONDS:
            self._polled = pygame.time.get_ticks()
            screen = self.screen
            self.poll()
            if self.screen is not screen:
                self.gate.appeared()
        events = pygame.event.get()
        moving = self.screen.busy or (self.screen.animated and self._in_front)
        if not (events or moving or self.pads.held):
            # SDL's own wait polls every millisecond on some drivers, which is not idle.
            pygame.time.wait(1000 // 30)
            self._rest(clock.tick() / 1000)
            return
        self.frame(events, min(0.1, clock.tick(FRAMES_PER_SECOND) / 1000))

    def _rest(self, seconds: float) -> None:
        self.gate.age(seconds)
        self.audio.update(seconds)
        if self.notices.age(seconds) | bool(self.chore and self.chore.poll()):
            self.frame([], 0)

    def frame(self, events: list[pygame.Event], seconds: float) -> None:
        if self._must_reclaim:
            self._must_reclaim = False
            memory.reclaim()
        self._fit()
        if self.chore:
            self.chore.poll()
        for event in self.pads.translate(events, seconds):
            typing, binding = self.screen.typing, self.screen.wants_any_key
            if plain := self._keyboard.read(event, typing=typing, binding=binding):
                self._handle(pointer.in_pixels(plain, self.window.size, self.surface.get_size()))
        screen = self.screen
        screen.update(seconds)
        self.gate.age(seconds)
        if self.screen is not screen:
            self.gate.appeared()
        self.audio.update(seconds)
        self.notices.age(seconds)
        self.screen.draw(self.surface)
        buttons = [button.rect for button in self.screen.buttons]
        self.notices.draw(self.surface, self.unit, self.screen.sheet, buttons)
        self.window.flip()

    def _fit(self) -> None:
        self.surface = self.window.get_surface()
        # Some window managers ignore the minimum; the game is then cropped, not crushed.
        size = max(self.surface.get_width(), 640), max(self.surface.get_height(), 400)
        if size != self._size:
            self._size = size
            if not self.settings.full_screen:
                self.settings.window, self._resized = self.window.size, True
            self.rebuild()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.ask(InstallPack(event.file))
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._in_front = False
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED):
            self._in_front = True
        elif self.screen.typing and keys.prints(event):
            # A letter is only a letter now, whatever it is bound to.
            return
        elif keys.action(event) == "full_screen" and not self.screen.wants_any_key:
            self.set_full_screen(not self.settings.full_screen)
        elif not self._is_meant(event):
            if event.type != pygame.MOUSEBUTTONUP:
                self.screen.hurry()
        else:
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self.notices.move_on()
            self.screen.handle(event)

    def _is_meant(self, event: pygame.Event) -> bool:
        screen, at = self.screen, getattr(event, "pos", None)
        if screen.typing and event.type == pygame.KEYDOWN:
            return True
        repeats = at is not None and any(
            b.repeats and b.rect.collidepoint(at) for b in screen.buttons
        )
        return self.gate.admits(event, screen, hurriable=screen.hurriable, repeats=repeats)
