"""The gadgets and the thief's power, beside the story: a button for each, with its uses left."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.gui import colours
from game.gui.burglary import choices
from game.gui.burglary.badges import gadget_art
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.tables import table
from game.gui.widgets.button import Button, custom, focus_ring
from game.seats.burglary import BurglarySeat
from game.text.words import capital, fill

WORDS = table("burglary", "kit", str)
SLOT, GAP, TALL = 68, 4, 62
PIPS = 3
"""More uses than this are shown as a number."""
ACTION = "kit:"
"""With a tool's id, it names that tool's button."""


def width(seat: BurglarySeat) -> float:
    return len(seat.view.kit) * (SLOT + GAP) + 2 * GAP if seat.view.kit else 0


def buttons(pen: Pen, seat: BurglarySeat, act: Callable[[str], None]) -> dict[str, Button]:
    made = {}
    for number, (id, left) in enumerate(seat.view.kit.items()):
        tool, box = seat.fixed.rulebook.tool(id), (GAP + number * (SLOT + GAP), 0, SLOT, TALL)
        usable = any(move.forecast for move in choices.moves_with(seat, id))
        label = tool.name.split()[-1] if tool.like else id
        paint = partial(_paint, id, label, left, max(left, tool.uses), usable)
        tip = fill(WORDS["tip"], name=capital(tool.name), says=tool.says, left=left)
        made[ACTION + id] = custom(
            pen, capital(tool.name), box, partial(act, ACTION + id), paint, tip
        )
    return made


def _paint(
    id: str, label: str, left: int, uses: int, usable: bool, face: Pen, focused: bool
) -> None:
    ground, edge = (colours.RAISED, colours.BRASS) if usable else (colours.LEATHER, colours.SLATE)
    face.plate(colours.mix(ground, colours.AMBER, 0.12 * focused), edge, face.whole, 1, 5)
    art = picture("gadgets", gadget_art(id)).copy()
    art.set_alpha(255 if usable else 170 if left else 70)
    face.art(art, (SLOT / 2 - 24, 4, 40, 40))
    if uses > PIPS:
        face.text(str(left), SLOT - 11, 13, 13, colours.AMBER, "bold", "center")
    for use in range(uses if uses <= PIPS else 0):
        pip = (SLOT - 15, 9 + 11 * use, 8, 8)
        face.plate(colours.AMBER if use < left else colours.INK, colours.OLD_BRASS, pip, 1, 4)
    ink = colours.CREAM if usable else colours.MUTED
    face.text(capital(label), SLOT / 2, TALL - 12, 12, ink, anchor="center", width=SLOT - 2)
    if focused:
        focus_ring(face)
