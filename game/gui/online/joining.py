"""Joining an online table by its invitation, or coming back to one."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.core.errors import Refused
from game.gui import colours
from game.gui.app import App
from game.gui.online import clipboard, sitting_down
from game.gui.online.form import Form
from game.gui.online.words import plain, say
from game.gui.pen import Pen
from game.gui.requests import NewGame
from game.gui.screens.dialog import Dialog
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.gui.widgets.field import Field
from game.online import keyring
from game.online.invitation import Invitation
from game.online.keyring import SeatKey
from game.online.requests import NAME_CHARACTERS
from game.online.sitting import Sitting

WIDTH, HEIGHT, LEFT, RIGHT = 1000, 500, 500, 564
"""The panel, the width of its left part, and where its right part starts."""
ROWS, PITCH, LONGEST_PASTE = 4, 68, 2000


class Joining(Form):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.invitation = Field("", "The invitation", LONGEST_PASTE)
        self.name = Field(sitting_down.last_name(), "Your name", NAME_CHARACTERS)
        self.held, self.first, self.fault = sitting_down.held_seats(), 0, ""
        app.audio.theme()

    @property
    def fields(self) -> Mapping[Field, Callable[[], object] | None]:
        return {self.invitation: None, self.name: None}

    @property
    def typing(self) -> bool:
        """Always, so that Ctrl+V works wherever the focus is."""
        return True

    def handle(self, event: pygame.Event) -> None:
        pasted = event.text if event.type == pygame.TEXTINPUT and len(event.text) > 1 else ""
        if pasted and ("://" in pasted or not (self.name.editing or self.invitation.editing)):
            self._take(pasted)
        else:
            super().handle(event)

    def _paste(self) -> None:
        if text := clipboard.paste().strip():
            self._take(text)
        else:
            self.change(fault=say("nothing_to_paste"))

    def _take(self, text: str) -> None:
        """Whatever was written round the invitation is dropped."""
        self.invitation.text, self.fault = plain(text, LONGEST_PASTE), ""
        self.invitation.editing = self.name.editing = False
        if invitation := self._read():
            self.invitation.text = str(invitation)
        self.build()
        wanted = "Join" if self.name.text else self.name.prompt
        if invitation:
            self.focus = [one.label for one in self.buttons].index(wanted)

    def _read(self) -> Invitation | None:
        try:
            return Invitation.read(self.invitation.text)
        except Refused as why:
            self.fault = str(why)
            return None

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        pen = pen.magnified(WIDTH, HEIGHT)
        panel = pen.at((pen.width - WIDTH) / 2, (pen.height - HEIGHT) / 2)
        panel.leather((0, 0, WIDTH, HEIGHT), framed=True)
        panel.text("Join a table", 32, 46, 32, face="heading")
        panel.text(say("join_about"), 32, 84, 16, colours.MUTED)
        panel.heading("The invitation", 32, 120, LEFT)
        note, ink = self.fault or say("invitation_none"), colours.AMBER if self.fault else None
        with contextlib.suppress(Refused):
            address = plain(Invitation.read(self.invitation.text).address, 100)
            note, ink = say("invitation_good", address=address), colours.GREEN
        panel.paragraph(note, 32, 182, LEFT, 15, ink or colours.MUTED)
        panel.heading("Your name", 32, 246, LEFT)
        join, watch = partial(self._join, watch=False), partial(self._join, watch=True)
        return [
            button(panel, "Paste", (LEFT - 88, 134, 120, 42), self._paste, icon="content_paste"),
            self.invitation.button(panel, (32, 134, LEFT - 128, 42), self.build),
            self.name.button(panel, (32, 260, LEFT, 42), self.build),
            button(panel, "Join", (32, 324, LEFT - 188, 50), join, "primary", size=20),
            button(panel, "Watch", (LEFT - 148, 324, 180, 50), watch, icon="eye"),
            *self._held(panel.at(RIGHT, 120), WIDTH - RIGHT - 32),
            button(panel, "Back", (32, HEIGHT - 74, 130, 42), self.back, icon="chevron_left"),
        ]

    def _held(self, pen: Pen, width: float) -> list[Button]:
        pen.heading("Come back to", 0, 0, width)
        buttons = []
        if not self.held:
            pen.paragraph(say("held_none"), 0, 16, width, 16, colours.MUTED)
        for row, key in enumerate(self.held[self.first : self.first + ROWS]):
            y, back = 14 + row * PITCH, partial(sitting_down.come_back, self.app, key)
            label, paint = f"Come back: {plain(key.summary)}", partial(_paint_held, key)
            buttons.append(custom(pen, label, (0, y, width - 46, PITCH - 6), back, paint))
            box, forget = (width - 42, y, 42, PITCH - 6), partial(self._ask_to_forget, key)
            buttons.append(button(pen, "", box, forget, icon="delete", tip="Forget this table"))
        if len(self.held) > ROWS:
            following = self.first + ROWS if self.first + ROWS < len(self.held) else 0
            box, more = (width - 130, HEIGHT - 194, 130, 42), partial(self.change, first=following)
            buttons.append(button(pen, "More", box, more, repeats=True))
        return buttons

    def _ask_to_forget(self, key: SeatKey) -> None:
        def forget() -> None:
            keyring.forget(key)
            self.change(held=sitting_down.held_seats(), first=0, focus=0)

        text = say("forget_hosted" if key.listens_on else "forget")
        answers = {"Keep it": None, "Forget it": forget}
        self.app.push(Dialog(self.app, "Forget this table?", text, answers))

    def _join(self, *, watch: bool) -> None:
        if (invitation := self._read()) is None:
            self.app.audio.play("refuse")
            self.build()
            return
        # A host's own invitation gives another address than the one that they sit by.
        own = (x for x in self.held if x.listens_on and x.invitation.table == invitation.table)
        if not watch and (key := next(own, None)):
            sitting_down.come_back(self.app, key)
            return
        name = self.name.text.strip()
        join = partial(Sitting.join, invitation, name, watch=watch)
        sitting_down.sit_down(self.app, join, name=name)

    def back(self) -> None:
        self.app.ask(NewGame("bank"))


def _paint_held(key: SeatKey, pen: Pen, focused: bool) -> None:
    pen.plate(colours.RAISED, colours.OLD_BRASS, pen.whole, 1, 5)
    pen.text(plain(key.summary) or "A table", 14, 20, 18, face="bold", width=pen.width - 28)
    kind = "held_hosted" if key.listens_on else "held_watching" if key.watch else "held_seat"
    where = say(kind, address=key.invitation.address)
    pen.text(where, 14, 43, 14, colours.MUTED, width=pen.width - 28)
    if focused:
        focus_ring(pen)
