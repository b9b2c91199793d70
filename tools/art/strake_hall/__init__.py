"""Draws Strake Hall and its park, and writes their Tiled tilesets."""

from tools.art.props.collection import write_props
from tools.art.props.easel import shadow_over_floor
from tools.art.strake_hall import far_wing, lake, loot, park, stables, trophies, underground
from tools.art.strake_hall.catalogue import PROPS, SWATCHES
from tools.art.terrain.slots import write_terrain

ID = "strake_hall"

# Importing a group registers its painters.
GROUPS = (far_wing, lake, loot, park, stables, trophies, underground)


def build() -> None:
    write_terrain(ID, SWATCHES, across=8)
    write_props(ID, PROPS, shadow=shadow_over_floor)
