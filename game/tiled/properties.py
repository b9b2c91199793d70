"""Reads custom properties, with their classes' defaults filled in."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.limits import NESTING
from game.tiled.bundle import Allowance, OverLimit
from game.tiled.model import Properties
from game.tiled.project import Classes

MARKUP = len('<property name="" value=""/>')


class PropertyReader:
    def __init__(self, path: Path, classes: Classes) -> None:
        self._path, self._classes = path, classes
        # Classes made of classes multiply, and so does what every object inherits.
        self._allowance = Allowance(path, "properties")

    def read(self, kind: str, *owners: Element) -> Properties:
        """A class's defaults, overridden by the properties of each owner in turn."""
        said = (prop for owner in owners for prop in owner.findall("properties/property"))
        return self._values([*self._classes.get(kind, ()), *said], 1)

    def _values(self, props: Iterable[Element], depth: int) -> Properties:
        return {prop.get("name", ""): self._value(prop, depth) for prop in props}

    def _value(self, prop: Element, depth: int, default: object = None) -> object:
        kind, text = prop.get("type"), prop.get("value", prop.text or "")
        self._allowance.spend(MARKUP + len(prop.get("name", "")) + len(text))
        if depth > NESTING:
            raise OverLimit(self._path, f"its classes nest deeper than the limit of {NESTING}.")
        try:
            match kind:
                case "class":
                    return self._members(prop, depth + 1, default)
                case "list":
                    return [self._value(item, depth + 1) for item in prop.findall("item")]
                case "bool":
                    return text.lower() in ("true", "1")
                case "int" | "object":
                    # JSON gives a member no type, and writes 2.0 as 2.
                    return float(text) if isinstance(default, float) else int(text)
                case "float":
                    return float(text)
        except ValueError:
            pass  # Kept as text: whoever needs the property says what is wrong with it.
        return text

    def _members(self, prop: Element, depth: int, default: object) -> Properties:
        """`default` is what the class around it gives this member, if it is one."""
        if isinstance(default, dict):
            members = default
        else:
            members = self._values(self._classes.get(prop.get("propertytype", ""), ()), depth)
        for member in prop.findall("properties/property"):
            name = member.get("name", "")
            members[name] = self._value(member, depth, members.get(name))
        return members
