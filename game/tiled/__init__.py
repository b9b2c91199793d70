"""Tiled's files, read into one plain map model. Only this package imports pytmx."""
