"""What a designer can put in one of the bank's room tiles, and on its board."""

from __future__ import annotations

from typing import get_args

from game.content import vocabulary
from game.content.vocabulary import MAP, MapClass, Property
from game.rules.bank.box import Lock, TileRole

WIDTH, HEIGHT = 7, 8
CELL = 32
PITCH = 6
"""Neighbours share their walls, so tiles lie closer than they are large."""
FLOOR = (1, 2, 5, 4)
"""A tile's floor: column, row, width and height."""
DOOR_PLACES = ((3, 0), (6, 3), (3, 6), (0, 3))
"""The top cell of each side's doorway, clockwise from north."""

_LABEL = {"label": Property("string", "", 'Its name after "the"')}
_OWN = vocabulary.CLASSES[MAP].properties

TILE_CLASSES: dict[str, MapClass] = {
    MAP: MapClass(
        (),
        "#c4963a",
        "A room tile's own properties.",
        {
            "format": _OWN["format"],
            "title": Property("string", "", 'Its name after "the". Without one, the file\'s name'),
            "description": Property("string", "", "Read when it is turned face up"),
            "role": Property("string", "room", "One entrance, and one vault", get_args(TileRole)),
            "surface": vocabulary.CLASSES["Room"].properties["surface"],
        },
    ),
    "Doorway": MapClass(("tile", "rectangle"), "#f2c260", "A door, on the side it is nearest.", {}),
    "Stash": MapClass(
        ("tile",),
        "#ffe9a8",
        "What is looted.",
        _LABEL
        | {
            "chips": Property("int", 0, "How many it holds", most=99),
            "lock": Property("string", "none", "Picked if mechanical, else hacked", get_args(Lock)),
            "bonus": Property("int", 0, "Added to each chip's worth", most=9),
        },
    ),
    "Exit": MapClass(("tile",), "#5c9159", "The crew can escape from this room.", _LABEL),
    "Post": MapClass(("point",), "#d2604e", "A guard starts here, dormant.", {}),
    "Lamp": vocabulary.CLASSES["Lamp"],
}

BOARD_CLASSES: dict[str, MapClass] = TILE_CLASSES | {
    "Grid": MapClass(("point",), "#4a7ab5", "On the board: the top left corner of square A1.", {}),
    "Fitting": MapClass(
        ("tile",), "#734a8c", "On the board: how a doorway looks, open or bricked up.", {}
    ),
    "Room": vocabulary.CLASSES["Room"],
    "Door": vocabulary.CLASSES["Door"],
}
"""Rooms and doors are added as the tiles are dealt."""
