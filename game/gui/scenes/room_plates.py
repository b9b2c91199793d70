"""Where each room's name goes: inside its own walls, and where it was unless that is taken."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

PLACES = ("bottomleft", "bottomright", "midbottom", "topleft", "topright", "midtop")
MARGIN = 4
FURNITURE = 0.15
"""What it costs to cover a thing, against 1 for as much of a figure, a name or a badge."""


class RoomPlates:
    def __init__(self) -> None:
        self._places: dict[str, str] = {}

    def place(
        self,
        room: str,
        size: tuple[int, int],
        walls: Rect,
        taken: Sequence[Rect] | None,
        things: Sequence[Rect],
    ) -> Rect:
        """`taken` is None while people walk, for nobody in passing should move it."""
        inside = walls.inflate(-2 * MARGIN, -2 * MARGIN)

        def at(place: str) -> Rect:
            return Rect((0, 0), size).move_to(**{place: getattr(inside, place)})

        def covered(place: str, rects: Sequence[Rect]) -> int:
            parts = (rect.clip(at(place)) for rect in rects)
            return sum(part.width * part.height for part in parts)

        if room not in self._places or (taken and at(self._places[room]).collidelist(taken) >= 0):
            self._places[room] = min(
                PLACES, key=lambda one: covered(one, taken or ()) + FURNITURE * covered(one, things)
            )
        return at(self._places[room])
