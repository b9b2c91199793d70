"""Draws the Temple Vault's floors, walls and furniture, and writes their Tiled tilesets."""

from tools.art.temple_vault import catalogue, sheet


def build() -> None:
    sheet.write()
    catalogue.write()
