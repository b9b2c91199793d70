"""The acts around the heist, online. Everyone plays a face-down card at once, and then waits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.core.command import Command
from game.core.events import Event
from game.gui import colours, keys
from game.gui.app import App
from game.gui.bank.full import face_down
from game.gui.bank.full.acts import BOT_THINKS, Acts
from game.gui.bank.full.crew_sheet import Peek
from game.gui.bank.scene import MIDDLE, paint_person, spread
from game.gui.online.company import has_cards
from game.gui.online.requests import PauseOnline, ShowCompany
from game.gui.online.visit import ShownGame, Visit
from game.gui.online.words import say
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.bank import inquiry
from game.text.console import Reply

READING_SECONDS = 4.0
"""How long a chase card's outcome stays up, once the table has moved on."""


def wants_the_screen(seat: BankSeat) -> bool:
    """The bots' face-down cards need none."""
    act = seat.view.other_act
    if act and seat.view.face_down:
        return any(not seat.crew[player].bot for player in act.waiting)
    return bool(act)


class OnlineActs(Acts):
    def __init__(
        self, app: App, visit: Visit, game: ShownGame, done: Callable[[Sequence[Event]], None]
    ) -> None:
        super().__init__(app, game.console, app.asking(PauseOnline()), done)
        self.visit, self.feed = visit, game.feed
        self._choosing_in = ""
        """The act, while the screen offers this player a choice."""

    @property
    def _mine(self) -> bool:
        return self.seat.update.acting is not None

    @property
    def busy(self) -> bool:
        return self.playing or self.feed.has_more or self._moves_on_by_itself

    @property
    def _moves_on_by_itself(self) -> bool:
        return bool(self._swerved and (self.feed.queue or not self.seat.fixed.people))

    @property
    def _bot_is_next(self) -> bool:
        return self.feed.has_more and not self._swerved

    @property
    def _has_more(self) -> bool:
        return wants_the_screen(self.seat)

    def paint(self, pen: Pen) -> list[Button]:
        if self._mine or self._swerved:
            return super().paint(pen)
        if self.seat.view.face_down:
            return self._paint_waiting(pen)
        shown = super().paint(pen)
        self.animated, self.focus = False, 0
        # Someone else's choices are there to be seen, and not to be pressed.
        for card in shown[:-1] if self.full.act == "planning" else shown:
            card.draw(self.sheet, False)
        return self._meanwhile(pen.page(), 862, 656 if self._road else 646)

    def _meanwhile(self, page: Pen, x: float, y: float) -> list[Button]:
        app, seat = self.app, self.seat
        chat = app.asking(ShowCompany())
        if not has_cards(seat):
            return [button(page, "Chat", (x, y, 260, 52), chat, icon="chat")]
        peek = partial(app.push, Peek(app, seat, seat.fixed.people[0]))
        return [
            button(page, "Chat", (x, y, 110, 52), chat, icon="chat"),
            button(page, "My cards", (x + 116, y, 144, 52), peek, icon="cards"),
        ]

    def _paint_heading(self, page: Pen, title: str, about: str) -> None:
        """The dock is at its right."""
        if self.full.act == "briefing":
            about = say("briefing" if self._mine else "briefing_others")
        page.leather((28, 16, 1094, 100), framed=True)
        page.text(title, 48, 44, 30, colours.AMBER, "heading")
        page.paragraph(about, 48, 62, 740, 15, room=46)

    def _players(self) -> Sequence[int]:
        seat, full = self.seat, self.full
        if full.act == "briefing":
            return range(len(seat.crew))
        if full.vote:
            return sorted({*range(len(seat.crew))} - {full.vote.seat, full.vote.accused})
        return face_down.company(seat, full)

    def _paint_waiting(self, pen: Pen) -> list[Button]:
        seat, full, players = self.seat, self.full, self._players()
        self.animated, self._road = False, None
        self.paint_backdrop("desk")
        pen.shade(pen.whole, 70)
        page, briefing = pen.page(), full.act == "briefing"
        self._paint_heading(page, *words.act(full.act, seat.view.levers))
        whole, page = page, page.at(0, 0 if full.vote else 44)
        page.leather((28, 170, 1094, 400 if full.vote else 304), framed=True)
        me = self.visit.sitting.me.seat
        done = me in players and me not in full.waiting
        told = say("read" if briefing else "played") if done else "At the table"
        told = say("moving") if self.feed.moving else told
        page.text(told, MIDDLE, 214, 24, colours.AMBER, "heading", "center", 1000)
        for player, x in zip(players, spread(len(players), 174), strict=True):
            paint_person(page, seat, player, x, 256, 128, label=162)
            waited = player in full.waiting
            doing = ("Reading", "Ready") if briefing else ("Choosing", "Played")
            icon, ink = ("timer_sand", colours.AMBER) if waited else ("check_bold", colours.GREEN)
            used = page.text(doing[not waited], x + 12, 434, 18, ink, "bold", "center")
            page.icon(icon, x - used / 2, 435, 18, ink)
        if full.vote:
            charge = " ".join(line.text for line in inquiry.charge(seat, full))
            page.paragraph(charge, 60, 466, 1030, 16, room=92)
        return self._meanwhile(whole, 445, 600)

    def handle(self, event: pygame.Event) -> None:
        if self._mine or not keys.digit(event):
            super().handle(event)

    def _choose(self, command: Command) -> None:
        if self.console.play(command).ok:
            self.app.audio.play("page")
            self.focus, self.tips_showing = 0, False
            self.build()
        else:
            self.app.audio.play("refuse")

    def _go_on(self) -> None:
        """Someone else's card must not move the focus of a player who is choosing their own."""
        focus, tips, act = self.focus, self.tips_showing, self._choosing_in
        super()._go_on()
        if self._mine and self.seat.view.face_down and act == self.full.act:
            self.focus, self.tips_showing = min(focus, len(self.buttons) - 1), tips

    def build(self) -> None:
        super().build()
        self._choosing_in = self.full.act if self._mine and not self._swerved else ""

    def update(self, seconds: float) -> None:
        choosing = self._choosing_in
        # Only a face-up move of someone else's is worth a pause.
        quick = self.seat.view.face_down or self.seat.view.seat in self.seat.fixed.people
        if self._bot_is_next and (quick or self.feed.far_behind):
            self._thinking = BOT_THINKS
        paced = seconds * self.feed.pace
        super(Acts, self).update(paced)
        if self._road and self.animated:
            self._road.travelled += seconds
        waits = self._bot_is_next or self._moves_on_by_itself
        self._thinking += paced * self.app.settings.animation_speed * waits
        if self._swerved and self._thinking >= READING_SECONDS:
            self._go_on()
        elif self._bot_is_next and self._thinking >= BOT_THINKS:
            self._show(self.console.bot_move() or Reply(()))
        if self._choosing_in != choosing:
            self.app.gate.appeared()
