"""What a kind of scene consists of. Its package has one of these, named `KIND`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, Generic, TypeVar

import esper

from game.core.reasons import Reason
from game.core.world import Component
from game.rules.scenes.setting import Setting
from game.rules.scenes.state import KindState
from game.rules.scenes.view import Note, Phrase, Reading
from game.scene.actor import Actor
from game.scene.rules import VerbFunctions

StateT = TypeVar("StateT", bound=KindState)


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[StateT]):
    state: type[StateT]
    actor: Callable[[StateT, str], Actor[StateT]] = Actor
    functions: VerbFunctions[Any]
    systems: Sequence[type[esper.Processor]]
    """In order. Each is handed the `TurnInPlay`."""
    components: Sequence[type[Component]]
    """Its own, for saves."""
    events: ModuleType
    numbers: Any = dict[str, Any]
    """The schema of its book's `[numbers]`, and so the type of `state.numbers`."""
    dials: Callable[[StateT], dict[str, Reading]]
    marks: Callable[[StateT, str], Iterable[Phrase]]
    """On a room, a thing or a person that is known, or on the player."""
    notes: Callable[[StateT], Iterable[Note]]
    hints: Callable[[StateT], Iterable[Phrase]]
    """Those that apply now, the most pressing first."""
    truth: Callable[[StateT], Iterable[Note]] = lambda state: ()
    """Shown after an ending that is final."""
    faults: Callable[[Setting], Iterable[tuple[str, Reason]]] = lambda setting: ()
    """Why a map cannot be played, each with the id of the object at fault, or with nothing."""
    check: Callable[[StateT], None] = lambda state: None
    """Raises ValueError if a world that was loaded is one that play could not have made."""


def kind_named(name: str) -> Kind[Any]:
    kind: Kind[Any] = resolve_name(f"{__package__}.{name}:KIND")
    return kind
