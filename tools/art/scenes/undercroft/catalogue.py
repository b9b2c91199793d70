"""Its swatches, and its props as `props.collection.tiles` reads them."""

from tools.art.canvas import Canvas
from tools.art.props.brush import Brush
from tools.art.props.collection import tiles
from tools.art.props.easel import shadow_in_floor
from tools.art.scenes.undercroft import furniture, openings
from tools.art.scenes.undercroft import terrain as t
from tools.art.temple_vault import floors, walls
from tools.art.terrain import buried, caps
from tools.art.terrain.floors import flags
from tools.art.tilesets import saved_image, write_tileset

# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
SWATCHES = (
    *(t.drain_floor, t.cellar_floor, floors.slabs, t.footing_floor),
    *(t.drain_wall, t.cellar_wall, t.crypt_wall, t.footing_wall),
    *(t.drain_cap, t.cellar_cap, t.crypt_cap, t.footing_cap),
    *(t.drain_ground, t.cellar_ground, t.crypt_ground, t.footing_ground),
    *(t.channel, t.pool, walls.burials, walls.skulls, t.tesserae, t.mud, t.tiled_wall, t.concrete),
    # Copies of shared swatches, so that a save need not hold the shared sheet as well.
    *(caps.shade, buried.roots, buried.boulders, buried.bones, buried.crock, flags),
)

# APPEND ONLY, likewise.
PROPS = """
drain_arch_face:1x2:w drain_arch_side:1x2:w drain_wall_face:1x2:aw drain_wall_side:1x2:aw
cellar_arch_face:1x2:w cellar_arch_side:1x2:w cellar_wall_face:1x2:aw cellar_wall_side:1x2:aw
crypt_arch_face:1x2:w crypt_arch_side:1x2:w crypt_wall_face:1x2:aw crypt_wall_side:1x2:aw
footing_arch_face:1x2:w footing_arch_side:1x2:w footing_wall_face:1x2:aw footing_wall_side:1x2:aw
stairs_down:2x2:w stairs_up:2x2:w ladder:1x3:w sluice:2x2:aw vault_wall:4x2:aw
iron_chest:1x1:a stone_coffin:2x1:a remains:2x1:a burial_urn:1x1:a silt:2x1:a
outfall:2x2:w pump:2x2: skiff:3x1: rubble:2x1: fungus:1x1:w rats:1x1:w loose_bones:1x1:w
broken_column:1x2: stone_head:2x2: shoring:2x2: chains:1x2:w planks:1x2:w altar:2x1: tun:2x2:
"""


def painted(name: str, size: tuple[int, int]) -> Canvas:
    thing = name.removesuffix("_alt")
    p = Brush(*size, thing, alt=thing != name)
    style, _, shape = thing.partition("_")
    if style in openings.STYLES:
        getattr(openings, shape)(p, style)
    elif hasattr(openings, thing):
        getattr(openings, thing)(p)
    else:
        getattr(furniture, thing)(p)
        p.outline()
        shadow_in_floor(p)
    return p


def write_props() -> None:
    listed, body = tiles(PROPS), ' <grid orientation="orthogonal" width="1" height="1"/>\n'
    for id, tile in enumerate(listed):
        said = f'   <property name="alt" type="int" value="{tile.alt}"/>\n' if tile.alt else ""
        said += '   <property name="walkable" type="bool" value="true"/>\n' * tile.walkable
        said = said and f"  <properties>\n{said}  </properties>\n"
        picture = painted(tile.name, tile.size)
        image = saved_image(f"undercroft/{tile.name}", picture, size_first=True)
        body += f' <tile id="{id}">\n{said}  {image}\n </tile>\n'
    grid = f'tilewidth="128" tileheight="96" tilecount="{len(listed)}" columns="0"'
    write_tileset("undercroft_props", f'{grid} objectalignment="bottomleft"', body)
