"""Deals the building as people would at a table: door to door, misfits under, the vault last."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from game.core.dice import Dice, Stream
from game.rules.bank.box import RoomTile
from game.scene.building import Building, Doorway, Room

GRID = 5
VAULT_DEPTH = 3
REDEALS = 200
SIDES = ("north", "east", "south", "west")
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
Square = tuple[int, int]
CELLS = [(x, y) for y in range(GRID) for x in range(GRID)]
RIM = [(x, y) for x, y in CELLS if {x, y} & {0, GRID - 1}]


class Undealable(Exception):
    """These tiles never fit together."""


def room_id(cell: Square) -> str:
    """Rooms go by their squares, a1 to e5, so that a name gives nothing away."""
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


def cell_of(room: str) -> Square:
    return ord(room[0]) - ord("a"), int(room[1:]) - 1


def beside(cell: Square, side: int) -> Square:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


@dataclass(frozen=True, slots=True)
class Laid:
    tile: RoomTile
    doors: frozenset[int]
    """After turning, bricked-up ones too."""


@dataclass(frozen=True, slots=True)
class Layout:
    """The building's shape is public. Which tile lies where is not, until it is entered."""

    building: Building
    laid: dict[str, Laid]
    entrance: str
    vault: str

    def depth(self, room: str) -> int:
        return self.building.hops(self.entrance)[room]


def deal(tiles: Iterable[RoomTile], dice: Dice) -> Layout:
    """Raises `Undealable`."""
    deck, stream = sorted(tiles, key=lambda tile: tile.id), dice.stream("building")
    for _ in range(REDEALS):
        if layout := _try(deck, stream):
            return layout
    raise Undealable


@cache
def _turnings(doors: tuple[int, ...]) -> tuple[frozenset[int], ...]:
    return tuple(dict.fromkeys(frozenset((d + turn) % 4 for d in doors) for turn in range(4)))


class _Board:
    def __init__(self) -> None:
        self.laid: dict[Square, Laid] = {}
        self.edges: dict[Square, dict[int, bool]] = {}
        """For each empty square beside a tile: whether it has a door on that side."""

    def lay(self, cell: Square, tile: RoomTile, doors: frozenset[int]) -> None:
        self.laid[cell] = Laid(tile, doors)
        self.edges.pop(cell, None)
        for side in range(4):
            other = beside(cell, side)
            if 0 <= other[0] < GRID and 0 <= other[1] < GRID and other not in self.laid:
                self.edges.setdefault(other, {})[(side + 2) % 4] = side in doors

    def fits(self, tile: RoomTile, stream: Stream) -> Iterable[tuple[Square, frozenset[int]]]:
        """Every square where the tile can join the building, in a random order."""
        for cell in stream.shuffled(self.edges):
            edges = self.edges[cell]
            wanted = {side for side, door in edges.items() if door}
            turnings = [d for d in _turnings(tile.doors) if wanted and d & edges.keys() == wanted]
            if turnings:
                yield cell, stream.pick(turnings)

    def depths(self, start: Square) -> dict[Square, int]:
        found, queue = {start: 0}, [start]
        for cell in queue:
            for other in (beside(cell, side) for side in self.laid[cell].doors):
                if other not in found and (other in self.laid or other in self.edges):
                    found[other] = found[cell] + 1
                    queue += [other] if other in self.laid else []
        return found


def _try(tiles: list[RoomTile], stream: Stream) -> Layout | None:
    entrance, vault = (next(t for t in tiles if t.role == role) for role in ("entrance", "vault"))
    board, start = _Board(), stream.pick(RIM)
    board.lay(start, entrance, stream.pick(_turnings(entrance.doors)))
    deck, misfits = deque(stream.shuffled(t for t in tiles if t.role == "room")), 0
    while deck:
        tile = deck.popleft()
        if fit := next(iter(board.fits(tile, stream)), None):
            board.lay(fit[0], tile, fit[1])
            misfits = 0
        elif (misfits := misfits + 1) > len(deck):
            return None
        else:
            deck.append(tile)
    depths = board.depths(start)
    for cell, doors in board.fits(vault, stream):
        if depths[cell] >= VAULT_DEPTH:
            board.lay(cell, vault, doors)
            return _layout(board.laid, start, cell)
    return None


def _layout(laid: dict[Square, Laid], entrance: Square, vault: Square) -> Layout:
    ids = {cell: room_id(cell) for cell in sorted(laid, key=lambda cell: cell[::-1])}
    pairs = [
        (id, ids[beside(cell, side)])
        for cell, id in ids.items()
        for side in (1, 2)
        if side in laid[cell].doors and beside(cell, side) in laid
    ]
    building = Building(map(_room, ids.values()), map(_doorway, pairs))
    return Layout(building, {id: laid[cell] for cell, id in ids.items()}, ids[entrance], ids[vault])


@cache
def _room(id: str) -> Room:
    return Room(id, id.upper())


@cache
def _doorway(rooms: tuple[str, str]) -> Doorway:
    return Doorway("_".join(rooms), "door", rooms, muffling=0)
