"""Every job that can be played by itself: the targets, the player's own maps, and contracts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content import catalogue
from game.content.site import Site
from game.core.errors import FileFault
from game.gui import colours, flow
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button, custom
from game.play import contracts
from game.play.orders import Orders, new_seed

CARD, PER_PAGE, RIGHT, SIDE = (680, 104), 5, 732, 390
DAYS_SHOWN = 5


class Targets(Screen):
    def __init__(self, app: App, orders: Orders) -> None:
        super().__init__(app)
        self.orders, self.sites, self.first = orders, catalogue.targets(), 0
        app.audio.theme()

    def paint(self, pen: Pen) -> list[Button]:
        self.lay("desk")
        page = pen.page()
        page.text("Which job?", 32, 48, 38, face="heading")
        buttons = [
            custom(
                page,
                site.target.title if isinstance(site, Site) else id,
                (28, 90 + row * (CARD[1] + 6), *CARD),
                partial(self._choose, id),
                partial(self._card, id),
            )
            for row, (id, site) in enumerate(list(self.sites.items())[self.first :][:PER_PAGE])
        ]
        buttons += self._contracts(page.at(RIGHT, 94))
        if len(self.sites) > PER_PAGE:
            buttons.append(button(page, "More targets", (524, 654, 180, 42), self._turn))
        return [*buttons, button(page, "Back", (32, 654, 130, 42), self.back, icon="chevron_left")]

    def _best(self, target: str) -> int:
        scores = self.app.settings.best_scores.items()
        return max((score for key, score in scores if key.partition("/")[0] == target), default=0)

    def _card(self, id: str, pen: Pen, focused: bool) -> None:
        site, width = self.sites[id], CARD[0] - 8
        pen = pen.at(4, 4)
        pen.paper((0, 0, width, CARD[1] - 10))
        if isinstance(site, FileFault):
            pen.text(id, 16, 24, 22, colours.PENCIL, "heading", width=width - 32)
            pen.text("This map will not open. Choose it to see why.", 16, 56, 15, colours.RED_INK)
        else:
            target, best = site.target, self._best(id)
            used = pen.text(target.title, 16, 22, 22, colours.PEN, "heading", width=330)
            pen.text(target.address, used + 28, 25, 14, colours.PENCIL, width=440 - used)
            told = f"Best {best} · " * bool(best) + f"tier {target.tier}"
            pen.text(told, width - 16, 23, 15, colours.RED_INK, "bold", "midright")
            cut = target.briefing[:400]
            while pen.wrapped(cut, width - 32, 14.5, colours.PEN, "serif").get_height() > pen.px(
                52
            ):
                cut = f"{cut[:-1].rpartition(' ')[0] or cut[:-9]}…"
            pen.paragraph(cut, 16, 40, width - 32, 14.5, colours.PEN, "serif", room=52)
        if focused:
            pen.frame(colours.AMBER, (-4, -4, width + 8, CARD[1] - 2), 4, 4)

    def _contracts(self, pen: Pen) -> list[Button]:
        inner, today = SIDE - 40, contracts.daily_seed()
        pen.leather((0, 0, SIDE, 536), framed=True)
        pen.text("Contracts", 20, 36, 27, colours.AMBER, "heading")
        about = "A house that nobody has seen before, proved beatable before you are sent."
        pen.paragraph(about, 20, 58, inner, 15, colours.MUTED, room=46)
        best = self._best(today)
        note = f"Your best today: {best}" if best else "The same house and dice for everyone"
        daily = partial(self._contract, today, contracts.daily)
        buttons = [
            button(pen, "Today's contract", (20, 110, inner, 56), daily, "primary", note=note)
        ]
        for row, tier in enumerate(contracts.TIERS):
            best, box = self._best(f"{contracts.SEEDED}{tier}"), (20, 176 + row * 58, inner, 50)
            note = f"Your best: {best}" if best else "Not yet tried"
            label = f"A new house, tier {tier}"
            buttons.append(button(pen, label, box, partial(self._seeded, tier), note=note))
        pen.heading("Earlier days", 20, 372, inner)
        played = {key.partition("/")[0] for key in self.app.settings.best_scores}
        days = sorted(
            (id for id in played - {today} if id.startswith(contracts.DAILY)), reverse=True
        )
        for row, day in enumerate(days[:DAYS_SHOWN]):
            date = day.removeprefix(contracts.DAILY).replace("_", "-")
            pen.text(date, 20, 400 + row * 25, 16, width=240)
            pen.text(
                str(self._best(day)),
                inner + 20,
                400 + row * 25,
                16,
                colours.AMBER,
                "bold",
                "midright",
            )
        if not days:
            pen.text("Your best score for each day is kept here.", 20, 400, 15, colours.MUTED)
        return buttons

    def _turn(self) -> None:
        self.first = self.first + PER_PAGE if self.first + PER_PAGE < len(self.sites) else 0
        self.build()

    def _choose(self, id: str) -> None:
        site = self.sites[id]
        if isinstance(site, FileFault):
            self.app.push(Dialog(self.app, "The map will not open", str(site), {"Back": None}))
            return
        orders = self.orders.fit_for(site.target)
        flow.choose_thief(self.app, site, orders)
        if file := catalogue.designers_file(id):
            flow.watch_map(self.app, file, orders)

    def _seeded(self, tier: int) -> None:
        seed = self.orders.seed or new_seed()
        self._contract(seed, partial(contracts.seeded, seed, tier))

    def _contract(self, seed: str, build: Callable[[], Site]) -> None:
        site = build()
        flow.choose_thief(self.app, site, replace(self.orders, seed=seed).fit_for(site.target))

    def back(self) -> None:
        flow.to_title(self.app)
