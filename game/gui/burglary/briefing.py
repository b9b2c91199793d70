"""The Plan phase: what is known of the house, and a choice of night and way in."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.content.site import Site
from game.core.errors import FileFault
from game.gui import colours, text_size
from game.gui.app import App
from game.gui.burglary.choices import ways_in
from game.gui.burglary.kit import Kit, KitScreen, kit_button
from game.gui.burglary.levels import at_level, level_buttons
from game.gui.burglary.plan import draw_plan
from game.gui.burglary.requests import ChooseThief
from game.gui.burglary.tonight import paint_tonight
from game.gui.pen import Pen
from game.gui.requests import Play
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button
from game.hosts.burglary import BurglaryHost
from game.play import daily
from game.play.orders import Orders
from game.rules.burglary.target import NIGHTS, Night
from game.seats.burglary import BurglarySeat
from game.text.burglary import briefing, describe
from game.text.burglary.console import BurglaryConsole
from game.text.burglary.naming import person_named
from game.text.starting import start_notice
from game.text.words import capital, prose

FILE, RIGHT, WIDTH = (28, 24, 420, 612), 468, 654
GO = (862, 650, 260, 50)
WAYS_SHOWN = 4
TABS, TAB_ROW = ("Tonight", "The file"), 44


class Planning(Screen):
    """A single job and a campaign each fill in `look_over`, `cased`, `go` and `back`."""

    def __init__(self, app: App, night: Night) -> None:
        super().__init__(app)
        self.way_in = ""
        self.show_night(night)

    def show_night(self, night: Night) -> None:
        """Casing can bring a way in to light. The one chosen stays chosen."""
        self.preview = self.look_over(night)
        inside = self.preview.view.phase != "plan"
        self.ways = [] if inside else ways_in(self.preview)[:WAYS_SHOWN]
        if self.way_in not in self.ways:
            self.way_in = self.ways[0] if self.ways else ""

    def look_over(self, night: Night) -> BurglarySeat:
        raise NotImplementedError

    def go(self) -> None:
        raise NotImplementedError

    def go_button(self, page: Pen) -> Button:
        return button(page, "Start the job", GO, self.go, "primary", size=21)

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        page = pen.page()
        on_file = self.paint_file(page.at(*FILE[:2]))
        draw_plan(page, (RIGHT, 24, WIDTH, 366), self.preview, self.ways, self.way_in)
        page.leather((RIGHT, 404, WIDTH, 232), framed=True)
        back = button(page, "Back", (28, 654, 130, 42), self.back, icon="chevron_left")
        choices = page.at(RIGHT + 20, 404)
        approach, below = self._nights(choices), choices.at(0, 124)
        if self.preview.view.phase == "plan":
            approach += self._ways(below)
        else:
            told = start_notice(self.preview.host.site, "", self.preview.view.room)
            below.paragraph(told, 0, 36, WIDTH - 40, 17, colours.AMBER)
        return [self.go_button(page), *approach, *on_file, back]

    def who(self) -> str:
        return self.preview.fixed.thief.name

    def cased(self) -> str:
        raise NotImplementedError

    def paint_letterhead(self, pen: Pen) -> None:
        target, width = self.preview.fixed, FILE[2] - 48
        pen.paper((0, 0, *FILE[2:]))
        pen.text(target.title, 24, 38, 30, colours.PEN, "heading", width=width)
        where = " · ".join(filter(None, (target.address, f"tier {target.tier}", self.who())))
        pen.text(where, 24, 68, 15, colours.PENCIL, width=width)

    def paint_file(self, pen: Pen, footer: float = 0) -> list[Button]:
        target, width = self.preview.fixed, FILE[2] - 48
        self.paint_letterhead(pen)
        facts, bottom = target.cased, FILE[3] - 6 - footer
        # The facts matter more, so the story grows only into the room that they leave.
        wanted = (pen.wrapped(fact, width - 22, 14.5, colours.PEN, room=bottom) for fact in facts)
        room = bottom - 240 - sum(words.get_height() / pen.unit + 9 for words in wanted)
        y = 108 + pen.paragraph(
            target.briefing, 24, 88, width, 15.5, colours.PEN, "serif", room=room
        )
        pen.heading("The prizes", 24, y, width, colours.RED_INK)
        for goal in self.preview.view.goals[:4]:
            y += 22
            pen.icon("star", 32, y, 15, colours.RED_INK)
            label = capital(goal.label) if goal.deed == "take" else briefing.goal(goal)
            most = 190 if goal.secret_of else width - 22
            used = pen.text(label, 46, y, 16, colours.PEN, "bold", width=most)
            if goal.secret_of:
                on = f"evidence on {person_named(goal.secret_of)}"
                pen.text(on, 54 + used, y, 14, colours.PENCIL, width=width - used - 30)
        y += 30
        pen.heading(self.cased(), 24, y, width, colours.RED_INK)
        y += 14
        for size in (*text_size.sizes(14.5), 13, 12):
            lettered = [pen.wrapped(fact, width - 22, size, colours.PEN) for fact in facts]
            if y + sum(words.get_height() / pen.unit + 9 for words in lettered) <= bottom:
                break
        for number, words in enumerate(lettered):
            if y + words.get_height() / pen.unit > bottom - 18 * (number < len(facts) - 1):
                pen.text(f"And {len(facts) - number} more.", 46, y + 6, 13, colours.PENCIL)
                break
            pen.icon("check", 32, y + 10, 15, colours.GREEN_INK)
            y += pen.place(words, 46, y, "topleft").height / pen.unit + 9
        return []

    def _nights(self, pen: Pen) -> list[Button]:
        pen.heading("Which night?", 0, 26, WIDTH - 40)
        chosen, people = self.preview.fixed.night, self.preview.view.people.values()
        best = self.preview.fixed.best_night
        colour = colours.GREEN if chosen == best and people else colours.RED
        pen.paragraph(describe.who_is_in(self.preview), 0, 90, WIDTH - 40, 15, colour, room=42)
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
        house, pitch, buttons = self.preview.fixed.house, (WIDTH - 34) / max(1, len(self.ways)), []
        for n, id in enumerate(self.ways):
            door, doorway = self.preview.view.things[id], house.building.doorways[id]
            how = describe.condition(door) or ("unlocked" if doorway.on_foot else "a scramble")
            inside = self.preview.view.rooms[doorway.beyond(house.street)].label
            notes = (f"{how}, to the {inside}", f"{how}, {inside}", how)
            note = next((one for one in notes if pen.measure(one, 13) <= pitch - 20), how)
            buttons.append(
                button(
                    pen,
                    f"{n + 1}. {capital(door.label)}",
                    (n * pitch, 36, pitch - 6, 54),
                    partial(self.change, way_in=id),
                    "chosen" if id == self.way_in else "plain",
                    note=note,
                    tip="" if note == notes[0] else f"{capital(notes[0])}.",
                    size=16,
                )
            )
        return buttons

    def _choose_night(self, night: Night) -> None:
        self.preview = self.look_over(night)
        self.build()


class Briefing(Planning):
    def __init__(self, app: App, site: Site, orders: Orders, pack: bool = False) -> None:
        """With `pack`, a thief who may carry gadgets and has none is given the usual ones."""
        self.site, self.orders = site, replace(orders, difficulty=app.settings.difficulty)
        super().__init__(app, orders.night or site.target.best_night)
        self.tab = TABS[0]
        if pack and orders.security > 1 and not orders.kit:
            self._carry(self._usual_kit())
        app.audio.theme()

    def _usual_kit(self) -> Kit:
        last = tuple(self.app.settings.kit)
        is_sound = last and not self.preview.fixed.rulebook.kit_fault(last)
        return last if is_sound else briefing.first_kit(self.preview)

    def _carry(self, kit: Kit) -> None:
        self.orders = replace(self.orders, kit=kit)
        self.preview = self.look_over(self.preview.fixed.night)

    def _repack(self, kit: Kit) -> None:
        if kit != self.orders.kit:
            self._carry(kit)
            self.app.settings.kit = list(kit)
            self.app.keep_settings()

    def paint(self, pen: Pen) -> list[Button]:
        buttons, page, orders = super().paint(pen), pen.page(), self.orders
        if not daily.day_of(self.site.target.id):
            buttons += level_buttons(page, (168, 650, 280, 50), orders.security, self._choose_level)
        if orders.security > 1 or orders.kit:
            useless = briefing.of_no_use(self.preview) if orders.cased else {}
            screen = partial(KitScreen, self.app, self.preview, orders.kit, useless, self._repack)
            box, show = (RIGHT, 650, 380, 50), lambda: self.app.push(screen())
            buttons.append(kit_button(page, box, self.preview, orders.kit, useless, show))
        return buttons

    def paint_file(self, pen: Pen, footer: float = 0) -> list[Button]:
        view, width = self.preview.view, FILE[2] - 48
        if view.security == 1 and not (view.needs or view.no_trace):
            return super().paint_file(pen)
        if self.tab == TABS[0]:
            self.paint_letterhead(pen)
            paint_tonight(pen.at(24, 80), self.preview, width, FILE[3] - 86 - TAB_ROW)
        else:
            super().paint_file(pen, TAB_ROW)
        return [
            button(
                pen,
                tab,
                (24 + number * (width + 6) / 2, FILE[3] - TAB_ROW, (width - 6) / 2, TAB_ROW - 10),
                partial(self.change, tab=tab),
                "chosen" if tab == self.tab else "plain",
                size=15,
            )
            for number, tab in enumerate(TABS)
        ]

    def _choose_level(self, security: int) -> None:
        if security == self.orders.security:
            return
        try:
            chosen = Briefing(self.app, self.site, at_level(self.orders, security), pack=True)
        except FileFault as fault:
            self.app.push(Dialog(self.app, "The map will not open", str(fault), {"Back": None}))
            return
        self.app.show(chosen)
        labels = [one.label for one in chosen.buttons]
        chosen.focus = labels.index(self.buttons[self.focus].label)

    def look_over(self, night: Night) -> BurglarySeat:
        self.orders = replace(self.orders, night=night)
        return BurglarySeat(BurglaryHost.start(self.site, self.orders))

    def who(self) -> str:
        return super().who() + f", rank {self.orders.rank}" * (self.orders.rank is not None)

    def cased(self) -> str:
        cased, facts = self.preview.fixed.cased, self.site.target.facts
        return f"What you have cased: {len(cased)} of {len(facts)} facts"

    def go(self) -> None:
        self.app.ask(Play(BurglaryConsole(self.preview, self.orders, in_window=True), self.way_in))

    def back(self) -> None:
        self.app.ask(ChooseThief(self.site, self.orders))
