"""A map at one security level: the objects that exist at it, with the properties that hold."""

from __future__ import annotations

import re

from msgspec.structs import replace

from game.content.pieces import as_id, read_value
from game.content.vocabulary import BURGLARY, CLASSES, MAP, Property
from game.core.spelling import nearest
from game.rules.burglary.target import SECURITY_LEVELS
from game.tiled.model import MapObject, Properties, TileMap

AT_LEVEL = re.compile(r"(.*?)\s*@\s*(\d+)\s*")
"""`tier@2` is `tier` from security 2."""
SPAN = ("security", "until")
_KINDS = {kind.lower(): kind for kind in CLASSES if kind != MAP}


def format_of(tiles: TileMap) -> int:
    """1 if it is no number, which reading the property then reports."""
    text = said(tiles.properties, "format").removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) < 9 else 1


def scene_kind(tiles: TileMap) -> str:
    """Nothing for a burglary. Before format 3, a designer may have had a `kind` of their own."""
    kind = as_id(said(tiles.properties, "kind")) if format_of(tiles) >= 3 else ""
    return "" if kind == BURGLARY else kind


def said(given: Properties, key: str, default: object = "") -> str:
    return str(next((x for name, x in given.items() if as_id(name) == key), default)).strip()


def kind_of(item: MapObject) -> str:
    """Its class as the vocabulary spells it, or nothing for scenery."""
    return _KINDS.get(item.kind.lower(), "")


def span_of(item: MapObject, faults: list[str]) -> range:
    """The levels at which it exists."""
    rules = CLASSES[kind_of(item) or "Room"].properties

    def level(key: str) -> int:
        text = said(item.properties, key, rules[key].default)
        if text.removesuffix(".0") in map(str, SECURITY_LEVELS):
            return int(text[0])
        faults.append(f"{item}: {key} must be a whole number from 1 to 3, not {text!r}.")
        return int(rules[key].default)

    first, last = map(level, SPAN)
    if first > last:
        never = f"security is {first} and until is {last}, so it never exists"
        faults.append(f"{item}: {never}. Raise until, or lower security.")
    return range(first, last + 1)


def drawn_levels(tiles: TileMap) -> list[int]:
    """The levels above the first at which the map itself changes something."""
    if format_of(tiles) < 2:
        return []
    spans = [span_of(item, []) for item in tiles.objects()]
    names = [*tiles.properties, *(name for item in tiles.objects() for name in item.properties)]
    named = {found[2] for found in map(AT_LEVEL.fullmatch, names) if found}
    edges = {edge for span in spans for edge in (span.start, span.stop)}
    return [level for level in SECURITY_LEVELS[1:] if level in edges or str(level) in named]


def at_level(tiles: TileMap, level: int, faults: list[str]) -> TileMap:
    """A map of format 1 is the same at every level."""
    if format_of(tiles) < 2:
        return tiles
    reader = _LevelReader(tiles, level, faults)
    properties = reader.holding("the map", MAP, tiles.properties)
    return replace(tiles.with_objects(reader.one), properties=properties)


class _LevelReader:
    """A slip in a `NAME@2` is a fault at every level, so that it is met at once."""

    def __init__(self, tiles: TileMap, level: int, faults: list[str]) -> None:
        self.level, self.faults = level, faults
        self.pieces = {item.id: item for item in tiles.objects() if kind_of(item)}
        self.present = {id: x for id, x in self.pieces.items() if level in span_of(x, [])}

    def one(self, item: MapObject) -> MapObject | None:
        kind = kind_of(item)
        if not (kind or item.properties):
            return item
        # Nothing escalates at the first level, whatever the object says.
        exists = self.level in span_of(item, self.faults) and (self.level, kind) != (
            1,
            "Escalation",
        )
        properties = self.holding(item, kind, item.properties, exists=exists)
        return replace(item, properties=properties) if exists else None

    def holding(
        self, who: object, kind: str, given: Properties, *, exists: bool = True
    ) -> Properties:
        known = CLASSES[kind].properties if kind else {}
        holding, later = {}, []
        for name, value in given.items():
            try:
                meant = self._meant(name, value, kind, known) if "@" in name else None
            except ValueError as error:
                self.faults.append(f"{who}: {error}")
                continue
            if meant:
                later.append((*meant, value))
            else:
                holding[name] = value
        for since, key, value in sorted(later, key=lambda said: said[0]):
            if since <= self.level:
                holding = {name: old for name, old in holding.items() if as_id(name) != key}
                holding[key] = value
        for name, value in holding.items() if exists else ():
            if (rule := known.get(as_id(name))) and rule.refers_to and isinstance(value, int):
                holding[name] = self._link(who, as_id(name), value)
        return holding

    def _meant(
        self, name: str, value: object, kind: str, known: dict[str, Property]
    ) -> tuple[int, str] | None:
        """Its level and property, or None if it is the designer's own. Raises `ValueError`."""
        before, _, level = (part.strip() for part in name.partition("@"))
        key = as_id(before)
        if key in SPAN and kind != MAP:
            raise ValueError(
                f"{name} means nothing. Set security to its first level, and until to its last."
            )
        if key == "format" and kind == MAP:
            raise ValueError(f"{name} means nothing. A map has one format: remove it.")
        if key not in known:
            if guess := nearest(key, known):
                raise ValueError(f"{kind} has no property {name}. Did you mean {guess}@{level}?")
            return None
        if level not in map(str, SECURITY_LEVELS[1:]):
            raise ValueError(f"{name} names no later level. Use {key}, {key}@2 or {key}@3.")
        if wanted := known[key].refers_to:
            other = self.pieces.get(value) if isinstance(value, int) else None
            if value not in (0, "") and not (other and kind_of(other) == wanted):
                cure = "Add it as a property of type object, and pick one"
                raise ValueError(f"{name} must refer to an object of class {wanted}. {cure}.")
        else:
            try:
                read_value(value, known[key])
            except ValueError as error:
                raise ValueError(f"{name} {error}") from error
        return int(level), key

    def _link(self, who: object, key: str, number: int) -> int:
        """A link to an object of another level goes to its namesake at this one."""
        other = self.pieces.get(number)
        if other is None or number in self.present:
            return number
        wanted = kind_of(other), as_id(other.name)
        for twin in self.present.values() if other.name else ():
            if (kind_of(twin), as_id(twin.name)) == wanted:
                return twin.id
        span = span_of(other, [])
        if self.level < span.start:
            why = f"exists only from security {span.start}"
            cure = f"Lower that object's security, or set the link as {key}@{span.start}"
        else:
            why = f"exists only until security {span.stop - 1}"
            cure = f"Raise that object's until, or add {key}@{span.stop}, which may be empty"
        self.faults.append(f"{who}: {key} links to {other}, which {why}. {cure}.")
        return 0
