"""Every job that can be played by itself: the targets, the player's own maps, and contracts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface

from game.content import catalogue
from game.content.site import Site
from game.core.errors import FileFault
from game.gui import colours
from game.gui.app import App
from game.gui.burglary.requests import ChooseThief, WatchMap
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button, custom
from game.play import contracts, index, scores
from game.play.orders import Orders, new_seed

CARD, LIST, RIGHT, SIDE = 680, 558, 732, 390
PICTURE = FRect(8, 8, 160, 90)
LEFT = PICTURE.right + 14
TEXT, AROUND_TEXT, OWN_LINE = CARD - LEFT - 22, 52, 18
LEAST_CARD = PICTURE.height + 26
DAYS_SHOWN = 5


def _paged(heights: dict[str, float]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for id, height in heights.items():
        if pages[-1] and sum(heights[above] for above in pages[-1]) + height > LIST:
            pages.append([])
        pages[-1].append(id)
    return pages


def _paint_house(pen: Pen, id: str, box: FRect) -> None:
    pen.cover(picture("houses", id, stand_in="contract"), box)
    pen.frame(colours.OLD_BRASS, box)


class Targets(Screen):
    def __init__(self, app: App, orders: Orders, page: int = 0) -> None:
        super().__init__(app)
        self.orders, self.targets, self.page = orders, index.targets(), page
        self.own = catalogue.own_files()
        self.pages: list[list[str]] = []
        app.audio.theme()

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        page = pen.page()
        page.text("Which job?", 32, 48, 38, face="heading")
        words = {id: self._briefing(page, id) for id in self.targets}
        heights = {
            id: max(LEAST_CARD, self._margins(id) + words[id].get_height() / pen.unit)
            for id in words
        }
        self.pages = _paged(heights)
        self.page = min(self.page, len(self.pages) - 1)
        buttons, y = [], 90.0
        for id in self.pages[self.page]:
            target, box = self.targets[id], (28, y, CARD, heights[id])
            label = id if isinstance(target, FileFault) else target.title
            paint = partial(self._card, id, words[id])
            buttons.append(custom(page, label, box, partial(self._choose, id), paint))
            y += heights[id]
        buttons += self._contracts(page.at(RIGHT, 94))
        if len(self.pages) > 1:
            number = f"Page {self.page + 1} of {len(self.pages)}"
            page.text(number, 508, 675, 17, face="bold", anchor="midright")
            buttons.append(
                button(
                    page, "More targets", (524, 654, 180, 42), lambda: self.turn(1), repeats=True
                )
            )
        return [*buttons, button(page, "Back", (32, 654, 130, 42), self.back, icon="chevron_left")]

    def _best(self, target: str) -> int:
        return scores.by_target(self.app.settings.best_scores).get(target, 0)

    def _margins(self, id: str) -> float:
        return AROUND_TEXT + OWN_LINE * (id in self.own)

    def _briefing(self, pen: Pen, id: str) -> Surface:
        """Whole, unless it is longer than a page."""
        target, room = self.targets[id], LIST - self._margins(id)
        if isinstance(target, FileFault):
            why = "This map will not open. Choose it to see why."
            return pen.wrapped(why, TEXT, 15, colours.RED_INK)
        text = target.briefing[:4000] or " "
        while True:
            words = pen.wrapped(text, TEXT, 14.5, colours.PEN, "serif", room=64)
            if words.get_height() <= pen.px(room):
                return words
            text = f"{text[: len(text) * 9 // 10]}…"

    def _card(self, id: str, words: Surface, pen: Pen, focused: bool) -> None:
        target, width, height = self.targets[id], CARD - 8, pen.height - 10
        pen = pen.at(4, 4)
        pen.paper((0, 0, width, height))
        _paint_house(pen, "own" if id in self.own else id, PICTURE)
        right = width - 14.0
        if isinstance(target, FileFault):
            pen.text(id, LEFT, 20, 22, colours.PENCIL, "heading", width=TEXT)
        else:
            best = self._best(id)
            told = f"Best {best} · " * bool(best) + f"tier {target.tier}"
            right -= 10 + pen.text(told, right, 21, 15, colours.RED_INK, "bold", "midright")
            x = LEFT + 10
            x += pen.text(target.title, LEFT, 20, 22, colours.PEN, "heading", width=right - x - 90)
            pen.text(target.address, x, 23, 14, colours.PENCIL, width=right - x)
        if file := self.own.get(id):
            name = str(file.relative_to(catalogue.own_maps())).encode(errors="replace").decode()
            pen.text(f"Your map: {name}", LEFT, 43, 14, colours.GREEN_INK, "bold", width=TEXT)
        pen.place(words, LEFT, 35 + OWN_LINE * bool(file), "topleft")
        if focused:
            pen.frame(colours.AMBER, (-4, -4, width + 8, height + 8), 4, 4)

    def _contracts(self, pen: Pen) -> list[Button]:
        inner, today = SIDE - 40, contracts.daily_seed()
        pen.leather((0, 0, SIDE, 536), framed=True)
        _paint_house(pen, "contract", PICTURE.move_to(topleft=(20, 20)))
        pen.text("Contracts", 192, 32, 27, colours.AMBER, "heading")
        about = "A house that nobody has seen before, proved beatable before you are sent."
        pen.paragraph(about, 192, 50, SIDE - 208, 15, colours.MUTED, room=78)
        best = self._best(today)
        note = f"Your best today: {best}" if best else "The same house and dice for everyone"
        daily = partial(self._contract, today, contracts.daily)
        buttons = [
            button(pen, "Today's contract", (20, 134, inner, 56), daily, "primary", note=note)
        ]
        for row, tier in enumerate(contracts.TIERS):
            best, box = self._best(f"{contracts.SEEDED}{tier}"), (20, 198 + row * 56, inner, 50)
            note = f"Your best: {best}" if best else "Not yet tried"
            label = f"A new house, tier {tier}"
            buttons.append(button(pen, label, box, partial(self._seeded, tier), note=note))
        pen.heading("Earlier days", 20, 384, inner)
        played = set(scores.by_target(self.app.settings.best_scores))
        days = sorted(
            (id for id in played - {today} if id.startswith(contracts.DAILY)), reverse=True
        )
        for row, day in enumerate(days[:DAYS_SHOWN]):
            date = day.removeprefix(contracts.DAILY).replace("_", "-")
            y, score = 410 + row * 25, str(self._best(day))
            pen.text(date, 20, y, 16, width=240)
            pen.text(score, inner + 20, y, 16, colours.AMBER, "bold", "midright")
        if not days:
            pen.text("Your best score for each day is kept here.", 20, 410, 15, colours.MUTED)
        return buttons

    def turn(self, by: int) -> bool:
        self.page = (self.page + by) % len(self.pages)
        self.build_keeping_focus()
        return len(self.pages) > 1

    def _who_goes_in(self, site: Site, orders: Orders) -> None:
        app = self.app

        def back() -> None:
            app.console = app.poll = None
            app.show(Targets(app, self.orders, self.page))

        app.to_job_list = back
        app.ask(ChooseThief(site, orders))

    def _choose(self, id: str) -> None:
        try:
            site = catalogue.read(self.own[id], id) if id in self.own else catalogue.site(id)
        except FileFault as fault:
            self.app.push(Dialog(self.app, "The map will not open", str(fault), {"Back": None}))
            return
        orders = self.orders.fit_for(site.target)
        self._who_goes_in(site, orders)
        if file := self.own.get(id):
            self.app.ask(WatchMap(file, orders))

    def _seeded(self, tier: int) -> None:
        seed = self.orders.seed or new_seed()
        self._contract(seed, partial(contracts.seeded, seed, tier))

    def _contract(self, seed: str, build: Callable[[], Site]) -> None:
        site = build()
        self._who_goes_in(site, replace(self.orders, seed=seed).fit_for(site.target))
