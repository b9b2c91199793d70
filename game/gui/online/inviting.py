"""The invitation, and the choice of the address that it gives."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from functools import partial
from urllib.parse import urlsplit

from game.core.errors import Refused
from game.gui import colours
from game.gui.app import App
from game.gui.bank.full.parts import lit
from game.gui.online import clipboard
from game.gui.online.form import Form
from game.gui.online.visit import Visit
from game.gui.online.words import say
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.gui.widgets.field import Field
from game.online.invitation import read_address
from game.online.own_server import THIS_MACHINE, machine_addresses

WIDTH, MOST_ADDRESSES = 620, 6


def paint_invitation(pen: Pen, app: App, visit: Visit, width: float) -> list[Button]:
    """On one line, 40 high."""
    if visit.invitation_is_old:
        pen.text(say("old_invitation"), 0, 20, 15, colours.MUTED, width=width)
        return []
    invitation = str(visit.invitation)

    def copy() -> None:
        app.notify(say("copied" if clipboard.copy(invitation) else "not_copied"))

    buttons = [button(pen, "Copy", (width - 110, 0, 110, 40), copy, "primary", icon="content_copy")]
    width -= 116
    if visit.listens_beyond:
        box, choose = (width - 120, 0, 120, 40), lambda: app.push(AddressPanel(app, visit))
        buttons.append(button(pen, "Address", box, choose, icon="earth", size=15))
        width -= 126
    pen.fill(colours.INK, (0, 0, width, 40), 5)
    if pen.measure(invitation, 12) <= width - 20:
        pen.text(invitation, 10, 19, 16, colours.MOON, width=width - 20)
    else:
        address, mark, code = invitation.partition("#")
        pen.text(address, 10, 11, 14, colours.MOON, width=width - 20)
        pen.text(mark + code, 10, 28, 14, colours.MOON, width=width - 20)
    return buttons


def reach_of(visit: Visit) -> str:
    """A warning, if nobody elsewhere could use the invitation."""
    return say("this_machine_only") * (visit.invitation.machine[1] in (THIS_MACHINE, "localhost"))


def typed_address(text: str, port: int) -> str:
    """A bare name or number is on the server's own port. Raises `Refused`."""
    if "://" in text:
        return read_address(text)
    address = read_address(f"ws://{text.strip()}")
    parts = urlsplit(address)
    return address if parts.port else f"ws://{parts.netloc.rstrip(':')}:{port}{parts.path}"


class AddressPanel(Form, Overlay):
    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app)
        assert visit.server and visit.server.port
        self.visit, self.port = visit, visit.server.port
        self.found = machine_addresses()[:MOST_ADDRESSES]
        now = visit.invitation.address
        own = now not in (typed_address(one, self.port) for one in (*self.found, THIS_MACHINE))
        self.typed = Field(now * own, "Another address or name", 200)
        self.fault = ""

    @property
    def fields(self) -> Mapping[Field, Callable[[], object] | None]:
        return {self.typed: self._use_typed}

    def paint(self, pen: Pen) -> list[Button]:
        about, inner = say("address_about", port=self.port), WIDTH - 64
        top = 86 + pen.panel_height([about], inner, 16)
        foot = top + 48 * -(-len(self.found) // 2)
        panel, buttons = self.panel(pen, "Where will they find you?", WIDTH, foot + 156), []
        panel.paragraph(about, 32, 72, inner, 16)
        for n, one in enumerate(self.found):
            box = (32 + n % 2 * (inner + 8) / 2, top + n // 2 * 48, (inner - 8) / 2, 42)
            chosen = typed_address(one, self.port) == self.visit.invitation.address
            buttons.append(button(panel, one, box, partial(self._use, one), lit(chosen)))
        panel.paragraph(self.fault, 32, foot + 46, inner, 14, colours.AMBER)
        return [
            *buttons,
            self.typed.button(panel, (32, foot, inner - 118, 42), self.build),
            button(panel, "Use it", (WIDTH - 142, foot, 110, 42), self._use_typed),
            button(panel, "Back", (32, foot + 88, 130, 42), self.back, icon="chevron_left"),
        ]

    def _use_typed(self) -> None:
        self._use(self.typed.text)

    def _use(self, text: str) -> None:
        with contextlib.suppress(Refused):
            self.visit.share_at(typed_address(text, self.port))
            self.back()
            return
        self.change(fault=say("address_bad"))
