"""Flattens groups, applying each one's offset, opacity, tint and visibility to its layers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.tiled.model import UNTINTED, Point, Tint

LAYERS = ("layer", "objectgroup", "imagelayer")


class GroupStyle(NamedTuple):
    offset: Point = (0, 0)
    opacity: float = 1
    tint: Tint = UNTINTED
    visible: bool = True


def colour(text: str) -> tuple[int, int, int, int]:
    """Red, green, blue and alpha from `#AARRGGBB`, whose `#` and alpha may be left out."""
    alpha, red, green, blue = bytes.fromhex(text.lstrip("#").rjust(8, "f"))
    return red, green, blue, alpha


def layers_in(group: Element, outer: GroupStyle) -> Iterator[tuple[Element, GroupStyle]]:
    """From the bottom up."""
    for child in group:
        if child.tag == "group":
            yield from layers_in(child, _style(child, outer))
        elif child.tag in LAYERS:
            yield child, _style(child, outer)


def _style(node: Element, outer: GroupStyle) -> GroupStyle:
    # Before 0.15, an image layer had a position in place of an offset.
    old = node.attrib if node.tag == "imagelayer" else {}
    dx, dy = (float(node.get(f"offset{axis}", old.get(axis, 0))) for axis in "xy")
    red, green, blue, alpha = (channel / 255 for channel in colour(node.get("tintcolor", "")))
    return GroupStyle(
        offset=(outer.offset[0] + dx, outer.offset[1] + dy),
        opacity=outer.opacity * alpha * opacity(node),
        tint=(outer.tint[0] * red, outer.tint[1] * green, outer.tint[2] * blue),
        visible=outer.visible and node.get("visible") != "0",
    )


def opacity(node: Element) -> float:
    return max(0, min(1, float(node.get("opacity", 1))))
