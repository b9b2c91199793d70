"""Seeded damage to bytes, JSON, XML and typed lines."""

from __future__ import annotations

import copy
from random import Random
from typing import Any
from xml.etree import ElementTree

from tools.specimens import ODD_TEXT

ODD_NUMBERS = (-1, 0, 1, 2, 7, 99, 1001, -1000, 10**6, 2**31, 2**63 - 1, 10**30, 0.5, 1e300)
ODD_VALUES: tuple[Any, ...] = (None, True, [], {}, "", 0, [[]], "x")


def of_bytes(data: bytes, chance: Random) -> bytes:
    for _ in range(chance.randint(1, 3)):
        at, span = chance.randrange(len(data) + 1), chance.choice((1, 1, 4, 40, len(data)))
        piece = data[at : at + span]
        odd = chance.choice(ODD_TEXT).encode()
        put = chance.choice((b"", piece * 2, chance.randbytes(1), odd, b"9", b"-", b"[" * 100))
        data = data[:at] + put + data[at + span :]
    return data


def of_json(tree: Any, chance: Random) -> str:
    """Changes one value in place, mostly keeping its type. Returns what it did."""
    owner, path = tree, []
    while True:
        keys: list[Any] = list(owner) if isinstance(owner, dict) else list(range(len(owner)))
        # Towards the bigger branches, but not so far that a map's cells get every change.
        sizes = [
            min(len(owner[k]), 12) + 1 if isinstance(owner[k], dict | list) else 1 for k in keys
        ]
        key = chance.choices(keys, sizes)[0]
        value = owner[key]
        path.append(key)
        if not (value and isinstance(value, dict | list)) or chance.random() < 0.1:
            break
        owner = value
    roll = chance.random()
    if roll < 0.2:
        del owner[key]
        return f"{path} deleted"
    if roll < 0.35:
        owner[key] = copy.deepcopy(owner[chance.choice(keys)])
    elif roll < 0.42 or value is None:
        owner[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    elif isinstance(value, bool):
        owner[key] = not value
    elif isinstance(value, int | float):
        owner[key] = chance.choice(ODD_NUMBERS)
    elif isinstance(value, str):
        owner[key] = chance.choice(ODD_TEXT)
    else:
        owner[key] = chance.choice((type(value)(), value * 2 if isinstance(value, list) else {}))
    return f"{path} = {owner[key]!r:.40}"


def of_xml(root: ElementTree.Element, chance: Random) -> str:
    """Changes one element in place. Returns what it did."""
    pairs = [(root, root), *((parent, child) for parent in root.iter() for child in parent)]
    tag = chance.choice(sorted({child.tag for _, child in pairs}))
    parent, node = chance.choice([pair for pair in pairs if pair[1].tag == tag])
    roll, said = chance.random(), f"<{tag} {node.get('name', '')}>"
    if roll < 0.2 and node is not root:
        (parent.remove if roll < 0.12 else parent.append)(node)
        return f"{said} {'deleted' if roll < 0.12 else 'doubled'}"
    extra = ("x", "width", "rotation", "opacity", "offsetx", "gid", "tintcolor", "visible")
    key = chance.choice([*node.attrib, *node.attrib, chance.choice(extra)])
    others = [other.attrib[key] for _, other in pairs if key in other.attrib] or [""]
    odd = chance.choice((others, ODD_NUMBERS, ODD_NUMBERS, (*ODD_TEXT, "inf")))
    node.set(key, str(chance.choice(odd)))
    if roll > 0.9:
        del node.attrib[key]
    return f"{said} {key} = {node.get(key)!r:.40}"


def of_line(line: str, others: list[str], chance: Random) -> str:
    words = line.split()
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(words))
        other = chance.choice(others).split()
        put = chance.choice(
            ([], other, other[-1:], [other[0][:2]], [chance.choice(ODD_TEXT)], ["to"], ["5 days"])
        )
        words[at : at + chance.randint(0, 1)] = put
    verb, *rest = " ".join(words).split() or [""]
    # What follows `save` is a path, which must stay in the current folder.
    return " ".join([verb, *(word.replace("/", "") for word in rest)])
