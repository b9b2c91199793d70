"""The squares on which the building is dealt."""

from functools import cache

GRID = 5
VAULT_DEPTH = 3
SIDES = ("north", "east", "south", "west")
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
Square = tuple[int, int]
CELLS = [(x, y) for y in range(GRID) for x in range(GRID)]
RIM = [(x, y) for x, y in CELLS if {x, y} & {0, GRID - 1}]


@cache
def room_id(cell: Square) -> str:
    """Rooms go by their squares, a1 to e5, so that a name gives nothing away."""
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


def cell_of(room: str) -> Square:
    return ord(room[0]) - ord("a"), int(room[1:]) - 1


def beside(cell: Square, side: int) -> Square:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


NEIGHBOURS = {
    cell: {side: beside(cell, side) for side in range(4) if beside(cell, side) in CELLS}
    for cell in CELLS
}
"""By side."""
