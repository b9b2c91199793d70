"""Setting up the bank job: who sits down, what they are after, and under which rules."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable
from functools import partial

import pygame

from game.bots import BOTS
from game.content.bank.box import crew
from game.content.bank.rules_files import pack_rules, read_levers
from game.core.errors import FileFault
from game.gui import colours
from game.gui.app import App
from game.gui.bank import choices
from game.gui.bank.choices import RULES as RULES
from game.gui.bank.full.parts import PartsPanel, lit
from game.gui.online.requests import HostOnline, JoinOnline
from game.gui.pen import Pen
from game.gui.requests import Play
from game.gui.screens.chooser import Chooser, Pick, cut_to_fit
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Screen
from game.gui.tables import table
from game.gui.widgets.button import Button, Style, button
from game.gui.widgets.field import Field
from game.hosts.bank import BankHost
from game.play.seating import PARTNER, set_up, told_apart
from game.rules.bank.box import Occupant, Setup
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS, Part
from game.seats.bank import BankSeat
from game.text.bank.console import BankConsole
from game.text.words import capital

CARD, GAP, RIGHT, WIDTH = (344, 170), 12, 748, 374
PERSON, OUT = "", "out"
MISSIONS_SHOWN = 4
ABOUT = table("bank", "bots", str)
LONGEST_NAME, LONGEST_SEED = 16, 200


class SettingUp(Screen):
    def __init__(self, app: App, setup: Setup, seed: str = "") -> None:
        super().__init__(app)
        seated, self.characters = {who.character: who for who in setup.seats}, crew().characters
        self.roles = {id: seated[id].bot if id in seated else OUT for id in _on_cards(setup)}
        """By the character on each of the six cards, in playing order."""
        self.names = {
            id: Field(seated[id].name if id in seated else one.name, one.name, LONGEST_NAME)
            for id, one in self.characters.items()
        }
        # The last game may have had a pack that is no longer in use.
        missions, self.rules = crew().missions, setup.rules
        self.mission = setup.mission if setup.mission in missions else next(iter(missions))
        self.levers = {name: read_levers(name) for name in RULES}
        self.without: set[Part] = set()
        try:
            self.levers[self.rules] = read_levers(self.rules)
            self.without = {*self.levers[self.rules].parts} - {*setup.levers.parts}
        except FileFault:
            self.rules = next(iter(RULES))
        self.files = [name for name in self.levers if name not in (*RULES, *pack_rules())]
        self.seed = Field(seed, "Seed: any text, or none", LONGEST_SEED)
        app.audio.theme()

    @property
    def seats(self) -> list[Occupant]:
        """Two of one name are told apart by their trades."""
        seated = {id: role for id, role in self.roles.items() if role != OUT}
        names = {id: self.names[id].text.strip() or self.names[id].prompt for id in seated}
        shared = {id for id in names if list(names.values()).count(names[id]) > 1}
        names |= {id: f"{names[id]} the {self.characters[id].trade}" for id in shared}
        return told_apart([Occupant(names[id], id, role) for id, role in seated.items()])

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
        for number, id in enumerate(self.roles):
            row, column = divmod(number, 2)
            buttons += self._seat(
                page.at(28 + column * (CARD[0] + GAP), 92 + row * (CARD[1] + GAP)), id
            )
        page.leather((RIGHT, 92, WIDTH, 534), framed=True)
        buttons += self._terms(page.at(RIGHT + 20, 92))
        if len(self.characters) > MOST_SEATS:
            label, box = f"All {len(self.characters)} characters", (168, 654, 206, 42)
            buttons.append(button(page, label, box, self._choose_newcomer, icon="view_grid"))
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
        pen.text(capital(one.trade), 124, 64, 15, colours.RED_INK, "bold", width=CARD[0] - 134)
        pitch = cut_to_fit(pen, one.pitch, CARD[0] - 134, 50, 14.5)
        pen.paragraph(pitch, 124, 74, CARD[0] - 134, 14.5, colours.PEN, "serif")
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
        spare = len(self.characters) > MOST_SEATS
        buttons = [
            self.names[id].button(pen, (124, 12, CARD[0] - 136 - 66 * spare, 36), self.build)
        ]
        if spare:
            box, swap = (CARD[0] - 72, 12, 60, 36), partial(self._choose_character, id)
            tip = f"Seat someone else in place of {one.name}."
            made = button(pen, "Swap", box, swap, size=15, tip=tip)
            buttons.append(dataclasses.replace(made, label=f"Replace {one.name}"))
        for label, becomes, now, x, width in roles:
            box, cast = (x, 124, width, 36), partial(self.change, roles=self.roles | {id: becomes})
            tip = f"{ABOUT.get(role, '')} Choose it again for another kind." * (now and is_bot)
            buttons.append(button(pen, label, box, cast, lit(now), size=15, tip=tip, repeats=True))
        return buttons

    def _terms(self, pen: Pen) -> list[Button]:
        inner, missions = WIDTH - 40, crew().missions
        more = len(missions) * (len(missions) > MISSIONS_SHOWN)
        buttons = _heading(pen, "The mission", 28, more, "missions", self._choose_mission)
        for row, id in enumerate(choices.first_few(missions, self.mission, MISSIONS_SHOWN)):
            note = choices.goal_note(self.levers[self.rules], id, self._crew_size)
            box, chosen = (0, 44 + row * 56, inner, 50), id == self.mission
            choose = partial(self.change, mission=id)
            buttons.append(button(pen, missions[id].title, box, choose, lit(chosen), note=note))
        text = cut_to_fit(pen, missions[self.mission].text, inner, 72, 15)
        pen.paragraph(text, 0, 272, inner, 15, colours.CREAM, "serif", room=72)
        every = [*RULES, *self.files, *pack_rules()]
        more = len(every) * bool(pack_rules())
        buttons += _heading(pen, "The rules", 356, more, "rules", self._choose_rules)
        shown = choices.first_few(every, self.rules, len(RULES) + len(self.files))
        pitch = (inner + 6) / len(shown)
        for column, name in enumerate(shown):
            place, chosen = (column * pitch, 372, pitch - 6, 52), name == self.rules
            label, choose = choices.rules_label(name), partial(self._use_rules, name)
            note = choices.rules_note(name)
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

    @property
    def _crew_size(self) -> int:
        return max(FEWEST_SEATS, len(self.seats))

    def _options(self, ids: Iterable[str]) -> list[Pick]:
        taken = {id: "seated" for id, role in self.roles.items() if role != OUT}
        return choices.character_options({id: self.characters[id] for id in ids}, taken)

    def _swap(self, old: str, new: str) -> None:
        # Someone who has another card changes places.
        ids = [{old: new, new: old}.get(id, id) for id in self.roles]
        roles = dict(zip(ids, self.roles.values(), strict=True))
        self.change(roles=roles | {new: PERSON} if roles[new] == OUT else roles)

    def _choose_character(self, old: str) -> None:
        options, swap = self._options(self.characters), partial(self._swap, old)
        self.app.push(Chooser(self.app, "Who takes this seat?", options, old, swap))

    def _choose_newcomer(self) -> None:
        def seat(new: str) -> None:
            empty = (id for id, role in self.roles.items() if role == OUT)
            if old := new if new in self.roles else next(empty, ""):
                self._swap(old, new)
            else:
                options = [one._replace(taken=False) for one in self._options(self.roles)]
                title = f"Whose seat does {self.characters[new].name} take?"
                self.app.push(Chooser(self.app, title, options, "", partial(self._swap, new=new)))

        options = self._options(self.characters)
        self.app.push(Chooser(self.app, "Who joins the crew?", options, "", seat))

    def _choose_mission(self) -> None:
        def choose(id: str) -> None:
            self.change(mission=id)

        options = choices.mission_options(crew().missions, self.levers[self.rules], self._crew_size)
        self.app.push(Chooser(self.app, "Which mission?", options, self.mission, choose))

    def _choose_rules(self) -> None:
        options = choices.rules_options(*self.files)
        self.app.push(Chooser(self.app, "Which rules?", options, self.rules, self._use_rules))

    def _use_rules(self, name: str) -> None:
        try:
            self.levers[name] = self.levers.get(name) or read_levers(name)
        except FileFault as fault:
            self.app.push(Dialog(self.app, "The rules cannot be read", str(fault), {"Back": None}))
        else:
            self.change(rules=name)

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


def _on_cards(setup: Setup) -> list[str]:
    """Those seated, and others to make six. They keep the box's order if they sat in it."""
    known = list(crew().characters)
    seated = [who.character for who in setup.seats if who.character in known]
    six = list(dict.fromkeys((*seated, *known)))[:MOST_SEATS]
    return sorted(six, key=known.index) if seated == sorted(seated, key=known.index) else six


def _heading(
    pen: Pen, title: str, y: float, count: int, things: str, show_all: Callable[[], None]
) -> list[Button]:
    """With a `count`, it ends in a button for the whole list."""
    inner, wide = WIDTH - 40, 150
    pen.heading(title, 0, y, inner - (wide + 8) * bool(count))
    box = (inner - wide, y - 16, wide, 28)
    label = f"All {count} {things}"
    return [button(pen, label, box, show_all, icon="view_grid", size=14)] if count else []
