"""What a designer can put in a room piece, and in the kit."""

from game.content.vocabulary import CLASSES, MAP, MapClass, Property

CELL = 32

_SURFACE = {"surface": CLASSES["Room"].properties["surface"]}
_SPOT = CLASSES["HotSpot"]
_GENERATED = ("key", "fact", "tier")
"""The generator sets these, house by house."""

PIECE_CLASSES: dict[str, MapClass] = {
    MAP: MapClass(
        (),
        "#c4963a",
        "A room piece's own properties.",
        {
            "title": Property("string", "", 'Its name after "the". Without one, its kind'),
            "description": CLASSES["Room"].properties["description"],
            "preposition": CLASSES["Room"].properties["preposition"],
            "decor": Property(
                "string", "own", "How a house may repaint it", ("own", "hall", "fine", "plain")
            ),
            **_SURFACE,
        },
    ),
    "HotSpot": _SPOT._replace(
        properties={key: rule for key, rule in _SPOT.properties.items() if key not in _GENERATED}
        | {"holds": Property("bool", False, "Loot or a key may be put in it")}
    ),
    "Lamp": CLASSES["Lamp"],
    "Bed": MapClass(
        ("point",),
        "#d2604e",
        "Where a sleeper's feet go.",
        {"lying": Property("bool", False, "A bed, and not a chair")},
    ),
    "Stairs": MapClass(
        ("tile",),
        "#f2c260",
        "Left out of a house that has no such floor.",
        {"leads": Property("string", "up", "Which way", ("up", "down"))},
    ),
    "Window": MapClass(("tile",), "#7fa8e0", "Moonlit, or a picture if a room is behind it.", {}),
}

KIT_CLASSES: dict[str, MapClass] = {
    MAP: MapClass((), "#c4963a", "The kit has no properties of its own.", {}),
    "Swatch": MapClass(
        ("rectangle",),
        "#4a7ab5",
        "Names the block of tiles under it.",
        {"surface": _SURFACE["surface"]._replace(default="stone")},
    ),
    "Fitting": MapClass(("tile",), "#f2c260", "Names a picture.", {}),
}
