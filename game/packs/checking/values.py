"""Checks one number or one text of a data file, against the game's own."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from string import Formatter
from typing import Any

from game.content.data import Table, read_table
from game.content.flaws import Spot
from game.core import packs
from game.core.files import asset
from game.core.spelling import advice
from game.packs.checking.allowed import DataFile, Keys, allowed, first_match
from game.packs.checking.findings import Findings

ID = re.compile("[a-z0-9]+(_[a-z0-9]+)*")
NOT_AN_ID = "an id has only the letters a to z, digits and underscores."
Field = tuple[str, str, str]
"""What is in a pair of braces: a name, a conversion and a format."""


def leaves(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from leaves(item, (*keys, key))
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, keys)
    else:
        yield keys, value


def fields(text: str) -> list[Field]:
    """Raises ValueError for a brace with no partner."""
    parsed, unnumbered = Formatter().parse(text), iter(range(len(text)))
    return [
        (name or str(next(unnumbered)), conversion or "", spec or "")
        for _, name, spec, conversion in parsed
        if name is not None
    ]


class Values:
    def __init__(self, rules: DataFile, games: Table, found: Findings) -> None:
        self.rules, self.found = rules, found
        self.games: dict[Keys, list[Any]] = defaultdict(list)
        for keys, value in leaves(games):
            self.games[keys].append(value)

    def number(self, keys: Keys, value: float, least: float | None, most: float | None) -> str:
        """What is wrong with it, if anything. `least` and `most` are its shape's."""
        top, own = allowed().limits.number, self.games.get(keys, ())
        signed = not allowed().values.signed.isdisjoint(keys[-2:]) or any(
            isinstance(number, int | float) and number < 0 for number in own
        )
        span = first_match(keys, self.rules.ranges) or (-top * signed, top)
        low = span[0] if least is None else max(span[0], least)
        high = span[1] if most is None else min(span[1], most)
        if value in own or low <= value <= high:
            return ""
        return f"it must be from {low:,} to {high:,}, not {str(value)[:20]}."

    def text(self, keys: Keys, value: str) -> Iterator[str]:
        own = [text for text in self.games.get(keys, ()) if isinstance(text, str)]
        if value in own:
            return
        limits, is_name = allowed().limits, keys[-1] in allowed().values.names
        most = max([limits.name if is_name else limits.text, *(2 * len(text) for text in own)])
        if len(value) > most:
            yield f"it is longer than the limit of {most:,} characters. Shorten it."
        elif any((x < " " and (is_name or x not in "\n\t")) or "\x7f" <= x < "\xa0" for x in value):
            yield "it has a line break or a control character. Take that out."
        elif is_name and not any(map(str.isalnum, value)) and all(own):
            yield "it has no letters. Write something."
        elif sort := first_match(keys, self.rules.names):
            yield from self._name(keys, value, sort, needed=bool(own) and all(own))
        elif not self.rules.own_braces and set("{}") & set(value):
            yield from self._braces(keys, value)

    def _name(self, keys: Keys, value: str, sort: str, *, needed: bool) -> Iterator[str]:
        if sort == "id":
            yield from [] if ID.fullmatch(value) else [NOT_AN_ID]
            return
        if (not value and not needed) or value in self.found.lost_pictures:
            return
        if sort.startswith("usual"):
            if value not in (usual := self._usual(keys, here=sort != "usual")):
                yield f"it cannot be {value!r}. {advice(value, usual)}"
        else:
            noun, known = _vocabulary(sort)
            yield from (flaw.why for flaw in Spot("").unknown(noun, known, value))

    def _usual(self, keys: Keys, *, here: bool) -> list[str]:
        def alike(other: Keys) -> bool:
            return other == keys if here else other[-1] == keys[-1] or other[:-1] == keys[:-1] != ()

        same = [values for other, values in self.games.items() if other[-1] == keys[-1]]
        near = [values for other, values in self.games.items() if alike(other)]
        return sorted(
            {str(x) for values in (near if here or len(same) < 2 else same) for x in values}
        )

    def _braces(self, keys: Keys, value: str) -> Iterator[str]:
        try:
            used = fields(value)
        except ValueError:
            yield "it has a brace with no partner. Add one, or take it out."
            return
        known = self._fillable(keys)
        names = sorted({name for name, _, _ in known})
        for name, conversion, spec in used:
            if name not in names:
                tip = advice(f"{{{name}}}", [f"{{{x}}}" for x in names]) if names else ""
                yield f"the game cannot fill {{{name}}} here. {tip or 'Take the braces out.'}"
            elif (conversion or spec) and not _may_format((name, conversion, spec), known):
                yield f"the game cannot write {name} in that way. Use plain {{{name}}}."

    def _fillable(self, keys: Keys) -> set[Field]:
        """A list's entries are filled alike, so a newspaper's headline has what its text has."""
        in_a_list = len(self.games.get(keys, ())) > 1 and keys[-1] in ("headline", "text")
        known = {(name, "", "") for name in first_match(keys, self.rules.fills) or ()}
        for other, texts in self.games.items():
            if self.rules.pooled or other == keys or (in_a_list and other[:-1] == keys[:-1]):
                known |= {
                    field for text in texts if isinstance(text, str) for field in fields(text)
                }
        return known


def _may_format(field: Field, known: Collection[Field]) -> bool:
    """As the game does. Where it counts with `{days:#day}`, any other noun will do."""
    name, conversion, spec = field
    is_count = not conversion and spec[:1] == "#" and spec[1:].replace(" ", "").isalpha()
    return field in known or (is_count and any(x == name and y[:1] == "#" for x, _, y in known))


def _vocabulary(sort: str) -> tuple[str, Collection[str]]:
    if sort == "icon":
        from fonticon_mdi7 import MDI7

        return sort, [name for name in vars(MDI7) if not name.startswith("_")]
    if sort == "sound":
        return sort, packs.GAME.files("assets", "sound", suffixes=(".ogg",))
    if sort in ("skill", "gadget"):
        rules = read_table(asset("data", "burglary.toml"))
        return sort, rules["gadgets"] if sort == "gadget" else rules["rolls"]["stat_for"]
    return f"picture in assets/art/{sort}", packs.art(sort)
