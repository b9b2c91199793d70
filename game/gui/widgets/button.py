"""Anything that can be clicked, or focused and chosen."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from pygame import Rect, Surface

from game.gui import colours
from game.gui.pen import Box, Pen

Style = Literal["plain", "primary", "chosen", "grey"]
FACES = {
    "plain": (colours.RAISED, colours.OLD_BRASS, colours.CREAM),
    "primary": (colours.OXBLOOD, colours.BRASS, colours.CREAM),
    "chosen": (colours.AMBER, colours.BRASS, colours.INK),
    "grey": (colours.LEATHER, colours.SLATE, colours.MUTED),
}


@dataclass(slots=True)
class Button:
    label: str
    rect: Rect
    action: Callable[[], object]
    faces: tuple[Surface, Surface]
    """At rest, and in focus."""
    tip: str = ""
    """Shown beside it while it has the focus."""
    typing: bool = False
    """It is a field, and letters are going into it."""
    grey: bool = False
    repeats: bool = False
    """It only steps through something, so both halves of a double click count."""

    def draw(self, surface: Surface, focused: bool) -> None:
        surface.blit(self.faces[focused], self.rect)


def focus_ring(face: Pen) -> None:
    """Light inside dark, to show on paper as well as on leather."""
    face.frame(colours.INK, face.whole, 5, 5)
    face.frame(colours.CREAM, (1.5, 1.5, face.width - 3, face.height - 3), 2, 4)


def custom(
    pen: Pen,
    label: str,
    box: Box,
    action: Callable[[], object],
    paint: Callable[[Pen, bool], None],
    tip: str = "",
) -> Button:
    """`paint` draws a face, from its own corner, given whether it is in focus."""
    rest, focused = (Pen.blank(box[2], box[3], pen.unit) for _ in range(2))
    paint(rest, False)
    paint(focused, True)
    return Button(label, pen.rect(box), action, (rest.surface, focused.surface), tip)


def button(
    pen: Pen,
    label: str,
    box: Box,
    action: Callable[[], object],
    style: Style = "plain",
    *,
    icon: str = "",
    key: str = "",
    note: str = "",
    size: float = 17,
    tip: str = "",
    repeats: bool = False,
) -> Button:
    """`key` is its shortcut, shown in a corner; `note` is a second, smaller line."""

    def paint(face: Pen, focused: bool) -> None:
        ground, edge, ink = FACES[style]
        face.plate(colours.mix(ground, colours.AMBER, 0.12 * focused), edge, face.whole, 1, 5)
        if focused:
            focus_ring(face)
        trail = max(14, face.measure(key, 12) + 6) if key else 0
        room = face.width - 12 - trail
        # A long key's name takes the icon's place before it takes the label's.
        crowded = trail > 14 and face.measure(label, size, "bold") + size + 7 > room
        lead = size + 7 if icon and not crowded else 0
        tallest = (
            size if pen.magnifying else min(19, face.height - 32) if note else face.height * 0.58
        )
        grown = face.grown(label, size, room - lead - 6, tallest, "bold")
        words = min(face.measure(label, grown, "bold"), room - lead)
        x = (face.width - words - lead - trail) / 2
        y = face.height / 2 - (9 if note else 1)
        if lead:
            tint = ink if style in ("chosen", "grey") else colours.AMBER
            face.icon(icon, x + size / 2 if label else face.width / 2, y + 1, size + 2, tint)
        face.text(label, x + lead, y, grown, ink, "bold", width=words + 2)
        quiet = ink if style in ("chosen", "primary") else colours.MUTED
        if key:
            face.text(key, face.width - 4 - trail / 2, y + 1, 12, quiet, anchor="center")
        if note:
            small = face.grown(note, 13, face.width - 16, 13 if pen.magnifying else 15)
            face.text(
                note, face.width / 2, y + 19, small, quiet, anchor="center", width=face.width - 12
            )

    made = custom(pen, label or icon, box, action, paint, tip)
    return replace(made, grey=style == "grey", repeats=repeats)


def button_row(
    pen: Pen, box: Box, actions: Mapping[str, Callable[[], object]], primary: int = 0
) -> list[Button]:
    """Side by side, filling the box. `primary` is the one most people want."""
    x, y, width, height = box
    # Alike, unless one of the labels needs more than its share.
    share, pitches = (width + 10) / len(actions), [pen.measure(a, 17, "bold") + 34 for a in actions]
    if max(pitches) <= share:
        pitches = [share] * len(actions)
    spare, buttons = (width + 10 - sum(pitches)) / len(actions), list[Button]()
    for pitch, (label, act) in zip(pitches, actions.items(), strict=True):
        box = (x, y, pitch + spare - 10, height)
        buttons.append(
            button(pen, label, box, act, "primary" if len(buttons) == primary else "plain")
        )
        x += pitch + spare
    return buttons


def tab_row(
    pen: Pen, width: float, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> list[Button]:
    """Under the title of a panel that is `width` wide. `labels` are by the name of each tab."""
    pitch, buttons = (width - 58) / len(labels), []
    for number, (tab, label) in enumerate(labels.items()):
        box, show = (32 + number * pitch, 74, pitch - 6, 40), partial(choose, tab)
        buttons.append(button(pen, label, box, show, "chosen" if tab == chosen else "plain"))
    return buttons
