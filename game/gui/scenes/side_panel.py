"""The case file beside a scene: its dials, a plan, people, pinned notes and a hint."""

from __future__ import annotations

from pygame import FRect, Rect

from game.gui import colours
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.gui.scenes.plan import draw_plan
from game.gui.scenes.stage import SceneStage
from game.gui.scenes.telling import say
from game.gui.stage import tags
from game.gui.widgets.panels import hint_note
from game.gui.widgets.tip import Zone
from game.rules.scenes.view import Forecast, Note
from game.text.scenes import wording

WIDTH, MARGIN = 296, 14
INNER = WIDTH - 2 * MARGIN
DIAL, PLAN, ROOMY_PLAN, HEADING = 46, 100, 140, 22
FACES_ACROSS, FEW, MOST_NAMED, USUAL_HINT = 6, 2, 16, 96
NAMED, TIGHT = 30, 20
"""The height of a person's row, with their badges under their name, and beside it."""
URGENT = 0.75
"""The share of the way to its bad end at which a dial turns red."""
STATES = {"done": ("check", colours.GREEN), "struck": ("close", colours.MUTED)}


class SidePanel:
    def __init__(self, stage: SceneStage) -> None:
        self.stage, self.seat = stage, stage.seat
        self.slots: dict[str, Rect] = {}
        """Where each room of the plan is, on the panel's own surface."""
        self.zones: list[Zone] = []

    def paint(self, pen: Pen, forecast: Forecast | None, hint: str, pointed: str) -> None:
        seat, view = self.seat, self.seat.view
        pen.leather((0, 0, WIDTH, pen.height))
        pen.fill(colours.OLD_BRASS, (0, 0, 1, pen.height))
        inside, y, self.zones = pen.at(MARGIN, 0), 18.0, []
        for id in seat.book.dials:
            self._dial(inside.at(0, y), id, forecast.best.dials.get(id, 0) if forecast else 0)
            y += DIAL
        person, thing = view.people.get(pointed), view.things.get(pointed)
        rooms = (person.room,) if person else thing.rooms if thing else (pointed,)
        route = forecast.route[: forecast.best.walked] if forecast else ()
        trail = [view.room, *(room for _, room in route)]
        plan = PLAN if len(view.people) > FEW else ROOMY_PLAN
        box, framed = FRect(0, y - 8, INNER, plan), dict.fromkeys(rooms, colours.AMBER)
        self.slots = draw_plan(inside, box, seat, self.stage.floors, view, framed, trail)
        y += plan + 6
        # Room is kept for a hint, so that the people do not change their form with each one.
        spare = pen.height - y - USUAL_HINT - self._pinned_height(inside)
        y += self._people(inside.at(0, y), pointed, spare)
        foot = hint_note(inside, INNER, pen.height + 6, hint, min(170, pen.height - y - 60))
        self._pinned(inside.at(0, y), foot - y - 4)

    def _dial(self, pen: Pen, id: str, change: int) -> None:
        row, (value, most, notches) = self.seat.book.dials[id], self.seat.view.dials[id]
        now, then = (max(0, min(1, n / max(1, most))) for n in (value, value + change))
        peril = max(telling.peril(self.seat, id, by) for by in (0, change))
        colour = colours.RED if peril >= URGENT else colours.AMBER if row.danger else colours.MOON
        figure = telling.dial_figure(self.seat, id, change)
        used = pen.text(figure, INNER, -1, 17, colour, "bold", "midright", INNER - 96)
        pen.icon(row.icon, 8, 0, 17, colour)
        pen.heading(row.label, 22, 0, INNER - used - 30)
        pen.fill(colours.INK, (0, 13, INNER, 14), 3)
        low, high = sorted((now * INNER, then * INNER))
        if low:
            pen.fill(colour, (0, 13, low, 14), 3)
        if high > low:
            pen.fill(colours.mix(colours.INK, colour, 0.35), (low, 13, high - low, 14))
            for x in range(int(low) + 1, int(high), 5):
                pen.fill(colours.CREAM, (x, 15, 2, 10))
        pen.frame(colours.SLATE, (0, 13, INNER, 14), radius=3)
        for notch in notches:
            pen.fill(colours.CREAM, (min(INNER - 2, INNER * notch / max(1, most)), 11, 1.5, 18))
        self.zones.append(Zone(pen.rect((0, -10, INNER, DIAL - 6)), tip=row.help))

    def _people(self, pen: Pen, pointed: str, room: float) -> float:
        """With their names, unless they are very many. Returns its height."""
        seat, count = self.seat, len(self.seat.view.people)
        if not count:
            return 0
        pen.heading(say("people"), 0, 0, INNER)
        if count <= FEW:
            across, pitch = 1, 40.0
        elif HEADING + -(-count // 2) * NAMED <= room:
            across, pitch = 2, NAMED
        elif count <= MOST_NAMED:
            across, pitch = 2, TIGHT
        else:
            across = max(FACES_ACROSS, -(-count // 3))
            pitch = INNER / across + 2
        for number, id in enumerate(seat.view.people):
            row, column = divmod(number, across)
            width = INNER / across
            cell = FRect(column * width, 12 + row * pitch, width - 3, pitch - 2)
            self._person(pen, id, cell, named=across <= 2)
            if id == pointed:
                pen.frame(colours.CREAM, cell.inflate(3, 3), 2)
        return HEADING + -(-count // across) * pitch

    def _person(self, pen: Pen, id: str, cell: FRect, *, named: bool) -> None:
        """Someone in sight is bright, and has a bar beneath them."""
        seat, person = self.seat, self.seat.view.people[id]
        face = cell.move_to(size=(cell.height - 3, cell.height - 3))
        pen.portrait(person.look, face)
        if person.in_view:
            pen.fill(colours.AMBER, (face.x, face.bottom, face.width, 3))
        else:
            pen.shade(face, 90)
        name, where = telling.name(seat, id), telling.whereabouts(seat, id)
        icons, x = telling.icons(seat, person.marks), face.right + 6
        if cell.height < TIGHT:
            badges, short = icons[:3], telling.short_name(seat, id)
            width = cell.right - x - 14 * len(badges)
            told = name if pen.measure(name, 13, "bold") <= width else short
            x += pen.text(told, x, cell.centery - 1, 13, face="bold", width=width)
            for place, (icon, colour) in enumerate(badges):
                pen.icon(icon, x + 9 + 14 * place, cell.centery, 13, colour)
        elif named:
            width, is_wide = cell.right - x, cell.width > INNER / 2
            pen.text(name, x, cell.y + 7, 15 if is_wide else 13, face="bold", width=width)
            if is_wide:
                x += 6 + pen.text(where, x, cell.bottom - 10, 13, colours.MUTED, width=width)
            for place, (icon, colour) in enumerate(icons[: int((cell.right - x) // 15)]):
                pen.icon(icon, x + 6 + 15 * place, cell.bottom - 7 - 2 * is_wide, 13, colour)
        for place, (icon, colour) in enumerate(() if named else icons[:2]):
            badge = tags.badge(icon, pen.unit, colour, 17)
            pen.place(badge, face.right - 6 - 16 * place, face.bottom - 7)
        tip = f"{name}, {where}. {telling.about(seat, id)}".strip()
        self.zones.append(Zone(pen.rect(cell), id, tip))

    def _sections(self) -> dict[str, list[Note]]:
        seat = self.seat
        return {
            row.title: notes
            for id, row in seat.book.sections.items()
            if row.pinned and (notes := telling.notes_in(seat, seat.view.notes, id))
        }

    def _pinned_height(self, pen: Pen) -> float:
        sections = self._sections().values()
        texts = [wording.note(self.seat, note) for notes in sections for note in notes]
        words = (pen.wrapped(text, INNER - 22, 14, colours.CREAM) for text in texts)
        return HEADING * len(sections) + sum(one.get_height() / pen.unit + 1 for one in words)

    def _pinned(self, pen: Pen, room: float) -> None:
        seat, sections = self.seat, self._sections()
        texts = [wording.note(seat, note) for notes in sections.values() for note in notes]
        size = pen.fitting(texts, INNER - 22, 14, room - HEADING * len(sections), 1)
        y, left = 0.0, len(texts)
        for title, notes in sections.items():
            for number, note in enumerate(notes):
                ink = colours.CREAM if note.state == "open" else colours.MUTED
                words = pen.wrapped(wording.note(seat, note), INNER - 22, size, ink)
                top, height = y + 10 * (not number), words.get_height() / pen.unit
                if top + height + 16 * (left > 1) > room:
                    if y + 14 <= room:
                        pen.text(say("in_the_notebook", count=left), 22, y + 7, 13, colours.MOON)
                    return
                if not number:
                    pen.heading(title, 0, y, INNER)
                self._note(pen.at(0, top), note, height)
                pen.place(words, 22, top, "topleft")
                y, left = top + height + 1, left - 1
            y += 12

    def _note(self, pen: Pen, note: Note, height: float) -> None:
        icon, colour = STATES.get(note.state, (self.seat.book.notes[note.key].icon, colours.AMBER))
        pen.icon(icon, 8, 10, 15, colour)
        if note.about:
            self.zones.append(Zone(pen.rect((0, 0, INNER, height)), note.about))
