"""Reading data files: the game's own, with those of the packs in use laid over them."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol, TypeVar

import msgspec

from game.core import packs
from game.core.errors import FileFault
from game.core.files import decode, read_bytes
from game.core.limits import NESTING
from game.core.spelling import advice

T = TypeVar("T")
Table = dict[str, Any]
Layer = tuple[packs.Pack, Path]
DATA = ("assets", "data")


class Reader(Protocol):
    """`read_data`, or a check's stand-in for it."""

    def __call__(self, shape: type[T], /, *parts: str) -> T: ...


def looks() -> tuple[str, ...]:
    """The figures that a person can be drawn as."""
    return tuple(packs.art("figures"))


def read_table(path: Path, *, floats_as_typed: bool = False) -> Table:
    """Raises `FileFault`."""
    text = ""
    try:
        text = re.sub("\r\n?", "\n", decode(read_bytes(path)))
        return tomllib.loads(text, parse_float=str if floats_as_typed else float)
    except UnicodeDecodeError as error:
        raise FileFault(path, "not valid TOML: it is not UTF-8. Save it as UTF-8.") from error
    except ValueError as error:
        raise FileFault(path, f"not valid TOML: {error}.{_culprit(text, error)}") from error
    except RecursionError as error:
        raise FileFault(path, f"it nests deeper than the limit of {NESTING}.") from error


def _culprit(text: str, error: ValueError) -> str:
    """A word processor's characters and a bare 1.2.3 look right in an editor, so they are named."""
    if not (at := re.search(r"line (\d+), column (\d+)", str(error))):
        return ""
    line = text.split("\n")[int(at[1]) - 1]
    found = line[int(at[2]) - 1 :][:1]
    if version := re.fullmatch(r"(?i)[ \t]*version *= *(v?[0-9][\w.+-]{0,19}) *(#.*)?", line):
        is_in_value = version.start(1) < int(at[2]) <= version.end(1)
        return f' Put the version in quotes: version = "{version[1]}".' * is_in_value
    if found and found in "“”‘’":
        return ' That is a curly quote. Use a straight one: ".'
    return " That is a no-break space. Type an ordinary one." * (found == "\xa0")


def read_toml(path: Path, shape: type[T]) -> T:
    """One file, whatever the packs. Raises `FileFault`."""
    return converted(read_table(path), shape, path)


def converted(table: object, shape: type[T], path: Path) -> T:
    """Raises `FileFault`, naming the key at fault and suggesting the nearest one."""
    try:
        return msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        unknown = re.search(r"unknown field `(.*?)`", str(error))
        tip = f" {advice(unknown[1], _keys(shape))}" if unknown else ""
        raise FileFault(path, f"{error}.{tip}") from error


def read_data(shape: type[T], *parts: str) -> T:
    """A file of assets/data, as the packs leave it. Raises `FileFault`."""
    return read_layers(shape, layers(*parts))


def lazy_toml(shape: type[T], *parts: str) -> Callable[[], T]:
    """A function that returns `read_data`, which it reads when first called."""
    return packs.content_cache(lambda: read_data(shape, *parts))


def layers(*parts: str) -> list[Layer]:
    """Each copy of a file of assets/data. For a folder, every file in each copy of it."""
    if parts[-1].endswith(".toml"):
        return packs.layers(*DATA, *parts) or [(packs.GAME, packs.find(*DATA, *parts))]
    return [
        (pack, path)
        for pack in (packs.GAME, *packs.in_use())
        for path in pack.files(*DATA, *parts, suffixes=(".toml",)).values()
    ]


def read_layers(shape: type[T], found: Iterable[Layer], under: Table | None = None) -> T:
    """Raises `FileFault`, naming the file after which the whole no longer fits its shape."""
    table = own = under or {}
    steps = list[tuple[Table, Path]]()
    for pack, path in found:
        over = read_table(path)
        if pack is packs.GAME:
            table = own = laid_over(table, over)
        else:
            table = laid_over(table, _less_taken_out(recased(over, table, path), table, own))
        # Several of the game's own files may make up one whole, so only their last is a step.
        steps = [*(steps if pack is not packs.GAME else ()), (table, path)]
    try:
        return converted(table, shape, steps[-1][1])
    except FileFault:
        for so_far, path in steps:
            converted(so_far, shape, path)
        raise


def laid_over(under: Table, over: Table) -> Table:
    """Tables are joined key by key, and anything else is replaced. `false` takes a table out."""
    joined = dict(under)
    for key, value in over.items():
        if not isinstance(under.get(key), dict):
            joined[key] = value
        elif value is False:
            del joined[key]
        else:
            joined[key] = laid_over(under[key], value) if isinstance(value, dict) else value
    return joined


def _less_taken_out(over: Table, now: Table, own: Table) -> Table:
    """Without each `false` for a table of the game's `own` that another pack took out first."""
    kept = dict(over)
    for key, value in over.items():
        if not isinstance(own.get(key), dict):
            continue
        if value is False and key not in now:
            del kept[key]
        elif isinstance(value, dict) and isinstance(now.get(key), dict):
            kept[key] = _less_taken_out(value, now[key], own[key])
    return kept


def recased(value: Any, under: Any, file: Path, depth: int = 0) -> Any:
    """With each key spelt as it is in `under`, or else in lower case. Raises `FileFault`."""
    if depth > NESTING:
        raise FileFault(file, f"it nests deeper than the limit of {NESTING}.")
    if isinstance(value, list):
        return [recased(item, None, file, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    under = under if isinstance(under, dict) else {}
    spelt, table = {key.lower(): key for key in under}, {}
    for key, item in value.items():
        if (name := spelt.get(key.lower(), key.lower())) in table:
            raise FileFault(file, f"{name} is set twice. Delete one.")
        table[name] = recased(item, under.get(name), file, depth + 1)
    return table


def origin(keys: tuple[str, ...], *parts: str) -> Path:
    """For naming a fault: the last file of `layers` that has the most of these keys."""

    def depth(path: Path) -> int:
        value = recased(read_table(path), None, path)
        for number, key in enumerate(keys):
            if not isinstance(value, dict) or (value := value.get(key.lower())) is None:
                return number
        return len(keys)

    return max(reversed([path for _, path in layers(*parts)]), key=depth)


def _keys(shape: type) -> list[str]:
    _, structs = msgspec.json.schema_components([shape])
    return sorted({key for struct in structs.values() for key in struct.get("properties", ())})
