"""What a designer can put in a map. The loader, the Tiled project and the docs all read this."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from game.rules.burglary.target import NIGHTS, ItemKind, Reveals
from game.scene.building import DoorKind
from game.scene.things import Opens, RevealedBy
from game.tiled.model import Shape

FORMAT = 1
MAP = "Target"
WALL_FACE = 2
"""How many tiles of wall show above a room. What hangs there belongs to the room."""


class Property(NamedTuple):
    type: Literal["string", "int", "float", "bool", "color", "object"]
    default: str | int | float | bool
    says: str
    choices: tuple[str, ...] = ()
    refers_to: str = ""
    least: int = 0
    most: int = 100_000


class MapClass(NamedTuple):
    shapes: tuple[Shape, ...]
    colour: str
    says: str
    properties: dict[str, Property]


def _text(says: str, default: str = "") -> Property:
    return Property("string", default, says)


def _flag(says: str, default: bool = False) -> Property:
    return Property("bool", default, says)


def _choice(says: str, choices: tuple[str, ...]) -> Property:
    return Property("string", choices[0], says, choices)


def _link(says: str, to: str) -> Property:
    return Property("object", 0, says, refers_to=to)


_AREA: tuple[Shape, ...] = ("tile", "rectangle")
_LABEL = {"label": _text('Its name after "the". Without one, its id is used')}
_TEXT = {"text": _text("What `examine` says")}
_LOCK = {
    "key": _link("The key that opens it", "Item"),
    "stuck": _flag("It must be knocked free or broken"),
}
_HIDDEN = {
    "inside": _link("What it is in or on", "HotSpot"),
    "revealed_by": _choice("`examine` and `search` are of what it is inside", get_args(RevealedBy)),
    "fact": _link("The fact that reveals it", "Fact"),
}

CLASSES: dict[str, MapClass] = {
    MAP: MapClass(
        (),
        "#c4963a",
        "The map's own properties.",
        {
            "format": Property("int", FORMAT, "The version of this vocabulary", least=1),
            "title": _text("Without one, the file's name is used"),
            "address": _text("Shown under the title"),
            "briefing": _text("Read before the job"),
            "tier": Property("int", 1, "How hard it is to sneak, hide and look", least=1, most=3),
            "cadence": Property("int", 30, "The turn at whose end the watch enters", least=1),
            "watch_enters": _link("Without one, a room with a way in", "Room"),
            "best_night": _choice("The night a job starts on unless told otherwise", NIGHTS),
            "hour": Property("int", 22, "When the job starts; each turn is a minute", most=23),
            "facts_required": Property("int", 0, "With this many cased, the prizes have leads"),
        },
    ),
    "Room": MapClass(
        ("rectangle", "polygon"),
        "#4a7ab5",
        "A room's floor, drawn on tile edges. Exactly one room is the street.",
        _LABEL
        | {
            "description": _text("Read on first entering"),
            "preposition": _choice("In the study, but on the balcony", ("in", "on")),
            "private": _flag("A stranger here is more suspicious"),
            "owner": _link("Whose private room it is: they turn hostile at once", "Person"),
            "outdoors": _flag("Rain falls here"),
            "street": _flag("Where the thief starts and escapes to"),
            "floor": Property("int", 0, "0 is the ground, 1 upstairs, -1 a cellar", least=-99),
            "surface": _choice("How steps sound", ("wood", "stone", "carpet", "grass")),
        },
    ),
    "Door": MapClass(
        _AREA,
        "#f2c260",
        "Joins the two rooms it touches, or its room and that of its other end. "
        "One that touches the street is a way in.",
        _LABEL
        | _TEXT
        | {
            "kind": _choice(
                "A window or vent is slipped through; a drainpipe or wall is climbed",
                get_args(DoorKind),
            ),
            "tier": Property("int", 0, "Its lock (0 for none), or how hard it is to pass", most=5),
        }
        | _LOCK
        | {
            "muffling": Property("int", -1, "Noise lost through it; -1 is the usual", least=-1),
            "to": _link("Its other end, such as the top of the stairs", "Door"),
            "fact": _link("It is unknown until this fact is cased", "Fact"),
        },
    ),
    "HotSpot": MapClass(
        _AREA,
        "#5c9159",
        "Something to examine, search, open or hide behind.",
        _LABEL
        | _TEXT
        | {
            "opens": _choice("What holds it shut", get_args(Opens)),
            "tier": Property("int", 0, "How hard it is to open; anyone can at 0", most=5),
        }
        | _LOCK
        | _HIDDEN
        | {"cover": _flag("A hiding place")},
    ),
    "Item": MapClass(
        (*_AREA, "point"),
        "#ffe9a8",
        "Something to take.",
        _LABEL
        | _TEXT
        | {
            "kind": _choice("Only loot counts as stolen goods", get_args(ItemKind)),
            "value": Property("int", 0, "In coin"),
            "sensitivity": Property("int", 0, "Sets the bounty; from 3 it is evidence", most=10),
            "secret_of": _text("Whom it is evidence against"),
            "secret": _text("What it proves"),
        }
        | _HIDDEN
        | {
            "prize": _flag("One of the job's goals"),
            "fragile": _flag("Breaking its container may halve its value"),
            "coin": _flag("It is money, and needs no fence"),
        },
    ),
    "Person": MapClass(
        ("point",),
        "#d2604e",
        "Where someone's feet are, asleep or at their post.",
        {
            "label": _text('Their whole name: "the cook", "Mrs Vane"'),
            **_TEXT,
            "role": _choice("A guard lays hands on a thief", ("resident", "guard")),
            "look": _text("A sheet in assets/art/figures", "footman"),
            "away": _text("When they are out: `thu 22-6`"),
            "asleep": _text("When they sleep: `daily 21-6`, or `sun 21-6, tue 23-5`"),
            "bed": _flag("They sleep lying down"),
            "route": _link("Their round when awake", "Route"),
        },
    ),
    "Route": MapClass(
        ("polyline", "polygon"),
        "#a5363a",
        "A round, one point a turn. A polyline is walked there and back, a polygon in a loop.",
        {"pause": Property("int", 0, "Extra turns spent at each end", most=100)},
    ),
    "Lamp": MapClass(
        ("tile", "point"),
        "#f5eedb",
        "A light. A room with no lit lamp, fixed ones aside, is dark.",
        _LABEL
        | {
            "colour": Property("color", "#ffffc270", "Of its light"),
            "reach": Property("float", 4.0, "In tiles", most=20),
            "lit": _flag("At the start", True),
            "fixed": _flag("Only mood, like moonlight: it cannot be doused"),
        },
    ),
    "Fact": MapClass(
        ("point",),
        "#734a8c",
        "Something casing finds out. Put it anywhere.",
        {
            "label": _text("Its heading in the briefing"),
            "text": _text("What the source says"),
            "source": _text("Who knows it"),
            "skill": _choice("Rolled to learn it", ("perception", "streetwise", "wayfinder")),
            "difficulty": Property("int", 10, "Of that roll", most=40),
            "reveals": _choice(
                "`object` reveals only what links to it", tuple(reversed(get_args(Reveals)))
            ),
        },
    ),
}
