"""Throws random input at every screen.

An exception is a fault, as are a screen with no way out and a gesture that plays two moves.
"""

from __future__ import annotations

import math
import re
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import Event

from game.content.scenes import books
from game.gui.app import App
from game.gui.burglary.job import JobScreen
from game.gui.layer import ScreenLayer
from game.gui.online.frame import OnlineFrame
from game.gui.requests import Play, Watch
from game.gui.scenes.briefing import SceneBriefing
from game.gui.scenes.requests import OpenScene
from game.gui.scenes.screen import SceneScreen
from game.gui.screens.title import Title
from game.play import keeping
from game.play.orders import Orders
from game.saves import shelf
from game.saves.settings import Settings
from tools import gestures, specimens
from tools.driver import Driver, Point
from tools.rigging import console_at, live, resume
from tools.specimens import ODD_TEXT, open_move, saves

STEPS = 120
SIZES = ((1024, 640), (1280, 720), (1025, 900), (1700, 640), (640, 400), (90, 60))
KEYS = (
    *(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_SPACE) * 4,
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT) * 2,
    *(pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, *range(pygame.K_F1, pygame.K_F12 + 1)),
    *map(ord, "abcdefghijklmnopqrstuvwxyz0123456789-=[],."),
)
MODIFIERS = (pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI)
seen: Counter[str] = Counter()
"""Steps taken on each kind of screen."""
played: Counter[str] = Counter()
"""Each kind of gesture, by how many moves it played."""


class Monkey:
    def __init__(self, app: App, chance: Random) -> None:
        self.app, self.chance, self.player = app, chance, Driver(app)

    @property
    def screen(self) -> ScreenLayer:
        """At an online table, the one that is up in its own stack."""
        top = self.app.screen
        return top.app.screen if isinstance(top, OnlineFrame) else top

    def _anywhere(self) -> Point:
        width, height = self.app.surface.get_size()
        return self.chance.randint(-5, width + 5), self.chance.randint(-5, height + 5)

    def click(self) -> None:
        self.player.click(self._anywhere(), self.chance.choice((1, 1, 1, 2, 3)))

    def _something(self) -> Point:
        screen = self.app.screen
        rects = [button.rect for button in screen.buttons]
        if isinstance(screen, JobScreen | SceneScreen):
            rects += [button.rect for button in screen.actions.values()]
            if screen.menu:
                rects = [screen.menu.row_rect(row) for row in range(min(4, len(screen.menu.rows)))]
        return self.chance.choice(rects).center if rects else self._anywhere()

    def button(self) -> None:
        self.player.click(self._something())

    def double_click(self) -> None:
        at = self._something() if self.chance.random() < 0.7 else self._anywhere()
        gestures.double_click(self.player, at, self.chance.randrange(4), self.chance.choice((2, 3)))

    def drag(self) -> None:
        """The button may stay down, as when it is let go outside the window."""
        start, end = self._anywhere(), self._anywhere()
        moved = end[0] - start[0], end[1] - start[1]
        events = [
            Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
            Event(pygame.MOUSEMOTION, pos=end, rel=moved, buttons=(1, 0, 0)),
            Event(pygame.MOUSEBUTTONUP, pos=end, button=1),
        ]
        self.player.send(*events[: self.chance.choice((2, 3, 3))])

    def wheel(self) -> None:
        self.player.hover(self._anywhere())
        self.player.send(Event(pygame.MOUSEWHEEL, x=0, y=self.chance.choice((-9, -1, 0, 1, 9))))

    def key(self) -> None:
        self.player.press(*self._any_key(), self.chance.choice((0, 0, 0, pygame.KMOD_SHIFT)))

    def _any_key(self) -> tuple[int, int]:
        key = self.chance.choice(KEYS)
        return key, pygame.KSCAN_1 + key - pygame.K_1 if pygame.K_1 <= key <= pygame.K_9 else 0

    def held_key(self) -> None:
        gestures.hold(self.player, *self._any_key(), ticks=self.chance.choice((2, 6)))

    def shortcut(self) -> None:
        key, scancode = self._any_key()
        self.player.press(key, scancode, self.chance.choice(MODIFIERS))

    def hurry(self) -> None:
        if self.app.screen.hurriable and not self.app.screen.typing:
            gestures.hurry(self.player, pygame.K_SPACE, self.chance.choice((2, 5)))

    def pad(self) -> None:
        self.player.pad(self.chance.randrange(15))

    def text(self) -> None:
        self.player.send(Event(pygame.TEXTINPUT, text=self.chance.choice(ODD_TEXT)))

    def move(self) -> None:
        """A real one, so that games get somewhere. With no slash, no `save` leaves the folder."""
        if self.app.console:
            line = open_move(self.app.console, self.chance).replace("/", "")
            self.player.type(line if self.app.screen.typing else f"t{line}")
            self.player.press(pygame.K_RETURN)

    def resize(self) -> None:
        self.app.window.minimum_size = (1, 1)
        self.app.window.size = self.chance.choice(SIZES)
        self.player.send()

    def wait(self) -> None:
        self.player.wait(self.chance.choice((0.1, 1, 4)))

    def step(self) -> None:
        seen[type(self.screen).__name__] += 1
        act = self.chance.choices(list(ACTS), [weight for weight, _ in ACTS.values()])[0]
        with gestures.moves_played(self.app) as moves:
            act(self)
        played[f"{act.__name__} playing {len(moves)}"] += 1
        assert len(moves) <= ACTS[act][1], f"one {act.__name__} played {moves}"

    def leave(self) -> None:
        """To the title, by Esc and buttons. Raises `AssertionError` if there is no way."""
        self.app.window.size = SIZES[0]
        self.player.send()
        for tries in range(60):
            screen = self.app.screen
            if isinstance(screen, Title):
                return
            if out := [
                button for button in screen.buttons if re.search("Title|^Leave", button.label)
            ]:
                self.player.click(out[0].rect.center)
            elif tries % 4 < 3:
                self.player.press(pygame.K_ESCAPE)
            elif screen.buttons:
                self.player.click(self.chance.choice(screen.buttons).rect.center)
            self.player.wait(0.5)
        raise AssertionError(f"no way out of {type(self.app.screen).__name__}")


