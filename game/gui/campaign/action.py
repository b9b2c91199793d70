"""ACTION: the desk for the job that is drafted or under way, and the other work in progress."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.matters import Preparing
from game.gui.campaign.page import Page
from game.gui.campaign.parts import Popup, meter, offer_row, pips, portrait_tile, ringed
from game.gui.pen import Box, Pen
from game.gui.pictures import picture
from game.gui.widgets.button import Button, Style, button, custom
from game.rules.campaign.script import LIE_LOW
from game.rules.outfit.view import JobView
from game.saves.format import Line
from game.text.campaign import cards, quotes
from game.text.campaign.prose import name, prose
from game.text.words import capital, counted

DESK, SIDE, RIVAL = 780, 300, 80


class ActionPage(Page):
    def press(self, button: Button) -> None:
        filling = button is self.orders.get("fill")
        super().press(button)
        if filling and not self.orders["start"].grey:
            self.focus = self.buttons.index(self.orders["start"])

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        pen.cover(picture("backdrops", "desk"), (0, 0, width, height))
        self.orders: dict[str, Button] = {}
        pen = pen.at((width - DESK - SIDE - 16) / 2, (height - 524) / 2)
        pen.paper((0, 0, DESK, 524))
        guards, job = self._paint_side(pen.at(DESK + 16, 0)), self.seat.view.desk.job
        return [*(self._desk(pen, job) if job else self._empty_desk(pen)), *guards]

    def _paint_side(self, pen: Pen) -> list[Button]:
        pen.leather((0, 0, SIDE, 524), framed=True)
        pen.heading("Also afoot", 18, 28, SIDE - 36)
        y, lines = 46.0, cards.afoot(self.seat)
        county = self.seat.ledger.county
        top = 470 - RIVAL * len(county.outfits)
        lines = lines or [Line(prose().desk["quiet"], "note")]
        size = pen.fitting([line.text for line in lines], SIDE - 36, 15, top - 70, 8)
        for line in lines:
            y += pen.paragraph(line.text, 18, y, SIDE - 36, size, colours.ON_DARK[line.tone]) + 8
        guards = []
        lie_low = [move for move in [self.seat.moves.get(Command(LIE_LOW))] if move and move.listed]
        for offer in (*cards.protections(self.seat).values(), *lie_low):
            guards.append(offer_row(pen, self.controls, offer, (18, y, SIDE - 36, 34)))
            y += 40
        if y < top - 16:
            pen.heading("The county", 18, top - 14, SIDE - 36)
            for row, id in enumerate(county.outfits):
                self._paint_outfit(pen.at(18, top + row * RIVAL), id)
        plan = partial(self.controls.turn_to, "intrigue")
        return [
            *guards,
            button(pen, "Their plan, and the leaks", (18, 474, SIDE - 36, 36), plan, size=15),
        ]

    def _paint_outfit(self, pen: Pen, id: str) -> None:
        """Its boss, and what it has to fight with."""
        desk, outfit = self.seat.view.desk, self.seat.ledger.county.outfits[id]
        if boss := desk.bosses.get(id):
            portrait_tile(pen, self.seat, boss, (0, 4, 72, 72))
        towns = sum(town.owner == id for town in desk.towns.values())
        able = sum(desk.people[one].health.condition == "active" for one in desk.members(id))
        pen.text(capital(outfit.name), 84, 17, 18, face="heading", width=SIDE - 120)
        pen.text(f"{counted(towns, 'town')}, {able} on their feet", 84, 42, 14, colours.MUTED)
        meter(pen, (84, 60, SIDE - 120, 9), towns / len(desk.towns), outfit.colour)

    def _empty_desk(self, pen: Pen) -> list[Button]:
        pen.text("Nothing is under way", DESK / 2, 56, 32, colours.PEN, "heading", "center")
        step = self.seat.view.step
        guided = step is not None and step.key == "first_rampage"
        told = prose().desk["guided" if guided else "idle"]
        pen.paragraph(told, 40, 92, DESK - 80, 18, colours.PEN, "serif", room=70)
        if not (step and guided):
            return [
                self._way_to_order(pen, 40, "Pick a person", "funeral", "HIT", "people"),
                self._way_to_order(pen, 398, "Pick a town", "flag", "RAMPAGE", "towns"),
            ]
        pen.art(picture("news", "flag"), (214, 176, 352, 212))
        offer, label = self.seat.moves[step.command], f"RAMPAGE on {name(self.seat, step.about)}"
        return [offer_row(pen, self.controls, offer, (240, 416, 300, 48), label)]

    def _way_to_order(
        self, pen: Pen, x: int, label: str, art: str, order: str, page: str
    ) -> Button:
        def paint(face: Pen) -> None:
            face.paper(face.whole)
            face.art(picture("news", art), (8, 8, face.width - 16, 212))
            face.fill(colours.OXBLOOD, (0, 228, face.width, face.height - 228))
            face.text(order, face.width / 2, 256, 26, colours.CREAM, "heading", "center")
            face.text(label, face.width / 2, 286, 16, colours.AMBER, "bold", "center")
            face.frame(colours.PENCIL, face.whole)

        return ringed(pen, label, (x, 176, 342, 308), partial(self.controls.turn_to, page), paint)

    def _desk(self, pen: Pen, job: JobView) -> list[Button]:
        seat = self.seat
        if job.kind == "hit":
            portrait_tile(pen, seat, job.target, (24, 20, 96, 96))
            about = capital(cards.standing(seat, job.target))
        else:
            pen.fill(colours.OXBLOOD, (24, 20, 96, 96))
            pen.icon("fire", 72, 68, 64, colours.AMBER)
            about = f"Held by {name(seat, job.victim)}"
        state = "UNDER WAY" if job.started else "A DRAFT"
        pen.text(f"{job.kind.upper()} · {state}", 138, 34, 15, colours.RED_INK, "bold")
        pen.text(name(seat, job.target), 138, 66, 36, colours.PEN, "heading")
        pen.text(about, 138, 101, 16, colours.PENCIL)
        pen.heading("The crew", 24, 140, DESK - 48, colours.RED_INK)
        seats = []
        for number, person in enumerate(job.crew):
            box, tip = _third(number, 156, 150), job.refusing.get(person, "")
            pick = partial(self.app.push, SeatPicker(self.controls, number))
            paint = partial(self._seat, job, number)
            seats.append(ringed(pen, f"Seat {number + 1}", box, pick, paint, tip))
        return [*self._orders(pen, job), *self._prepare(pen), *seats, *self._figures(pen, job)]

    def _prepare(self, pen: Pen) -> list[Button]:
        story, step = self.seat.view.story, self.seat.view.step
        if not story.preparations:
            return []
        prepare, note = (
            partial(self.app.push, Preparing(self.controls)),
            f"{len(story.arranged)} arranged",
        )
        style: Style = "primary" if step and step.key == "prepare" else "plain"
        return [
            button(pen, "PREPARE", (DESK - 204, 40, 180, 52), prepare, style, note=note, size=19)
        ]

    def _seat(self, job: JobView, number: int, pen: Pen) -> None:
        person, role = job.crew[number], self.seat.ledger.rules.of(job.kind).seats[number]
        vacant = colours.mix(colours.PAPER, colours.PENCIL, 0.15)
        pen.plate(colours.RAISED if person else vacant, colours.PENCIL, pen.whole, 1, 6)
        pen.text(role.upper(), 14, 20, 13, colours.AMBER if person else colours.RED_INK, "bold")
        if person:
            portrait_tile(pen, self.seat, person, (14, 38, 96, 96))
            pen.paragraph(name(self.seat, person), 120, 38, 110, 18, face="heading")
            if person in job.refusing:
                pen.text("Will not go", 120, 122, 15, colours.RED, "bold")
            else:
                pen.text(cards.SKILLS[role], 120, 106, 14, colours.MUTED)
                pips(pen, 120, 126, self.seat.ledger.people[person].skill(role), colours.AMBER)
        else:
            pen.icon("seat", pen.width / 2, 72, 52, colours.PENCIL)
            pen.text("Choose somebody", pen.width / 2, 120, 15, colours.PEN, anchor="center")

    def _figures(self, pen: Pen, job: JobView) -> list[Button]:
        words = prose().desk
        risk = "Discovered" if job.discovered else f"{job.risk:.0%} risk of discovery"
        leaks = [f"{leak.why}: {leak.amount / 10:+g} a day" for leak in job.leaks]
        exposure = "\n".join([*leaks, cards.secrecy(job), words["exposure"]])
        why, ceiling = "\n".join(cards.why(job)) or cards.EMPTY_SEATS, job.odds.ceiling
        return [
            _figure(pen, 0, "ODDS", f"{job.odds.percent}%", f"at most {ceiling}%", why),
            _figure(pen, 1, "EXPOSURE", str(job.exposure), risk, exposure)
            if job.kind == "hit"
            else _figure(
                pen, 1, "HEAT", f"+{job.heat}", "when it fires", prose().explained["Heat"]
            ),
            _figure(pen, 2, "FIRES IN", counted(job.fires_in, "day"), "by itself", words["fuse"]),
        ]

    def _orders(self, pen: Pen, job: JobView) -> list[Button]:
        for n, verb in enumerate(("fill", "pull out", "start")):
            offer = self.seat.moves[Command(verb)]
            wanted = verb == "start" or self.seat.advises(offer)
            price = quotes.prices(offer.forecast._replace(odds=None))
            self.orders[verb] = button(
                pen,
                quotes.label(self.seat, offer.command),
                _third(n, 452, 52),
                partial(self.controls.attempt, offer.command),
                "grey" if offer.blocked else "primary" if wanted else "plain",
                note="" if job.started and verb == "start" else ", ".join(price),
                size=19,
                tip=offer.blocked or prose().explained.get(verb, ""),
            )
        return list(self.orders.values())


def _third(number: int, top: float, height: float) -> Box:
    """One of the desk's three columns."""
    return 24 + number * 248, top, 236, height


