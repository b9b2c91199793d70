"""The job list's panel of contracts: today's, a new one of each tier, and the earlier days."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.site import Site
from game.gui import colours
from game.gui.app import App
from game.gui.burglary.badges import HOUSE, paint_house, paint_medals
from game.gui.burglary.daily import copy
from game.gui.burglary.levels import at_level
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.play import contracts, daily, scores
from game.play.orders import Orders, new_seed
from game.saves import first_tries
from game.text.burglary.daily import how_it_went
from game.text.words import counted

WIDTH, INNER, ASIDE = 390, 350, 88
DAYS_SHOWN = 5


class ContractList:
    def __init__(
        self, app: App, orders: Orders, offer: Callable[[Callable[[], Site], Orders], None]
    ) -> None:
        """`offer` is given a way to build the house that is chosen, which takes a moment."""
        self.app, self.orders, self.offer = app, orders, offer
        self.best = scores.by_house(app.settings.best_scores)
        self.tries = first_tries.load()

    def paint(self, pen: Pen) -> list[Button]:
        pen.leather((0, 0, WIDTH, 536), framed=True)
        paint_house(pen, "contract", HOUSE.move_to(topleft=(20, 20)))
        pen.text("Contracts", 192, 32, 27, colours.AMBER, "heading")
        about = "A house that nobody has seen before, proved beatable before you are sent."
        pen.paragraph(about, 192, 50, WIDTH - 208, 15, colours.MUTED, room=78)
        buttons, level = self._today(pen.at(20, 134)), self.orders.security
        for row, tier in enumerate(contracts.TIERS):
            id, y = f"{contracts.SEEDED}{tier}", 198 + row * 56
            best, won = (
                self.best.get(scores.house(id, level)),
                scores.medal_count(self.app.settings, id),
            )
            note = f"Your best: {best}" if best else "Not yet tried"
            note += f" · {counted(won, 'medal')} in all" * bool(won)
            box, label = (20, y, INNER - ASIDE, 50), f"A new house, tier {tier}"
            buttons.append(button(pen, label, box, partial(self._seeded, tier), note=note))
            held = scores.held(self.app.settings, scores.key(id, self.orders.thief, level))
            paint_medals(pen, 28 + INNER - ASIDE, y + 12, 26, held)
        self._paint_days(pen.at(20, 384))
        return buttons

    def _today(self, pen: Pen) -> list[Button]:
        seed = contracts.daily_seed()
        today = daily.day_of(seed)
        assert today
        orders = replace(at_level(self.orders, daily.SECURITY), seed=seed)
        choose = partial(self.offer, partial(contracts.daily, daily.SECURITY), orders)
        best, standing = self.best.get(scores.house(seed, daily.SECURITY)), daily.standing(today)
        note = "your first try counts" if today not in self.tries else "first try unfinished"
        note = (f"your best today: {best}" if best else "first try made") if standing else note
        box, note = (0, 0, INNER - ASIDE * bool(standing), 56), f"Level {daily.SECURITY} · {note}"
        tip = "The same house and dice for everyone. A first try that you abandon still counts."
        buttons = [button(pen, "Today's contract", box, choose, "primary", note=note, tip=tip)]
        if standing:
            box, tip = (INNER - ASIDE + 8, 0, ASIDE - 8, 56), "Your first try, as one line."
            buttons.append(button(pen, "Copy", box, partial(copy, self.app, standing), tip=tip))
        return buttons

    def _paint_days(self, pen: Pen) -> None:
        today = daily.day_of(contracts.daily_seed())
        assert today
        streak = daily.streak(self.tries, today)
        pen.heading("First tries" + f" · streak {streak}" * bool(streak), 0, 0, INNER)
        # A day that was played before first tries were kept has only its best score.
        best = {daily.day_of(id): score for id, score in self.best.items()}
        told = {day: f"best {score}" for day, score in best.items() if day}
        told |= {day: how_it_went(first) for day, first in self.tries.items()}
        for row, day in enumerate(sorted(told, reverse=True)[:DAYS_SHOWN]):
            y = 26 + row * 25
            pen.text(day.isoformat(), 0, y, 16)
            pen.text(told[day], INNER, y, 15, colours.AMBER, anchor="midright", width=INNER - 96)
        if not told:
            about = "Each day's first try is kept here. Get out with everything to make a streak."
            pen.paragraph(about, 0, 16, INNER, 15, colours.MUTED, room=90)

    def _seeded(self, tier: int) -> None:
        seed = self.orders.seed or new_seed()
        build = partial(contracts.seeded, seed, tier, self.orders.security)
        self.offer(build, replace(self.orders, seed=seed))
