"""Choosing the gadgets for a job."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.burglary.badges import paint_gadget
from game.gui.pen import Box, Pen
from game.gui.screens.screen import Screen
from game.gui.widgets.button import FACES, Button, button, custom, focus_ring
from game.rules.burglary.rulebook import Tool
from game.seats.burglary import BurglarySeat
from game.text.burglary import briefing
from game.text.words import capital, counted, listed

CARD, GAP, ACROSS = (358, 134), 10, 3
TEXT, ON_A_PAGE = 78, 11
Kit = tuple[str, ...]


def kit_button(
    pen: Pen,
    box: Box,
    seat: BurglarySeat,
    kit: Kit,
    useless: Mapping[str, str],
    act: Callable[[], None],
) -> Button:
    """It shows what is packed."""
    rules = seat.fixed.rulebook
    names = capital(", ".join(rules.gadgets[id].name for id in kit)) or "Nothing is packed"
    idle = [rules.gadgets[id].name for id in kit if id in useless]

    def paint(face: Pen, focused: bool) -> None:
        ground, edge, ink = FACES["plain"]
        face.plate(colours.mix(ground, colours.AMBER, 0.12 * focused), edge, face.whole, 1, 5)
        for slot in range(rules.workings.kit_size):
            place = (8 + slot * 38, 7, 36, 36)
            face.fill(colours.SLATE, place, 4)
            if slot < len(kit):
                paint_gadget(face, kit[slot], place)
                if kit[slot] in useless:
                    face.frame(colours.RED, place, 2, 4)
        x = 16 + rules.workings.kit_size * 38
        face.text("Choose your kit", x, 15, 17, ink, "bold")
        note = f"No use here: {listed(idle)}" if idle else names
        face.text(note, x, 35, 13, colours.RED if idle else colours.MUTED, width=face.width - x - 8)
        if focused:
            focus_ring(face)

    return custom(pen, "Choose your kit", box, act, paint)


class KitScreen(Screen):
    def __init__(
        self,
        app: App,
        seat: BurglarySeat,
        kit: Kit,
        useless: Mapping[str, str],
        then: Callable[[Kit], None],
    ) -> None:
        """`useless` says why, of some gadgets. `then` is given what is packed."""
        super().__init__(app)
        self.seat, self.kit, self.useless, self.then = seat, kit, useless, then
        self.rules, self.page = seat.fixed.rulebook, 0
        self.pages = -(-len(self.rules.gadgets) // ON_A_PAGE)

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        page, size = pen.page(), self.rules.workings.kit_size
        used = page.text("What will you carry?", 32, 40, 34, face="heading")
        full = " Another takes the place of the first." * (len(self.kit) == size)
        page.text(f"Packed: {len(self.kit)} of {size}.{full}", used + 60, 46, 17)
        cells = (divmod(number, ACROSS) for number in range(ON_A_PAGE + 1))
        shown = list(self.rules.gadgets.items())[self.page * ON_A_PAGE :]
        *boxes, last = [
            (28 + x * (CARD[0] + GAP), 76 + y * (CARD[1] + GAP), *CARD) for y, x in cells
        ]
        buttons = [
            custom(
                page, capital(tool.name), box, partial(self._toggle, id), partial(self._card, id)
            )
            for (id, tool), box in zip(shown, boxes, strict=False)
        ]
        self._paint_power(page.at(*last[:2]))
        done = button(page, "Done", (862, 656, 260, 46), self.back, "primary", size=21)
        return [*buttons, *self._paging(page), done]

    def _paging(self, pen: Pen) -> list[Button]:
        """What is packed is named, since it may be on another page."""
        if self.pages == 1:
            return []
        names = listed([self.rules.gadgets[id].name for id in self.kit])
        pen.text(f"Packed: {names or 'nothing'}.", 310, 679, 17, width=536)
        label, turn = f"More gadgets ({self.page + 1} of {self.pages})", partial(self.turn, 1)
        more = button(pen, label, (28, 656, 264, 46), turn, repeats=True)
        more.label = "More gadgets"
        return [more]

    def turn(self, by: int) -> bool:
        self.page = (self.page + by) % self.pages
        self.build_keeping_focus()
        return self.pages > 1

    def _card(self, id: str, pen: Pen, focused: bool) -> None:
        packed, why = id in self.kit, self.useless.get(id, "")
        pen.tile("ui", "paper", pen.whole)
        if packed:
            pen.frame(colours.GREEN_INK, pen.whole, 5)
            pen.fill(colours.GREEN_INK, (0, CARD[1] - 30, TEXT - 6, 30))
            pen.text("Packed", TEXT / 2 - 2, CARD[1] - 16, 14, colours.CREAM, "bold", "center")
        inks = colours.PEN, colours.PENCIL
        tool, ink = self.rules.gadgets[id], colours.RED_INK if why else colours.PENCIL
        like = f"In place of the {self.rules.gadgets[tool.like].name}." if tool.like else ""
        _paint_tool(pen, id, tool, inks, why or like, ink)
        if focused:
            pen.frame(colours.INK, pen.whole, 5)
            pen.frame(colours.AMBER, pen.whole, 4)

    def _paint_power(self, pen: Pen) -> None:
        thief = self.seat.fixed.thief
        if self.seat.fixed.security > 1 and (id := self.rules.classes[thief.id].power):
            pen.leather((0, 0, *CARD), framed=True)
            power = self.rules.powers[id]
            named = Tool(f"{thief.name}'s power: {power.name}", power.says, power.uses)
            weak = briefing.weakness(self.rules, thief.id)
            _paint_tool(pen, id, named, (colours.CREAM, colours.MUTED), weak, colours.AMBER)

    def _toggle(self, id: str) -> None:
        original = self.rules.original
        others = tuple(packed for packed in self.kit if original(packed) != original(id))
        self.change(
            kit=others if id in self.kit else (*others, id)[-self.rules.workings.kit_size :]
        )

    def back(self) -> None:
        self.then(self.kit)
        self.app.pop()


def _paint_tool(
    pen: Pen,
    id: str,
    tool: Tool,
    inks: tuple[colours.Colour, colours.Colour],
    note: str,
    note_ink: colours.Colour,
) -> None:
    width = CARD[0] - TEXT - 10
    pen.fill(colours.SLATE, (11, 12, 58, 58), 5)
    paint_gadget(pen, id, (13, 14, 54, 54))
    pen.text(counted(tool.uses, "use"), 40, 85, 14, inks[1], "bold", "center")
    pen.text(capital(tool.name), TEXT, 22, 19, inks[0], "heading", width=width)
    pen.paragraph(tool.says, TEXT, 37, width, 14.5, inks[0], room=68 if note else 88)
    pen.text(note, TEXT, CARD[1] - 17, 14, note_ink, "bold", width=width)
