"""The table's sheet during a game: who is here, who plays each seat, the chat, and pointing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.gui import colours
from game.gui.app import App
from game.gui.bank.full import cards
from game.gui.bank.full.crew_sheet import Peek
from game.gui.online import members
from game.gui.online.chat import ChatPane
from game.gui.online.form import Form
from game.gui.online.inviting import paint_invitation
from game.gui.online.members import RowAction
from game.gui.online.pointing import PointSheet
from game.gui.online.visit import Visit
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.gui.widgets.field import Field
from game.online import requests as asks
from game.online.sitting import Sitting
from game.seats.bank import BankSeat
from game.text.online import wording

WIDTH, HEIGHT, SEATS, CHAT, ROW = 1000, 650, 490, 540, 68


def has_cards(seat: BankSeat) -> bool:
    return any(seat.secret(player) and cards.hand(seat, player) for player in seat.fixed.people)


def may_cover(sitting: Sitting) -> bool:
    """While the host is away, any player may keep the game going."""
    host_is_here = any(one.id == 0 and one.here for one in sitting.company.members)
    return sitting.is_host or (sitting.me.seat is not None and not host_is_here)


class CompanySheet(Form, Overlay):
    def __init__(self, app: App, visit: Visit, *, typing: bool = False) -> None:
        super().__init__(app)
        assert visit.game
        self.visit, self.sitting, self.seat = visit, visit.sitting, visit.game.console.seat
        self.chat = ChatPane(visit, self.refresh)
        self.chat.field.editing = typing

    @property
    def fields(self) -> Mapping[Field, Callable[[], object] | None]:
        return {self.chat.field: self.chat.enter}

    def handle(self, event: pygame.Event) -> None:
        # One Esc is enough, though it opened with the chat's box ready.
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.back()
        elif not self.chat.scrolls(event):
            super().handle(event)

    def paint(self, pen: Pen) -> list[Button]:
        app, visit, seat = self.app, self.visit, self.seat
        panel, foot = self.panel(pen, "The table", WIDTH, HEIGHT), HEIGHT - 64
        buttons = [button(panel, "Back", (28, foot, 120, 40), self.back, icon="chevron_left")]
        if has_cards(seat):
            peek = partial(app.push, Peek(app, seat, seat.fixed.people[0]))
            buttons.append(button(panel, "My cards", (158, foot, 150, 40), peek, icon="cards"))
        if not (seat.view.over or seat.view.other_act):
            box, point = (318, foot, 200, 40), lambda: app.push(PointSheet(app, visit, seat))
            buttons.append(button(panel, "Point at a room", box, point, icon="map_marker"))
        for player, who in enumerate(seat.crew):
            row, actions = panel.at(28, 76 + player * ROW), self._actions(player)
            buttons += members.paint_seat(row, visit, player, who, (SEATS, ROW - 4), actions)
        below = 80 + len(seat.crew) * ROW
        buttons += members.paint_watchers(panel.at(28, below), app, visit, SEATS)
        if self.sitting.company.seeded:
            panel.text(wording.say("seeded"), 28, foot - 58, 14, colours.AMBER, width=SEATS)
        buttons += paint_invitation(panel.at(28, foot - 48), app, visit, WIDTH - 56)
        return buttons + self.chat.paint(panel.at(CHAT, 76), WIDTH - CHAT - 28, foot - 134)

    def _actions(self, player: int) -> list[RowAction]:
        sitting, member = self.sitting, wording.holder(self.sitting, player)
        if member is None:
            return []
        mine, actions = member == sitting.me, []
        if player in sitting.company.covered:
            back = partial(sitting.ask, asks.HandBack(player))
            label = "Take it back" if mine else "Hand back"
            actions += [RowAction(label, back, 104)] * (mine or sitting.is_host)
        elif may_cover(sitting) and not (member.here or self.seat.view.over):
            cover = partial(sitting.ask, asks.Cover(player))
            actions.append(RowAction("Give to a bot", cover, 112, "They can take it back."))
        if sitting.is_host and not mine:
            actions.append(RowAction("Remove", members.removal(self.app, self.visit, member)))
        return actions
