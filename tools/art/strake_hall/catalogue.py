"""The estate's props by tile id, and the tileset that lists them."""

from collections.abc import Iterator

from tools.art.canvas import ART, ROOT
from tools.art.props.brush import Brush
from tools.art.props.catalogue import TILE, Tile
from tools.art.strake_hall import far_wing, lake, loot, park, stables, trophies, underground

_GROUPS = (far_wing, lake, loot, park, stables, trophies, underground)

# Append only: the map stores ids. name:WxH in tiles, then flags.
# a = a second picture takes the next id; w = walkable; f = flat, with no outline or shadow.
_ORDER = """
park_gate:4x3:aw fir:2x3: deer:2x2: sundial:1x1: cannon:2x1: equestrian:2x3: mullion:2x2:w
milestone:1x1: mantrap:1x1:w yew_gap:2x2:wf
rowing_boat:3x1: slip:4x2:f swan:1x1: reeds:1x1: lilies:1x1:wf oars:1x2: stuffed_pike:2x1:w
tackle_locker:1x2:a lifebuoy:1x1:w
stall_bay:2x2: stall_grey:2x2: hay:2x1: saddle:1x1: trough:2x1: carriage:3x2:
bear:2x2: tiger_rug:3x2:w stag_head:1x1:w boar_head:1x1:w banner:1x2:w hearth:3x3:
feast_table:4x2: trophy_case:2x2:a crossed_sabres:1x1:w
battle_table:4x3: campaign_map:3x1:w regimental_chest:2x1:a drum:1x1: colours:1x2: parade:2x1:
bureau:2x2:a library_steps:1x2: chesterfield:2x1: general:1x2:w dowager:1x2:w charger:2x2:w
camp_tent:3x3: fox:1x1:
ice_blocks:2x2: ice_well:2x2:f icicles:2x1:wf grille:1x2:aw pit_props:4x2:w toadstools:1x1:w
register:1x1:w account:1x1:w payroll:1x1:w spurs:1x1:w gnomon:1x1:w cup:1x1:w pistols:1x1:w
miniature:1x1:w medals:1x1:w marshal:1x1:w
book_press:2x2: hip_bath:2x1: long_runner:4x2:wf game_rack:2x2: tusks:2x2:
folly:3x3: mullion_lit:2x2:w
"""


def tiles() -> Iterator[tuple[Tile, bool]]:
    """Each tile, and whether it is flat."""
    id = 0
    for entry in _ORDER.split():
        name, size, flags = entry.split(":")
        width, height = (int(n) * TILE for n in size.split("x"))
        alt = id + 1 if "a" in flags else None
        yield Tile(id, name, width, height, "w" in flags, alt), "f" in flags
        if alt:
            yield Tile(alt, f"{name}_alt", width, height, "w" in flags, None), "f" in flags
        id = (alt or id) + 1


def _paint(tile: Tile, flat: bool) -> Brush:
    name = tile.name.removesuffix("_alt")
    p = Brush(tile.width, tile.height, name, alt=name != tile.name)
    next(getattr(group, name) for group in _GROUPS if hasattr(group, name))(p)
    if not flat:
        p.outline()
        p.drop_shadow()
    p.underlay(p.floor)
    return p


def write() -> None:
    listed = list(tiles())
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<tileset version="1.8" name="strake_hall_props" tilewidth="128" tileheight="96"'
        f' tilecount="{len(listed)}" columns="0" objectalignment="bottomleft">',
        ' <grid orientation="orthogonal" width="1" height="1"/>',
    ]
    for tile, flat in listed:
        _paint(tile, flat).save(ART / "strake_hall" / f"{tile.name}.png")
        properties = []
        if tile.alt:
            properties.append(f'   <property name="alt" type="int" value="{tile.alt}"/>')
        if tile.walkable:
            properties.append('   <property name="walkable" type="bool" value="true"/>')
        lines.append(f' <tile id="{tile.id}">')
        if properties:
            lines += ["  <properties>", *properties, "  </properties>"]
        lines += [
            f'  <image width="{tile.width}" height="{tile.height}"'
            f' source="../../assets/art/strake_hall/{tile.name}.png"/>',
            " </tile>",
        ]
    (ROOT / "maps" / "tilesets" / "strake_hall_props.tsx").write_text(
        "\n".join([*lines, "</tileset>", ""]), encoding="utf-8", newline="\n"
    )
