"""The act, the rival's plan, and a chart of who knew of each thing that leaked."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.page import Page
from game.gui.campaign.parts import offer_row, portrait_tile, ringed
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.widgets.button import Button, button
from game.rules.campaign.script import ACCUSE, BAIT
from game.rules.campaign.story_view import LeaksView
from game.text.campaign import story
from game.text.campaign.prose import name, prose
from game.text.words import capital

LEFT, RIGHT, LABELS, ROW = 400, 700, 220, 38
MOVE_ICONS = {"spoil": "check_bold", "bargain": "handshake", "fall": "skull", "waiting": "alert"}


class IntriguePage(Page):
    suspect = ""

    def first_focus(self) -> int:
        return [one.label for one in self.buttons].index("Next step")

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        pen.cover(picture("backdrops", "desk"), (0, 0, width, height))
        pen, height = pen.at((width - LEFT - RIGHT - 8) / 2, 14), height - 28
        return [*self._plan(pen, height), *self._leaks(pen.at(LEFT + 8, 0), height)]

    def _plan(self, pen: Pen, height: float) -> list[Button]:
        seat, words, inner = self.seat, prose().story, LEFT - 44
        plan, boss = seat.view.story.plan, seat.view.desk.bosses[seat.ledger.county.rival]
        pen.paper((0, 0, LEFT, height))
        portrait_tile(pen, seat, boss, (22, 18, 64, 64))
        pen.text(words["plan"].upper(), 98, 32, 13, colours.RED_INK, "bold")
        pen.text(plan.title if plan else "Not known", 98, 60, 26, colours.PEN, "heading")
        told = plan.text if plan else words["no_plan"]
        pen.paragraph(told, 22, 92, inner, 15.5, colours.PEN, "serif", room=104)
        buttons = []
        for row, (title, state) in enumerate(plan.moves if plan else ()):
            y, ink = (
                216 + row * 30,
                colours.RED_INK if state in ("waiting", "fall") else colours.PEN,
            )
            pen.icon(MOVE_ICONS.get(state, "circle_outline"), 31, y, 17, ink)
            pen.text(title, 48, y, 16, ink, "heading")
            pen.text(story.move_state(seat, state), LEFT - 22, y, 14, ink, anchor="midright")
        if hers := next((one for one in seat.view.story.matters if one.of_the_plan), None):
            answer = partial(self.controls.open_matter, hers.id)
            buttons.append(
                button(pen, "Spoil it, or bargain", (22, 298, inner, 36), answer, size=15)
            )
        if burdens := story.burdens(seat):
            pen.heading(words["mondays"], 22, 356, inner, colours.RED_INK)
            pen.paragraph("\n".join(burdens), 22, 370, inner, 14, colours.PEN, room=height - 380)
        return buttons

    def _leaks(self, pen: Pen, height: float) -> list[Button]:
        seat, words, leaks = self.seat, prose().story, self.seat.view.story.leaks
        pen.paper((0, 0, RIGHT, height))
        pen.text("Who knew", 22, 34, 26, colours.PEN, "heading")
        told = words["no_leaks"] if not leaks else words["reasoning"]
        if leaks and leaks.informer:
            told = words["informer"].format(who=name(seat, leaks.informer))
        pen.paragraph(told, 22, 54, RIGHT - 44, 15, colours.PEN, "serif", room=44)
        if not leaks:
            pen.art(picture("news", "letter"), ((RIGHT - 352) / 2, 170, 352, 212))
            return []
        buttons = self._chart(pen, leaks, height)
        for n, verb in enumerate((BAIT, ACCUSE)):
            if move := seat.moves.get(Command(verb, self.suspect)):
                box = (22 + n * 334, height - 52, 322, 38)
                buttons.append(offer_row(pen, self.controls, move, box))
        if not (leaks.informer or Command(ACCUSE, self.suspect) in seat.moves):
            pen.text(words["pick"], 22, height - 32, 15, colours.PENCIL)
        return buttons

    def _chart(self, pen: Pen, leaks: LeaksView, height: float) -> list[Button]:
        pitch = (RIGHT - LABELS - 22) / max(8, len(leaks.suspects))
        shown = int((height - 246) // ROW)
        clues, buttons = self.paged(pen, (22, 136, 150, 34), leaks.clues[::-1], shown)
        for column, id in enumerate(leaks.suspects):
            box, face = (LABELS + column * pitch, 102, pitch - 2, 78), partial(self._face, id)
            buttons.append(ringed(pen, name(self.seat, id), box, partial(self._pick, id), face))
        for row, clue in enumerate(clues):
            y, ink = 186 + row * ROW, colours.RED_INK if clue.leaked else colours.GREEN_INK
            pen.fill(colours.mix(colours.PAPER, colours.PENCIL, 0.3), (22, y - 2, RIGHT - 44, 1))
            how = prose().story["leaked" if clue.leaked else "kept"]
            pen.text(f"Day {clue.day}: {how}", 22, y + 9, 13, ink, "bold")
            pen.text(capital(clue.errand), 22, y + 26, 12, colours.PEN, width=LABELS - 20)
            for column, id in enumerate(leaks.suspects):
                if id in clue.knew:
                    icon = "ear_hearing" if clue.leaked else "check_bold"
                    pen.icon(icon, LABELS + (column + 0.5) * pitch, y + 17, 22, ink)
        return buttons

    def _face(self, id: str, pen: Pen) -> None:
        chosen = id == self.suspect
        pen.fill(colours.AMBER if chosen else colours.LEATHER, pen.whole, 4)
        portrait_tile(pen, self.seat, id, ((pen.width - 48) / 2, 5, 48, 48))
        called = name(self.seat, id)
        called = called if pen.measure(called, 12, "bold") < pen.width else called.split()[0]
        ink = colours.INK if chosen else colours.CREAM
        pen.text(called, pen.width / 2, 65, 12, ink, "bold", "center", pen.width)

    def _pick(self, id: str) -> None:
        self.suspect = id
        self.build()
