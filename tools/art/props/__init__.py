"""Draws the furniture, doors, garden and loot, and writes their Tiled tileset."""

from tools.art.props import (
    bank,
    bedroom,
    cellar,
    doors,
    foyer,
    garden,
    household,
    items,
    lamps,
    museum,
    parlour,
    pictures,
    prizes,
    rugs,
    scullery,
    stairs,
    street,
    study,
    walls,
    workings,
)
from tools.art.props.catalogue import PROPS
from tools.art.props.collection import SHARED, write_props

# Importing a group registers its painters.
GROUPS = (
    bank,
    bedroom,
    cellar,
    doors,
    foyer,
    garden,
    household,
    items,
    lamps,
    museum,
    parlour,
    pictures,
    prizes,
    rugs,
    scullery,
    stairs,
    street,
    study,
    walls,
    workings,
)


def build() -> None:
    write_props(SHARED, PROPS)
