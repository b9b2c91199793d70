"""Reads a rules file: the levers that it sets, over those of the rules that it extends."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from game.content.bank.box import crew
from game.content.data import asset, read_toml
from game.content.pieces import as_id
from game.core.errors import FileFault
from game.core.spelling import advice
from game.rules.bank.levers import Levers

SHIPPED = ("standard", "classic")
UNRELEASED = "full"
NOT_YET = "those rules are not in this release. Use standard, classic or a rules file."
ORIGINAL = "classic"
"""The one file that sets every lever. Any other extends `standard` unless it says otherwise."""


def read_levers(name: str) -> Levers:
    """Shipped rules by name, or a file by its path. Raises `FileFault`."""
    path = Path(name)
    if name.lower() == UNRELEASED:
        raise FileFault(name, NOT_YET)
    if name.lower() in SHIPPED:
        path = asset("data", "bank", f"{name.lower()}.toml")
    elif not path.suffix and not (name and os.path.lexists(name)):
        raise FileFault(name, f"no such rules or rules file. {advice(name, SHIPPED)}")
    table = _any_case(read_toml(path, dict[str, Any]))
    if name.lower() == ORIGINAL:
        levers = _checked(table, {}, path)
        if unpriced := [id for id in crew().missions if id not in levers.goals]:
            raise FileFault(path, *(f"[goals] needs a line for {id}." for id in unpriced))
        return levers
    base = str(table.pop("extends", SHIPPED[0])).lower()
    if base not in SHIPPED:
        raise FileFault(path, f"extends cannot be {base!r}. {advice(base, SHIPPED)}")
    return pulled(read_levers(base), table, path)


def pulled(levers: Levers, changes: Mapping[str, Any], file: object) -> Levers:
    """The same rules with some levers changed. Raises `FileFault`, naming `file`."""
    return _checked(changes, msgspec.to_builtins(levers), file)


def _any_case(table: dict[str, Any]) -> dict[str, Any]:
    return {as_id(k): _any_case(v) if isinstance(v, dict) else v for k, v in table.items()}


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
    if mission in crew().missions:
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
