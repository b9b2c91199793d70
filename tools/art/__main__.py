"""Redraws everything in assets/art, and the tilesets that use it."""

from tools.art import backdrops, city, county, figures, portraits, props, terrain

for generator in (terrain, props, figures, portraits, backdrops, city, county):
    generator.build()
