"""The object templates that a designer drags on to a map. `tiled_project` writes them out.

None has a label that its name can stand in for, so that renaming one is enough. None can hold a
link, because a link is the number of an object in one map.
"""

from __future__ import annotations

from typing import NamedTuple

Value = str | int | float | bool


class Template(NamedTuple):
    """A tile object if it has a `prop`; else a rectangle, a polyline or, failing those, a point."""

    kind: str
    says: dict[str, Value]
    prop: str = ""
    size: tuple[int, int] | None = None
    points: str = ""


def _a(kind: str, prop: str = "", /, **says: Value) -> Template:
    return Template(kind, says, prop)


def _room(width: int, height: int, **says: Value) -> Template:
    return Template("Room", says, size=(width * 32, height * 32))


def _fact(reveals: str, skill: str, text: str) -> Template:
    return _a("Fact", reveals=reveals, skill=skill, source="Whisper", text=text)


# A map refers to a template by its folder and name: never move, rename or remove one.
TEMPLATES: dict[str, dict[str, Template]] = {
    "rooms": {
        "room": _room(6, 4),
        "garden": _room(6, 4, outdoors=True, surface="grass"),
        "street": _room(16, 2, street=True, outdoors=True, surface="stone", preposition="on"),
    },
    "doors": {
        "door": _a("Door", "door_h"),
        "side_door": _a("Door", "door_v"),
        "locked_door": _a("Door", "front_door", tier=1),
        "arch": _a("Door", "arch_v", kind="arch"),
        "window": _a("Door", "window_out", kind="window", tier=1),
        "side_window": _a("Door", "window_v", kind="window", tier=1),
        "garden_wall": _a("Door", "wall_foothold", kind="wall", tier=1),
        "stairs": _a("Door", "grand_stairs", kind="stairs"),
        "stairs_top": _a("Door", "stairs_down", kind="stairs"),
        "drainpipe": _a("Door", "drainpipe", kind="drainpipe", tier=1),
        "drainpipe_top": _a("Door", "drainpipe_top", kind="drainpipe"),
        "vent": _a("Door", "coal_hatch", kind="vent", tier=1),
        "vent_end": _a("Door", "coal_chute", kind="vent"),
    },
    "hot_spots": {
        "safe": _a("HotSpot", "small_safe", opens="lock", tier=1),
        "wall_safe": _a("HotSpot", "wall_safe", opens="lock", tier=2),
        "chest": _a("HotSpot", "plate_chest", opens="lid"),
        "crate": _a("HotSpot", "crate", opens="planks", tier=1),
        "floorboard": _a("HotSpot", "floorboard", opens="panel"),
        "painting": _a("HotSpot", "painting", text="The frame has hinges down one side."),
        "bookcase": _a("HotSpot", "bookcase", text="One shelf has no dust on it."),
        "curtains": _a("HotSpot", "curtains", cover=True),
        "wardrobe": _a("HotSpot", "wardrobe", cover=True),
    },
    "workings": {
        "fuse_box": _a("HotSpot", "fuse_box", works="switch"),
        "wall_switch": _a("HotSpot", "wall_switch", works="switch"),
        "telephone": _a("HotSpot", "telephone", works="telephone"),
        "alarmed_case": _a("HotSpot", "display_case", opens="lock", tier=1, alarm=True),
        "dial_safe": _a("HotSpot", "dial_safe", opens="lock", tier=2, proof=True),
        "note": _a("Item", "note", kind="key"),
        "combination": _a("Fact", indoors=True, text="Three numbers, twice underlined."),
        "shutter": _a("Door", "shutter", shutter="down"),
        "side_shutter": _a("Door", "shutter_v", shutter="down"),
        "gem_to_swap": _a("Item", "gem", prize=True, goal="swap", value=300, sensitivity=2),
        "dog": _a("Person", look="dog", role="dog"),
        "warden": _a("Person", look="watchman", role="warden"),
        "escalation": _a("Escalation"),
    },
    "items": {
        "prize": _a("Item", "necklace", prize=True, value=200, sensitivity=2),
        "loot": _a("Item", "candlesticks", value=80, sensitivity=1),
        "evidence": _a(
            "Item",
            "letters",
            value=100,
            sensitivity=4,
            secret_of="Editor Smudge",
            secret="He was paid to lose a story.",
        ),
        "coin": _a("Item", "purse", coin=True, value=40),
        "key": _a("Item", "key", kind="key"),
        "draught": _a("Item", "draught", kind="draught"),
    },
    "people": {
        "resident": _a("Person", look="householder_woman"),
        "sleeper": _a("Person", look="householder_man", asleep="daily 21-6"),
        "guard": _a("Person", look="watchman", role="guard"),
        "route": Template("Route", {"pause": 2}, points="0,0 64,0 128,0"),
    },
    "lamps": {
        "floor_lamp": _a("Lamp", "floor_lamp", reach=5.0),
        "oil_lamp": _a("Lamp", "oil_lamp"),
        "sconce": _a("Lamp", "sconce"),
        "moonlight": _a("Lamp", fixed=True, colour="#ff7fa8e0", reach=3.0),
    },
    "facts": {
        "tip": _fact("object", "streetwise", "There is more in that house than meets the eye."),
        "patrol": _fact("cadence", "perception", "You could set a clock by the watch."),
        "diary": _fact("schedule", "streetwise", "You learn who is in, and who is asleep."),
        "layout": _fact("layout", "wayfinder", "You have the house drawn on a beer mat."),
    },
}
