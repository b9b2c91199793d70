"""An esper world of our own, with stable ids and cheap snapshots."""

from __future__ import annotations

import itertools
import weakref
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, overload

import esper
import msgspec


class Component(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="is"):
    """Frozen, so snapshots can share it. A subclass's `tag` is its name in saves for good."""


class Trait(Component, frozen=True, forbid_unknown_fields=True):
    """What an entity can do. It comes from data and never changes, so it is not saved."""


A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)
C = TypeVar("C", bound=Component)
D = TypeVar("D", bound=Component)
Snapshot = dict[str, tuple[Component, ...]]

_serial = itertools.count()
_abandoned: list[str] = []


class World:
    """Entities by id. esper's state is global, so a call to it first switches to this world."""

    def __init__(self, processors: Sequence[esper.Processor] = ()) -> None:
        self._name = f"world {next(_serial)}"
        self._entities: dict[str, int] = {}
        self._ids: dict[int, str] = {}
        self._index: dict[type[Component], dict[str, Any]] = defaultdict(dict)
        """What esper holds, by kind and sorted id. Reads outnumber writes, and come from here."""
        self._traits: dict[str, tuple[Trait, ...]] = {}
        self._saved: Snapshot = {}
        """Of each entity that has not changed since it was last in a snapshot."""
        self._stamps = itertools.count(1)
        self.changes = 0
        """It differs after any change that is kept, so an answer can be kept until it does."""
        self._undo: dict[tuple[str, type[Component]], Component | None] | None = None
        self._enter()
        # The collector can run in the middle of another world's query, so it only takes a note.
        weakref.finalize(self, _abandoned.append, self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        for order, processor in enumerate(processors):
            esper.add_processor(processor, priority=-order)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def __contains__(self, id: str) -> bool:
        return id in self._entities

    def define(self, id: str, *traits: Trait) -> None:
        """Gives these to the entity whenever it is spawned or restored."""
        self._traits[id] = traits

    def spawn(self, id: str, *components: Component) -> None:
        self._enter()
        if id in self._entities:
            self.delete(id)
        self.changes = next(self._stamps)
        parts = (*components, *self._traits.get(id, ()))
        entity = esper.create_entity(*parts)
        self._entities[id] = entity
        self._ids[entity] = id
        for part in parts:
            self._file(id, part)

    def _file(self, id: str, component: Component) -> None:
        holders = self._index[type(component)]
        in_order = not holders or next(reversed(holders)) < id
        holders[id] = component
        if not in_order:
            for other in sorted(holders):
                holders[other] = holders.pop(other)

    def delete(self, id: str) -> None:
        """At once: esper's deferred deletion would leave it in queries."""
        self._enter()
        entity = self._entities.pop(id)
        del self._ids[entity]
        self.changes = next(self._stamps)
        self._saved.pop(id, None)
        parts: tuple[Component, ...] = esper.components_for_entity(entity)
        for part in parts:
            del self._index[type(part)][id]
        esper.delete_entity(entity, immediate=True)

    def get(self, id: str, kind: type[C]) -> C:
        """Raises KeyError if there is no such entity or component."""
        found: C = self._index[kind][id]
        return found

    def find(self, id: str, kind: type[C]) -> C | None:
        return self._index[kind].get(id)

    def has(self, id: str, kind: type[Component]) -> bool:
        return id in self._index[kind]

    def put(self, id: str, component: Component) -> None:
        holders = self._index[kind := type(component)]
        self.changes = next(self._stamps)
        if self._undo is None:
            esper.add_component(self._changing(id), component)
        elif (id, kind) not in self._undo:
            self._undo[id, kind] = holders.get(id)
        if id in holders:
            holders[id] = component
        else:
            self._file(id, component)

    def change(self, id: str, kind: type[Component], /, **fields: object) -> None:
        self.put(id, msgspec.structs.replace(self._index[kind][id], **fields))

    def remove(self, id: str, kind: type[Component]) -> None:
        if (old := self._index[kind].pop(id, None)) is None:
            return
        self.changes = next(self._stamps)
        if self._undo is None:
            esper.remove_component(self._changing(id), kind)
        else:
            self._undo.setdefault((id, kind), old)

    def _changing(self, id: str) -> int:
        """esper's number for an entity that is about to change."""
        if esper.current_world != self._name:
            self._enter()
        self._saved.pop(id, None)
        return self._entities[id]

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        """Sorted by id, since esper's own order changes after a restore."""
        return list(self._index[kind].items())

    def by_id(self, kind: type[C]) -> Mapping[str, C]:
        """As `each`, but it follows every later change."""
        return self._index[kind]

    @overload
    def each_with(self, a: type[A], b: type[B], /) -> list[tuple[str, A, B]]: ...
    @overload
    def each_with(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[str, A, B, C]]: ...
    @overload
    def each_with(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /
    ) -> list[tuple[str, A, B, C, D]]: ...
    def each_with(self, *kinds: Any) -> list[Any]:
        """Each entity that has all of these components, with them, sorted by id."""
        if self._undo is not None:
            holders = [self._index[kind] for kind in kinds]
            ids = sorted(set(holders[0]).intersection(*holders[1:]))
            return list(zip(ids, *[map(held.get, ids) for held in holders], strict=True))
        self._enter()
        return sorted(
            [(self._ids[entity], *found) for entity, found in esper.get_components(*kinds)]
        )

    def process(self, *args: object) -> None:
        """Runs the processors, in the order they were given."""
        self._enter()
        esper.process(*args)

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Takes back every change to a component afterwards, so esper is told of none.

        Nothing may be spawned or deleted meanwhile, nor a snapshot taken.
        """
        self._undo, changes = {}, self.changes
        try:
            yield
        finally:
            undo, self._undo = self._undo, None
            for (id, kind), old in undo.items():
                holders = self._index[kind]
                if old is None:
                    holders.pop(id, None)
                elif id in holders:
                    holders[id] = old
                else:
                    self._file(id, old)
            self.changes = changes

    def snapshot(self) -> Snapshot:
        self._save_changed()
        return {id: self._saved[id] for id in self._entities}

    def _save_changed(self) -> None:
        self._enter()
        for id in self._entities.keys() - self._saved.keys():
            parts: tuple[Component, ...] = esper.components_for_entity(self._entities[id])
            self._saved[id] = tuple(sorted([p for p in parts if _tag(type(p))], key=_tag_of))

    def restore(self, snapshot: Snapshot) -> None:
        for id in self._entities.keys() - snapshot.keys():
            self.delete(id)
        self._save_changed()
        for id, components in snapshot.items():
            if (old := self._saved.get(id)) is components or old == components:
                continue
            if old is None:
                self.spawn(id, *components)
                continue
            # A search restores all the time, and most of an entity is as it was.
            for kind in set(map(type, old)) - set(map(type, components)):
                self.remove(id, kind)
            for component in components:
                if self._index[type(component)].get(id) != component:
                    self.put(id, component)
        if list(self._entities) != list(snapshot):
            self._entities = {id: self._entities[id] for id in snapshot}


@cache
def _tag(kind: type[Component]) -> str:
    """Empty for a trait, which is not saved."""
    return "" if issubclass(kind, Trait) else str(kind.__struct_config__.tag)


def _tag_of(component: Component) -> str:
    return _tag(type(component))
