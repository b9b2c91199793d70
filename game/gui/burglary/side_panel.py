"""The case file beside the stage: the thief, both dials, the prizes, the bag and a hint."""

from __future__ import annotations

from pygame import Rect

from game.gui import colours
from game.gui.burglary import dials
from game.gui.burglary.house import HouseStage
from game.gui.burglary.plan import draw_pocket_plan
from game.gui.pen import Pen
from game.gui.widgets.panels import hint_note
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.view import PersonView
from game.seats.burglary import BurglarySeat
from game.text.words import capital, counted

WIDTH, MARGIN = 296, 14
INNER = WIDTH - 2 * MARGIN
PERSON, GOAL, SLOT, PLAN = 38, 21, 38, 132
TIGHT, LEAST_PLAN = 21, 96
PER_ROW = INNER // SLOT


class SidePanel:
    def __init__(self, seat: BurglarySeat, stage: HouseStage) -> None:
        self.seat, self.art, self.floors = seat, stage.art, stage.floors
        self.slots: dict[str, Rect] = {}
        """Where each carried item and each room of the plan is, on the panel's own surface."""
        self.bag = Rect()

    def paint(self, pen: Pen, forecast: Forecast | None, hint: str) -> None:
        view = self.seat.view
        pen.leather((0, 0, WIDTH, pen.height))
        pen.fill(colours.OLD_BRASS, (0, 0, 1, pen.height))
        inside = pen.at(MARGIN, 0)
        self._thief(inside.at(0, 12), forecast)
        self._noise(inside.at(0, 96), forecast)
        goals = view.goals[:4]
        # The plan is never given up: the hint, the bag and the people make room for it.
        spare = pen.height - 208 - (30 + GOAL * len(goals) if goals else 0) - 30 - LEAST_PLAN
        foot = hint_note(inside, INNER, pen.height, hint, spare - SLOT - 2 * PERSON)
        spare -= pen.height - foot
        rows = max(1, min(-(-len(view.carrying) // PER_ROW), int((spare - 2 * TIGHT) // SLOT)))
        bag = 30 + SLOT * rows
        y = 180 + self._people(inside.at(0, 180), spare - SLOT * rows)
        if goals:
            inside.heading("Prizes", 0, y, INNER)
        for goal in goals:
            y += GOAL
            icon, colour = ("check", colours.GREEN) if goal.carried else ("star", colours.AMBER)
            inside.icon(icon, 8, y, 15, colour)
            used = inside.text(capital(goal.label), 22, y, 15, colours.CREAM, width=150)
            room = view.rooms[goal.room].label if goal.room else "somewhere"
            where, width = "in the bag" if goal.carried else room, INNER - used - 30
            inside.text(where, INNER, y, 14, colours.MUTED, anchor="midright", width=width)
        y += 30 * bool(goals)
        self._bag(inside.at(0, y), rows)
        top = y + bag - 8
        box = (0, top, INNER, max(SLOT, min(PLAN, foot - top - 8)))
        self.slots |= draw_pocket_plan(inside, box, self.seat, self.floors, forecast)

    def _thief(self, pen: Pen, forecast: Forecast | None) -> None:
        sheet, thief = self.seat.fixed.thief, self.seat.view.thief
        pen.portrait(sheet.id, (0, 0, 64, 64))
        pen.text(sheet.name, 76, 11, 21, face="heading")
        for heart in range(sheet.health):
            icon = "heart" if heart < thief.health else "heart_outline"
            pen.icon(icon, INNER - 8 - 17 * (sheet.health - 1 - heart), 12, 16, colours.RED)
        dark = self.seat.view.rooms[self.seat.view.room].dark
        light = "in the dark" if dark else "in lamplight"
        notes = [
            "caught" if thief.held_by else "hidden" if thief.hidden else light,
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

    def _people(self, pen: Pen, room: float) -> float:
        """Returns the height used. If they do not all fit, the most pressing come first."""
        people = sorted(self.seat.view.people.values(), key=lambda p: (not p.in_view, -p.points))
        pitch = PERSON if PERSON * max(1, len(people)) <= room else TIGHT
        shown = people[: max(1, int(room // pitch))]
        more = f" ({len(people) - len(shown)} more)" if len(shown) < len(people) else ""
        pen.heading(f"Suspicion{more}", 0, 0, INNER)
        if not people:
            pen.text("You know of nobody in the house.", 0, 28, 14, colours.MUTED)
        for row, person in enumerate(shown):
            draw = self._person if pitch == PERSON else self._in_brief
            draw(pen.at(0, 14 + row * pitch), person)
        return 28 + pitch * max(1, len(shown))

    def _in_brief(self, pen: Pen, person: PersonView) -> None:
        pen.portrait(person.look, (0, 0, 19, 19))
        used = 31 + pen.text(capital(person.label), 25, 9, 14, face="bold", width=104)
        still = {"down": "out cold", "dead": "dead"}.get(person.sign)
        doing = "lost track" if person.lost else self.seat.view.rooms[person.room].label
        if person.sign == "asleep":
            doing = f"hears {person.hears}/{person.bears}"
        colour = colours.AMBER if person.in_view and person.sign != "asleep" else colours.MUTED
        calm = person.suspicion == "clear"
        pen.text(still or doing, used, 9, 13, colour, width=INNER - used - (0 if calm else 82))
        if not (still or calm):
            dials.suspicion_dial(pen.at(INNER, 9), person.suspicion)

    def _person(self, pen: Pen, person: PersonView) -> None:
        pen.portrait(person.look, (0, 0, 34, 34))
        pen.text(capital(person.label), 42, 8, 15, face="bold", width=140)
        room = self.seat.view.rooms[person.room].label
        colour = colours.MUTED
        if person.sign == "asleep":
            doing = f"asleep, {room}; hears {person.hears} of {person.bears}"
        elif person.sign in ("down", "dead"):
            doing = f"{'out cold' if person.sign == 'down' else 'dead'}, {room}"
        elif person.in_view:
            doing = f"{'searching' if person.sign == 'searching' else 'awake'}, {room}"
            colour = colours.AMBER
        elif person.lost:
            doing = "awake; you have lost track"
        else:
            doing = f"awake; last known {self.seat.where(person.room)}"
        pen.text(doing, 42, 26, 13, colour, width=INNER - 42)
        if person.sign not in ("down", "dead"):
            dials.suspicion_dial(pen.at(INNER, 8), person.suspicion)

    def _bag(self, pen: Pen, rows: int) -> None:
        view, pieces = self.seat.view, self.seat.fixed.house.pieces
        used = pen.text(f"{view.haul} coin", INNER, -1, 17, colours.AMBER, "bold", "midright")
        pen.heading("Bag", 0, 0, INNER - used - 8)
        self.slots = {}
        across = max(PER_ROW, -(-len(view.carrying) // rows))
        pitch = min(SLOT, INNER / across)
        for slot in range(rows * across):
            row, column = divmod(slot, across)
            side = max(2, pitch - 3)
            box = (column * pitch + 1, 14 + row * SLOT, side, side)
            id = view.carrying[slot] if slot < len(view.carrying) else ""
            ground = colours.RAISED if id else colours.INK
            pen.fill(colours.OXBLOOD if id in view.evidence else ground, box, 4)
            if id:
                pen.art(self.art.icon(pieces[id].object), box)
                self.slots[id] = pen.rect(box)
            if slot == max(0, len(view.carrying) - 1):
                self.bag = pen.rect(box)
