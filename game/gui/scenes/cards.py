"""The job list's cards for scenes: those that ship, then the player's own."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pygame import FRect, Surface

from game.content import catalogue
from game.content.scenes import books
from game.gui import colours
from game.gui.pen import Box, Pen
from game.gui.pictures import has_picture, picture
from game.gui.widgets.button import Button, custom, focus_ring
from game.play import index
from game.text.words import capital

TALL, SHORT = 186, 112
OTHER_KINDS = "Other kinds of job"
SCENE_LEVELS = "Each level leaves less room for mistakes."


class SceneCard(NamedTuple):
    title: str
    kind: str
    """As in "a conversation"."""
    pitch: str = ""
    picture: str = ""
    file: Path | None = None
    whose: str = ""

    @property
    def height(self) -> float:
        return SHORT if self.file else TALL

    @property
    def art(self) -> Surface:
        found = has_picture("scenes", self.picture)
        return picture("scenes", self.picture) if found else picture("houses", "own")


def scene_cards() -> dict[str, SceneCard]:
    whose = catalogue.whose_map
    cards = {
        id: SceneCard(one.title, books.book(kind).name, one.pitch, one.picture, None, whose(id))
        for id, (kind, one) in books.shipped().items()
    }
    for id, own in index.own_scenes(catalogue.own_files()).items():
        name = books.book(own.kind).name if own.kind in books.kinds() else own.kind
        cards.setdefault(id, SceneCard(own.title, name, "", id, own.path, whose(id, own.path)))
    return cards


def paint_card(card: SceneCard, best: int, pen: Pen, focused: bool) -> None:
    width, height = pen.width - 8, pen.height - 10
    pen = pen.at(4, 4)
    pen.paper((0, 0, width, height))
    art = FRect(6, 6, (height - 12) * 16 / 9, height - 12)
    pen.cover(card.art, art)
    pen.frame(colours.OLD_BRASS, art)
    x, room = art.right + 14, width - art.right - 28
    pen.text(card.title, x, 24, 25, colours.PEN, "heading", width=room)
    pen.text(capital(card.kind), x, 51, 15, colours.RED_INK, "bold", width=room - 90)
    if best:
        pen.text(f"Best {best}", x + room, 51, 15, colours.PEN, "bold", "midright")
    if card.whose:
        pen.text(card.whose, x, 76, 14, colours.GREEN_INK, "bold", width=room)
    if not card.file:
        top = 88 if card.whose else 66
        pen.paragraph(card.pitch, x, top, room, 15, colours.PEN, "serif", room=height - top - 4)
    if focused:
        pen.frame(colours.AMBER, (-4, -4, width + 8, height + 8), 4, 4)


def other_kinds_button(
    pen: Pen, box: Box, cards: list[SceneCard], show: Callable[[], object]
) -> Button:
    """It leads to their page, and shows the first few."""

    def paint(face: Pen, focused: bool) -> None:
        face.plate(colours.RAISED, colours.BRASS, face.whole, 1, 5)
        for number, card in enumerate(cards[:3]):
            face.cover(card.art, (6 + number * 72, 6, 69, face.height - 12))
        face.text(OTHER_KINDS, 228, face.height / 2 - 1, 17, face="bold", width=face.width - 238)
        if focused:
            focus_ring(face)

    return custom(pen, OTHER_KINDS, box, show, paint)
