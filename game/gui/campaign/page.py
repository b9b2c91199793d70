"""What frames every page: the standing above, and the story, next step and tabs below."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect, Surface

from game.gui import colours, keys
from game.gui.campaign import tabs, top_bar
from game.gui.campaign.controls import Controls
from game.gui.campaign.parts import ringed
from game.gui.pen import Box, Pen
from game.gui.requests import ShowHelp
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button
from game.gui.widgets.panels import Panels
from game.saves.format import Line
from game.text.campaign import reports

STRIP, BAR, STEP, LINE = 72, 46, 400, 200
T = TypeVar("T")


class Page(Screen):
    """A page fills in `paint_body`."""

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.app)
        self.controls, self.seat = controls, controls.seat
        self.panels = Panels(self.story, controls.line)
        self.first = 0
        """Of a list too long to show whole."""

    def story(self) -> Sequence[Line]:
        return self.seat.story

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        raise NotImplementedError

    def build(self) -> None:
        was = self.buttons[self.focus].label if self.buttons else ""
        super().build()
        labels = [button.label for button in self.buttons]
        self.focus = labels.index(was) if was in labels else self.first_focus()
        self.tips_showing &= was in labels

    def chosen_label(self) -> str:
        """Of the button for whatever the page has open, if it has one."""
        return ""

    def first_focus(self) -> int:
        """The first button, or if that is grey, one on which a stray Enter spends nothing."""
        labels = [button.label for button in self.buttons]
        harmless = self.chosen_label() if self.chosen_label() in labels else "Next step"
        return labels.index(harmless) if self.buttons[0].grey else 0

    def paint(self, pen: Pen) -> list[Button]:
        strip, bar = pen.height - BAR - STRIP, pen.height - BAR
        pen.leather(pen.whole)
        body = self.paint_body(pen.at(0, top_bar.HEIGHT), pen.width, strip - top_bar.HEIGHT)
        pen.leather((0, strip, pen.width, BAR + STRIP))
        pen.fill(colours.OLD_BRASS, (0, strip, pen.width, 1))
        pen.fill(colours.SLATE, (0, bar, pen.width, 1))
        self.panels.story_open = self.controls.long_reply
        story = (0, strip, pen.width - STEP, STRIP)
        self.panels.place(pen, story, (pen.width - LINE, bar, LINE, BAR))
        step = self._step(pen, FRect(pen.width - STEP + 4, strip + 4, STEP - 10, STRIP - 7))
        row = tabs.buttons(pen.at(8, bar + 5), pen.width - LINE - 8, self.controls)
        dials = top_bar.paint(pen, self.controls)
        pause = button(pen, "", (pen.width - 46, 5, 38, 36), self.on_pause, icon="pause")
        return [*body, step, *row, tabs.boss(pen, self.controls), *dials, pause]

    def _step(self, pen: Pen, box: FRect) -> Button:
        step = reports.step(self.seat)

        def paint(face: Pen) -> None:
            face.paper(face.whole)
            face.icon("book_open_variant", 20, 22, 19, colours.RED_INK)
            face.text("NEXT", 20, 43, 12, colours.RED_INK, "bold", "center")
            face.icon("chevron_right", face.width - 14, face.height / 2, 22, colours.RED_INK)
            words = face.wrapped(step, face.width - 66, 14.5, colours.PEN, room=face.height - 2)
            face.place(words, 40, face.height / 2 - 1, "midleft")

        return ringed(pen, "Next step", box, partial(tabs.follow_step, self.controls), paint)

    def paged(
        self, pen: Pen, box: Box, things: Sequence[T], shown: int
    ) -> tuple[Sequence[T], list[Button]]:
        """The things to show now and, unless that is all of them, a button to turn to more."""
        count = len(things)
        self.first = self.first if self.first < count else 0

        def turn() -> None:
            self.first += shown
            self.build()

        at = f"{self.first // shown + 1} of {-(-count // shown)}"
        more = button(pen, f"More ({at})", box, turn, size=15, repeats=True)
        more.label = "More"
        return things[self.first : self.first + shown], [more] if count > shown else []

    def on_pause(self) -> None:
        self.controls.pause()

    @property
    def typing(self) -> bool:
        return self.panels.line.active

    def turn(self, by: int) -> bool:
        pages, here = tabs.TABS, self.controls.showing
        self.controls.turn_to(pages[(pages.index(here) + by) % len(pages) if here in pages else 0])
        return True

    def back(self) -> None:
        if self.controls.showing in ("city", "cell", "sit_down"):
            self.on_pause()
        else:
            self.controls.turn_to("city")

    def handle(self, event: pygame.Event) -> None:
        panels, action = self.panels, keys.action(event)
        on_story = panels.rect("story").collidepoint(getattr(event, "pos", (-1, -1)))
        if lines := panels.scrolls(action):
            panels.scroll_story(lines)
        elif event.type == pygame.MOUSEWHEEL and panels.story_open:
            panels.scroll_story(event.y)
        elif panels.line.active and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            panels.line.handle(event)
            panels.paint_line()
        elif (opening := keys.opening(event)) is not None:
            panels.set_typing(True, opening)
        elif keys.clicked(event) and panels.rect("line").collidepoint(event.pos):
            panels.set_typing(True, panels.line.text)
        elif panels.story_open and (action == "back" or keys.clicked(event)):
            self.controls.long_reply = False
            panels.shut_story()
        elif keys.clicked(event) and on_story:
            panels.scroll_story(1)
        elif action == "help":
            self.app.ask(ShowHelp("campaign"))
        elif action == "wait":
            tabs.open_waiting(self.controls)
        elif (number := keys.digit(event)) and number <= len(tabs.TABS):
            self.controls.turn_to(tabs.TABS[number - 1])
        elif number == tabs.SELF_KEY:
            self.controls.turn_to("self")
        elif not on_story:
            if keys.clicked(event):
                panels.set_typing(False)
            super().handle(event)

    def draw(self, surface: Surface) -> None:
        surface.blit(self.sheet)
        self.panels.draw(surface)
        self.draw_buttons(surface)
        if self.panels.story_open:
            self.panels.draw(surface)
