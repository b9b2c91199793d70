"""Every job that can be played by itself: targets, the player's maps, contracts and scenes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import SRCALPHA, Surface

from game.content import catalogue
from game.content.site import Site
from game.core.errors import FileFault
from game.gui import colours
from game.gui.app import App
from game.gui.burglary.badges import HOUSE, paint_house, paint_medals
from game.gui.burglary.contract_list import ContractList
from game.gui.burglary.levels import at_level, level_buttons, level_told
from game.gui.burglary.requests import ChooseThief, WatchMap
from game.gui.pen import Pen
from game.gui.pictures import has_picture
from game.gui.scenes.cards import SCENE_LEVELS, other_kinds_button, paint_card, scene_cards
from game.gui.scenes.requests import OpenScene
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button, custom
from game.play import index, scores
from game.play.orders import Orders
from game.text.burglary import briefing

CARD, LIST, RIGHT = 680, 560, 732
LEFT, HONOURS = HOUSE.right + 12, 100
TEXT, AROUND_TEXT, OWN_LINE = CARD - LEFT - HONOURS - 16, 48, 18
LEAST_CARD = LIST / 5
MOST_TWISTS = 300
"""Characters."""


def _paged(heights: dict[str, float]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for id, height in heights.items():
        if pages[-1] and sum(heights[above] for above in pages[-1]) + height > LIST:
            pages.append([])
        pages[-1].append(id)
    return pages


class Targets(Screen):
    def __init__(self, app: App, orders: Orders, page: int = 0) -> None:
        super().__init__(app)
        self.orders, self.targets, self.page = orders, index.listed(orders.security), page
        self.own, self.scenes = catalogue.own_files(), scene_cards()
        self.whose = {id: catalogue.whose_map(id, self.own.get(id)) for id in self.targets}
        self.pages: list[list[str]] = []
        self._words: dict[tuple[object, ...], Surface] = {}
        self._level_chosen = False
        app.audio.theme()

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        page = pen.page()
        page.text("Which job?", 32, 48, 38, face="heading")
        words = {id: self._kept_briefing(page, id) for id in self.targets}
        heights = {
            id: max(LEAST_CARD, round(self._margins(id) + words[id].get_height() / pen.unit))
            for id in words
        }
        houses = _paged(heights)
        self.pages = houses + _paged({id: card.height for id, card in self.scenes.items()})
        self.page = min(self.page, len(self.pages) - 1)
        on_scenes = self.page >= len(houses)
        level = self._scene_level() if on_scenes else self.orders.security
        page.text(SCENE_LEVELS if on_scenes else level_told(level), 640, 47, 17, width=482)
        buttons, y = [], 90.0
        for id in self.pages[self.page] if self.page >= len(houses) else ():
            card, choose = self.scenes[id], partial(self._choose_scene, id)
            face = partial(paint_card, card, self._best(id, level))
            buttons.append(custom(page, card.title, (28, y, CARD, card.height), choose, face))
            y += card.height
        for id in self.pages[self.page] if self.page < len(houses) else ():
            target, box = self.targets[id], (28, y, CARD, heights[id])
            label = id if isinstance(target, FileFault) else target.title
            paint = partial(self._card, id, words[id])
            buttons.append(custom(page, label, box, partial(self._choose, id), paint))
            y += heights[id]
        lit = at_level(self.orders, level)
        buttons += ContractList(self.app, lit, self._contract).paint(page.at(RIGHT, 94))
        buttons += level_buttons(page, (270, 22, 354, 52), level, self._choose_level)
        thief = f"Medals: {catalogue.rulebook().classes[self.orders.thief].name}"
        tip = "The class whose medals are shown. Choose it for the next."
        buttons.append(
            button(page, thief, (172, 654, 190, 42), self._next_thief, tip=tip, repeats=True)
        )
        if len(self.pages) > 1:
            number = f"Page {self.page + 1} of {len(self.pages)}"
            page.text(number, 508, 675, 17, face="bold", anchor="midright")
            buttons.append(
                button(
                    page, "More targets", (524, 654, 180, 42), lambda: self.turn(1), repeats=True
                )
            )
        if self.page < len(houses):
            cards, show = (
                list(self.scenes.values()),
                partial(self.change, page=len(houses), focus=0),
            )
            buttons.append(other_kinds_button(page, (RIGHT, 644, 390, 56), cards, show))
        return [*buttons, button(page, "Back", (32, 654, 130, 42), self.back, icon="chevron_left")]

    def _scene_level(self) -> int:
        """Until one has a score, or a level is chosen, their page is at level 1."""
        played = any(scores.has_robbed(self.app.settings, id) for id in self.scenes)
        return self.orders.security if played or self._level_chosen else 1

    def _best(self, target: str, level: int) -> int:
        house = scores.house(target, level)
        return scores.by_house(self.app.settings.best_scores).get(house, 0)

    def _margins(self, id: str) -> float:
        return AROUND_TEXT + OWN_LINE * bool(self.whose.get(id))

    def _kept_briefing(self, pen: Pen, id: str) -> Surface:
        """Every card's height is needed for the paging, and there may be hundreds."""
        key = id, self.orders.security, pen.unit, self.app.settings.text_size
        if key not in self._words:
            self._words[key] = self._briefing(pen, id)
        return self._words[key]

    def _briefing(self, pen: Pen, id: str) -> Surface:
        """The opening of a shipped house's. An own map's is whole, unless longer than a page."""
        target, tallest = self.targets[id], LIST if self.whose.get(id) else LEAST_CARD
        room = tallest - self._margins(id) - 0.5
        if isinstance(target, FileFault):
            why = "This map will not open. Choose it to see why."
            return pen.wrapped(why, TEXT, 15, colours.RED_INK)
        if not target.twists:
            return self._story(pen, target.briefing, room, 64)
        named = briefing.twists(target.twists[:MOST_TWISTS])
        twists = pen.wrapped(named, TEXT, 14.5, colours.RED_INK, "bold")
        top = twists.get_height()
        story = self._story(pen, target.briefing, room - top / pen.unit, 64 - top / pen.unit)
        both = Surface((pen.px(TEXT), top + story.get_height()), SRCALPHA)
        both.blits([(twists, (0, 0)), (story, (0, top))])
        return both

    def _story(self, pen: Pen, text: str, room: float, grows_to: float) -> Surface:
        text = text[:4000] or " "
        while True:
            words = pen.wrapped(text, TEXT, 14.5, colours.PEN, "serif", room=grows_to)
            if words.get_height() <= pen.px(room):
                return words
            opening, stop, _ = text.rpartition(". ")
            text = opening + "." if stop else f"{text[: len(text) * 9 // 10 - 1]}…"
            if len(text) < 3:
                return words

    def _card(self, id: str, words: Surface, pen: Pen, focused: bool) -> None:
        target, width, height = self.targets[id], CARD - 8, pen.height - 10
        pen = pen.at(4, 4)
        pen.paper((0, 0, width, height))
        paint_house(pen, id if has_picture("houses", id) else "own", HOUSE)
        right = width - HONOURS - 8.0
        if isinstance(target, FileFault):
            pen.text(id, LEFT, 20, 22, colours.PENCIL, "heading", width=TEXT)
        else:
            self._paint_honours(pen.at(width - HONOURS, 0), id, target.tier)
            x = LEFT + 10
            x += pen.text(target.title, LEFT, 20, 22, colours.PEN, "heading", width=right - x - 90)
            pen.text(target.address, x, 23, 14, colours.PENCIL, width=right - x)
        if whose := self.whose.get(id):
            pen.text(whose, LEFT, 43, 14, colours.GREEN_INK, "bold", width=TEXT)
        pen.place(words, LEFT, 34 + OWN_LINE * bool(whose), "topleft")
        if focused:
            pen.frame(colours.AMBER, (-4, -4, width + 8, height + 8), 4, 4)

    def _paint_honours(self, pen: Pen, id: str, tier: int) -> None:
        """The medals of the chosen class and level, and how many the house has given up in all."""
        settings, orders, middle = self.app.settings, self.orders, (HONOURS - 6) / 2
        pen.fill(colours.RAISED, (0, HOUSE.top, HONOURS - 6, HOUSE.height), 4)
        pen.text(f"Tier {tier}", middle, 17, 14, colours.CREAM, "bold", "center")
        held = scores.held(settings, scores.key(id, orders.thief, orders.security))
        paint_medals(pen, middle - 41, 29, 26, held)
        won, best = scores.medal_count(settings, id), self._best(id, orders.security)
        told = [f"{won} in all"] * bool(won) + [f"Best {best}"] * bool(best)
        for row, words in enumerate(told):
            pen.text(
                words, middle, 66 + 17 * row, 14, colours.AMBER, "bold", "center", HONOURS - 10
            )

    def _choose_level(self, security: int) -> None:
        self.orders, self.targets = at_level(self.orders, security), index.listed(security)
        self._level_chosen = True
        self.build_keeping_focus()

    def _next_thief(self) -> None:
        classes = list(catalogue.rulebook().classes)
        thief = classes[(classes.index(self.orders.thief) + 1) % len(classes)]
        self.change(orders=replace(self.orders, thief=thief))

    def turn(self, by: int) -> bool:
        self.page = (self.page + by) % len(self.pages)
        self.build_keeping_focus()
        return len(self.pages) > 1

    def _leave_for(self, request: ChooseThief | OpenScene) -> None:
        app = self.app

        def back() -> None:
            app.console = app.poll = None
            app.show(Targets(app, self.orders, self.page))

        app.to_job_list = back
        app.ask(request)

    def _choose_scene(self, id: str) -> None:
        orders = at_level(self.orders, self._scene_level())
        self._leave_for(OpenScene(id, orders, self.scenes[id].file))

    def _choose(self, id: str) -> None:
        try:
            site = catalogue.read(self.own[id], id) if id in self.own else catalogue.site(id)
            site = site.at(self.orders.security, catalogue.rulebook())
        except FileFault as fault:
            self.app.push(Dialog(self.app, "The map will not open", str(fault), {"Back": None}))
            return
        orders = self.orders.fit_for(site.target)
        self._leave_for(ChooseThief(site, orders))
        if file := self.own.get(id) or catalogue.designers_file(id):
            self.app.ask(WatchMap(file, orders))

    def _contract(self, build: Callable[[], Site], orders: Orders) -> None:
        site = build()
        self._leave_for(ChooseThief(site, orders.fit_for(site.target)))
