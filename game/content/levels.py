"""A map at one security level: the objects that exist at it, with the properties that hold."""

from __future__ import annotations

import re

from msgspec.structs import replace

from game.content.pieces import as_id
from game.rules.burglary.target import SECURITY_LEVELS
from game.tiled.model import MapObject, Properties, TileMap

AT_LEVEL = re.compile(r"(.*?)\s*@\s*(\d+)\s*")
"""`tier@2` is `tier` from security 2."""


def format_of(tiles: TileMap) -> int:
    """1 if it is no number, which reading the property then reports."""
    said = (str(value).strip() for key, value in tiles.properties.items() if as_id(key) == "format")
    text = next(said, "").removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) < 9 else 1


def at_level(tiles: TileMap, level: int, faults: list[str]) -> TileMap:
    """A map of format 1 is the same at every level."""
    if format_of(tiles) < 2:
        return tiles

    def one(item: MapObject) -> MapObject | None:
        if not item.properties:
            return item
        first = _level(item, "security", SECURITY_LEVELS[0], faults)
        last = _level(item, "until", SECURITY_LEVELS[-1], faults)
        if first > last:
            faults.append(f"{item}: security is {first} and until is {last}, so it never exists.")
        if not first <= level <= last:
            return None
        return replace(item, properties=_holding(item, item.properties, level, faults))

    properties = _holding("the map", tiles.properties, level, faults)
    return replace(tiles.with_objects(one), properties=properties)


def _level(item: MapObject, key: str, default: int, faults: list[str]) -> int:
    said = (str(value).strip() for name, value in item.properties.items() if as_id(name) == key)
    text = next(said, str(default))
    if text.removesuffix(".0") in map(str, SECURITY_LEVELS):
        return int(text[0])
    faults.append(f"{item}: {key} must be a whole number from 1 to 3, not {text!r}.")
    return default


def _holding(who: object, given: Properties, level: int, faults: list[str]) -> Properties:
    holding, later = {}, []
    for name, value in given.items():
        if not (found := AT_LEVEL.fullmatch(name)):
            holding[name] = value
        elif found[2] in map(str, SECURITY_LEVELS[1:]):
            later.append((int(found[2]), as_id(found[1]), value))
        else:
            faults.append(f"{who}: {name} names no level. Use {found[1]}@2 or {found[1]}@3.")
    for since, key, value in sorted(later, key=lambda said: said[0]):
        if since <= level:
            holding = {name: old for name, old in holding.items() if as_id(name) != key}
            holding[key] = value
    return holding
