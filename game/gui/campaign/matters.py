"""The page for a matter, and the panel of a job's preparations."""

from __future__ import annotations

import re
from functools import partial

from game.gui import colours, text_size
from game.gui.campaign.controls import Controls
from game.gui.campaign.conversation import SIDE, ScenePage
from game.gui.campaign.parts import Popup, move_button
from game.gui.pen import Box, Pen
from game.gui.widgets.button import FACES, Button, button, focus_ring
from game.rules.campaign.story_view import Choice, MatterView
from game.text.campaign import story
from game.text.campaign.prose import name, prose
from game.text.words import capital

CARD, WIDTH, ROW = 118, 1060, 116
MARKS = {
    1: ("check_bold", colours.GREEN),
    0: ("chevron_right", colours.MOON),
    -1: ("alert", colours.AMBER),
}


def _tickets(
    pen: Pen, told: list[story.Consequence], width: float, room: float, grey: bool
) -> float:
    """Each consequence with a mark for a gain or a price, as large as fits. Returns the height."""
    texts = [capital(re.sub(r"-(?=[0-9])", "−", one.text)) for one in told]
    for size in (*text_size.sizes(16), 15, 14, 13, 12):
        x, y, pitch, places = 0.0, 0.0, size + 6, []
        for text in texts:
            wide = min(width, pen.measure(text, size, "bold") + 20)
            x, y = (0, y + pitch) if x + wide > width else (x, y)
            places.append((x, y + pitch / 2))
            x += wide + 14
        if y + pitch <= room:
            break
    for one, text, (left, middle) in zip(told, texts, places, strict=True):
        icon, ink = MARKS[(one.good > 0) - (one.good < 0)]
        ink = colours.MUTED if grey else ink
        pen.icon(icon, left + 7, middle + 1, 14, ink)
        pen.text(text, left + 19, middle, size, ink, "bold", width=width - left - 19)
    return y + pitch


def choice_card(
    pen: Pen, controls: Controls, choice: Choice, box: Box, label: str = "", tag: str = ""
) -> Button:
    """Its label, all that it does and, if it is grey, why."""
    seat, label = controls.seat, label or choice.label
    move, told = seat.moves[choice.command], story.all_of(seat, choice)
    ground, edge, ink = FACES["grey" if move.blocked else "plain"]

    def paint(face: Pen, focused: bool) -> None:
        width = face.width - 28
        face.fill(colours.mix(ground, colours.AMBER, 0.12 * focused), face.whole, 5)
        face.frame(edge, face.whole, 1, 5)
        used = face.text(tag, width + 14, 20, 12, colours.MOON, "bold", "midright") if tag else 0
        size = max(13, min(18, 18 * (width - used - 12) / face.measure(label, 18, "heading")))
        face.text(label, 14, 20, size, ink, "heading", width=width - used - 8)
        note = move.blocked or choice.text
        y = 36 + _tickets(
            face.at(14, 36), told, width, face.height - 42 - 20 * bool(note), bool(move.blocked)
        )
        if note:
            tone = colours.CREAM if move.blocked else colours.MUTED
            face.paragraph(note, 14, y + 2, width, 13.5, tone, room=face.height - y - 6)
        if focused:
            focus_ring(face)

    return move_button(pen, controls, move, box, label, paint)


class MatterPage(ScenePage):
    def _matter(self) -> MatterView:
        matters = self.seat.view.story.matters
        return next((one for one in matters if one.id == self.controls.matter), matters[0])

    def first_focus(self) -> int:
        """A stray Enter answers nothing."""
        return [one.label for one in self.buttons].index("Decide later")

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat, matter = self.seat, self._matter()
        place = self.haunt(matter.by)
        box = self.paint_scene(pen, place, seat.looks[matter.by], width - SIDE, height)
        self.paint_words(pen, box, [matter.text])
        side, inner = pen.at(width - SIDE + 16, 0), SIDE - 32
        side.text(matter.title, 0, 26, 25, colours.AMBER, "heading", width=inner)
        when = prose().story["by_day"].format(who=name(seat, matter.by), day=matter.due)
        side.text(when, 0, 54, 14, colours.MUTED, width=inner)
        pitch, cards = min(CARD + 24, (height - 128) / 3), []
        for row, answer in enumerate(matter.answers):
            tag = prose().story["default"] * (answer is matter.answers[-1])
            area = (0, 74 + row * pitch, inner, pitch - 8)
            cards.append(choice_card(side, self.controls, answer, area, tag=tag))
        later = (0, height - 46, 170, 38)
        cards.append(button(side, "Decide later", later, self.back, icon="chevron_left", size=15))
        matters = seat.view.story.matters
        if len(matters) > 1:
            after = matters[(matters.index(matter) + 1) % len(matters)].id
            turn = partial(self.controls.open_matter, after)
            label = f"Next matter ({matters.index(matter) + 1} of {len(matters)})"
            cards.append(button(side, label, (inner - 220, height - 46, 220, 38), turn, size=15))
        return cards


class Preparing(Popup):
    """One card for each preparation. A word is had with one held person, chosen in turn."""

    lingers = True

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self.turns = 0

    def paint(self, pen: Pen) -> list[Button]:
        seat, job = self.seat, self.seat.view.desk.job
        rows: dict[str, list[Choice]] = {}
        for choice in sorted(seat.view.story.preparations, key=lambda one: -one.effects.odds):
            rows.setdefault(choice.command.object.split()[0], []).append(choice)
        bottom, column = 104 + ROW * -(-len(rows) // 2), (WIDTH - 50) / 2
        panel = self.panel(pen, "Prepare the job", WIDTH, bottom + 66)
        if job:
            told = prose().story["preparing"].format(job=job, who=name(seat, job.target))
            panel.text(told, WIDTH / 2, 78, 15, colours.MUTED, anchor="center")
        buttons = [button(panel, "Done", (30, bottom + 8, 170, 40), self.back, "primary")]
        for place, (id, choices) in enumerate(rows.items()):
            choice = choices[self.turns % len(choices)]
            who = "".join(choice.command.object.split()[1:])
            label = prose().story["word"].format(who=name(seat, who)) if who else ""
            box = (30 + place % 2 * column, 100 + place // 2 * ROW, column - 10, ROW - 8)
            tag = prose().story["arranged"] * (id in seat.view.story.arranged)
            buttons.append(choice_card(panel, self.controls, choice, box, label, tag))
            if len(choices) > 1 and not tag:
                other = (WIDTH - 290, bottom + 8, 260, 40)
                buttons.append(
                    button(panel, "A word with someone else", other, self._turn, size=15)
                )
        return buttons

    def _turn(self) -> None:
        self.turns += 1
        self.build()
