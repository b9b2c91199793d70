"""The window's icons, sounds and labels, from assets/data/window."""

from __future__ import annotations

from functools import cache
from typing import TypeVar

import msgspec

from game.content.data import read_toml
from game.core.files import asset
from game.gui import colours

T = TypeVar("T")


@cache
def _tables(file: str) -> dict[str, dict[str, object]]:
    return read_toml(asset("data", "window", f"{file}.toml"), dict[str, dict[str, object]])


def table(file: str, name: str, row: type[T]) -> dict[str, T]:
    return {key: msgspec.convert(value, row) for key, value in _tables(file)[name].items()}


def coloured_icons(file: str, name: str) -> dict[str, tuple[str, colours.Colour]]:
    """Each row names an icon and one of `colours`."""
    rows = table(file, name, tuple[str, str])
    return {key: (icon, getattr(colours, colour)) for key, (icon, colour) in rows.items()}
