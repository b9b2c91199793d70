"""The window's one screen while it is at an online table. The table's own screens are inside it.

So whichever of those is up, arrivals are taken in, the dock is shown, and a fault is caught.
"""

from __future__ import annotations

import contextlib
import logging
import time
import weakref
from collections.abc import Callable, Iterator
from typing import cast

import pygame
from pygame import Surface

from game.core import packs
from game.gui import keys
from game.gui import requests as asks
from game.gui.app import App
from game.gui.bank.full.reveal import Reveal
from game.gui.layer import ScreenLayer
from game.gui.online import chat_key, dock
from game.gui.online.alerts import Alerts
from game.gui.online.company import CompanySheet
from game.gui.online.connecting import Connecting
from game.gui.online.ending import OnlineEnding
from game.gui.online.form import Form
from game.gui.online.lobby import Lobby
from game.gui.online.pause import OnlinePause, ask_to_leave, offer_the_seat_back
from game.gui.online.requests import LeaveTable, PauseOnline, ShowCompany
from game.gui.online.stack import InnerStack
from game.gui.online.status import status
from game.gui.online.table import OnlineTable
from game.gui.online.visit import ARRIVED, ShownGame, Visit, wake
from game.gui.online.words import plain
from game.gui.screens.playing import Playing
from game.gui.widgets.button import Button
from game.text.online import wording

READING_SECONDS = 0.004
"""Of one frame, after which any more arrivals wait for the next."""
_log = logging.getLogger(__name__)


