"""What may be in the rooms that are face down, from the box's list of tiles and the floor plan."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.core.adding import add_up
from game.rules.bank.box import GameBox, RoomTile
from game.rules.bank.grid import VAULT_DEPTH
from game.rules.bank.view import View
from game.scene.building import Building

BALANCING_PASSES = 4


class Stash(NamedTuple):
    chips: int
    worth: int
    lock: str
    guards: int
    vault: bool


Prospects = dict[str, list[tuple[float, Stash]]]


def prospects(view: View, box: GameBox) -> Prospects:
    """By room that is face down, each stash that it may hold with its odds. Depth adds to worth."""
    seen = tuple((id, room.tile) for id, room in view.rooms.items())
    backs = tuple(view.backs.items())
    return _prospects(tuple(box.tiles.values()), view.building, view.entrance, seen, backs)


@lru_cache(maxsize=4)
def _prospects(
    deck: tuple[RoomTile, ...],
    building: Building,
    entrance: str,
    seen: tuple[tuple[str, str], ...],
    backs: tuple[tuple[str, int], ...],
) -> Prospects:
    """A tile has the doors that its back shows, and lies in just one room."""
    known, doors = dict(seen), dict(backs)
    tiles = [tile for tile in deck if tile.id not in known.values()]
    rooms = [id for id in building.rooms if id not in known]
    sites = _vault_sites(building, entrance)
    if len(tiles) > len(rooms):
        return _with_spare_tiles(tiles, {id: doors[id] for id in rooms}, sites)
    odds = [
        [
            float(doors[id] == len(tile.doors) and (tile.role != "vault" or id in sites))
            for tile in tiles
        ]
        for id in rooms
    ]
    for _ in range(BALANCING_PASSES):
        columns = [_total(column) for column in zip(*odds, strict=True)]
        odds = [[p / total for p, total in zip(row, columns, strict=True)] for row in odds]
        odds = [[p / total for p in row] for row, total in ((row, _total(row)) for row in odds)]
    return {
        id: [(p, _stash(tile)) for p, tile in zip(row, tiles, strict=True) if p and tile.chips]
        for id, row in zip(rooms, odds, strict=True)
    }


def _with_spare_tiles(tiles: list[RoomTile], doors: dict[str, int], sites: set[str]) -> Prospects:
    """Any of the tiles may have stayed in the box, except the vault."""
    vault, found = next((tile for tile in tiles if tile.role == "vault"), None), {}
    places = [id for id in doors if vault and id in sites and doors[id] == len(vault.doors)]
    for id, count in doors.items():
        of_vault = 1 / len(places) if id in places else 0.0
        alike = Counter(_stash(t) for t in tiles if t is not vault and len(t.doors) == count)
        odds = [((1 - of_vault) * n / alike.total(), stash) for stash, n in alike.items()]
        odds += [(of_vault, _stash(vault))] if vault else []
        found[id] = [(p, stash) for p, stash in odds if p and stash.chips]
    return found


def _stash(tile: RoomTile) -> Stash:
    return Stash(tile.chips, 1 + tile.bonus, tile.lock, tile.guard, tile.role == "vault")


def _total(odds: Iterable[float]) -> float:
    return add_up(odds) or 1.0


@lru_cache(maxsize=4)
def _vault_sites(building: Building, entrance: str) -> set[str]:
    """The vault is laid last, so the rest of the building hangs together without it."""

    def can_spare(room: str) -> bool:
        reached = building.routes(entrance, lambda step: step.end != room)
        return len(reached) == len(building.rooms) - 1

    depths = building.hops(entrance)
    return {id for id, depth in depths.items() if depth >= VAULT_DEPTH and can_spare(id)}
