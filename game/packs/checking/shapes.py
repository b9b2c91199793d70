"""Lays one of a pack's TOML files over the game's, and names every key that does not fit.

Whatever is at fault is replaced by the game's value or by a blank, so the rest can be checked.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from msgspec import inspect as mi

from game.content.data import Table
from game.core.spelling import advice, nearest
from game.packs.checking.allowed import DataFile, Keys, allowed, any_matches, first_match
from game.packs.checking.findings import Findings
from game.packs.checking.values import ID, NOT_AN_ID, Values

Place = tuple[str | int, ...]
"""Keys, and positions in lists."""
LISTS = (mi.VarTupleType, mi.ListType, mi.TupleType)


def keys_of(place: Place) -> Keys:
    return tuple(key for key in place if isinstance(key, str))


def written(place: Place) -> str:
    return "".join(f" #{x + 1}" if isinstance(x, int) else f".{x}" for x in place)[1:]


class Laying:
    """Of the files of one part of the data."""

    def __init__(self, rules: DataFile, games: Table, found: Findings) -> None:
        self.rules, self.found, self.games = rules, found, games
        self._values, self._shape = Values(rules, games, found), mi.type_info(rules.type())
        self.faulty: set[Keys] = set()
        self.taken_out: dict[Keys, Path] = {}
        self.narrowed: dict[str, mi.Type] = {}
        """By pattern, the true shape of what the file's own shape leaves open."""
        self._file = Path()

    def lay(self, file: Path, table: Table, under: Table | None) -> Table:
        self._file = file
        laid: Table = self._walk(table, self._shape, under, (), loose=False)
        return laid

    def _fault(self, place: Place, why: str) -> None:
        self.faulty.add(keys_of(place))
        self.found.fault(self._file, f"{written(place)}: {why}" if place else why)

    def _walk(self, value: Any, shape: mi.Type, under: Any, place: Place, *, loose: bool) -> Any:
        """Within an entry that is `loose`, a table may have any keys."""
        if not isinstance(value, dict) and repr(value) == repr(under):
            return under
        shape = first_match(keys_of(place), self.narrowed) or shape
        if any_matches(keys_of(place), self.rules.fixed) and value != under:
            self._fault(place, "a pack cannot change this. Delete it.")
            return _blank(shape) if under is None else under
        if (fitting := _fitting(value, shape, under)) is None:
            self._fault(place, _misfit(value, _like(under) if _is_any(shape) else shape))
            return _blank(shape) if under is None else under
        if isinstance(fitting, mi.StructType) and not fitting.array_like:
            return self._struct(value, fitting, under, place, loose=loose)
        if isinstance(fitting, mi.DictType):
            return self._table(value, fitting, under or {}, place, loose=loose)
        if isinstance(value, list):
            return self._list(value, fitting, under, place)
        faults = []
        if isinstance(fitting, mi.IntType | mi.FloatType):
            faults = [self._values.number(keys_of(place), value, fitting.ge, fitting.le)]
        elif isinstance(fitting, mi.StrType):
            faults = list(self._values.text(keys_of(place), value))
        for why in filter(None, faults):
            self._fault(place, why)
        return value if not any(faults) else _blank(shape) if under is None else under

    def _struct(
        self, value: Table, shape: mi.StructType, under: Table | None, place: Place, *, loose: bool
    ) -> Table:
        fields, laid = {one.encode_name: one for one in shape.fields}, dict(under or {})
        for given, item in value.items():
            key = given
            if key not in fields:
                self._fault((*place, key), f"there is no such key. {self._tip(key, fields, item)}")
                if (key := nearest(given, fields, 0.6) or "") in value or not key:
                    continue
                self.faulty.add((*keys_of(place), key))
                laid.setdefault(key, _blank(fields[key].type))
                continue
            kind, here, was = fields[key].type, (*place, key), laid.get(key)
            may_be_empty = not (
                fields[key].required or any_matches(keys_of(here), self.rules.fixed)
            )
            if item == [] and may_be_empty and _fitting(item, kind, None):
                was = item
            laid[key] = self._walk(item, kind, was, here, loose=loose)
        for key, field in fields.items():
            if field.required and key not in laid:
                self._fault((*place, key), f"it is missing. Add it, as {_wanted(field.type)}.")
                laid[key] = _blank(field.type)
        return laid

    def _tip(self, key: str, fields: dict[str, mi.Field], item: Any) -> str:
        """An entry may lack the heading of the table that it belongs in."""
        tables = [name for name, one in fields.items() if isinstance(one.type, mi.DictType)]
        if key.startswith(self.found.pack.prefix) and isinstance(item, dict) and tables:
            self.found.excused.add(key)
            return f"Did you mean {' or '.join(f'[{table}.{key}]' for table in tables)}?"
        return advice(key, fields)

    def _table(
        self, value: Table, shape: mi.DictType, under: Table, place: Place, *, loose: bool
    ) -> Table:
        laid = dict(under)
        for key, item in value.items():
            here = (*place, key)
            noun = first_match(keys_of(here), self.rules.adds)
            free = loose or any_matches(keys_of(here), self.rules.free)
            if item is False and isinstance(under.get(key), dict):
                if loose or any_matches(keys_of(here), self.rules.takes_out):
                    del laid[key]
                    self.taken_out[keys_of(here)] = self._file
                    self.found.takes_out[noun or ""] += 1
                else:
                    self._fault(here, "it cannot be taken out. Change it, or delete this line.")
                continue
            if key not in under and not self._may_add(here, item, shape, under, noun, free=free):
                continue
            if noun is not None:
                (self.found.changes if key in under else self.found.adds)[noun] += 1
            inner = free or noun is not None
            laid[key] = self._walk(item, shape.value_type, under.get(key), here, loose=inner)
        return laid

    def _may_add(
        self,
        here: Place,
        item: Any,
        shape: mi.DictType,
        under: Table,
        noun: str | None,
        *,
        free: bool,
    ) -> bool:
        key, prefix = str(here[-1]), self.found.pack.prefix
        if isinstance(shape.key_type, mi.LiteralType) and key not in shape.key_type.values:
            self._fault(here, f"there is no such key. {advice(key, _choices(shape.key_type))}")
        elif item is False and (noun is not None or isinstance(shape.value_type, mi.StructType)):
            self._fault(here, f"the game has none of this id to take out. {advice(key, under)}")
        elif noun is None:
            is_entry = isinstance(shape.value_type, mi.StructType) or _is_any(shape.value_type)
            if not key.strip() or not key.isprintable() or len(key) > allowed().limits.name:
                self._fault(here, "a key must be a few plain words.")
            elif free and is_entry and not ID.fullmatch(key):
                self._fault(here, NOT_AN_ID)
            elif free and (guess := _misspelt(key, item, shape, under, prefix)):
                self._fault(here, f"the game has none of this id to change. Did you mean {guess}?")
            elif free or isinstance(shape.key_type, mi.LiteralType):
                return True
            else:
                guess = nearest(key, under, 0.6)
                tip = f"Did you mean {guess}?" if guess else "Delete it."
                self._fault(here, f"the game has no such key, and a pack can add none here. {tip}")
        elif guess := _misspelt(key, item, shape, under, prefix):
            self._fault(here, f"the game has none of this id to change. Did you mean {guess}?")
        else:
            plain = "_".join(re.findall("[a-z0-9]+", key))[: allowed().limits.name - len(prefix)]
            right = self.found.pack.qualified(plain.strip("_") or "name")
            if not key.startswith(prefix):
                why = f"an id that this pack adds must begin with {prefix}. Write {right}."
            elif not ID.fullmatch(key) or len(key) > allowed().limits.name:
                why = f"an id is short, with only a to z, digits and underscores. Write {right}."
            else:
                return True
            # Its keys are still checked, so it is not among the faulty.
            self.found.fault(self._file, f"{written(here)}: {why}")
            self.found.excused |= {key, right}
            return True
        return False

    def _list(self, value: list[Any], shape: mi.Type, under: Any, place: Place) -> list[Any]:
        if isinstance(shape, mi.StructType):
            kinds = [one.type for one in shape.fields]
            least, most = sum(one.required for one in shape.fields), len(kinds)
        elif isinstance(shape, mi.TupleType):
            kinds, least, most = list(shape.item_types), *[len(shape.item_types)] * 2
        else:
            assert isinstance(shape, mi.VarTupleType | mi.ListType)
            least = shape.min_length or int(under != [])
            most = shape.max_length or allowed().limits.items
            if under and any_matches(keys_of(place), self.rules.same_length):
                least = most = len(under)
            kinds = [shape.item_type] * min(most, max(least, len(value)))
        if not least <= len(value) <= most:
            span = f"{least}" if least == most else f"from {least} to {most}"
            why = f"it must have {span} items, not {len(value)}."
            self._fault(place, why if value or least > 1 else "it is empty. Put something in it.")
        # An entry of a list is written out whole, so only a plain number has one under it.
        below = {n: x for n, x in enumerate(under or ()) if type(x) is int}
        items = [
            self._walk(item, kind, below.get(number), (*place, number), loose=True)
            for number, (item, kind) in enumerate(zip(value, kinds, strict=False))
        ]
        if any_matches(keys_of(place), self.rules.rising) and items != sorted(set(items)):
            self._fault(place, "the second number must be larger than the first.")
            return list(under)
        return items + [_blank(kind) for kind in kinds[len(items) : least]]


