"""A scene's map as the rules see it, and the terms on which it is played."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.core.dice import Dice
from game.scene.things import SceneSetting, Thing

T = TypeVar("T")
HIDDEN = "@hidden"
"""As the `fact` of a thing or a doorway: only the kind's own rules can make it known."""


class MapEntry(NamedTuple):
    """An object of any class. Links in `says` hold ids, or nothing."""

    kind: str
    room: str
    says: Mapping[str, Any]
    path: tuple[str, ...] = ()
    """For a polyline or a polygon, the room of each point."""


@dataclass(frozen=True, slots=True)
class Extra:
    """A person in a scene."""

    id: str
    label: str
    look: str
    text: str
    room: str
    lines: Mapping[str, tuple[str, ...]]
    """By occasion."""


@dataclass(frozen=True, kw_only=True)
class Setting(SceneSetting[Thing]):
    kind: str
    says: Mapping[str, Any]
    """The map's own properties."""
    start: str
    people: dict[str, Extra]
    entries: dict[str, MapEntry]

    def all(self, kind: str, shape: type[T]) -> dict[str, T]:
        """Each object of a class as a struct, which takes any of its properties by name.

        It may also have the fields `id`, `room` and `path`.
        """
        return {
            id: msgspec.convert({"id": id, "room": one.room, "path": one.path, **one.says}, shape)
            for id, one in self.entries.items()
            if one.kind == kind
        }


class Visitor(msgspec.Struct, frozen=True):
    """Whom the player plays. Saves store it, so a new field needs a default."""

    id: str
    """Their class, and their figure."""
    name: str
    bonuses: dict[str, int]
    """By skill, what they add to a roll."""


class SceneTerms(msgspec.Struct, frozen=True):
    """Saves store these, so a new field needs a default."""

    visitor: Visitor
    dice: Dice
    security: int = 1
    cased: bool = True
    room: str = ""
    """Where a designer starts, if not at the map's own start."""