ACTS: dict[Callable[[Monkey], None], tuple[float, float]] = {
    Monkey.click: (4, 1),
    Monkey.button: (7, 1),
    Monkey.double_click: (6, 1),
    Monkey.drag: (2, 1),
    Monkey.wheel: (1, 0),
    Monkey.key: (7, 1),
    Monkey.held_key: (3, 1),
    Monkey.shortcut: (2, 0),
    Monkey.hurry: (3, 0),
    Monkey.pad: (1, 1),
    Monkey.text: (1, 0),
    Monkey.move: (4, math.inf),
    Monkey.resize: (0.5, 0),
    Monkey.wait: (2, 0),
}
"""How often each is done, and the most moves that it may play."""


def _from_save(name: str, app: App, chance: Random) -> None:
    """Sometimes played far on first, to reach the later acts and the endings."""

    file = (shelf.recordings() if "recording" in name else shelf.folder()) / "save-monkey.json"
    file.parent.mkdir()
    file.write_bytes(saves()[name])
    if "recording" in name:
        app.ask(Watch(file))
        return
    console = console_at(keeping.load(file))
    for _ in range(chance.choice((0, 0, 10, 40, 150))):
        if console.seat and not console.seat.view.over:
            console.submit(open_move(console, chance))
    resume(app, live(console.seat) or keeping.load(file))


def _in_a_scene(scene: str, app: App, chance: Random) -> None:
    """At its briefing, or some way in."""
    app.ask(OpenScene(scene, Orders(seed=str(chance.random()), security=chance.randint(1, 3))))
    if moves := chance.choice((0, 1, 10, 25)):
        assert isinstance(app.screen, SceneBriefing)
        console = app.screen.console()
        for _ in range(moves):
            if not console.seat.view.over:
                console.submit(open_move(console, chance))
        app.ask(Play(console))


def _by_buttons(labels: tuple[str, ...], app: App, chance: Random) -> None:
    for label in labels:
        Driver(app).click_button(label)


def run(begin: Callable[[App, Random], None], steps: int, chance: Random) -> None:
    size = chance.choice(("normal", "largest"))
    app = App(Settings(text_size=size, reduced_motion=chance.random() < 0.3), SIZES[0])  # type: ignore[arg-type]
    try:
        app.show(Title(app, str(chance.random())))
        begin(app, chance)
        monkey = Monkey(app, chance)
        for _ in range(chance.randint(steps // 4, steps)):
            monkey.step()
        monkey.leave()
    finally:
        app.close()


def cases(steps: int = STEPS) -> dict[str, Callable[[Random], None]]:
    menus = {
        "title": (),
        "settings": ("Settings",),
        "briefing": ("Rob", "Rogue"),
        "set-up": ("The bank job",),
        "sit-down": ("Begin a campaign", "Rogue"),
    }
    starts = {name: partial(_by_buttons, labels) for name, labels in menus.items()}
    starts |= {scene: partial(_in_a_scene, scene) for scene in books.shipped()}
    starts |= {name: partial(_from_save, name) for name in saves()}
    return {name: partial(run, begin, steps) for name, begin in starts.items()}


def tally() -> str:
    screens = ", ".join(f"{count} {name}" for name, count in seen.most_common())
    gestures = ", ".join(f"{count} {what}" for what, count in sorted(played.items()))
    return f"{seen.total()} steps: {screens}\n{gestures}"


if __name__ == "__main__":
    status = specimens.command(cases(), __doc__)
    print(tally())
    sys.exit(status)
