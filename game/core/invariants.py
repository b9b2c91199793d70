"""Checks a saved world against the invariants that its components declare. Raises ValueError."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import get_type_hints

import msgspec

from game.core.world import C, Component

LARGEST = 10**9
StoredWorld = Mapping[str, Sequence[Component] | None]
"""In a rewind, None marks an entity that did not exist yet."""


class Lasting(Component, frozen=True):
    """An entity that a game begins with never gains or loses a component of this kind."""


@dataclass(frozen=True)
class NamesA:
    """Annotates a field whose value, or each of whose items, is the id of a `kind` of thing."""

    kind: str
    optional: bool = False


DEALT = NamesA("dealt")
"""Annotates a field whose value is one that some entity has there in a new game."""


def check_world(world: StoredWorld, fresh: StoredWorld, **known: Container[object]) -> None:
    """`fresh` is the world of a new game. `known` has the ids of each kind that `NamesA` names."""
    for id, parts in world.items():
        if id in fresh and _lasting(parts) != _lasting(fresh[id]):
            raise ValueError(f"{id} is not what it was")
    for id, part in each(world, Component):
        for field, marker in _markers(type(part)):
            held = getattr(part, field)
            if marker == DEALT:
                known[DEALT.kind] = {getattr(new, field) for _, new in each(fresh, type(part))}
            for name in held if isinstance(held, tuple) else (held,):
                if name not in known[marker.kind] and not (marker.optional and name in ("", None)):
                    raise ValueError(f"the {field} of {id} cannot be {name!r:.40}")


def check_kept(world: StoredWorld, fresh: StoredWorld, kind: type[Component]) -> None:
    """For a component that may be gained, but is never lost."""
    bearers = dict(each(world, kind))
    for id, _ in each(fresh, kind):
        if id in world and id not in bearers:
            raise ValueError(f"{id} has lost its {kind.__struct_config__.tag}")


def check_number_bounds(value: object) -> None:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | tuple | list):
        for one in value.values() if isinstance(value, dict) else value:
            check_number_bounds(one)
    elif isinstance(value, int | float) and not abs(value) <= LARGEST:
        raise ValueError(f"it holds a number over the limit of {LARGEST:,}")


def each(world: StoredWorld, kind: type[C]) -> Iterator[tuple[str, C]]:
    return ((id, p) for id, parts in world.items() for p in parts or () if isinstance(p, kind))


def _lasting(parts: Sequence[Component] | None) -> set[type]:
    return {type(part) for part in parts or () if isinstance(part, Lasting)}


@cache
def _markers(kind: type) -> list[tuple[str, NamesA]]:
    return [
        (field, marker)
        for field, hint in get_type_hints(kind, include_extras=True).items()
        for marker in getattr(hint, "__metadata__", ())
        if isinstance(marker, NamesA)
    ]
