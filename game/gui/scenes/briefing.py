"""Before a scene: what it is, how it goes, and a choice of class and security."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content import catalogue
from game.gui import colours
from game.gui.app import App
from game.gui.burglary.levels import level_buttons
from game.gui.pen import Pen
from game.gui.pictures import has_picture, picture
from game.gui.requests import Play, ToTitle
from game.gui.scenes import flow
from game.gui.scenes.manual import manual_pages
from game.gui.scenes.telling import say
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.hosts.scene import SceneHost
from game.play import scores
from game.play.orders import Orders
from game.seats.scene import SceneSeat
from game.text.scenes.console import SceneConsole
from game.text.words import capital

FILE, RULES, CHOICE = FRect(28, 24, 420, 612), FRect(468, 24, 654, 442), FRect(468, 480, 654, 156)
SKILLS_SHOWN = 3
PICTURE = FRect(24, 88, 372, 209)


class SceneBriefing(Screen):
    def __init__(self, app: App, host: SceneHost, orders: Orders) -> None:
        """`host` is the scene as those orders would begin it."""
        super().__init__(app)
        self.seat, self.orders = SceneSeat(host), orders
        self.page, self.pages = 0, 1
        app.audio.theme()

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        page = pen.page()
        self._paint_file(page.at(*FILE.topleft))
        page.paper(RULES)
        pages = manual_pages(page, self.seat.book, RULES.width - 48, RULES.height - 16)
        self.page, self.pages = min(self.page, len(pages) - 1), len(pages)
        flow.paint_column(page.at(RULES.x + 24, RULES.y + 6), pages[self.page], RULES.width - 48)
        buttons = [
            button(page, say("begin"), (862, 650, 260, 50), self._begin, "primary", size=21),
            *self._classes(page.at(*CHOICE.topleft)),
            *level_buttons(page, (168, 650, 280, 50), self.orders.security, self._choose_level),
            button(page, "Back", (28, 654, 130, 42), self.back, icon="chevron_left"),
        ]
        if self.pages > 1:
            note, turn = say("page", page=self.page + 1, pages=self.pages), partial(self.turn, 1)
            box = (RULES.x, 650, 220, 50)
            buttons.append(button(page, say("more_rules"), box, turn, note=note, repeats=True))
        return buttons

    def _paint_file(self, pen: Pen) -> None:
        fixed, book, width = self.seat.fixed, self.seat.book, FILE.width - 48
        pen.paper((0, 0, *FILE.size))
        pen.text(fixed.title, 24, 38, 30, colours.PEN, "heading", width=width)
        where = " · ".join(filter(None, (fixed.address, book.name)))
        pen.text(capital(where), 24, 68, 15, colours.PENCIL, width=width)
        billing, y = book.scenes.get(fixed.scene), PICTURE.y
        text = fixed.briefing or (billing.pitch if billing else "")
        least = pen.wrapped(text, width, 16, colours.PEN, "serif").get_height() / pen.unit
        if billing and has_picture("scenes", billing.picture) and least < FILE.height - 350:
            pen.cover(picture("scenes", billing.picture), PICTURE)
            pen.frame(colours.OLD_BRASS, PICTURE)
            y = PICTURE.bottom + 14
        pen.paragraph(text, 24, y, width, 16, colours.PEN, "serif", room=FILE.height - y - 40)
        key = scores.key(fixed.scene, fixed.visitor.id, fixed.security)
        if best := self.app.settings.best_scores.get(key):
            pen.text(say("best", score=best), 24, FILE.height - 22, 15, colours.RED_INK, "bold")

    def _classes(self, pen: Pen) -> list[Button]:
        pen.leather((0, 0, *CHOICE.size), framed=True)
        visitor, classes = self.seat.fixed.visitor, catalogue.rulebook().classes
        pen.heading(say("who"), 20, 20, CHOICE.width - 40)
        rolled = dict.fromkeys(row.skill for row in self.seat.book.verbs.values() if row.skill)
        best = sorted(visitor.bonuses, key=lambda skill: -visitor.bonuses[skill])[:SKILLS_SHOWN]
        told = ", ".join(f"{skill} {visitor.bonuses.get(skill, 0):+}" for skill in rolled or best)
        told = say("skills" if rolled else "best_skills", name=visitor.name, skills=told)
        if self.seat.book.knacks:
            own = [row.words for row in self.seat.book.knacks_of(visitor.bonuses).values()]
            own = [f"{skill} {visitor.bonuses.get(skill, 0):+}" for skill in rolled] + own
            told = say("knacks" if own else "no_knacks", name=visitor.name, knacks="; ".join(own))
        pen.squeezed(told, 20, 139, 15, colours.MOON, width=CHOICE.width - 40)
        pitch = (CHOICE.width - 34) / len(classes)
        return [
            custom(
                pen,
                kind.name,
                (20 + number * pitch, 33, pitch - 6, 92),
                partial(self._choose_class, id),
                partial(self._paint_class, id, kind.name),
            )
            for number, (id, kind) in enumerate(classes.items())
        ]

    def _paint_class(self, id: str, name: str, pen: Pen, focused: bool) -> None:
        chosen = id == self.orders.thief
        pen.plate(colours.AMBER if chosen else colours.RAISED, colours.OLD_BRASS, pen.whole, 1, 5)
        pen.portrait(id, (pen.width / 2 - 30, 6, 60, 60))
        ink = colours.INK if chosen else colours.CREAM
        pen.text(name, pen.width / 2, 77, 15, ink, "bold", "center", pen.width - 8)
        if focused:
            focus_ring(pen)

    def _choose_class(self, thief: str) -> None:
        self.app.settings.thief = thief
        self.app.keep_settings()
        self._reorder(replace(self.orders, thief=thief))

    def _choose_level(self, security: int) -> None:
        self._reorder(replace(self.orders, security=security))

    def _reorder(self, orders: Orders) -> None:
        host = self.seat.host
        again = host.restarted(host.site, replace(orders, seed=host.seed))
        self.change(orders=orders, seat=SceneSeat(again))

    def turn(self, by: int) -> bool:
        self.change(page=(self.page + by) % self.pages)
        return self.pages > 1

    def console(self) -> SceneConsole:
        console = SceneConsole(self.seat, in_window=True)
        console.orders = self.orders
        return console

    def _begin(self) -> None:
        self.app.ask(Play(self.console()))

    def back(self) -> None:
        (self.app.to_job_list or self.app.asking(ToTitle()))()
