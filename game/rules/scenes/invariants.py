"""Reads the worlds of a saved scene, and checks what they refer to."""

from __future__ import annotations

from typing import Any, Union

import msgspec

from game.core.invariants import StoredWorld, check_kept, check_number_bounds, check_world, each
from game.core.world import Component
from game.rules.scenes.components import SHARED
from game.rules.scenes.game import SceneGame
from game.scene import components as c


def read_world(new: SceneGame, stored: object) -> dict[str, tuple[Component, ...] | None]:
    """A save's own world, or what a rewind would put back. Raises ValueError."""
    part: Any = Union[(*SHARED, *new.kind.components)]
    world = msgspec.convert(stored, dict[str, tuple[part, ...] | None])
    setting, fresh = new.setting, new.snapshot()
    if strange := [id for id, parts in world.items() if id not in fresh or parts is None]:
        raise ValueError(f"{strange[0]!r:.40} is not in this scene")
    check_number_bounds(world)
    known: dict[str, Any] = {
        "room": setting.building.rooms,
        "person": setting.people,
        "item": setting.items,
    }
    check_world(world, fresh, entity=fresh, ending=new.book.endings, **known)
    check_kept(world, fresh, c.Intel)
    _check_bearers(world, c.Intel, setting.building.rooms)
    _check_bearers(world, c.Carried, setting.items)
    if not any(isinstance(p, c.Place) for p in world.get(c.PLAYER) or [c.Place("")]):
        raise ValueError("the player is nowhere")
    return world


def _check_bearers(world: StoredWorld, kind: type[Component], bearers: dict[str, Any]) -> None:
    for id, _ in each(world, kind):
        if id not in bearers:
            raise ValueError(f"{id} cannot be {kind.__struct_config__.tag}")
