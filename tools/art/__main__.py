"""Redraws everything in assets/art, and the tilesets that use it."""

from tools.art import backdrops, city, figures, portraits, props, terrain

for generator in (terrain, props, figures, portraits, backdrops, city):
    generator.build()
