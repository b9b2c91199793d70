"""Finds each tile's painter, and gives the result its outline and shadow."""

from collections.abc import Callable

from tools.art.canvas import Canvas
from tools.art.palette import SHADOW
from tools.art.props.brush import Brush
from tools.art.props.catalogue import Tile

Painter = Callable[[Brush], None]

_PAINTERS: dict[str, tuple[Painter, bool]] = {}


def prop(painter: Painter) -> Painter:
    """Register a solid thing under its function's name, less any trailing underscore."""
    _PAINTERS[painter.__name__.rstrip("_")] = painter, True
    return painter


def flat(painter: Painter) -> Painter:
    """Register a thing that lies flush with a wall or floor, so takes no outline or shadow."""
    _PAINTERS[painter.__name__] = painter, False
    return painter


def paint(tile: Tile) -> Canvas:
    name = tile.name.removesuffix("_alt")
    painter, solid = _PAINTERS[name]
    # Both states share a seed, so that the grain holds still when a thing opens.
    p = Brush(tile.width, tile.height, name, alt=name != tile.name)
    painter(p)
    if solid:
        p.outline()
        for y in range(p.height):
            for x in range(p.width):
                if p.at(x - 1, y - 2)[3]:
                    p.floor.dot(x, y, SHADOW)
    p.underlay(p.floor)
    return p
