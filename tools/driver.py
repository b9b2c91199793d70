"""Plays the window with only a player's own events, for tests and screenshots."""

from __future__ import annotations

import pygame
from pygame import Event

from game.core.command import Command
from game.gui.app import App
from game.gui.bank.scene import Scene
from game.gui.bank.table import TableScreen
from game.gui.burglary.job import JobScreen
from game.gui.scenes.screen import SceneScreen
from game.gui.screens.dialog import Dialog
from game.gui.screens.hot_spots import HotSpotScreen

FRAME = 1 / 60
LONGEST_SETTLE = 40_000
"""In steps of 0.05 seconds: over half an hour of animation."""
Point = tuple[int, int]


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app
        self.pointer: Point = (0, 0)
        self.sent: set[int] = set()
        """Every type of event so far."""

    @property
    def job(self) -> JobScreen:
        assert isinstance(self.app.screen, JobScreen), self.app.screen
        return self.app.screen

    @property
    def scene(self) -> SceneScreen:
        assert isinstance(self.app.screen, SceneScreen), self.app.screen
        return self.app.screen

    @property
    def _with_hot_spots(self) -> JobScreen | SceneScreen:
        return self.scene if isinstance(self.app.screen, SceneScreen) else self.job

    @property
    def table(self) -> TableScreen:
        assert isinstance(self.app.screen, TableScreen), self.app.screen
        return self.app.screen

    def send(self, *events: Event) -> None:
        self.sent |= {event.type for event in events}
        self.app.frame(list(events), FRAME)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / 0.05)):
            self.app.screen.update(0.05)
        self.send()

    @property
    def _interrupted(self) -> bool:
        return isinstance(self.app.screen, Scene) and isinstance(self.app.screens[0], TableScreen)

    def settle(self, *, to_a_scene: bool = False) -> None:
        """Let the animation play out and the camera come to rest. Scenes are put away."""
        for _ in range(LONGEST_SETTLE):
            if self.app.screen.busy:
                self.app.screen.update(0.05)
            elif self._interrupted and not to_a_scene:
                self.press(pygame.K_RETURN)
            else:
                self.wait(1)
                return
        raise AssertionError(f"{self.app.screen} never came to rest")

    def hover(self, at: Point) -> None:
        moved = at[0] - self.pointer[0], at[1] - self.pointer[1]
        self.pointer = at
        self.send(Event(pygame.MOUSEMOTION, pos=at, rel=moved, buttons=(0, 0, 0)))

    def think(self) -> None:
        """Let a second pass with nothing moving, so that what follows is a gesture of its own."""
        self.app.gate.age(1)

    def click(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.think()
        self.hover(at)
        self.click_again(at, button)

    def click_again(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(Event(kind, pos=at, button=button) for kind in kinds))

    def press(self, key: int, scancode: int = 0, mod: int = 0) -> None:
        self.think()
        self.press_again(key, scancode, mod)

    def press_again(self, key: int, scancode: int = 0, mod: int = 0) -> None:
        kinds = (pygame.KEYDOWN, pygame.KEYUP)
        self.send(*(Event(kind, key=key, scancode=scancode, mod=mod) for kind in kinds))

    def pad(self, *buttons: int) -> None:
        for button in buttons:
            self.think()
            kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
            self.send(*(Event(kind, instance_id=0, button=button) for kind in kinds))

    def tilt(self, axis: int, share: float) -> None:
        """A stick or a trigger, which stays there."""
        self.think()
        value = round(share * 32767)
        self.send(Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value))

    def type(self, text: str) -> None:
        self.send(*(Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def command(self, line: str) -> None:
        """Type a line in the job's command line, stand by it if asked, and leave the line."""
        self.type(f"t{line}")
        self.press(pygame.K_RETURN)
        self.go_ahead()
        if isinstance(self.app.screen, HotSpotScreen):
            self.press(pygame.K_ESCAPE)
        self.settle()

    def go_ahead(self) -> None:
        """Stand by a move, if asked."""
        if isinstance(self.app.screen, Dialog):
            self.click(self.app.screen.buttons[-1].rect.center)

    def click_button(self, label: str) -> None:
        screen = self.app.screen
        buttons = screen.actions.values() if isinstance(screen, HotSpotScreen) else screen.buttons
        if not (found := [button for button in buttons if label in button.label]):
            raise LookupError(f"no {label} among {[button.label for button in buttons]}")
        self.click(found[0].rect.center)

    def spot(self, id: str) -> Point:
        """A point on screen where the pointer would be on this thing or room."""
        stage = self._with_hot_spots.stage
        rect = stage.camera.frame(stage.rect_of(id)).clip(stage.camera.viewport)
        points = [
            (x, y) for x in range(rect.left, rect.right, 5) for y in range(rect.top, rect.bottom, 5)
        ]
        points.sort(key=pygame.Vector2(rect.center).distance_to)
        for point in points:
            if stage.subject_at(point) == id:
                return point
        raise LookupError(f"{id} is nowhere on screen to be clicked")

    def choose(self, command: Command) -> None:
        """Click a move at the bank's table, standing by it if asked."""
        table = self.table
        if command.verb == "move":
            self.click(table.marks.way_rect(command.object).center)
        else:
            index = [move.command for move in table.moves].index(command)
            self.click(table.buttons[index].rect.center)
        if isinstance(self.app.screen, Dialog):
            self.click_button("anyway")

    def row(self, command: str) -> int:
        """Which row of the open menu plays a command."""
        menu = self._with_hot_spots.menu
        assert menu
        return [row.move and str(row.move.command) for row in menu.rows].index(command)

    def row_spot(self, command: str) -> Point:
        menu = self._with_hot_spots.menu
        assert menu
        return menu.row_rect(self.row(command)).center
