"""How a building should look just now. The ground is baked from this."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.gui.colours import Colour

RoomLook = Literal["unknown", "face_down", "blueprint", "remembered", "lit"]


class Lighting(NamedTuple):
    """What the art is multiplied by, before the lamps."""

    outside: Colour = (122, 130, 170)
    outdoors: Colour = (146, 156, 196)
    indoors: Colour = (128, 118, 138)
    doused: Colour = (104, 114, 160)
    """A room with no lamp burning."""
    memory: Colour = (168, 176, 208)
    """Multiplied again, where the player cannot see."""


NIGHT = Lighting()


@dataclass(frozen=True)
class Dressing:
    looks: Mapping[str, RoomLook]
    absent: Set[str]
    """Pieces left off the ground: secrets not yet found, and items, which are drawn live."""
    altered: Set[str]
    """Pieces showing their other picture: opened, swung aside or put out."""
    unlit: Set[str]
    dark: Set[str] = frozenset()
    """Rooms on the blueprint that are known to be dark."""
    lighting: Lighting = NIGHT
    underground: bool = False
    """An unknown room is drawn as rock, and not hatched."""
