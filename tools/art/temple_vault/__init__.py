"""Draws the Temple Vault's floors, walls and furniture, and writes their Tiled tilesets."""

from tools.art.props.collection import write_props
from tools.art.temple_vault import cloister, crypt, doors, glass, loot, nave, quarters
from tools.art.temple_vault.catalogue import PROPS, SWATCHES
from tools.art.terrain.slots import write_terrain

ID = "temple_vault"

# Importing a group registers its painters.
GROUPS = (cloister, crypt, doors, glass, loot, nave, quarters)


def build() -> None:
    write_terrain(ID, SWATCHES, across=8)
    write_props(ID, PROPS)
