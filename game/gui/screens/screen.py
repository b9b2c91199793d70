"""What every screen shares: a painted sheet, buttons on it, and one of them in focus."""

from __future__ import annotations

import pygame
from pygame import Surface, Vector2

from game.gui import keys
from game.gui.app import App
from game.gui.layer import ScreenLayer
from game.gui.pen import Pen
from game.gui.pictures import backdrop
from game.gui.requests import ToTitle
from game.gui.widgets.button import Button
from game.gui.widgets.tip import draw_tip

FAR = 20_000


class Screen(ScreenLayer):
    def __init__(self, app: App) -> None:
        self.app = app
        self.sheet = Surface((1, 1))
        self.buttons = []
        self.focus = 0
        self.tips_showing = False
        """While the pointer is on a button, or the keys have led to one."""

    def build(self) -> None:
        pen = self.app.pen()
        self.sheet = pen.surface
        self.buttons = self.paint(pen)
        self.focus = min(self.focus, len(self.buttons) - 1)

    def change(self, **attributes: object) -> None:
        """Sets them, and paints afresh."""
        vars(self).update(attributes)
        self.build()

    def build_keeping_focus(self) -> None:
        """On the same button, wherever it now is in the list."""
        label = self.buttons[self.focus].label
        self.build()
        self.focus = next((n for n, one in enumerate(self.buttons) if one.label == label), 0)

    def paint(self, pen: Pen) -> list[Button]:
        raise NotImplementedError

    def paint_backdrop(self, name: str) -> None:
        self.sheet.blit(backdrop(name, self.sheet.get_size()))

    def dim_what_is_below(self, pen: Pen) -> None:
        for below in reversed(self.app.screens[: self.app.screens.index(self)]):
            if not isinstance(below, Overlay):
                below.draw(self.sheet)
                break
        pen.shade(pen.whole, 170)

    def back(self) -> None:
        """Esc."""
        self.app.ask(ToTitle())

    def on_pause(self) -> None:
        """Only a screen with a game under way has anything to pause."""

    def turn(self, by: int) -> bool:
        """Returns whether it has pages to turn."""
        return False

    def handle(self, event: pygame.Event) -> None:
        action = keys.action(event)
        if (by := keys.turn(event)) and self.turn(by):
            self.app.audio.play("page")
            return
        if action in ("next", "previous", *keys.DIRECTIONS):
            self.tips_showing = True
        if event.type == pygame.MOUSEMOTION or keys.clicked(event):
            self.tips_showing = any(b.rect.collidepoint(event.pos) for b in self.buttons)
            for index, button in enumerate(self.buttons):
                if button.rect.collidepoint(event.pos):
                    self.focus_on(index)
                    if keys.clicked(event):
                        self.press(button)
                    break
        elif action in ("next", "previous"):
            self.focus_on((self.focus + (1 if action == "next" else -1)) % len(self.buttons))
        elif action in keys.DIRECTIONS:
            self.focus_on(self._neighbour(Vector2(keys.DIRECTIONS[action])))
        elif action == "choose":
            self.press(self.buttons[self.focus])
        elif action == "back":
            self.back()
        elif action == "pause":
            self.on_pause()

    def focus_on(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.app.audio.play("hover")

    def press(self, button: Button) -> None:
        self.app.audio.play("click")
        sheet = self.sheet
        button.action()
        # Hide the tip if the action repainted the screen.
        self.tips_showing &= self.sheet is sheet

    def _neighbour(self, direction: Vector2) -> int:
        here, ahead = self.buttons[self.focus].rect, {}
        lane = here.inflate(abs(direction.x) * FAR, abs(direction.y) * FAR)
        for index, button in enumerate(self.buttons):
            offset = button.rect.center - Vector2(here.center)
            if offset.dot(direction) > 1:
                # Within the lane, the next row beats a later one that happens to line up better.
                aside = 0.5 if lane.colliderect(button.rect) else 2.5
                ahead[index] = offset.dot(direction) + aside * abs(offset.cross(direction))
        return min(ahead, key=ahead.__getitem__, default=self.focus)

    def draw(self, surface: Surface) -> None:
        surface.blit(self.sheet)
        self.draw_buttons(surface)

    def draw_buttons(self, surface: Surface) -> None:
        for index, button in enumerate(self.buttons):
            button.draw(surface, index == self.focus)
        if self.buttons and self.tips_showing and (focused := self.buttons[self.focus]).tip:
            others = [button.rect for button in self.buttons]
            draw_tip(Pen(surface, self.app.unit), focused.tip, focused.rect, others)


class Overlay(Screen):
    """A leather panel over another screen."""

    def panel(self, pen: Pen, title: str, width: float, height: float) -> Pen:
        """Returns a pen at the panel's corner. The whole panel grows with the text size."""
        self.dim_what_is_below(pen)
        pen = pen.magnified(width, height)
        panel = pen.at((pen.width - width) / 2, (pen.height - height) / 2)
        panel.leather((0, 0, width, height), framed=True)
        panel.text(title, width / 2, 42, 28, face="heading", anchor="center", width=width - 40)
        return panel

    def back(self) -> None:
        self.app.pop()
