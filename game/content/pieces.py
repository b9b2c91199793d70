"""A map's objects, checked against the vocabulary and given their defaults."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from game.content.vocabulary import CLASSES, MAP, MapClass, Property, is_later
from game.core.spelling import advice, nearest
from game.rules.burglary.target import RESERVED_IDS
from game.tiled.model import MapObject, Properties, TileMap

NAME_OPTIONAL = ("Route", "Lamp", "Escalation", "Doorway", "Stash", "Exit", "Post")


@dataclass(frozen=True, slots=True)
class Piece:
    """An object that has one of our classes. Links in `says` hold ids, or nothing."""

    id: str
    kind: str
    object: MapObject
    says: dict[str, Any]

    def __str__(self) -> str:
        return str(self.object)

    def pick(self, *keys: str) -> dict[str, Any]:
        return {key: self.says[key] for key in keys}


@lru_cache(maxsize=1024)
def as_id(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def read_pieces(
    tiles: TileMap, faults: list[str], classes: dict[str, MapClass] = CLASSES
) -> tuple[dict[str, Any], dict[str, Piece]]:
    """The map's own properties, and its pieces by id."""
    kinds = {name.lower(): name for name in classes if name != MAP}
    pieces: dict[str, Piece] = {}
    for item in sorted((o for o in tiles.objects() if o.kind), key=lambda o: o.id):
        kind = kinds.get(item.kind.lower())
        if kind is None:
            if meant := _misspelt(item, {name: classes[name] for name in kinds.values()}):
                faults.append(f"{item}: there is no class {item.kind}. Did you mean {meant}?")
            continue
        id = as_id(item.name) or (f"{kind.lower()}_{item.id}" if kind in NAME_OPTIONAL else "")
        if fault := _object_fault(item, kind, classes[kind], id, pieces):
            faults.append(f"{item}: {fault}")
        else:
            pieces[id] = Piece(id, kind, item, {})

    by_number = {piece.object.id: piece for piece in pieces.values()}

    def read(who: object, kind: str, given: Properties, from_tile: Properties) -> dict[str, Any]:
        known = classes[kind].properties
        says: dict[str, Any] = {key: "" if p.refers_to else p.default for key, p in known.items()}
        for name, value in given.items():
            key = as_id(name)
            if key in known:
                try:
                    says[key] = _value(value, known[key], by_number)
                except ValueError as error:
                    faults.append(f"{who}: {key} {error}")
            # A designer may add properties of their own, so only a near miss is a fault.
            elif name in from_tile or (is_later(key) and "security" not in known):
                continue
            elif guess := nearest(key, known):
                faults.append(f"{who}: {kind} has no property {name}. Did you mean {guess}?")
        return says

    for piece in pieces.values():
        tile = tiles.tile(piece.object.gid)
        says = read(piece, piece.kind, piece.object.properties, tile.properties if tile else {})
        if "label" in says:
            says["label"] = says["label"] or piece.id.replace("_", " ")
        piece.says.update(says)
    return read("the map", MAP, tiles.properties, {}), pieces


def _misspelt(item: MapObject, classes: dict[str, MapClass]) -> str | None:
    """The class that was meant, if misspelt. Any other is the designer's own, such as Roof."""
    if (guess := nearest(item.kind, classes)) is None:
        return None
    jumbled = sorted(item.kind.lower()) == sorted(guess.lower())
    alike = any(as_id(name) in classes[guess].properties for name in item.properties)
    return guess if jumbled or alike or nearest(item.kind, [guess], 0.8) else None


def _object_fault(
    item: MapObject, kind: str, rules: MapClass, id: str, pieces: dict[str, Piece]
) -> str:
    if not re.fullmatch(r"\w+", id):
        return f"every {kind} needs a name that players can type: letters, digits and underscores."
    if id in RESERVED_IDS:
        return f"the game keeps the name {id} for itself. Choose another."
    if id in pieces:
        levels = ", or set until and security so that they share no level"
        cure = "Rename one of them" + levels * ("until" in rules.properties)
        return f"object {pieces[id].object.id} has the same name. {cure}."
    if item.shape not in rules.shapes:
        return f"its shape is {item.shape}. Draw it as a {' or '.join(rules.shapes)}."
    return ""


def _value(value: object, rule: Property, by_number: dict[int, Piece]) -> object:
    if rule.refers_to:
        piece = by_number.get(value) if isinstance(value, int) else None
        if value in (0, ""):
            return ""
        if piece is None or piece.kind != rule.refers_to:
            raise ValueError(f"must refer to an object of class {rule.refers_to}. Pick one again.")
        return piece.id
    return read_value(value, rule)


def read_value(value: object, rule: Property) -> object:
    """Of a property that is not a link. Raises `ValueError`."""
    text = str(value).strip()
    if rule.choices:
        if text.lower() not in rule.choices:
            raise ValueError(f"cannot be {text!r}. {advice(text, rule.choices)}")
        return text.lower()
    if rule.type == "bool":
        if text.lower() not in ("true", "false"):
            raise ValueError(f"must be true or false, not {text!r}.")
        return text.lower() == "true"
    if rule.type == "color":
        if text and not re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", text):
            raise ValueError(f"must be a colour such as {rule.default}, not {text!r}.")
        return text or rule.default
    return text if rule.type == "string" else _number(text, rule)


def _number(text: str, rule: Property) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    whole = rule.type == "int"
    if not rule.least <= number <= rule.most or (whole and not number.is_integer()):
        kind = "a whole number" if whole else "a number"
        raise ValueError(f"must be {kind} from {rule.least} to {rule.most}, not {text!r}.")
    return int(number) if whole else number
