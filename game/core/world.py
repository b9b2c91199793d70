"""An esper world of our own, with stable ids and cheap snapshots."""

from __future__ import annotations

import itertools
import weakref
from collections.abc import Sequence
from typing import TypeVar

import esper
import msgspec


class Component(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="is"):
    """Frozen, so snapshots can share it. A subclass's `tag` is its name in saves for good."""


C = TypeVar("C", bound=Component)
Snapshot = dict[str, tuple[Component, ...]]

_serial = itertools.count()
_abandoned: list[str] = []


class World:
    """Entities by id. esper's state is global, so every call first switches to this world."""

    def __init__(self, processors: Sequence[esper.Processor] = ()) -> None:
        self._name = f"world {next(_serial)}"
        self._entities: dict[str, int] = {}
        self._ids: dict[int, str] = {}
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

    def spawn(self, id: str, *components: Component) -> None:
        self._enter()
        entity = esper.create_entity(*components)
        self._entities[id] = entity
        self._ids[entity] = id

    def delete(self, id: str) -> None:
        """At once: esper's deferred deletion would leave it in queries."""
        self._enter()
        entity = self._entities.pop(id)
        del self._ids[entity]
        esper.delete_entity(entity, immediate=True)

    def get(self, id: str, kind: type[C]) -> C:
        """Raises KeyError if there is no such entity or component."""
        self._enter()
        return esper.component_for_entity(self._entities[id], kind)

    def find(self, id: str, kind: type[C]) -> C | None:
        self._enter()
        return esper.try_component(self._entities.get(id, 0), kind)

    def has(self, id: str, kind: type[Component]) -> bool:
        return self.find(id, kind) is not None

    def put(self, id: str, component: Component) -> None:
        self._enter()
        esper.add_component(self._entities[id], component)

    def change(self, id: str, kind: type[Component], /, **fields: object) -> None:
        self.put(id, msgspec.structs.replace(self.get(id, kind), **fields))

    def remove(self, id: str, kind: type[Component]) -> None:
        if self.has(id, kind):
            esper.remove_component(self._entities[id], kind)

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        """Sorted by id, since esper's own order changes after a restore."""
        self._enter()
        found = [(self._ids[entity], c) for entity, c in esper.get_component(kind)]
        return sorted(found, key=lambda pair: pair[0])

    def process(self, *args: object) -> None:
        """Run the processors, in the order they were given."""
        self._enter()
        esper.process(*args)

    def snapshot(self) -> Snapshot:
        self._enter()
        return {
            id: tuple(sorted(esper.components_for_entity(entity), key=_tag))
            for id, entity in self._entities.items()
        }

    def restore(self, snapshot: Snapshot) -> None:
        self._enter()
        esper.clear_database()
        self._entities.clear()
        self._ids.clear()
        for id, components in snapshot.items():
            self.spawn(id, *components)


def _tag(component: Component) -> str:
    return str(component.__struct_config__.tag)
