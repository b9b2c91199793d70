"""Reading the data files that ship with the game."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from game.core.errors import FileFault
from game.core.files import asset, decode, read_bytes
from game.core.spelling import advice

T = TypeVar("T")


@cache
def looks() -> tuple[str, ...]:
    """The figures that a person can be drawn as."""
    return tuple(sorted(path.stem for path in asset("art", "figures").glob("*.png")))


def read_toml(path: Path, shape: type[T]) -> T:
    """Raises `FileFault`, naming the key at fault and suggesting the nearest one."""
    try:
        table = tomllib.loads(decode(read_bytes(path)))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise FileFault(path, f"not valid TOML: {error}.") from error
    return converted(table, shape, path)


def converted(table: object, shape: type[T], path: Path) -> T:
    """What was read from `path`. Raises `FileFault`."""
    try:
        return msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        unknown = re.search(r"unknown field `(.*?)`", str(error))
        tip = f" {advice(unknown[1], _keys(shape))}" if unknown else ""
        raise FileFault(path, f"{error}.{tip}") from error


def lazy_toml(shape: type[T], *parts: str) -> Callable[[], T]:
    """A function that returns a file of assets/data, which it reads when first called."""
    return cache(lambda: read_toml(asset("data", *parts), shape))


def _keys(shape: type) -> list[str]:
    _, structs = msgspec.json.schema_components([shape])
    return sorted({key for struct in structs.values() for key in struct.get("properties", ())})
