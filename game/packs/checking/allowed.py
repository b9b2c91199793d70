"""The shape of assets/data/packs.toml, which says what a pack may hold."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pkgutil import resolve_name
from types import GenericAlias
from typing import Any, TypeVar

from msgspec import field

from game.content.data import read_toml
from game.core.files import asset
from game.core.schema import Schema

T = TypeVar("T")
Keys = tuple[str, ...]


class DataFile(Schema, frozen=True):
    """packs.toml explains each key."""

    shape: str = ""
    each: str = ""
    called: str = ""
    adds: dict[str, str] = field(default_factory=dict)
    takes_out: tuple[str, ...] = ()
    free: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()
    names: dict[str, str] = field(default_factory=dict)
    fills: dict[str, tuple[str, ...]] = field(default_factory=dict)
    pooled: bool = False
    own_braces: bool = False
    """Its loader checks them."""
    ranges: dict[str, tuple[int, int]] = field(default_factory=dict)
    rising: tuple[str, ...] = ()
    same_length: tuple[str, ...] = ()

    def type(self) -> Any:
        """Imported only now, so that a small pack is checked quickly."""
        if self.each:
            return GenericAlias(dict, (str, resolve_name(self.each)))
        return resolve_name(self.shape)


class CheckLimits(Schema, frozen=True):
    toml_bytes: int
    number: int
    text: int
    name: int
    items: int
    faults: int


class ValueKinds(Schema, frozen=True):
    signed: frozenset[str]
    names: frozenset[str]
    code: frozenset[str]
    harmless: frozenset[str]
    sounds: frozenset[str]


class Allowed(Schema, frozen=True):
    pictures: dict[str, tuple[int, int]]
    limits: CheckLimits
    values: ValueKinds
    files: dict[str, DataFile]

    def file(self, source: str) -> DataFile:
        return self.files.get(source) or self.files["scenes/*"]


@cache
def allowed() -> Allowed:
    return read_toml(asset("data", "packs.toml"), Allowed)


def matches(keys: Keys, pattern: str) -> bool:
    parts = pattern.split(".")
    if parts[0] == "**":
        parts, keys = parts[1:], keys[1 - len(parts) :]
    return len(parts) == len(keys) and all(map(fnmatchcase, keys, parts))


def any_matches(keys: Keys, patterns: Iterable[str]) -> bool:
    return any(matches(keys, pattern) for pattern in patterns)


def first_match(keys: Keys, table: Mapping[str, T]) -> T | None:
    return next((value for pattern, value in table.items() if matches(keys, pattern)), None)
