"""Opening an online table: the host's name, and who can reach it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from game.content.bank.box import crew
from game.core.errors import FileFault, Refused
from game.gui import colours
from game.gui.app import App
from game.gui.bank.requests import SetUpBank
from game.gui.online import sitting_down
from game.gui.online.form import Form
from game.gui.online.words import plain, say
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.gui.widgets.field import Field
from game.online import parcelling
from game.online.invitation import read_address
from game.online.own_server import EVERYWHERE, THIS_MACHINE
from game.online.requests import NAME_CHARACTERS, SHORT_TEXT, NewTable, TablePlan
from game.online.sitting import Sitting
from game.play.seating import default_seats
from game.rules.bank.box import Setup
from game.rules.bank.levers import FEWEST_SEATS
from game.text.words import listed

REACH = table("online", "reach", tuple[str, str])
WIDTH, HEIGHT = 680, 620


def plan_for(setup: Setup) -> TablePlan:
    """The people sit first, since the first seat is the host's, and a friend has a seat."""
    seats = sorted(setup.seats, key=lambda who: bool(who.bot))
    if len(seats) < FEWEST_SEATS:
        seats = list(default_seats(FEWEST_SEATS))
    seats = [replace(who, bot=who.bot * (n >= FEWEST_SEATS)) for n, who in enumerate(seats)]
    return TablePlan.of(replace(setup, seats=tuple(seats)))


class Hosting(Form):
    def __init__(self, app: App, setup: Setup, seed: str) -> None:
        super().__init__(app)
        self.setup, self.seed, self.plan = setup, seed, plan_for(setup)
        first = self.plan.seats[0]
        renamed = first.name != crew().characters[first.character].name[:NAME_CHARACTERS]
        name = first.name if renamed else sitting_down.last_name()
        self.name = Field(name, "Your name", NAME_CHARACTERS)
        self.server = Field("", "Its address, such as wss://example.org", SHORT_TEXT)
        self.reach, self.fault = "network", ""
        self._packs = [pack.manifest.title for pack in parcelling.for_the_bank()]

    @property
    def fields(self) -> Mapping[Field, Callable[[], object] | None]:
        return {self.name: None, self.server: self._open}

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        pen, inner = pen.magnified(WIDTH, HEIGHT), WIDTH - 64
        panel = pen.at((pen.width - WIDTH) / 2, (pen.height - HEIGHT) / 2)
        panel.leather((0, 0, WIDTH, HEIGHT), framed=True)
        panel.text("Host a table", 32, 46, 32, face="heading")
        panel.text(say("host_about"), 32, 84, 16, colours.MUTED, width=inner)
        box = (WIDTH - 272, HEIGHT - 78, 240, 50)
        buttons = [button(panel, "Open the table", box, self._open, "primary", size=20)]
        panel.heading("Your name", 32, 120, inner)
        buttons.append(self.name.button(panel, (32, 134, inner, 42), self.build))
        panel.heading("Who can join", 32, 202, inner)
        for row, (reach, (title, _)) in enumerate(REACH.items()):
            box, paint = (32, 216 + row * 68, inner, 62), partial(self._paint_reach, reach)
            buttons.append(custom(panel, title, box, partial(self._choose, reach), paint))
        if self.reach == "server":
            buttons.append(self.server.button(panel, (32, 422, inner, 42), self.build))
        note = self.fault or say("host_seeded" if self.seed else "host_next")
        if self._packs and not (self.fault or self.seed):
            note = say("host_packs", names=plain(listed(self._packs), 70))
        ink = colours.AMBER if self.fault or self.seed else colours.MUTED
        panel.paragraph(note, 32, 476 if self.reach == "server" else 430, inner, 15, ink)
        back = button(panel, "Back", (32, HEIGHT - 74, 130, 42), self.back, icon="chevron_left")
        return [*buttons, back]

    def _paint_reach(self, reach: str, pen: Pen, focused: bool) -> None:
        (title, about), chosen = REACH[reach], reach == self.reach
        edge = colours.AMBER if chosen else colours.OLD_BRASS
        pen.plate(colours.RAISED, edge, pen.whole, 1 + chosen, 5)
        pen.icon("radiobox_marked" if chosen else "radiobox_blank", 28, 31, 24, colours.AMBER)
        pen.text(title, 54, 20, 18, colours.AMBER if chosen else colours.CREAM, "bold")
        pen.text(about, 54, 43, 15, colours.MUTED, width=pen.width - 64)
        if focused:
            focus_ring(pen)

    def _choose(self, reach: str) -> None:
        self.server.editing = reach == "server"
        self.change(reach=reach, fault="")

    def _open(self) -> None:
        table = NewTable(self.plan, seed=self.seed[:SHORT_TEXT] or None)
        name = self.name.text.strip()
        try:
            address = read_address(self.server.text) if self.reach == "server" else ""
            parcel = parcelling.to_send()
        except (Refused, FileFault) as why:
            self.app.audio.play("refuse")
            self.change(fault=plain(str(why), 240))
            return
        self.fault = ""
        if address:
            sit = partial(Sitting.open, address, table, name, parcel=parcel)
            sitting_down.sit_down(self.app, sit)
        else:
            interface = EVERYWHERE if self.reach == "network" else THIS_MACHINE
            sitting_down.host(self.app, interface, table, name, parcel)

    def back(self) -> None:
        self.app.ask(SetUpBank(self.setup, self.seed))