class OnlineFrame(ScreenLayer):
    heavy = True

    def __init__(self, app: App, visit: Visit, ended: Callable[[Visit, str], None]) -> None:
        """`ended` is told why, if it was not the player's choice, and shows what comes next."""
        self.outer, self.visit, self._ended = app, visit, ended
        self.app = cast(App, InnerStack(app, self._answer))
        self.app.screens.append(Connecting(self.app, visit))
        self.dock, self._alerts = dock.Dock(), Alerts(app, visit)
        self._game: ShownGame | None = None
        self._standing: object = None
        self._seat_offer: ScreenLayer | None = None
        self._said = 0
        self._opened_by_a_letter = self._leaving = False
        weakref.finalize(self, visit.close)

    @property
    def sheet(self) -> Surface:
        return self.app.screen.sheet

    @sheet.setter
    def sheet(self, sheet: Surface) -> None:
        self.app.screen.sheet = sheet

    @property
    def buttons(self) -> list[Button]:  # type: ignore[override]
        return self.app.screen.buttons

    @property
    def animated(self) -> bool:  # type: ignore[override]
        return self.app.screen.animated

    @property
    def busy(self) -> bool:
        return self.app.screen.busy

    @property
    def hurriable(self) -> bool:
        return self.app.screen.hurriable

    @property
    def typing(self) -> bool:
        return self.app.screen.typing

    @property
    def wants_any_key(self) -> bool:
        return self.app.screen.wants_any_key

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """No check can foresee every view that a server might send and a screen choke on.

        The table's screens have its packs. Whatever comes after it has the player's own again.
        """
        try:
            with packs.borrowing(self.visit.loan):
                yield
        except Exception:
            if not self.visit.admitted:
                raise
            _log.exception("The table could not be shown.")
            self.visit.give_up()
            self.outer.surface.set_clip(None)
        if (self._leaving or self.visit.ended) and packs.borrowed() is not self.visit.loan:
            self._leave("" if self._leaving else self.visit.ended)

    def _leave(self, why: str) -> None:
        if self.outer.screen is self:
            self.visit.close()
            self._alerts.stop()
            self._ended(self.visit, why)

    def _answer(self, request: object) -> None:
        app, visit = self.app, self.visit
        match request:
            case LeaveTable():
                with self._guarded():
                    self._leaving = True
            case asks.ToTitle() | asks.LeaveJob():
                ask_to_leave(app, visit)
            case asks.ShowEnd() if self._game:
                self._show_the_end(self._game)
            case PauseOnline():
                app.push(OnlinePause(app, visit))
            case ShowCompany(typing=typing):
                self._show_company(typing)
            case _:
                asks.route(request, app)

    def _show_the_end(self, game: ShownGame) -> None:
        self.app.audio.theme()
        self.app.show(OnlineEnding(self.app, self.visit, game.console))
        if game.console.seat.view.full:
            self.app.push(Reveal(self.app, game.console.seat))

    def _show_company(self, typing: bool) -> None:
        app = self.app
        if any(isinstance(screen, CompanySheet | Lobby) for screen in app.screens):
            while not isinstance(app.screen, CompanySheet | Lobby):
                app.pop()
            app.screen.chat.field.editing |= typing
            app.screen.build()
        else:
            app.push(CompanySheet(app, self.visit, typing=typing))

    def build(self) -> None:
        with self._guarded():
            for screen in self.app.screens:
                screen.build()
        wake()

    def hurry(self) -> None:
        with self._guarded():
            self.app.screen.hurry()

    def handle(self, event: pygame.Event) -> None:
        if event.type == ARRIVED:
            return
        # The key that opened the chat is not also the first letter of it.
        letter_is_due, self._opened_by_a_letter = self._opened_by_a_letter, False
        if letter_is_due and event.type == pygame.TEXTINPUT:
            return
        with self._guarded():
            free = self.visit.admitted and not (self.typing or self.wants_any_key)
            if keys.clicked(event) and self.dock.rect.collidepoint(event.pos):
                self.app.audio.play("click")
                self._show_company(typing=True)
            elif free and chat_key.pressed(event):
                self._opened_by_a_letter = keys.prints(event)
                self._show_company(typing=bool(event.key))
            else:
                self.app.screen.handle(event)

    def update(self, seconds: float) -> None:
        with self._guarded():
            screen = self.app.screen
            self._take_in()
            if self.visit.ended:
                return
            if self.visit.admitted:
                self._follow()
            self.app.screen.update(seconds)
            if self.app.screen is not screen:
                self.app.gate.appeared()
            if self.visit.admitted:
                self._alerts.update(following=isinstance(self.app.screen, Playing))

    def _take_in(self) -> None:
        until = time.monotonic() + READING_SECONDS
        while (heard := self.visit.poll()) is not None:
            if heard.refusal:
                self.app.audio.play("refuse")
                self.app.notify(plain(heard.refusal))
            if time.monotonic() > until:
                wake()
                return

    def _follow(self) -> None:
        """Shows the screen that the table now calls for, and passes on what has been said."""
        app, visit, sitting = self.app, self.visit, self.visit.sitting
        arriving, before = isinstance(app.screens[0], Connecting), app.screens[0]
        chatting = isinstance(app.screen, CompanySheet | Lobby) and visit.draft.editing
        if sitting.in_lobby and (arriving or self._game):
            self._game = None
            app.show(Lobby(app, visit))
        elif visit.game and visit.game is not self._game:
            self._game = visit.game
            if visit.game.console.seat.view.over:
                self._show_the_end(visit.game)
            else:
                app.show(OnlineTable(app, visit, visit.game))
                self._seat_offer = offer_the_seat_back(app, visit)
        # The rest of a sentence must not press the buttons of a screen that the host brought up.
        if chatting and visit.draft.text and app.screens[0] is not before:
            self._show_company(typing=True)
        if app.screen is self._seat_offer and sitting.me.seat not in sitting.company.covered:
            app.pop()
        waits = wording.waited_on(sitting), [*sitting.unanswered]
        standing = sitting.company, sitting.linked, sitting.key, waits, visit.said
        if standing == self._standing:
            return
        news = visit.talk[self._said - visit.said :] * (self._said < visit.said and not arriving)
        self._standing, self._said = standing, visit.said
        for talk in news:
            self._alerts.hear(talk)
            if isinstance(table := app.screens[0], OnlineTable):
                table.hear(talk)
        if isinstance(app.screen, Form | OnlineTable):
            app.screen.refresh()

    def draw(self, surface: Surface) -> None:
        with self._guarded():
            screen, unit, visit = self.app.screen, self.app.unit, self.visit
            screen.draw(surface)
            box = dock.place(screen, surface.width / unit, surface.height / unit)
            if box and visit.admitted:
                now = status(visit, slow=self._alerts.move_is_slow)
                self.dock.show(unit, box, now, visit.whole_seconds_left, visit.talk)
            else:
                self.dock.hide()
            self.dock.draw(surface)
        if self.outer.screen is not self:
            self.outer.screen.draw(surface)
