"""Draws Pike's Pawnshop, and writes its two Tiled tilesets."""

from tools.art.pikes_pawnshop import boxes, clocks, front, loot, menagerie, shop, stock, yard
from tools.art.pikes_pawnshop.sheets import write_props, write_terrain

# Importing a group registers its painters.
GROUPS = (boxes, clocks, front, loot, menagerie, shop, stock, yard)


def build() -> None:
    write_terrain()
    write_props()
