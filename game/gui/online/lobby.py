"""Before a game: who sits where, what they are after, the invitation and the chat."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from msgspec.structs import replace

from game.bots import BOTS
from game.gui import colours
from game.gui.app import App
from game.gui.bank.setting_up import ABOUT
from game.gui.online import members
from game.gui.online.characters import character_panel
from game.gui.online.chat import ChatPane
from game.gui.online.form import Form
from game.gui.online.inviting import paint_invitation, reach_of
from game.gui.online.members import RowAction
from game.gui.online.requests import PauseOnline
from game.gui.online.status import status
from game.gui.online.terms import arrange, paint_terms
from game.gui.online.visit import Visit
from game.gui.online.words import plain, plain_name, say
from game.gui.pen import Pen
from game.gui.requests import ToTitle
from game.gui.widgets.button import Button, Style, button
from game.gui.widgets.field import Field
from game.online import requests as asks
from game.play.seating import PARTNER
from game.rules.bank.box import Occupant
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS
from game.text.online import wording

TOP, HEIGHT = 130, 512
SEATS, TERMS, CHAT = (28, 416), (452, 340), (800, 322)
"""The left and the width of each panel."""
ROW = 72


class Lobby(Form):
    dock_box = None

    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app)
        self.visit, self.sitting = visit, visit.sitting
        self.chat = ChatPane(visit, self.refresh)
        self.name = Field("", "Your name", asks.NAME_CHARACTERS)
        app.audio.theme()

    @property
    def fields(self) -> Mapping[Field, Callable[[], object] | None]:
        return {self.chat.field: self.chat.enter, self.name: None}

    def left(self, field: Field) -> None:
        if field is self.name and field.text.strip() not in ("", self.sitting.me.name):
            self.sitting.ask(asks.Introduce(name=field.text.strip()))

    def handle(self, event: pygame.Event) -> None:
        if not self.chat.scrolls(event):
            super().handle(event)

    def paint(self, pen: Pen) -> list[Button]:
        app, visit = self.app, self.visit
        self.paint_backdrop("desk")
        page = pen.page()
        used = page.text("The lobby", 30, 36, 36, face="heading")
        now = status(visit)
        page.icon(now.icon, used + 66, 42, 19, now.colour)
        page.text(now.text, used + 82, 41, 19, now.colour, "bold", width=700)
        page.leather((28, 66, 1094, 56), framed=True)
        warning = reach_of(visit)
        page.text("INVITATION", 44, 85 if warning else 94, 13, colours.BRASS, "bold")
        page.text(warning, 44, 103, 13, colours.AMBER, width=176)
        left = 228 if warning else 132
        buttons = paint_invitation(page.at(left, 74), app, visit, 1114 - left)
        for x, width in (SEATS, TERMS, CHAT):
            page.leather((x, TOP, width, HEIGHT), framed=True)
        buttons += self._seats(page.at(SEATS[0] + 14, TOP + 22), SEATS[1] - 28)
        buttons += paint_terms(page.at(TERMS[0] + 16, TOP + 22), app, visit, TERMS[1] - 32)
        page.heading("Chat", CHAT[0] + 14, TOP + 22, CHAT[1] - 28)
        buttons += self.chat.paint(page.at(CHAT[0] + 14, TOP + 36), CHAT[1] - 28, HEIGHT - 50)
        if told := wording.packs(self.sitting):
            page.icon("package_variant", 186, 679, 19, colours.BRASS)
            page.text(plain(told, 90), 204, 678, 16, width=640)
        if self.sitting.is_host:
            style: Style = "grey" if wording.empty_seats(self.sitting) else "primary"
            begin = partial(self.sitting.ask, asks.Begin())
            buttons.append(button(page, "Begin", (862, 654, 260, 50), begin, style, size=21))
        return [*buttons, button(page, "Leave", (28, 658, 130, 42), self.back, icon="exit_run")]

    def _seats(self, pen: Pen, width: float) -> list[Button]:
        visit, seats, buttons = self.visit, self.visit.plan.seats, []
        pen.heading("The crew", 0, 0, width)
        for seat, who in enumerate(seats):
            row, mine = pen.at(0, 14 + seat * ROW), seat == self.sitting.me.seat
            size, actions = (width, ROW - 4), self._actions(seat, who)
            made = members.paint_seat(row, visit, seat, who, size, actions, named=not mine)
            if mine:
                if not self.name.editing:
                    self.name.text = plain_name(self.sitting.me.name)
                buttons.append(self.name.button(row, (76, 3, width - 176, 30), self.build))
            buttons += made
        if self.sitting.is_host and len(seats) < MOST_SEATS:
            y, half = 18 + len(seats) * ROW, (width - 6) / 2
            for x, label, icon, bot in (
                (0, "Add a friend", "account_plus", ""),
                (half + 6, "Add a bot", "robot_outline", PARTNER),
            ):
                add = partial(self._add, bot)
                buttons.append(button(pen, label, (x, y, half, 38), add, icon=icon, size=15))
        return buttons + members.paint_watchers(pen.at(0, HEIGHT - 64), self.app, visit, width)

    def _actions(self, seat: int, who: Occupant) -> list[RowAction]:
        app, visit, sitting = self.app, self.visit, self.sitting
        member, kept = wording.holder(sitting, seat), seat in sitting.company.covered
        hand_back = [RowAction("Hand back", partial(sitting.ask, asks.HandBack(seat)))] * kept
        if member == sitting.me:
            choose = RowAction("Character", lambda: app.push(character_panel(app, visit)), 96)
            return [*(one._replace(label="Take back") for one in hand_back), choose]
        if not sitting.is_host:
            return []
        if member:
            return [*hand_back, RowAction("Remove", members.removal(app, visit, member), 76)]
        actions = [RowAction("Bot", partial(self._seat_a, seat, PARTNER), 62, say("seat_bot"))]
        if who.bot:
            kinds = list(BOTS)
            following = kinds[(kinds.index(who.bot) + 1) % len(kinds) if who.bot in kinds else 0]
            tip = f"{ABOUT.get(who.bot, '')} Choose this for another kind."
            actions = [
                RowAction("Kind", partial(self._seat_a, seat, following), 54, tip),
                RowAction("Friend", partial(self._seat_a, seat, ""), 62, say("seat_friend")),
            ]
        last = len(visit.plan.seats) - 1
        if last >= FEWEST_SEATS and not wording.holder(sitting, last):
            actions.append(RowAction("Out", partial(self._drop, seat), 48, say("seat_out")))
        return actions

    def _seat_a(self, seat: int, bot: str) -> None:
        seats = enumerate(self.visit.plan.seats)
        changed = tuple(replace(who, bot=bot) if n == seat else who for n, who in seats)
        arrange(self.visit, seats=changed)

    def _add(self, bot: str) -> None:
        seats = self.visit.plan.seats
        taken = {who.character for who in seats}
        known = self.sitting.choices.characters.items()
        free = [Occupant(plain_name(x.name), id, bot) for id, x in known if id not in taken]
        arrange(self.visit, seats=(*seats, *free[:1])[:MOST_SEATS])

    def _drop(self, seat: int) -> None:
        """The last seat moves into the gap, since people keep the numbers of theirs."""
        *seats, last = self.visit.plan.seats
        if len(seats) >= FEWEST_SEATS:
            arrange(self.visit, seats=tuple(last if n == seat else x for n, x in enumerate(seats)))

    def on_pause(self) -> None:
        self.app.ask(PauseOnline())

    def back(self) -> None:
        self.app.ask(ToTitle())
