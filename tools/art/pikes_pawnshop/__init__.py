"""Draws Pike's Pawnshop, and writes its two Tiled tilesets."""

from tools.art.pikes_pawnshop import boxes, clocks, front, loot, menagerie, shop, stock, yard
from tools.art.pikes_pawnshop.catalogue import PROPS, SWATCHES
from tools.art.props.collection import write_props
from tools.art.props.easel import shadow_over_floor
from tools.art.terrain.slots import write_terrain

ID = "pikes_pawnshop"

# Importing a group registers its painters.
GROUPS = (boxes, clocks, front, loot, menagerie, shop, stock, yard)


def build() -> None:
    write_terrain(ID, SWATCHES, across=1, size_first=True)
    write_props(ID, PROPS, shadow=shadow_over_floor)
