"""Where a door can go in a piece's walls, and which small furniture must make way for it."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal

from game.content.vocabulary import WALL_FACE
from game.contracts.geometry import Area, meets
from game.contracts.rooms import Prop, RoomPiece
from game.core.adding import add_up

Side = Literal["north", "east", "south", "west"]
FACING: dict[Side, Side] = {"north": "south", "south": "north", "east": "west", "west": "east"}
MOST_CLEARED = 2
"""In cells of furniture. Anything larger is never removed for a door."""
ALLOWED_OVERLAP = 0.25


def approach(piece: RoomPiece, side: Side, at: int) -> Area:
    """What must be clear. A door in a side wall is two cells tall, and entered at the lower."""
    if side == "north":
        return at, -WALL_FACE, 1, WALL_FACE + 1
    if side == "south":
        return at, piece.height - 1, 1, 1
    return 0 if side == "west" else piece.width - 1, at + 0.6, 1, 1.4


def in_the_way(piece: RoomPiece, side: Side, at: int) -> list[Prop]:
    zone = approach(piece, side, at)
    return [
        p for p in piece.props if (p.kind or not p.flat) and meets(p.area, zone, ALLOWED_OVERLAP)
    ]


@lru_cache(maxsize=256)
def openings(piece: RoomPiece, side: Side) -> dict[int, float]:
    """What a door would cost in furniture, at each place along a wall that can take one."""
    # A point has no area, so give each some: a bed or a glow also pins what it stands on.
    pinned = [
        (p.area[0] - 0.1, p.area[1] - 0.1, p.area[2] + 0.2, p.area[3] + 0.2)
        for p in piece.props
        if p.kind not in ("", "Window")
    ]
    costs = {}
    for at in range(piece.width if side in ("north", "south") else piece.height - 1):
        props = in_the_way(piece, side, at)
        cost = add_up(p.area[2] * p.area[3] for p in props)
        fixed = any(meets(p.area, pin, 0.19) for p in props for pin in pinned)
        if cost <= MOST_CLEARED and not fixed:
            costs[at] = cost
    return costs