def _figure(pen: Pen, number: int, label: str, value: str, note: str, tip: str) -> Button:
    def paint(face: Pen, focused: bool) -> None:
        middle = face.width / 2
        face.frame(colours.RED_INK if focused else colours.PENCIL, face.whole, 1 + 2 * focused, 6)
        face.text(label, middle, 20, 14, colours.RED_INK, "bold", "center")
        face.text(value, middle, 58, 42, colours.PEN, "heading", "center")
        face.text(note, middle, 98, 14, colours.PENCIL, anchor="center")

    return custom(pen, label, _third(number, 320, 116), lambda: None, paint, tip)


SITTERS = 36
"""On one page of the picker."""


class SeatPicker(Popup):
    """Your people, with the odds that each would give. Those who will not sit say why."""

    def __init__(self, controls: Controls, number: int) -> None:
        super().__init__(controls)
        self.number, self.page, self.pages = number, 0, 1

    def turn(self, by: int) -> bool:
        self.page = (self.page + by) % self.pages
        self.build_keeping_focus()
        return self.pages > 1

    def paint(self, pen: Pen) -> list[Button]:
        seat, job = self.seat, self.seat.view.desk.job
        assert job
        role, sitting = seat.ledger.rules.of(job.kind).seats[self.number], job.crew[self.number]
        people = seat.ledger.people
        ids = [id for id in people if id != seat.view.desk.chair.boss]
        offers = {id: seat.moves.get(Command("seat", f"{id} {self.number + 1}")) for id in ids}
        able = [(id, offer) for id, offer in offers.items() if offer]
        able.sort(key=lambda pair: (pair[1].blocked is not None, -people[pair[0]].skill(role)))
        across = 2 if len(able) <= 18 else 3
        rows, width = -(-min(len(able), SITTERS) // across), 1040 if across > 2 else 900
        self.pages, able = max(1, -(-len(able) // SITTERS)), able[self.page * SITTERS :][:SITTERS]
        pitch, column = min(54, 520 / max(1, rows)), (width - 50) / across
        panel = self.panel(pen, f"Who sits as {role}?", width, rows * pitch + 150)
        buttons = []
        for place, (id, offer) in enumerate(able):
            x, y, side = 30 + place % across * column, 76 + place // across * pitch, pitch - 6
            face = FRect(x, y, side, side)
            portrait_tile(panel, seat, id, face)
            label = f"{name(seat, id)}, {cards.SKILLS[role]} {people[id].skill(role)}"
            row = FRect(face.right + 4, y, column - side - 14, side)
            buttons.append(offer_row(panel, self.controls, offer, row, label))
        bottom = rows * pitch + 86
        if self.pages > 1:
            label, turn = f"More ({self.page + 1} of {self.pages})", partial(self.turn, 1)
            buttons.append(button(panel, label, (width - 200, bottom, 170, 40), turn, repeats=True))
            buttons[-1].label = "More"
        if sitting:
            unseat = partial(self.controls.attempt, Command("unseat", sitting))
            buttons.append(button(panel, "Leave it empty", (190, bottom, 180, 40), unseat))
        return [*buttons, button(panel, "Back", (30, bottom, 150, 40), self.back)]
