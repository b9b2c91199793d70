"""Draws the Dugan Manse's floors, walls, furniture and loot, and writes their Tiled tilesets."""

from tools.art.dugan_manse import cellars, doors, garage, hall, loot, playrooms, upstairs
from tools.art.dugan_manse.catalogue import PROPS, SWATCHES
from tools.art.props.collection import write_props
from tools.art.props.easel import shadow_over_floor
from tools.art.terrain.slots import write_terrain

ID = "dugan_manse"

# Importing a group registers its painters.
GROUPS = (cellars, doors, garage, hall, loot, playrooms, upstairs)


def build() -> None:
    write_terrain(ID, SWATCHES, across=6)
    write_props(ID, PROPS, shadow=shadow_over_floor, size_first=False)
