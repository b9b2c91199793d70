"""What can change in every kind. Saves store these, so a new field needs a default."""

from typing import Annotated

from game.core.invariants import Lasting, NamesA
from game.core.world import Component
from game.scene import components as scene


class LastSeen(Component, frozen=True, tag="last_seen"):
    room: Annotated[str, NamesA("room")]


class Used(Lasting, frozen=True, tag="used"):
    """The verbs played so far, whose hints are no longer needed."""

    verbs: tuple[str, ...] = ()


class Finished(Component, frozen=True, tag="finished"):
    outcome: Annotated[str, NamesA("ending")]
    score: int = 0
    haul: int = 0
    takings: tuple[str, ...] = ()
    """Whatever was brought out that has no price, for a campaign to use."""


SHARED: tuple[type[Component], ...] = (
    *(scene.Clock, scene.Tries, scene.Place, scene.Intel, scene.Known, scene.Looked),
    *(scene.Fastening, scene.Lit, scene.Stowed, scene.Carried, LastSeen, Used, Finished),
)
