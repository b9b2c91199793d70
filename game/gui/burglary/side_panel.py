"""The case file beside the stage: the thief, noise, plan, people, prizes, bag and a hint."""

from __future__ import annotations

from pygame import Rect

from game.gui import colours
from game.gui.burglary import dials, roster
from game.gui.burglary.checklist import Checklist
from game.gui.burglary.foreseen import Preview
from game.gui.burglary.house import HouseStage
from game.gui.burglary.pocket_plan import draw_pocket_plan
from game.gui.pen import Pen
from game.gui.widgets.panels import hint_note
from game.gui.widgets.tip import Zone
from game.rules.burglary.forecast import Forecast
from game.seats.burglary import BurglarySeat
from game.text.words import capital, counted

WIDTH, MARGIN = 296, 14
INNER = WIDTH - 2 * MARGIN
SLOT, HEADING = 38, 24
PLAN_TOP, PLAN = 152, 112
"""The plan is above all that comes and goes, so that it never moves or changes size."""
USUAL_HINT = 88
PER_ROW = INNER // SLOT


class SidePanel:
    def __init__(self, seat: BurglarySeat, stage: HouseStage) -> None:
        self.seat, self.art, self.floors = seat, stage.art, stage.floors
        self.slots: dict[str, Rect] = {}
        """Where each carried item and each room of the plan is, on the panel's own surface."""
        self.zones: list[Zone] = []
        self.bag = Rect()

    def paint(self, pen: Pen, preview: Preview | None, hint: str, pointed: str) -> None:
        view, forecast = self.seat.view, preview.forecast if preview else None
        pen.leather((0, 0, WIDTH, pen.height))
        pen.fill(colours.OLD_BRASS, (0, 0, 1, pen.height))
        inside = pen.at(MARGIN, 0)
        self._thief(inside.at(0, 10), forecast)
        self._noise(inside.at(0, 88), forecast)
        box = (0, PLAN_TOP, INNER, PLAN)
        self.slots = draw_pocket_plan(inside, box, self.seat, self.floors, preview, pointed)
        y = PLAN_TOP + PLAN + 14.0
        spare = pen.height - y - HEADING - SLOT + 15
        checklist = Checklist(self.seat, spare - USUAL_HINT - roster.least_height(len(view.people)))
        prizes = checklist.height
        spare -= prizes
        to_grow = spare - roster.height_with_names(len(view.people))
        foot = hint_note(inside, INNER, pen.height + 6, hint, to_grow)
        # Room is kept for a hint, so that the people do not change their form with each one.
        spare -= max(USUAL_HINT, pen.height + 6 - foot)
        used, self.zones = roster.paint_roster(inside.at(0, y), self.seat, INNER, spare)
        self.zones += checklist.paint(inside.at(0, y + used), INNER)
        rows = min(-(-len(view.carrying) // PER_ROW), 1 + int((spare - used) // SLOT))
        self._bag(inside.at(0, y + used + prizes), max(1, rows))

    def _thief(self, pen: Pen, forecast: Forecast | None) -> None:
        view = self.seat.view
        sheet, thief = self.seat.fixed.thief, view.thief
        pen.portrait(sheet.id, (0, 0, 64, 64))
        pen.text(sheet.name, 76, 11, 21, face="heading")
        for heart in range(sheet.health):
            icon = "heart" if heart < thief.health else "heart_outline"
            pen.icon(icon, INNER - 8 - 17 * (sheet.health - 1 - heart), 12, 16, colours.RED)
        room = view.rooms[view.room]
        light = "in smoke" if room.smoke else "in the dark" if room.dark else "in lamplight"
        notes = [
            "caught" if thief.held_by else "hidden" if thief.hidden else light,
            ("stalking" if view.behind else "disguised") if view.guise else "",
            "blade out" if thief.armed else "",
            counted(thief.draughts, "draught") if thief.draughts else "",
        ]
        pen.text(
            capital(", ".join(filter(None, notes))), 76, 34, 14, colours.MUTED, width=INNER - 76
        )
        if sheet.mana:
            pen.text(f"Mana {thief.mana}", 76, 55, 14, colours.MOON, "bold")
            pitch, spent = (INNER - 134) / sheet.mana, forecast.mana if forecast else 0
            for drop in range(sheet.mana):
                held = colours.CREAM if drop >= thief.mana - spent else colours.MOON
                colour = held if drop < thief.mana else colours.SLATE
                pen.fill(colour, (134 + drop * pitch, 51, max(1, pitch - 2), 9), 2)

    def _noise(self, pen: Pen, forecast: Forecast | None) -> None:
        view, rules = self.seat.view, self.seat.fixed.rulebook.noise
        # Follow the noise to wherever the move in view would put it.
        rises = forecast.best.noise if forecast else {}
        room = max(rises, key=rises.__getitem__, default=view.room)
        total, coming = view.noise[room], rises.get(room, 0)
        figure = f"{total} → {coming}" if coming else str(total)
        colour = dials.noise_colour(max(total, coming), rules)
        used = pen.text(figure, INNER, -1, 19, colour, "bold", "midright")
        pen.heading(f"Noise: {view.rooms[room].label}", 0, 0, INNER - used - 8)
        dials.noise_meter(pen.at(0, 16), INNER, total, coming, rules)

    def _bag(self, pen: Pen, rows: int) -> None:
        view, pieces = self.seat.view, self.seat.fixed.house.pieces
        used = pen.text(f"{view.haul} coin", INNER, -1, 17, colours.AMBER, "bold", "midright")
        pen.heading("Bag", 0, 0, INNER - used - 8)
        across = max(PER_ROW, -(-len(view.carrying) // rows))
        pitch = min(SLOT, INNER / across)
        for slot in range(rows * across):
            row, column = divmod(slot, across)
            side = max(2, pitch - 3)
            box = (column * pitch + 1, 12 + row * SLOT, side, side)
            id = view.carrying[slot] if slot < len(view.carrying) else ""
            ground = colours.RAISED if id else colours.INK
            pen.fill(colours.OXBLOOD if id in view.evidence else ground, box, 4)
            if id:
                pen.art(self.art.icon(pieces[id].object), box)
                self.slots[id] = pen.rect(box)
            if slot == max(0, len(view.carrying) - 1):
                self.bag = pen.rect(box)
