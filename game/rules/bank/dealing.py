"""Deals the building as people would at a table: door to door, misfits under, the vault last."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import msgspec

from game.core.dice import Dice, Stream
from game.rules.bank.box import RoomTile
from game.rules.bank.grid import NEIGHBOURS, RIM, VAULT_DEPTH, Square, beside, room_id
from game.scene.building import Building, Doorway, Room

REDEALS = 200
MOST_LAID = 20
"""Of tiles like the game's own, 20 fit in 94 deals of 100, 23 in 63, and 25 in 11."""
MOST_NARROW = 4
"""Tiles of one or two doors, when a large box has too many of them for a fair draw to fit."""


class Undealable(Exception):
    """These tiles never fit together."""


class Laid(msgspec.Struct, frozen=True):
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


def deal(
    tiles: Iterable[RoomTile], dice: Dice, *, every_tile: bool = False, tries: int = REDEALS
) -> Layout:
    """Any beyond `MOST_LAID` stay in the box, unless `every_tile`. Raises `Undealable`."""
    deck, stream = sorted(tiles, key=lambda tile: tile.id), dice.stream("building")
    if not {"entrance", "vault"} <= {tile.role for tile in deck}:
        raise Undealable
    whole = every_tile or len(deck) <= MOST_LAID
    for tried in range(tries):
        drawn = deck if whole else _drawn(deck, stream, favour_doors=tried >= REDEALS // 2)
        if layout := _try(drawn, stream):
            return layout
    raise Undealable


def _drawn(deck: list[RoomTile], stream: Stream, *, favour_doors: bool) -> list[RoomTile]:
    """The entrance, the vault, and as many of the others as are laid."""
    rooms = stream.shuffled(tile for tile in deck if tile.role == "room")
    if favour_doors:
        spare = [tile for tile in rooms if len(tile.doors) <= 2][MOST_NARROW:]
        rooms = [tile for tile in rooms if tile not in spare] + spare
    return [*(tile for tile in deck if tile.role != "room"), *rooms][:MOST_LAID]


@cache
def turnings_of(doors: tuple[int, ...]) -> tuple[frozenset[int], ...]:
    return tuple(dict.fromkeys(frozenset((d + turn) % 4 for d in doors) for turn in range(4)))


@cache
def fitting(doors: tuple[int, ...], edges: tuple[tuple[int, bool], ...]) -> list[frozenset[int]]:
    """The turnings that meet at least one door, and put no door against a wall."""
    wanted, sides = {side for side, door in edges if door}, {side for side, _ in edges}
    return [turning for turning in turnings_of(doors) if wanted and turning & sides == wanted]


class LaidTiles:
    def __init__(self) -> None:
        self.laid: dict[Square, Laid] = {}
        self.edges: dict[Square, dict[int, bool]] = {}
        """For each empty square beside a tile: whether it has a door on that side."""

    def lay(self, cell: Square, tile: RoomTile, doors: frozenset[int]) -> None:
        self.laid[cell] = Laid(tile, doors)
        self.edges.pop(cell, None)
        for side, other in NEIGHBOURS[cell].items():
            if other not in self.laid:
                self.edges.setdefault(other, {})[(side + 2) % 4] = side in doors

    def fits(self, tile: RoomTile, stream: Stream) -> Iterable[tuple[Square, frozenset[int]]]:
        """Every square where the tile can join the building, in a random order."""
        for cell in stream.shuffled(self.edges):
            edges = self.edges[cell]
            if turnings := fitting(tile.doors, tuple(edges.items())):
                yield cell, stream.pick(turnings)

    def depths(self, start: Square) -> dict[Square, int]:
        found, queue = {start: 0}, [start]
        for cell in queue:
            for side, other in NEIGHBOURS[cell].items():
                if side in self.laid[cell].doors and other not in found:
                    found[other] = found[cell] + 1
                    queue += [other] if other in self.laid else []
        return found


def _try(tiles: list[RoomTile], stream: Stream) -> Layout | None:
    entrance, vault = (next(t for t in tiles if t.role == role) for role in ("entrance", "vault"))
    board, start = LaidTiles(), stream.pick(RIM)
    board.lay(start, entrance, stream.pick(turnings_of(entrance.doors)))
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
            return layout_of(board.laid, start, cell)
    return None


def layout_of(laid: dict[Square, Laid], entrance: Square, vault: Square) -> Layout:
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
