"""Why a move is refused, or what it risks: a key with values, worded in assets/data/reasons."""

from __future__ import annotations

import tomllib
from functools import cache

from game.core.files import asset, decode

Value = str | int | float


class Reason(str):
    """It is its own sentence, so it can be shown as it is. Code goes by `key` and `values`."""

    __slots__ = ("key", "values")
    key: str
    values: dict[str, Value]

    def __new__(cls, key: str, /, **values: Value) -> Reason:
        """`key` is the file's name, a dot, and the key in that file."""
        file, _, name = key.partition(".")
        template = _sentences(file)[name]
        text = template.format_map(values)
        reason = super().__new__(cls, text[:1].upper() + text[1:] if template[:1] == "{" else text)
        reason.key, reason.values = key, values
        return reason

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Value]]:
        return (self.key,), self.values


@cache
def _sentences(file: str) -> dict[str, str]:
    return tomllib.loads(decode(asset("data", "reasons", f"{file}.toml").read_bytes()))
