"""Choosing who goes in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.content import catalogue
from game.gui import colours
from game.gui.app import App
from game.gui.burglary.badges import paint_badge, paint_medals
from game.gui.pen import Pen
from game.gui.requests import ToTitle
from game.gui.screens.screen import Screen
from game.gui.tables import coloured_icons
from game.gui.widgets.button import Button, button, custom
from game.play import scores
from game.play.orders import Orders
from game.text.burglary import briefing
from game.text.words import capital

CARD, GAP, ACROSS = (354, 262), 16, 3
SKILLS_SHOWN = 4
NOTE = "A lock can be picked, charmed or broken. Anyone may try; few can count on it."
RAILS = coloured_icons("burglary", "rails")


def usual_orders(app: App, seed: str | None) -> Orders:
    known = app.settings.thief in catalogue.rulebook().classes
    return Orders(app.settings.thief if known else Orders().thief, seed=seed)


class Thieves(Screen):
    def __init__(
        self,
        app: App,
        question: str,
        orders: Orders,
        then: Callable[[str], None],
        target: str = "",
        back: Callable[[], None] | None = None,
        note: str = "",
    ) -> None:
        """`then` is given the class chosen. `target` is for showing its best scores and medals."""
        super().__init__(app)
        self.question, self.then, self.target = question, then, target
        self.note = note or NOTE
        self._back = back or app.asking(ToTitle())
        self.orders, self.rules = orders, catalogue.rulebook()
        self.focus = list(self.rules.classes).index(orders.thief)
        thieves = [
            self.rules.recruit(id, orders.rank, orders.security) for id in self.rules.classes
        ]
        self.pips = max(5, *(rank for thief in thieves for rank in thief.ranks.values()))
        """One scale for every card, so that they can be compared."""
        app.audio.theme()

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        page = pen.page()
        used = page.text(self.question, 32, 48, 38, face="heading")
        page.text(self.note, used + 60, 55, 17, width=1062 - used)
        buttons = []
        for number, (id, kind) in enumerate(self.rules.classes.items()):
            row, column = divmod(number, ACROSS)
            box = (28 + column * (CARD[0] + GAP), 92 + row * (CARD[1] + GAP), *CARD)
            buttons.append(
                custom(page, kind.name, box, partial(self._choose, id), partial(self._card, id))
            )
        return [*buttons, button(page, "Back", (32, 654, 130, 42), self.back, icon="chevron_left")]

    def _card(self, id: str, pen: Pen, focused: bool) -> None:
        level, settings = self.orders.security, self.app.settings
        kind, thief = self.rules.classes[id], self.rules.recruit(id, self.orders.rank, level)
        width, height = CARD[0] - 8, CARD[1] - 10
        pen = pen.at(4, 4 if focused else 6)
        pen.paper((0, 0, width, height))
        pen.portrait(id, (14, 14, 128, 128))
        pen.text(kind.name, 156, 30, 28, colours.PEN, "heading")
        icon, colour = RAILS[kind.rail]
        pen.icon(icon, width - 22, 31, 22, colour)
        best = sorted(
            thief.ranks, key=lambda skill: (skill not in kind.own_skills, -thief.ranks[skill])
        )
        for row, skill in enumerate(best[:SKILLS_SHOWN]):
            y, rank = 66 + row * 21, thief.ranks[skill]
            is_weak = level > 1 and skill in kind.weak_at
            pen.text(capital(skill), 156, y, 15, colours.RED_INK if is_weak else colours.PEN)
            for pip in range(self.pips):
                pitch = 84 / self.pips
                box = (248 + pip * pitch, y - 4, pitch * 0.76, 9)
                (pen.fill if pip < rank else pen.frame)(colours.PENCIL, box, radius=2)
        if level > 1 and kind.power:
            self._paint_power(id, pen.at(14, 148), width - 28)
        else:
            pen.paragraph(kind.pitch, 14, 152, width - 28, 16, colours.PEN, "serif", room=74)
        facts = [
            f"Style: {kind.rail}",
            f"health {thief.health}",
            f"mana {thief.mana}" * bool(thief.mana),
        ]
        pen.text(" · ".join(filter(None, facts)), 14, height - 18, 14, colour, "bold")
        key = scores.key(self.target, id, level)
        score, medals = settings.best_scores.get(key), scores.held(settings, key)
        aside = f"Best: {score}" if score else "Good for a first job" * (id == Orders().thief)
        pen.text(aside, width - 14, height - 18, 14, colours.PENCIL, anchor="midright")
        if medals:
            paint_medals(pen, 18, 114, 26, medals)
        if focused:
            pen.frame(colours.AMBER, (-4, -4, width + 8, height + 8), 4, 4)

    def _paint_power(self, id: str, pen: Pen, width: float) -> None:
        pen.fill(colours.SLATE, (0, 4, 40, 40), 4)
        paint_badge(pen, "gadgets", self.rules.classes[id].power, (2, 6, 36, 36))
        pen.paragraph(briefing.power(self.rules, id), 48, 0, width - 48, 14, colours.PEN, room=57)
        ink = colours.RED_INK if self.rules.classes[id].weak_at else colours.PENCIL
        pen.text(briefing.weakness(self.rules, id), 48, 66, 14, ink, "bold", width=width - 48)

    def _choose(self, id: str) -> None:
        self.app.settings.thief = id
        self.app.keep_settings()
        self.then(id)

    def back(self) -> None:
        self._back()
