"""How a building should look just now. The ground is baked from this."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Literal

RoomLook = Literal["unknown", "face_down", "blueprint", "remembered", "lit"]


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
