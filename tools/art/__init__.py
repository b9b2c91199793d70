"""Generators for every picture in assets/art. Run `python -m tools.art`."""
