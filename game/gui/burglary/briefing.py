"""The Plan phase: what is known of the house, and a choice of night and way in."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.content.site import Site
from game.gui import colours, flow
from game.gui.app import App
from game.gui.burglary.choices import ways_in
from game.gui.burglary.plan import draw_plan
from game.gui.pen import Pen
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button
from game.play.orders import Orders
from game.play.session import Session
from game.rules.burglary.target import NIGHTS, Night
from game.text.burglary import describe
from game.text.burglary.console import Console
from game.text.words import capital, listed, prose

FILE, RIGHT, WIDTH = (28, 24, 420, 612), 468, 654
WAYS_SHOWN = 4


class Briefing(Screen):
    def __init__(self, app: App, site: Site, orders: Orders) -> None:
        super().__init__(app)
        self.site = site
        self.orders = replace(orders, difficulty=app.settings.difficulty)
        self.session = Session.start(site, self.orders)
        self.ways = ways_in(self.session)[:WAYS_SHOWN]
        self.way_in = self.ways[0] if self.ways else ""
        app.audio.theme()

    def paint(self, pen: Pen) -> list[Button]:
        self.lay("desk")
        page = pen.page()
        self._paint_file(page.at(*FILE[:2]))
        draw_plan(page, (RIGHT, 24, WIDTH, 366), self.session, self.ways, self.way_in)
        page.leather((RIGHT, 404, WIDTH, 232), framed=True)
        go = button(page, "Start the job", (862, 650, 260, 50), self._go, "primary", size=21)
        back = button(page, "Back", (28, 654, 130, 42), self.back, icon="chevron_left")
        choices = page.at(RIGHT + 20, 404)
        return [go, *self._nights(choices), *self._ways(choices.at(0, 124)), back]

    def _paint_file(self, pen: Pen) -> None:
        target, terms, width = self.site.target, self.session.game.terms, FILE[2] - 48
        pen.paper((0, 0, *FILE[2:]))
        pen.text(target.title, 24, 38, 30, colours.PEN, "heading", width=width)
        where = " · ".join(filter(None, (target.address, f"tier {target.tier}", terms.thief.name)))
        pen.text(where, 24, 68, 15, colours.PENCIL, width=width)
        y = 88 + pen.paragraph(target.briefing, 24, 88, width, 15.5, colours.PEN, "serif") + 20
        pen.heading("The prizes", 24, y, width, colours.RED_INK)
        for goal in self.session.view.goals[:4]:
            y += 22
            pen.icon("star", 32, y, 15, colours.RED_INK)
            used = pen.text(capital(goal.label), 46, y, 16, colours.PEN, "bold", width=190)
            if goal.secret_of:
                on = f"evidence on {goal.secret_of}"
                pen.text(on, 54 + used, y, 14, colours.PENCIL, width=width - used - 30)
        y += 30
        cased = f"What you have cased: {len(terms.cased)} of {len(target.facts)} facts"
        pen.heading(cased, 24, y, width, colours.RED_INK)
        y += 14
        for fact in (target.facts[id] for id in terms.cased):
            words = pen.wrapped(fact.text, width - 22, 14.5, colours.PEN)
            if y + words.get_height() / pen.unit > FILE[3] - 12:
                break
            pen.icon("check", 32, y + 10, 15, colours.GREEN_INK)
            y += pen.place(words, 46, y, "topleft").height / pen.unit + 9

    def _nights(self, pen: Pen) -> list[Button]:
        pen.heading("Which night?", 0, 26, WIDTH - 40)
        chosen, people = self.session.game.terms.night, self.session.view.people.values()
        awake = listed([person.label for person in people if person.sign != "asleep"])
        asleep = listed([person.label for person in people if person.sign == "asleep"])
        who = f"Awake: {awake or 'nobody'}. Asleep: {asleep or 'nobody'}."
        best = self.site.target.best_night
        colour = colours.GREEN if chosen == best else colours.RED
        pen.paragraph(
            who if people else "You don't know who will be in.", 0, 90, WIDTH - 40, 15, colour
        )
        pitch = (WIDTH - 34) / len(NIGHTS)
        return [
            button(
                pen,
                prose().nights[night][:3],
                (n * pitch, 42, pitch - 6, 40),
                partial(self._choose_night, night),
                "chosen" if night == chosen else "plain",
                icon="star" if night == best and people else "",
            )
            for n, night in enumerate(NIGHTS)
        ]

    def _ways(self, pen: Pen) -> list[Button]:
        pen.heading("Which way in?", 0, 20, WIDTH - 40)
        pitch, buttons = (WIDTH - 34) / max(1, len(self.ways)), []
        for n, id in enumerate(self.ways):
            door, doorway = self.session.view.things[id], self.site.target.building.doorways[id]
            how = describe.condition(door) or ("unlocked" if doorway.on_foot else "a scramble")
            inside = self.session.view.rooms[doorway.beyond(self.site.target.street)].label
            buttons.append(
                button(
                    pen,
                    f"{n + 1}. {capital(door.label)}",
                    (n * pitch, 36, pitch - 6, 54),
                    partial(self._choose_way, id),
                    "chosen" if id == self.way_in else "plain",
                    note=f"{how}, to the {inside}",
                    size=16,
                )
            )
        return buttons

    def _choose_night(self, night: Night) -> None:
        self.orders = replace(self.orders, night=night)
        self.session = Session.start(self.site, self.orders)
        self.build()

    def _choose_way(self, door: str) -> None:
        self.way_in = door
        self.build()

    def _go(self) -> None:
        flow.play(self.app, Console(self.orders, self.session, in_window=True), self.way_in)

    def back(self) -> None:
        flow.choose_thief(self.app, self.site, self.orders)
