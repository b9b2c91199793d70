"""The notebook: every note, and a page for each person. A note that a verb takes can be chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.gui import colours, keys, text_size
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.scenes import choices, flow, telling
from game.gui.scenes.flow import Entry
from game.gui.scenes.panels import VERB
from game.gui.scenes.plan import draw_plan
from game.gui.scenes.telling import say
from game.gui.screens.screen import Screen
from game.gui.stage import tags
from game.gui.stage.floors import Floors
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.rules.scenes.view import Note
from game.scene.components import PLAYER
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.words import capital

LEFT, WIDTH, FOOT, MARGIN = 28, 1094, 656, 24
TABS, TAB, SIZE = 100, 92, 15.5
INNER = WIDTH / 2 - 2 * MARGIN


class Notebook(Screen):
    def __init__(
        self, app: App, seat: SceneSeat, floors: Floors, use: Callable[[str], None]
    ) -> None:
        """`use` opens the verbs of an id, once the notebook is shut."""
        super().__init__(app)
        self.seat, self.floors, self.use = seat, floors, use
        self._has_floors = len({floors.rooms[id].floor for id in seat.view.rooms}) > 1
        """Then there is always a page for the plan, since nowhere else shows it whole."""
        self.person = ""
        self.spread, self.spreads = 0, 1

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        page, people = pen.page(), self.seat.view.people
        top = TABS + 14 if people else 64
        if not people:
            page.text(say("notebook"), LEFT + 4, 32, 34, face="heading")
        book = FRect(LEFT, top, WIDTH, FOOT - top)
        self._paint_book(page, book)
        close = button(page, say("close"), (LEFT, 668, 150, 42), self._shut, icon="chevron_left")
        buttons = [close, *self._tabs(page), *self._pages(page.at(*book.topleft), book.height)]
        if self.person:
            everyone, verbs = partial(self._open, ""), partial(self._use, self.person)
            buttons.append(button(page, say("all_notes"), (188, 668, 170, 42), everyone))
            if choices.about(self.seat, self.person).rows:
                buttons.append(button(page, say("verbs"), (368, 668, 190, 42), verbs, "primary"))
        else:
            buttons += self._decisive(page)
            if self._has_floors and self.spread < self.spreads - 1:
                box, last = (608, 668, 130, 42), partial(self.turn, self.spreads - 1 - self.spread)
                buttons.append(button(page, say("plan"), box, last, icon="map_marker"))
        if self.spreads > 1:
            box, turn = (LEFT + WIDTH - 200, 668, 200, 42), partial(self.turn, 1)
            buttons.append(
                button(page, say("turn_page"), box, turn, icon="book_open", repeats=True)
            )
            told = say("page", page=self.spread + 1, pages=self.spreads)
            page.text(told, box[0] - 14, 689, 17, face="bold", anchor="midright")
        return buttons

    def _decisive(self, pen: Pen) -> list[Button]:
        """The verbs that have a button on the stage too, since they are worked out here."""
        open = {move.command.verb for move in self.seat.options if not move.blocked}
        rows = [(verb, row) for verb, row in self.seat.book.verbs.items() if row.button]
        return [
            button(
                pen,
                row.button,
                (188 + 210 * number, 668, 200, 42),
                partial(self._use, VERB + verb),
                "primary" if verb in open else "grey",
                icon=row.icon,
                tip=row.help if verb in open else say("not_yet", help=row.help),
            )
            for number, (verb, row) in enumerate(rows[:2])
        ]

    def _paint_book(self, pen: Pen, book: FRect) -> None:
        pen.plate(colours.OXBLOOD, colours.OLD_BRASS, book.inflate(18, 14), 1, 8)
        pen.paper(book)
        for step in range(8):
            pen.shade((book.centerx - 16 + 2 * step, book.y, 32 - 4 * step, book.height), 11)
        pen.fill(colours.PENCIL, (book.centerx, book.y, 1, book.height))

    def _tabs(self, pen: Pen) -> list[Button]:
        people = self.seat.view.people
        pitch = min(TAB, WIDTH / max(1, len(people)))
        return [
            custom(
                pen,
                telling.name(self.seat, id),
                (LEFT + number * pitch, 6, pitch - 3, TABS - 2),
                partial(self._open, "" if id == self.person else id),
                partial(self._paint_tab, id),
            )
            for number, id in enumerate(people)
        ]

    def _paint_tab(self, id: str, pen: Pen, focused: bool) -> None:
        person, chosen = self.seat.view.people[id], id == self.person
        pen.plate(colours.AMBER if chosen else colours.LEATHER, colours.OLD_BRASS, pen.whole, 1, 5)
        side = min(60, pen.width - 8)
        face = FRect((pen.width - side) / 2, 6, side, side)
        pen.portrait(person.look, face)
        for place, (icon, colour) in enumerate(telling.icons(self.seat, person.marks)[:3]):
            pen.place(tags.badge(icon, pen.unit, colour, 19), pen.width - 13, 15 + 19 * place)
        ink, name = colours.INK if chosen else colours.CREAM, telling.name(self.seat, id)
        pen.squeezed(name, pen.width / 2, 80, 14, ink, "bold", "center", width=pen.width - 8)
        if focused:
            focus_ring(pen)

    def _entries(self, pen: Pen, size: float) -> list[Entry]:
        seat, view = self.seat, self.seat.view
        if self.person:
            return flow.of_notes(pen, seat, self._notes_on(self.person), INNER, size)
        entries = flow.of_notes(pen, seat, view.notes, INNER, size)
        # A table comes first, so that it does not change pages as the rest grows.
        tabled = {one.heading for one in entries if one.note and "cells" in one.note.values}
        entries.sort(key=lambda entry: entry.heading not in tabled)
        headed = [("carrying", "sack", id) for id in view.carrying]
        headed += [("you", "account", id) for id in (PLAYER, view.room) if telling.marked(seat, id)]
        for heading, icon, id in headed:
            name = f"{telling.name(seat, id)}. " * (id != PLAYER)
            text, width = name + telling.marked(seat, id), INNER - flow.INDENT
            words = pen.wrapped(text, width, size, colours.PEN)
            entries.append(Entry(say(heading), words, icon, note=Note("", about=id)))
        return entries

    def _notes_on(self, person: str) -> list[Note]:
        """A row of a table brings with it the line that it stands under."""
        notes, caption = list[Note](), list[Note]()
        for note in self.seat.view.notes:
            is_row = "cells" in note.values
            if person in (note.about, *telling.ids_in(note)):
                notes += [*(caption if is_row else ()), note]
                caption = []
            elif not is_row:
                caption = [note]
        return notes

    def _pages(self, pen: Pen, height: float) -> list[Button]:
        entries = self._entries(pen, SIZE * text_size.scale())
        columns = flow.columns(pen, entries, height - 22, in_order=False)
        shown, buttons = 1 if self.person else 2, list[Button]()
        self.spreads = -(-(len(columns) + (self._has_floors and not self.person)) // shown)
        self.spread = min(self.spread, self.spreads - 1)

        def offer(at: Pen, entry: Entry) -> None:
            if entry.note and (subject := self._subject(entry.note)):
                box = (-8, -2, INNER + 26, flow.height_of(at, entry) + 4)
                use, label = partial(self._use, subject), telling.name(self.seat, subject)
                buttons.append(custom(at, label, box, use, _paint_offer))

        if self.person:
            self._paint_person(pen.at(MARGIN, MARGIN), height - 2 * MARGIN)
        for side, column in enumerate(columns[self.spread * shown :][:shown], 2 - shown):
            at = pen.at(MARGIN + side * WIDTH / 2, 10)
            flow.paint_column(at, column, INNER, offer)
            if not column:
                at.paragraph(
                    say("nothing_written"), 0, 20, INNER, 17, colours.PENCIL, "serif", room=60
                )
        if buttons:
            used = pen.text(
                say("usable_note"), WIDTH - 14, height - 9, 12, colours.PENCIL, anchor="midright"
            )
            pen.icon("chevron_right", WIDTH - 22 - used, height - 8, 16, colours.RED_INK)
        if not self.person and (filled := len(columns) - 2 * self.spread) < 2:
            box = FRect(filled * WIDTH / 2, 0, WIDTH - filled * WIDTH / 2, height)
            box = box.inflate(-2 * MARGIN, -2 * MARGIN)
            draw_plan(pen, box, self.seat, self.floors, self.seat.view, {}, named=True)
        return buttons

    def _subject(self, note: Note) -> str:
        """What it is about, if a verb takes that, or else a topic that it names."""
        view, options = self.seat.view, self.seat.options
        taken = [move.command.object.split() for move in options if not move.blocked]
        paired = {id for ids in taken if len(ids) > 1 for id in ids}
        named = [note.about] * ([note.about] in taken)
        named += [id for id in (note.about, *telling.ids_in(note)) if id in paired]
        topics = [id for id in named if id not in view.people and id not in view.rooms]
        return next(iter(topics), "")

    def _paint_person(self, pen: Pen, height: float) -> None:
        seat, id = self.seat, self.person
        person, width = seat.view.people[id], INNER - 148
        pen.portrait(person.look, (0, 0, 128, 128))
        pen.text(telling.name(seat, id), 148, 14, 28, colours.PEN, "heading", width=width)
        where = capital(telling.whereabouts(seat, id))
        pen.text(where, 148, 44, 15, colours.RED_INK, "bold", width=width)
        told = pen.paragraph(person.text, 148, 60, width, 16, colours.PEN, "serif", room=150)
        top, size, entries = max(136, 66 + told), SIZE * text_size.scale(), []
        for one in person.marks:
            if text := capital(wording.mark(seat, one)):
                words = pen.wrapped(text, INNER - flow.INDENT, size, colours.PEN)
                icon = seat.book.marks[one.key].icon or "circle_small"
                entries.append(Entry(say("known"), words, icon))
        flow.paint_column(pen.at(0, top), flow.columns(pen, entries, height - top)[0], INNER)

    def _open(self, person: str) -> None:
        self.change(person=person, spread=0)

    def turn(self, by: int) -> bool:
        self.spread = (self.spread + by) % self.spreads
        self.build_keeping_focus()
        return self.spreads > 1

    def handle(self, event: pygame.Event) -> None:
        if keys.action(event) == "out":
            self._shut()
        elif event.type == pygame.MOUSEWHEEL and 0 <= self.spread - event.y < self.spreads:
            self.turn(-event.y)
        else:
            super().handle(event)

    def _use(self, subject: str) -> None:
        self._shut()
        self.use(subject)

    def _shut(self) -> None:
        self.app.pop()

    def back(self) -> None:
        if self.person:
            self._open("")
        else:
            self._shut()


def _paint_offer(pen: Pen, focused: bool) -> None:
    pen.icon("chevron_right", pen.width - 11, pen.height / 2, 20, colours.RED_INK)
    if focused:
        pen.frame(colours.RED_INK, pen.whole, 2, 4)
