"""Reads a rules file: the levers that it sets, over those of the rules that it extends."""

from __future__ import annotations

import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from game.content.bank.box import crew
from game.content.data import layers, origin
from game.content.pieces import as_id
from game.core import packs
from game.core.errors import FileFault
from game.core.files import decode, read_bytes
from game.core.limits import NESTING
from game.core.spelling import advice
from game.rules.bank.levers import Levers

SHIPPED = ("standard", "classic", "full")
ORIGINAL = "classic"
"""The one file that sets every lever. Any other extends `standard` unless it says otherwise."""


def pack_rules() -> dict[str, Path]:
    """The rules that the packs in use add, by name."""
    found = packs.listing("assets", "data", "bank", "rules", suffixes=(".toml",))
    return {as_id(name): path for name, path in found.items()}


def rules_title(name: str) -> str:
    """What to call rules that `read_levers` was given. A file goes by its path."""
    named = re.fullmatch(r"\w+", name) and not os.path.lexists(name)
    return packs.unprefixed(name).replace("_", " ") if named else name


def read_levers(name: str) -> Levers:
    """The game's or a pack's rules by name, or a file by its path. Raises `FileFault`."""
    if name.lower() in SHIPPED:
        return _shipped(name.lower())
    path = pack_rules().get(name.lower(), Path(name))
    if not path.suffix and not (name and os.path.lexists(name)):
        known = [*SHIPPED, *pack_rules()]
        raise FileFault(name, f"no such rules or rules file. {advice(name, known)}")
    return _extending(path)


def _shipped(name: str) -> Levers:
    own, *changes = (path for _, path in layers("bank", f"{name}.toml"))
    levers = _checked(_read(own), {}, own) if name == ORIGINAL else _extending(own)
    for path in changes:
        levers = pulled(levers, _read(path), path)
    if unpriced := [id for id in crew().missions if id not in levers.goals]:
        path = origin(("missions", unpriced[0]), "bank", "crew.toml").with_name(f"{ORIGINAL}.toml")
        raise FileFault(path, *(f"[goals] needs a line for {id}." for id in unpriced))
    return levers


def extended_by(name: str) -> str:
    """The game's rules that some others extend. Call it once `read_levers` has accepted them."""
    if name.lower() in SHIPPED:
        return name.lower()
    return str(_read(pack_rules().get(name.lower(), Path(name))).get("extends", SHIPPED[0]))


def _extending(path: Path) -> Levers:
    table = _read(path)
    base = str(table.pop("extends", SHIPPED[0]))
    if base not in SHIPPED:
        raise FileFault(path, f"extends cannot be {base!r}. {advice(base, SHIPPED)}")
    return pulled(read_levers(base), table, path)


def pulled(levers: Levers, changes: Mapping[str, Any], file: object) -> Levers:
    """The same rules with some levers changed. Raises `FileFault`, naming `file`."""
    return _checked(changes, msgspec.to_builtins(levers), file)


def _read(path: Path) -> dict[str, Any]:
    """Nothing in a rules file has a letter case worth keeping, not even `True`."""
    # A comment may be in any code page: all that we read is ASCII.
    text = unicodedata.normalize("NFKC", decode(read_bytes(path), errors="replace")).lower()
    try:
        table: dict[str, Any] = _with_ids(tomllib.loads("\n".join(text.splitlines())), path)
    except ValueError as error:
        raise FileFault(path, f"not valid TOML: {error}.") from error
    except RecursionError as error:
        raise FileFault(path, f"it nests deeper than the limit of {NESTING}.") from error
    return table


def _with_ids(value: Any, file: object, depth: int = 0) -> Any:
    if depth > NESTING:
        raise RecursionError
    if isinstance(value, list):
        return [_with_ids(item, file, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if as_id(key) in table:
            raise FileFault(file, f"{as_id(key)} is set twice. Delete one.")
        table[as_id(key)] = _with_ids(item, file, depth + 1)
    return table


def _checked(changes: Mapping[str, Any], base: dict[str, Any], file: object) -> Levers:
    shapes = {field.name: field.type for field in msgspec.structs.fields(Levers)}
    faults = []
    for key, value in changes.items():
        if key not in shapes:
            faults.append(f"there is no lever {key}. {advice(key, [*shapes, 'extends'])}")
        elif key == "goals" and isinstance(value, dict):
            for mission, goals in value.items():
                faults += _goal_faults(mission, goals, shapes)
        else:
            faults += _value_faults(key, value, shapes[key])
    if faults:
        raise FileFault(file, *faults)
    goals = base.get("goals", {}) | changes.get("goals", {})
    try:
        return msgspec.convert({**base, **changes, "goals": goals}, Levers)
    except msgspec.ValidationError as error:
        raise FileFault(file, f"{error}.") from error


def _goal_faults(mission: str, goals: object, shapes: dict[str, Any]) -> list[str]:
    with packs.aside():  # A pack may have taken out one for which the game's rules have goals.
        games = crew().missions
    if mission in crew().missions or mission in games:
        return _value_faults(f"goals.{mission}", goals, shapes["goals"].__args__[1])
    if mission in shapes or mission == "extends":
        return [f"{mission} is under [goals]. Move it above that line."]
    return [f"goals: there is no mission {mission}. {advice(mission, crew().missions)}"]


def _value_faults(key: str, value: object, shape: Any) -> list[str]:
    try:
        msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        wanted = re.sub(r", got `\w+`| - at .*", "", str(error)).removeprefix("Expected ")
        plain = {
            "`int`": "a whole number",
            "`bool`": "true or false",
            "`array`": "a list",
            "`object`": "a table",
        }
        for jargon, words in plain.items():
            wanted = wanted.replace(jargon, words)
        return [f"{key} cannot be {value!r}: it must be {wanted}."]
    return []
