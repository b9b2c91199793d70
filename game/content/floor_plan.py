"""Finds which rooms a map's doors join, for a scene of any kind."""

from __future__ import annotations

from collections.abc import Iterator

from game.content.levels import said
from game.content.pieces import Piece
from game.content.survey import Survey
from game.core import packs
from game.tiled.model import TileMap


class FloorPlanReader:
    def __init__(self, tiles: TileMap, pieces: dict[str, Piece], faults: list[str]) -> None:
        self.tiles, self.pieces, self.faults = tiles, pieces, faults
        self.survey = Survey(tiles, self.all("Room"))
        self.ends: dict[tuple[str, str], Piece] = {}

    def all(self, kind: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.kind == kind]

    def fault(self, piece: Piece, why: str) -> None:
        self.faults.append(f"{piece}: {why}")

    def unprefix_labels(self, map_id: str) -> None:
        """In a pack's map, a label that is made from a name leaves out the pack's prefix."""
        prefix = (packs.owner(map_id) or packs.GAME).prefix
        for id, piece in self.pieces.items():
            name = id.removeprefix(prefix) or id
            if name != id and "label" in piece.says and not said(piece.object.properties, "label"):
                piece.says["label"] = name.replace("_", " ")

    def joined_doors(self) -> Iterator[tuple[Piece, tuple[str, str]]]:
        """Each doorway, with its rooms. It fills in `ends` as it goes."""
        linked = {door.says["to"] for door in self.all("Door")}
        joined: set[str] = set()
        for door in self.all("Door"):
            other = self.pieces.get(door.says["to"])
            if door.id in joined or (door.id in linked and not other):
                continue
            if other:
                joined.add(other.id)
                sides = [(self._room_of_end(end), end) for end in (door, other)]
            else:
                sides = [(room, door) for room in self.survey.rooms_touching(door.object)]
            rooms = [room for room in dict(sides) if room]
            if len(rooms) != 2:
                self.fault(door, self._why_unjoined(door, rooms, linked=bool(other)))
                continue
            self.ends |= {(door.id, room): end for room, end in sides}
            yield door, (rooms[0], rooms[1])

    def _why_unjoined(self, door: Piece, rooms: list[str], *, linked: bool) -> str:
        touches = f"only {rooms[0]}" if len(rooms) == 1 else ", ".join(rooms) or "no room"
        why = f"a Door joins two rooms, but this touches {touches}."
        near = [] if linked else self.survey.off_grid_near(door.object)
        # A room that it does reach is not why it falls short of another.
        askew = [id for id in near if (id in rooms) == (len(rooms) > 2)]
        if not askew:
            return f"{why} Move it."
        return f"{why} The Room {askew[0]} is off the tile grid: snap it to the grid."

    def _room_of_end(self, end: Piece) -> str:
        touching = self.survey.rooms_touching(end.object)
        return self.survey.room_under(end.object.centre) or next(iter(touching), "")
