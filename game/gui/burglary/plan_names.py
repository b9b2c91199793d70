"""Where each room's name goes on a large plan, so that none is cut short or written over."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.gui.pen import Pen
from game.gui.text_size import FLOOR

LARGEST, GAP = 14, 3


class Name(NamedTuple):
    lines: list[str]
    size: float
    box: FRect
    outside: bool = False


def _set(pen: Pen, lines: list[str], size: float) -> Name:
    width = max(pen.measure(line, size, "bold") for line in lines)
    return Name(lines, size, FRect(0, 0, width, size * len(lines)))


def name_room(
    pen: Pen, label: str, room: FRect, y: float, taken: list[FRect], sheet: FRect
) -> Name:
    """Smaller or on two lines if it must be, or else beside the room, clear of what is `taken`."""
    for lines in ([label], label.rsplit(" ", 1)):
        for size in range(LARGEST, FLOOR - 1, -1):
            name = _set(pen, lines, size)
            if name.box.width <= room.width - 4:
                return name._replace(box=name.box.move_to(center=(room.centerx, y)))
    box, near = _set(pen, [label], FLOOR).box, room.inflate(2 * GAP, 2 * GAP)
    for beside in (
        box.move_to(midbottom=near.midtop),
        box.move_to(midtop=near.midbottom),
        box.move_to(bottomleft=(room.left, near.top)),
        box.move_to(midleft=near.move(GAP, 0).midright),
        box.move_to(midright=near.move(-GAP, 0).midleft),
    ):
        if sheet.contains(beside) and beside.collidelist(taken) < 0:
            return Name([label], FLOOR, beside, outside=True)
    # Hemmed in, it is better over its own walls than cut short.
    return name._replace(box=name.box.move_to(center=(room.centerx, y)).clamp(sheet))


def clear_spot(mark: FRect, room: FRect, taken: list[FRect]) -> FRect:
    """The nearest place in the room, or on its walls, where a mark covers nothing."""
    if mark.collidelist(taken) < 0:
        return mark
    shifts = sorted(
        ((x, y) for x in range(-40, 41, 2) for y in range(-40, 41, 2)),
        key=lambda shift: shift[0] ** 2 + shift[1] ** 2,
    )
    moves = (mark.move(shift) for shift in shifts)
    return next(
        (m for m in moves if room.collidepoint(m.center) and m.collidelist(taken) < 0), mark
    )
