"""Setting up the bank job: who sits down, what they are after, and under which rules."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import pygame

from game.bots import BOTS
from game.content.bank.box import crew
from game.content.bank.rules_files import read_levers
from game.core.errors import FileFault
from game.gui import colours
from game.gui.app import App
from game.gui.bank.full.parts import PartsPanel, lit
from game.gui.online.requests import HostOnline, JoinOnline
from game.gui.pen import Pen
from game.gui.requests import Play
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Screen
from game.gui.tables import table
from game.gui.widgets.button import Button, Style, button
from game.gui.widgets.field import Field
from game.hosts.bank import BankHost
from game.play.seating import PARTNER, set_up
from game.rules.bank.box import Occupant, Setup
from game.rules.bank.levers import FEWEST_SEATS
from game.seats.bank import BankSeat
from game.text.bank.console import BankConsole
from game.text.words import capital

CARD, GAP, RIGHT, WIDTH = (344, 170), 12, 748, 374
PERSON, OUT = "", "out"
RULES = {"standard": "Tuned", "classic": "The original", "full": "With a traitor"}
ABOUT = table("bank", "bots", str)
LONGEST_NAME, LONGEST_SEED = 16, 200


class SettingUp(Screen):
    def __init__(self, app: App, setup: Setup, seed: str = "") -> None:
        super().__init__(app)
        seated, self.characters = {who.character: who for who in setup.seats}, crew().characters
        self.roles = {id: seated[id].bot if id in seated else OUT for id in self.characters}
        self.names = {
            id: Field(seated[id].name if id in seated else one.name, one.name, LONGEST_NAME)
            for id, one in self.characters.items()
        }
        self.mission, self.rules = setup.mission, setup.rules
        self.levers = {name: read_levers(name) for name in RULES} | {setup.rules: setup.levers}
        self.without = {
            part
            for part in read_levers("full").parts
            if setup.rules == "full" and part not in setup.levers.parts
        }
        self.levers["full"] = read_levers("full")
        self.seed = Field(seed, "Seed: any text, or none", LONGEST_SEED)
        app.audio.theme()

    @property
    def seats(self) -> list[Occupant]:
        """Two of one name are told apart by their trades."""
        seated = {id: role for id, role in self.roles.items() if role != OUT}
        names = {id: self.names[id].text.strip() or self.names[id].prompt for id in seated}
        shared = {id for id in names if list(names.values()).count(names[id]) > 1}
        names |= {id: f"{names[id]} the {self.characters[id].trade}" for id in shared}
        return [Occupant(names[id], id, role) for id, role in seated.items()]

    def handle(self, event: pygame.Event) -> None:
        field = next((field for field in (*self.names.values(), self.seed) if field.editing), None)
        if field and event.type != pygame.MOUSEMOTION:
            taken = field.handle(event)
            self.build()
            if taken:
                return
        super().handle(event)

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        page, enough = pen.page(), len(self.seats) >= FEWEST_SEATS
        used = page.text("The bank job", 30, 48, 38, face="heading")
        doubt = self.levers[self.rules].traitor and "traitor" not in self.without
        fate = (
            "One of you may be working for the police." if doubt else "You all win, or nobody does."
        )
        page.text(f"Two to six at one screen. {fate}", used + 58, 55, 17)
        label = "Deal the building" if enough else f"Seat at least {FEWEST_SEATS}"
        style: Style = "primary" if enough else "grey"
        buttons = [button(page, label, (862, 650, 260, 50), self._deal, style, size=21)]
        for number, id in enumerate(self.characters):
            row, column = divmod(number, 2)
            buttons += self._seat(
                page.at(28 + column * (CARD[0] + GAP), 92 + row * (CARD[1] + GAP)), id
            )
        page.leather((RIGHT, 92, WIDTH, 534), framed=True)
        buttons += self._terms(page.at(RIGHT + 20, 92))
        join = self.app.asking(JoinOnline())
        return [
            *buttons,
            button(page, "Back", (28, 654, 130, 42), self.back, icon="chevron_left"),
            button(page, "Host online", (384, 654, 167, 42), self._host, icon="earth"),
            button(page, "Join online", (561, 654, 167, 42), join, icon="email_open"),
        ]

    def _seat(self, pen: Pen, id: str) -> list[Button]:
        one, role = self.characters[id], self.roles[id]
        pen.paper((0, 0, *CARD))
        pen.portrait(id, (12, 12, 100, 100))
        pen.fill(one.colour, (12, 108, 100, 5))
        pen.text(capital(one.trade), 124, 64, 15, colours.RED_INK, "bold")
        pen.paragraph(one.pitch, 124, 74, CARD[0] - 134, 14.5, colours.PEN, "serif")
        if role == OUT:
            pen.shade((12, 12, 100, 100), 170)
        is_bot = role not in (PERSON, OUT)
        # Choosing Bot again moves on to the next kind.
        kinds = list(BOTS)
        following = kinds[(kinds.index(role) + 1) % len(kinds)] if role in kinds else PARTNER
        roles = (
            ("Player", PERSON, role == PERSON, 12, 84),
            (f"{capital(role)} bot" if is_bot else "Bot", following, is_bot, 102, 150),
            ("Out", OUT, role == OUT, 258, 74),
        )
        buttons = [self.names[id].button(pen, (124, 12, CARD[0] - 136, 36), self.build)]
        for label, becomes, now, x, width in roles:
            box, cast = (x, 124, width, 36), partial(self.change, roles=self.roles | {id: becomes})
            tip = f"{ABOUT.get(role, '')} Choose it again for another kind." * (now and is_bot)
            buttons.append(button(pen, label, box, cast, lit(now), size=15, tip=tip, repeats=True))
        return buttons

    def _terms(self, pen: Pen) -> list[Button]:
        inner, buttons, seats = WIDTH - 40, [], max(FEWEST_SEATS, len(self.seats))
        pen.heading("The mission", 0, 28, inner)
        for row, (id, mission) in enumerate(list(crew().missions.items())[:4]):
            note = f"Get out with {self.levers[self.rules].goal(id, seats)} loot"
            box, chosen = (0, 44 + row * 56, inner, 50), id == self.mission
            choose = partial(self.change, mission=id)
            buttons.append(button(pen, mission.title, box, choose, lit(chosen), note=note))
        pen.paragraph(
            crew().missions[self.mission].text, 0, 272, inner, 15, colours.CREAM, "serif", room=72
        )
        pen.heading("The rules", 0, 356, inner)
        pitch = (inner + 6) / len(self.levers)
        for column, name in enumerate(self.levers):
            place, chosen = (column * pitch, 372, pitch - 6, 52), name == self.rules
            label, choose = capital(Path(name).stem), partial(self.change, rules=name)
            note = RULES.get(name, "Your file")
            buttons.append(button(pen, label, place, choose, lit(chosen), note=note))
        if parts := self.levers[self.rules].parts:
            label = f"Parts: {len(set(parts) - self.without)} of {len(parts)} on"
            choose_parts = partial(self.app.push, PartsPanel(self.app, parts, self.without))
            buttons.append(
                button(pen, label, (0, 430, inner, 36), choose_parts, icon="tune", size=15)
            )
        else:
            pen.heading("The same seed deals the same game", 0, 456, inner)
        return [*buttons, self.seed.button(pen, (0, 474, inner, 40), self.build)]

    def _deal(self) -> None:
        if len(self.seats) < FEWEST_SEATS:
            return
        try:
            setup = set_up(
                self.seats, self.rules, self.mission, self.seed.text or None, self.without
            )
            self.app.ask(Play(BankConsole(BankSeat(BankHost.start(setup)), in_window=True)))
        except FileFault as fault:
            self.app.push(Dialog(self.app, "The game cannot be dealt", str(fault), {"Back": None}))

    def _host(self) -> None:
        """The table starts as this one stands, and can be changed in its lobby."""
        try:
            setup = set_up(self.seats, self.rules, self.mission, None, self.without)
        except FileFault as fault:
            self.app.push(Dialog(self.app, "The game cannot be dealt", str(fault), {"Back": None}))
        else:
            self.app.ask(HostOnline(setup, self.seed.text))
