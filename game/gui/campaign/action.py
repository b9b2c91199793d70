"""ACTION: the desk for the job that is drafted or under way, and what else is afoot."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.page import Page
from game.gui.campaign.parts import meter, offer_row, pips, portrait_tile
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.rules.outfit.view import JobView
from game.saves.format import Line
from game.text.campaign import cards, quotes
from game.text.campaign.prose import name, prose
from game.text.words import capital, counted

DESK, SIDE, SEAT = 780, 300, (236, 150)
RIVAL = 84


class ActionPage(Page):
    def press(self, button: Button) -> None:
        fill, _, start = range(3)
        filling = self.seat.view.desk.job and button is self.buttons[fill]
        super().press(button)
        if filling and not self.buttons[start].grey:
            self.focus = start

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        pen.cover(picture("backdrops", "desk"), (0, 0, width, height))
        pen, job = (
            pen.at((width - DESK - SIDE - 16) / 2, (height - 524) / 2),
            self.seat.view.desk.job,
        )
        pen.paper((0, 0, DESK, 524))
        guards = self._paint_afoot(pen.at(DESK + 16, 0))
        return [*(self._desk(pen, job) if job else self._nothing(pen)), *guards]

    def _paint_afoot(self, pen: Pen) -> list[Button]:
        pen.leather((0, 0, SIDE, 524), framed=True)
        pen.heading("Also afoot", 18, 28, SIDE - 36)
        y, lines = 46.0, cards.afoot(self.seat)
        county = self.seat.ledger.county
        top = 514 - RIVAL * len(county.outfits)
        lines = lines or [Line(prose().desk["quiet"], "note")]
        size = pen.fitting([line.text for line in lines], SIDE - 36, 15, top - 70, 8)
        for line in lines:
            y += pen.paragraph(line.text, 18, y, SIDE - 36, size, colours.ON_DARK[line.tone]) + 8
        guards = []
        for offer in cards.protections(self.seat).values():
            guards.append(offer_row(pen, self.controls, offer, (18, y, SIDE - 36, 34)))
            y += 40
        if y < top - 16:
            pen.heading("The county", 18, top - 14, SIDE - 36)
            for row, id in enumerate(county.outfits):
                self._paint_outfit(pen.at(18, top + row * RIVAL), id)
        return guards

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

    def _nothing(self, pen: Pen) -> list[Button]:
        pen.text("Nothing is under way", DESK / 2, 56, 32, colours.PEN, "heading", "center")
        step = self.seat.view.step
        guided = step is not None and step.key == "first_rampage"
        told = prose().desk["guided" if guided else "idle"]
        pen.paragraph(told, 40, 92, DESK - 80, 18, colours.PEN, "serif", room=70)
        if not (step and guided):
            ways = (("Pick a person", "funeral", "people"), ("Pick a town", "flag", "towns"))
            return [
                custom(
                    pen,
                    label,
                    (40 + place * 358, 176, 342, 308),
                    partial(self.controls.turn_to, page),
                    partial(_way_to_order, label, art, order),
                )
                for place, ((label, art, page), order) in enumerate(
                    zip(ways, ("HIT", "RAMPAGE"), strict=True)
                )
            ]
        pen.art(picture("news", "flag"), (214, 176, 352, 212))
        offer, label = (
            self.seat.moves[step.command],
            f"RAMPAGE on {name(self.seat, step.about)}",
        )
        return [offer_row(pen, self.controls, offer, (240, 416, 300, 48), label)]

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
        roles = seat.ledger.rules.of(job.kind).seats
        seats = [
            custom(
                pen,
                f"Seat {number + 1}",
                (24 + number * (SEAT[0] + 12), 156, *SEAT),
                partial(self._pick, number),
                partial(self._seat, job, number),
                job.refusing.get(job.crew[number], ""),
            )
            for number in range(len(roles))
        ]
        return [*self._orders(pen, job), *seats, *self._figures(pen, job)]

    def _seat(self, job: JobView, number: int, pen: Pen, focused: bool) -> None:
        person, role = job.crew[number], self.seat.ledger.rules.of(job.kind).seats[number]
        whole = (0, 0, pen.width, pen.height)
        pen.fill(
            colours.RAISED if person else colours.mix(colours.PAPER, colours.PENCIL, 0.15), whole, 6
        )
        pen.frame(colours.PENCIL, whole, 1, 6)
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
        if focused:
            focus_ring(pen)

    def _pick(self, number: int) -> None:
        self.app.push(SeatPicker(self.controls, number))

    def _figures(self, pen: Pen, job: JobView) -> list[Button]:
        words = prose().desk
        risk = "Discovered" if job.discovered else f"{job.risk:.0%} risk of discovery"
        leaks = [f"{leak.why}: {leak.amount / 10:+g} a day" for leak in job.leaks]
        exposure = "\n".join([*leaks, cards.secrecy(job), words["exposure"]])
        figures = [
            (
                "ODDS",
                f"{job.odds.percent}%",
                f"at most {job.odds.ceiling}%",
                "\n".join(cards.why(job)),
            ),
            ("EXPOSURE", str(job.exposure), risk, exposure)
            if job.kind == "hit"
            else ("HEAT", f"+{job.heat}", "when it fires", prose().explained["Heat"]),
            ("FIRES IN", counted(job.fires_in, "day"), "by itself", words["fuse"]),
        ]
        return [
            custom(
                pen,
                label,
                (24 + n * (SEAT[0] + 12), 320, SEAT[0], 116),
                lambda: None,
                partial(_figure, label, value, note),
                tip,
            )
            for n, (label, value, note, tip) in enumerate(figures)
        ]

    def _orders(self, pen: Pen, job: JobView) -> list[Button]:
        step, buttons = self.seat.view.step, {}
        for n, verb in enumerate(("fill", "pull out", "start")):
            offer = self.seat.moves[Command(verb)]
            wanted = verb == "start" or (step is not None and step.command == offer.command)
            price = quotes.prices(offer.forecast._replace(odds=None))
            buttons[verb] = button(
                pen,
                quotes.label(self.seat, offer.command),
                (24 + n * (SEAT[0] + 12), 452, SEAT[0], 52),
                partial(self.controls.attempt, offer.command),
                "grey" if offer.blocked else "primary" if wanted else "plain",
                note="" if job.started and verb == "start" else ", ".join(price),
                size=19,
                tip=offer.blocked or prose().explained.get(verb, ""),
            )
        return list(buttons.values())


def _way_to_order(label: str, art: str, order: str, pen: Pen, focused: bool) -> None:
    whole = (0, 0, pen.width, pen.height)
    pen.paper(whole)
    pen.art(picture("news", art), (8, 8, pen.width - 16, 212))
    pen.fill(colours.OXBLOOD, (0, 228, pen.width, pen.height - 228))
    pen.text(order, pen.width / 2, 256, 26, colours.CREAM, "heading", "center")
    pen.text(label, pen.width / 2, 286, 16, colours.AMBER, "bold", "center")
    pen.frame(colours.PENCIL, whole)
    if focused:
        focus_ring(pen)


def _figure(label: str, value: str, note: str, pen: Pen, focused: bool) -> None:
    whole, middle = (0, 0, pen.width, pen.height), pen.width / 2
    pen.frame(colours.RED_INK if focused else colours.PENCIL, whole, 1 + 2 * focused, 6)
    pen.text(label, middle, 20, 14, colours.RED_INK, "bold", "center")
    pen.text(value, middle, 58, 42, colours.PEN, "heading", "center")
    pen.text(note, middle, 98, 14, colours.PENCIL, anchor="center")


class SeatPicker(Overlay):
    """Your people, with the odds that each would give. Those who will not sit say why."""

    def __init__(self, controls: Controls, number: int) -> None:
        super().__init__(controls.app)
        self.controls, self.seat, self.number = controls, controls.seat, number

    def paint(self, pen: Pen) -> list[Button]:
        seat, job = self.seat, self.seat.view.desk.job
        assert job
        role, sitting = seat.ledger.rules.of(job.kind).seats[self.number], job.crew[self.number]
        ids = [id for id in seat.view.desk.people if id != seat.view.desk.chair.boss]
        offers = {id: seat.moves.get(Command("seat", f"{id} {self.number + 1}")) for id in ids}
        able = [(id, offer) for id, offer in offers.items() if offer]
        able.sort(
            key=lambda pair: (
                pair[1].blocked is not None,
                -seat.ledger.people[pair[0]].skill(role),
            )
        )
        across = 2 if len(able) <= 18 else 3
        rows, width = -(-len(able) // across), 1040 if across > 2 else 900
        pitch, column = min(54, 520 / max(1, rows)), (width - 50) / across
        panel = self.panel(pen, f"Who sits as {role}?", width, rows * pitch + 150)
        buttons = []
        for place, (id, offer) in enumerate(able):
            box = FRect(
                30 + place % across * column, 76 + place // across * pitch, column - 10, pitch - 6
            )
            portrait_tile(panel, seat, id, (box.x, box.y, box.height, box.height))
            skill = f"{cards.SKILLS[role]} {seat.ledger.people[id].skill(role)}"
            row = FRect(box.x + box.height + 4, box.y, box.width - box.height - 4, box.height)
            buttons.append(
                offer_row(panel, self.controls, offer, row, f"{name(seat, id)}, {skill}")
            )
        bottom = rows * pitch + 86
        if sitting:
            unseat = partial(self.controls.attempt, Command("unseat", sitting))
            buttons.append(button(panel, "Leave it empty", (190, bottom, 180, 40), unseat))
        return [*buttons, button(panel, "Back", (30, bottom, 150, 40), self.back)]
