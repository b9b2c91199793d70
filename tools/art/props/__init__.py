"""Draws the furniture, doors, garden and loot, and writes their Tiled tileset."""

from tools.art.canvas import ART, ROOT
from tools.art.props import (
    bank,
    bedroom,
    cellar,
    doors,
    foyer,
    garden,
    items,
    lamps,
    parlour,
    pictures,
    rugs,
    scullery,
    stairs,
    street,
    study,
    walls,
)
from tools.art.props.catalogue import tiles, tileset_xml
from tools.art.props.easel import paint

# Importing a group registers its painters.
GROUPS = (
    bank,
    bedroom,
    cellar,
    doors,
    foyer,
    garden,
    items,
    lamps,
    parlour,
    pictures,
    rugs,
    scullery,
    stairs,
    street,
    study,
    walls,
)


def build() -> None:
    for tile in tiles():
        paint(tile).save(ART / "props" / f"{tile.name}.png")
    tileset = ROOT / "maps" / "tilesets" / "props.tsx"
    tileset.parent.mkdir(parents=True, exist_ok=True)
    tileset.write_text(tileset_xml(), encoding="utf-8", newline="\n")
