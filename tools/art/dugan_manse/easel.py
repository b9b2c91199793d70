"""The manse's props by name, size and tile id, and the painters that draw them."""

from tools.art.canvas import Canvas
from tools.art.props.brush import Brush
from tools.art.props.catalogue import TILE, Tile
from tools.art.props.easel import Painter

# APPEND ONLY: the map stores ids. Written as in the shared catalogue.
_ORDER = """
padded_door:1x2:aw padded_door_v:1x2:aw gilt_door:2x2:aw garage_doors:3x2:aw dumbwaiter:1x2:aw
bricked_window:1x2:w yard_gate:2x2:w
gilt_miner:1x2: stuffed_bear:1x2: mags_portrait:2x2:w tiger_rug:3x2:w flamingo_lamp:1x2:a
plush_sofa:2x1: shovel_case:1x2:a plush_drapes:1x2:
billiard_table:4x3: cue_rack:1x2:w scoreboard:2x1:w back_bar:3x2: bar_counter:4x2: bar_stool:1x1:
till:1x1:a fruit_machine:1x2:a neon_sign:2x1:w gun_wall:3x2: vestment_press:1x2:a
tailors_dummy:1x2: violin_cases:2x1: gun_bench:2x1:
hearse:4x2: petrol_pump:1x2: tyres:1x2: tool_board:2x1:w cement_mixer:2x2: coal_wagon:4x2:
slag_heap:3x2: cement_boots:1x1:
iron_safe:2x2:a mangle:2x2: note_line:3x1:w lone_chair:1x2: bare_bulb:1x1:aw music_stand:1x2:
mattresses:2x2: long_box:2x1:a
heart_bed:3x3: shell_bed:3x3: bureau:2x2:a hat_boxes:1x2: tin_bath:2x1: fur_rail:2x2:
rocking_pony:1x1:
report:1x1:w headstone_order:1x1:w cards:1x1:w takings:1x1:w gold_shovel:1x1:w pistol:1x1:w
knuckles:1x1:w gold_teeth:1x1:w mascot:1x1:w cue_ball:1x1:w tiara:1x1:w champagne:1x1:w
oil_drums:2x1: wreath:1x2:
"""

# Kept apart from the shared painters, so that neither set can shadow a name in the other.
_PAINTERS: dict[str, tuple[Painter, bool]] = {}


def prop(painter: Painter) -> Painter:
    """Register a solid thing, which takes an outline and a shadow."""
    _PAINTERS[painter.__name__] = painter, True
    return painter


def flat(painter: Painter) -> Painter:
    """Register a thing that lies flush with a wall or floor."""
    _PAINTERS[painter.__name__] = painter, False
    return painter


def tiles() -> list[Tile]:
    found: list[Tile] = []
    for entry in _ORDER.split():
        name, size, flags = entry.split(":")
        width, height = (int(n) * TILE for n in size.split("x"))
        id, walkable = len(found), "w" in flags
        found.append(Tile(id, name, width, height, walkable, id + 1 if "a" in flags else None))
        if "a" in flags:
            found.append(Tile(id + 1, f"{name}_alt", width, height, walkable, None))
    return found


def paint(tile: Tile) -> Canvas:
    name = tile.name.removesuffix("_alt")
    painter, solid = _PAINTERS[name]
    p = Brush(tile.width, tile.height, name, alt=name != tile.name)
    painter(p)
    if solid:
        p.outline()
        p.underlay(p.floor)
        p.drop_shadow()
    else:
        p.underlay(p.floor)
    return p
