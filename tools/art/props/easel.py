"""Finds each prop's painter, and gives the result its outline and shadow."""

from collections.abc import Callable
from typing import TypeVar

from tools.art.canvas import Canvas
from tools.art.palette import SHADOW
from tools.art.props.brush import Brush

Painter = Callable[[Brush], None]
P = TypeVar("P", bound=Painter)

# By package of tools.art as well as by name, since two targets may each have a bear.
_PAINTERS: dict[tuple[str, str], tuple[Painter, bool]] = {}


def prop(painter: P) -> P:
    """Register a solid thing under its function's name, less any trailing underscore."""
    return _register(painter, solid=True)


def flat(painter: P) -> P:
    """Register a thing that lies flush with a wall or floor, so takes no outline or shadow."""
    return _register(painter, solid=False)


def _register(painter: P, *, solid: bool) -> P:
    package = painter.__module__.replace(".scenes.", ".").split(".")[2]
    _PAINTERS[package, painter.__name__.rstrip("_")] = painter, solid
    return painter


def shadow_in_floor(p: Brush) -> None:
    """The shadow takes the place of whatever the painter put on the floor."""
    for y in range(p.height):
        for x in range(p.width):
            if p.at(x - 1, y - 2)[3]:
                p.floor.dot(x, y, SHADOW)
    p.underlay(p.floor)


def shadow_over_floor(p: Brush) -> None:
    p.drop_shadow()
    p.underlay(p.floor)


def paint(package: str, name: str, size: tuple[int, int], shadow: Painter) -> Canvas:
    thing = name.removesuffix("_alt")
    painter, solid = _PAINTERS[package, thing]
    # Both states share a seed, so that the grain holds still when a thing opens.
    p = Brush(*size, thing, alt=thing != name)
    painter(p)
    if solid:
        p.outline()
        shadow(p)
    else:
        p.underlay(p.floor)
    return p