def _misspelt(key: str, item: Any, shape: mi.DictType, under: Table, prefix: str) -> str | None:
    """The game's id that was meant, if this is too little to be a new entry."""
    entry = shape.value_type
    if key.startswith(prefix) or not (isinstance(entry, mi.StructType) and isinstance(item, dict)):
        return None
    needed = {one.encode_name for one in entry.fields if one.required}
    return nearest(key, under) if needed - item.keys() else None


def _is_any(shape: mi.Type) -> bool:
    return isinstance(shape, mi.AnyType)


def _like(under: Any) -> mi.Type:
    """Where the game's shape allows anything, a pack's value must be like the game's own."""
    if isinstance(under, dict):
        return mi.DictType(mi.StrType(), mi.AnyType())
    if isinstance(under, list):
        return mi.ListType(_like(under[0]) if under else mi.StrType())
    return mi.type_info(type(under) if isinstance(under, int | float) else str)


def _fitting(value: Any, shape: mi.Type, under: Any) -> mi.Type | None:
    """The shape, or that one of its alternatives, whose sort the value has."""
    if isinstance(shape, mi.Metadata):
        return _fitting(value, shape.type, under)
    if isinstance(shape, mi.UnionType):
        return next(filter(None, (_fitting(value, one, under) for one in shape.types)), None)
    if _is_any(shape):
        return _fitting(value, _like(under), None)
    if isinstance(shape, mi.LiteralType):
        return shape if type(value) in (str, int) and value in shape.values else None
    if isinstance(shape, mi.StructType):
        return shape if isinstance(value, list if shape.array_like else dict) else None
    sorts: dict[type, tuple[type, ...]] = {
        bool: (mi.BoolType,),
        int: (mi.IntType, mi.FloatType),
        float: (mi.FloatType,),
        str: (mi.StrType,),
        list: LISTS,
        dict: (mi.DictType,),
    }
    return shape if isinstance(shape, sorts.get(type(value), ())) else None


