"""Every act but the heist. It lies over the table, and hands back what happened meanwhile."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.core.command import Command
from game.core.events import Event
from game.gui import colours, keys
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.bank.full import chase, curtain, face_down, planning
from game.gui.bank.scenes import scene_for
from game.gui.bank.staging import Staged
from game.gui.pen import Pen
from game.gui.requests import ShowHelp
from game.gui.widgets.button import Button, button
from game.rules.bank.full.events import Swerved
from game.rules.bank.full.view import FullView
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.bank.console import BankConsole
from game.text.console import Reply

BOT_THINKS = 1.2
SOUNDS = {"plan_bought": "stamp", "swerved": "dice", "played_face_down": "page"}


def wants_the_screen(seat: BankSeat) -> bool:
    """A bot's face-down card needs none."""
    return bool(seat.view.other_act) and not (seat.view.face_down and seat.acting.bot)


def _first_open_choice(seat: BankSeat) -> int:
    return next(n for n, move in enumerate(seat.update.face_up_moves) if not move.blocked)


class Acts(Staged):
    def __init__(
        self,
        app: App,
        console: BankConsole,
        pause: Callable[[], object],
        done: Callable[[Sequence[Event]], None],
    ) -> None:
        super().__init__(app)
        self.console, self.seat, self.pause, self.done = console, console.seat, pause, done
        self.covered = self.seat.shared
        self._events: list[Event] = []
        self._swerved: Swerved | None = None
        """Waiting to be read."""
        self._thinking = 0.0
        self._road: chase.Road | None = None
        self._leaf = 0
        """The page of plans."""

    @property
    def full(self) -> FullView:
        assert self.seat.view.full
        return self.seat.view.full

    @property
    def busy(self) -> bool:
        return self.playing or self._bot_is_next

    @property
    def _bot_is_next(self) -> bool:
        return bool(self.seat.acting.bot) and not (self._swerved or self.seat.view.over)

    def draw_moving(self, surface: pygame.Surface) -> None:
        if self._road:
            self._road.draw(surface, self.now)

    def paint(self, pen: Pen) -> list[Button]:
        seat, full = self.seat, self.full
        act = "getaway" if self._swerved else full.act
        title, about = words.act(act, seat.view.levers)
        self.animated = act == "getaway" and not self.app.settings.reduced_motion
        self._road = (self._road or chase.Road(seat)) if act == "getaway" else None
        if seat.view.face_down and self.covered and not self._swerved:
            why = face_down.occasion(seat, full, title)
            uncover = partial(self.change, covered=False)
            return [curtain.hand_over(pen, seat, seat.view.seat, why, uncover)]
        if self._road:
            pen.leather(pen.whole)
        else:
            self.paint_backdrop("desk")
            pen.shade(pen.whole, 70)
        page = pen.page()
        self._paint_heading(page, title, about)
        if act in ("planning", "getaway") and not (self._swerved or self._leaf):
            self.focus = self.focus or _first_open_choice(seat)
        if act == "planning":
            return planning.paint_planning(page, seat, self._choose, self._leaf, self.turn)
        if act == "briefing":
            return face_down.paint_briefing(page, seat, self._choose)
        if not self._road:
            return face_down.paint_choice(page, seat, full, self._choose)
        self._road.lay(page, self._swerved)
        if not self._swerved:
            chase.paint_standing(page.at(*chase.STANDING[:2]), seat)
            return chase.paint_choices(page, seat, self._choose)
        chase.stage_outcome(self, page, seat, self._swerved)
        return [button(page, "Go on", (862, 656, 260, 52), self._go_on, "primary", size=20)]

    def _paint_heading(self, page: Pen, title: str, about: str) -> None:
        page.leather((28, 16, 1094, 100), framed=True)
        page.text(title, 48, 46, 30, colours.AMBER, "heading")
        page.paragraph(about, 48, 64, 780, 15, room=46)
        if not self._swerved:
            who, colour = self.seat.acting, colour_of(self.seat, self.seat.view.seat)
            page.portrait(who.character, (1026, 26, 80, 80))
            page.text(who.name, 1012, 54, 24, colour, "heading", "midright", 170)
            act = self.seat.view.other_act
            task = "to read" if act and act.act == "briefing" else "to choose"
            doing = "is thinking" if who.bot else task
            page.text(doing, 1012, 82, 15, colours.MUTED, anchor="midright")

    def handle(self, event: pygame.Event) -> None:
        if keys.action(event) == "help":
            self.app.ask(ShowHelp("full"))
        # As at the table, Space only hurries: one press too many must show nobody's cards.
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE and not self._swerved:
            self.hurry()
        elif (number := keys.digit(event)) and self.full.act == "getaway" and not self._swerved:
            for card in self.buttons[number - 1 : number]:
                self.press(card)
        else:
            super().handle(event)

    def turn(self, by: int) -> bool:
        if self.full.act != "planning" or (pages := planning.pages(self.seat)) == 1:
            return False
        self._leaf = (self._leaf + by) % pages
        self.build_keeping_focus()
        return True

    def hurry(self) -> None:
        super().hurry()
        self._thinking = BOT_THINKS * self._bot_is_next

    @property
    def _has_more(self) -> bool:
        return wants_the_screen(self.seat)

    def _choose(self, command: Command) -> None:
        """While a bot thinks, any choice only hurries it."""
        if not self._show(self.console.bot_move() or self.console.play(command)):
            self.app.audio.play("refuse")

    def _show(self, reply: Reply) -> bool:
        if not reply.ok:
            return False
        self._events += reply.events
        self._swerved = next((e for e in reply.events if isinstance(e, Swerved)), None)
        for event in reply.events[:1]:
            self.app.audio.play(SOUNDS.get(event.kind, "click"))
        self.app.notify(self.console.keep())
        if self._swerved:
            self.age = self._thinking = 0
            self.build()
        else:
            self._go_on()
        return True

    def _go_on(self) -> None:
        self._swerved, self._thinking, self.covered = None, 0, self.seat.shared
        # The focus must not tell the next person what the last one chose.
        self.focus, self.tips_showing = 0, False
        self._leaf *= self.full.act == "planning"
        # A scene cannot wait for the next act to be over.
        if any(scene_for(self.seat, event, self._events) for event in self._events):
            self._hand_back()
        elif self.seat.view.face_down and (reply := self.console.bot_move()):
            self._show(reply)
        elif self._has_more:
            self.build()
        else:
            self._hand_back()

    def _hand_back(self) -> None:
        self.app.screens.remove(self)
        self.done(self._events)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._road and self.animated:
            self._road.travelled += seconds
        self._thinking += seconds * self.app.settings.animation_speed * self._bot_is_next
        if self._thinking >= BOT_THINKS and (reply := self.console.bot_move()):
            self._show(reply)
            self.app.gate.appeared()

    def on_pause(self) -> None:
        self.pause()

    def back(self) -> None:
        self.covered = self.seat.shared
        self.build()
        self.pause()
