"""Tiled's terrain brushes, as the XML of edge Wang sets."""

from __future__ import annotations

from collections.abc import Mapping

Edges = tuple[int, ...]
"""The terrain on a tile's north, east, south and west sides, counting from 1. 0 is none."""


def edge_set(name: str, terrains: Mapping[str, tuple[str, int]], tiles: Mapping[int, Edges]) -> str:
    """Each terrain has a colour, and a tile for its icon."""
    icon = next(iter(terrains.values()))[1]
    lines = [f'  <wangset name="{name}" type="edge" tile="{icon}">']
    for terrain, (colour, tile) in terrains.items():
        lines.append(
            f'   <wangcolor name="{terrain}" color="{colour}" tile="{tile}" probability="1"/>'
        )
    for tile, edges in tiles.items():
        if any(edges):
            # Tiled lists a corner after each edge.
            sides = ",".join(f"{edge},0" for edge in edges)
            lines.append(f'   <wangtile tileid="{tile}" wangid="{sides}"/>')
    return "\n".join([*lines, "  </wangset>\n"])