def _choices(shape: mi.Type) -> list[str]:
    if isinstance(shape, mi.UnionType):
        return [choice for one in shape.types for choice in _choices(one)]
    return [str(x) for x in shape.values if x != ""] if isinstance(shape, mi.LiteralType) else []


def _wanted(shape: mi.Type) -> str:
    if choices := _choices(shape):
        return f"one of {', '.join(choices)}"
    if isinstance(shape, mi.Metadata):
        return _wanted(shape.type)
    if isinstance(shape, mi.UnionType):
        return " or ".join(_wanted(x) for x in shape.types if not isinstance(x, mi.NoneType))
    if isinstance(shape, mi.StructType) and shape.array_like:
        return 'an effect in square brackets, such as ["tension", 2]'
    if isinstance(shape, mi.TupleType):
        return f"a list of {len(shape.item_types)} items in square brackets"
    if isinstance(shape, mi.StructType) and (keys := [x.name for x in shape.fields if x.required]):
        return f"a table with {', '.join(keys)}"
    words: dict[type, str] = {
        mi.BoolType: "true or false",
        mi.IntType: "a whole number",
        mi.FloatType: "a number",
        mi.StrType: "text in quotes",
    }
    table = "a list in square brackets" if isinstance(shape, LISTS) else "a table of keys"
    return words.get(type(shape), table)


def _misfit(value: Any, shape: mi.Type) -> str:
    if isinstance(value, str) and (choices := _choices(shape)):
        return f"it cannot be {value[:40]!r}. {advice(value, choices)}"
    if isinstance(value, str):
        given = f'the text "{value[:40]}"'
    else:
        sorts: dict[type, str] = {list: "a list", dict: "a table"}
        given = sorts.get(type(value), str(value).lower()[:40])
    return f"it must be {_wanted(shape)}, not {given}."


def _blank(shape: mi.Type) -> Any:
    """The least that fits."""
    if isinstance(shape, mi.Metadata):
        return _blank(shape.type)
    if isinstance(shape, mi.UnionType):
        return _blank(shape.types[0])
    if isinstance(shape, mi.LiteralType):
        return shape.values[0]
    if isinstance(shape, mi.StructType):
        table = {one.encode_name: _blank(one.type) for one in shape.fields if one.required}
        return list(table.values()) if shape.array_like else table
    if isinstance(shape, mi.TupleType):
        return [_blank(one) for one in shape.item_types]
    if isinstance(shape, mi.VarTupleType | mi.ListType):
        return [_blank(shape.item_type)] * (shape.min_length or 0)
    if isinstance(shape, mi.IntType | mi.FloatType):
        return shape.ge or 0
    return {} if isinstance(shape, mi.DictType) else False if isinstance(shape, mi.BoolType) else ""
