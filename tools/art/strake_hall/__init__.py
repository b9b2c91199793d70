"""Draws Strake Hall and its park, and writes their Tiled tilesets."""

from tools.art.strake_hall import catalogue, sheet


def build() -> None:
    sheet.write()
    catalogue.write()
