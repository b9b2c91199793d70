"""Chooses a plan's pieces and fits them together. The street's wall is at row 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.content.vocabulary import WALL_FACE
from game.contracts.book import DATA, HouseKind, HousePlan, book
from game.contracts.geometry import CellRect, around, overlap
from game.contracts.openings import FACING, Side, openings
from game.contracts.rooms import RoomPiece, piece_files, read_piece
from game.core.adding import add_up
from game.core.dice import Stream
from game.core.errors import FileFault

# What makes one place for a room better than another, against a cell of shared wall.
FLUSH, SPRAWL, SLIVER, CLEARING, ODD_NEIGHBOUR, OVERHANG, RANDOMNESS = 2.5, 0.03, 9, 1.5, 14, 0.7, 7


class UnusableHouse(Exception):
    """The pieces chosen do not fit together. The caller tries the seed's next house."""


@dataclass(eq=False)
class PlannedRoom:
    piece: RoomPiece
    floor: int
    box: CellRect
    id: str = ""

    @property
    def kind(self) -> HouseKind:
        return book().kinds[self.piece.kind]

    @property
    def walls(self) -> CellRect:
        return self.box.grown(1, WALL_FACE, 1, WALL_FACE)


class Join(NamedTuple):
    """A place for a door: `at` is how far it is along the wall on that side of `room`."""

    cost: float
    room: PlannedRoom
    other: PlannedRoom
    side: Side
    at: int


def along(box: CellRect, side: Side) -> int:
    return box.x if side in ("north", "south") else box.y


def join(room: PlannedRoom, other: PlannedRoom) -> Join | None:
    a, b = room.box, other.box
    gaps: dict[Side, int] = {
        "north": a.y - b.bottom - WALL_FACE,
        "south": b.y - a.bottom - WALL_FACE,
        "west": a.x - b.right - 1,
        "east": b.x - a.right - 1,
    }
    for side in (side for side, gap in gaps.items() if gap == 0):
        ours, theirs = openings(room.piece, side), openings(other.piece, FACING[side])
        shift, middle = along(a, side) - along(b, side), (a.w if side[-1] == "h" else a.h) / 2
        places = [
            (cost + theirs[at + shift], abs(at + 0.5 - middle), at)
            for at, cost in ours.items()
            if at + shift in theirs
        ]
        if places:
            cost, _, at = min(places)
            return Join(cost, room, other, side, at)
    return None


class FloorPlan:
    def __init__(self, plan: HousePlan, chance: Stream) -> None:
        """Raises `UnusableHouse`."""
        self._chance = chance
        self.rooms: list[PlannedRoom] = []
        self.joins: list[Join] = []
        self.flights: list[tuple[PlannedRoom, PlannedRoom]] = []
        """From the ground floor's room to the other."""
        self._titles: list[str] = []
        wanted = {"hall": "up" if plan.upstairs else "", "kitchen": "down" if plan.cellar else ""}
        for kinds in plan.front[:: chance.pick((1, -1))]:
            self._front(self._choose(kinds, wanted))
        for kinds in plan.ground:
            self._attach(self._choose(kinds, wanted), 0)
        self._storey(plan.upstairs, 1, "up", "down")
        self._storey(plan.cellar, -1, "down", "up")

    def on(self, floor: int) -> list[PlannedRoom]:
        return [room for room in self.rooms if room.floor == floor]

    def _choose(self, kinds: str, stairs: dict[str, str]) -> RoomPiece:
        kind = self._chance.pick(kinds.split("|"))
        leads = stairs.get(kind, stairs.get("", ""))
        for path in self._chance.shuffled(piece_files().get(kind, ())):
            piece = read_piece(path)
            if piece.says["title"] not in self._titles and (not leads or piece.stairs(leads)):
                self._titles.append(piece.says["title"])
                piece = piece.with_stairs(leads)
                return piece.mirrored() if self._chance.below(2) else piece
        need = f" with Stairs leading {leads}" if leads else ""
        raise FileFault(DATA, f"a plan needs another {kind}{need}. Add a room piece.")

    def _front(self, piece: RoomPiece) -> None:
        x = self.rooms[-1].box.right + 1 if self.rooms else 0
        room = PlannedRoom(piece, 0, CellRect(x, -piece.height, piece.width, piece.height))
        if self.rooms:
            if not (door := join(self.rooms[-1], room)):
                raise UnusableHouse
            self.joins.append(door)
        self.rooms.append(room)

    def _storey(self, kinds: tuple[str, ...], floor: int, there: str, back: str) -> None:
        if not kinds:
            return
        foot = next((room for room in self.on(0) if room.piece.stairs(there)), None)
        if foot is None:
            raise FileFault(DATA, "a plan needs a hall for its upstairs, a kitchen for its cellar.")
        piece = self._choose(kinds[0], {"": back})
        bottom = min(foot.box.bottom, 0) - WALL_FACE
        head = PlannedRoom(
            piece, floor, CellRect(foot.box.x, bottom - piece.height, piece.width, piece.height)
        )
        self.rooms.append(head)
        self.flights.append((foot, head))
        for kind in kinds[1:]:
            self._attach(self._choose(kind, {}), floor)

    def _attach(self, piece: RoomPiece, floor: int) -> None:
        placed, liked = self.on(floor), book().kinds[piece.kind].off
        scored: list[tuple[float, Join]] = []
        for parent in placed:
            odd = (parent.piece.kind not in liked) * (
                1 + 2 * (parent.kind.private or parent.kind.outdoors)
            )
            for box in _beside(parent.box, piece.width, piece.height):
                room = PlannedRoom(piece, floor, box)
                if (fit := self._fit(room, placed)) is not None and (door := join(parent, room)):
                    jitter = self._chance.below(100) / 100 * RANDOMNESS
                    scored.append((fit + jitter - CLEARING * door.cost - ODD_NEIGHBOUR * odd, door))
        if not scored:
            raise UnusableHouse
        door = max(scored, key=lambda pair: pair[0])[1]
        self.joins.append(door)
        self.rooms.append(door.other)

    def _fit(self, room: PlannedRoom, placed: list[PlannedRoom]) -> float | None:
        box = room.box
        # Set back from the street, a room needs space for its own wall behind the fence.
        if box.bottom > -WALL_FACE - (room.floor == 0) and (box.bottom or room.floor):
            return None
        score, claim = 0.0, box.grown(0, WALL_FACE, 1, 0)
        for other in (other.box for other in placed):
            across, down = overlap(claim, other.grown(0, WALL_FACE, 1, 0))
            shared, gap = max(across, down), -min(across, down)
            if gap < 0:
                return None
            if gap == 0:
                edges = zip(_edges(box), _edges(other), strict=True)
                score += shared + FLUSH * sum(a == b for a, b in edges)
            elif gap <= WALL_FACE and shared > 0:
                score -= SLIVER
        whole = around([box, *(other.box for other in placed)])
        if room.floor > 0:
            below = (overlap(box, r.walls) for r in self.on(0) if not r.kind.outdoors)
            held = add_up(across * down for across, down in below if min(across, down) > 0)
            score -= OVERHANG * max(0, box.w * box.h - held)
        # A house should be a little wider than deep, like the screen, and never a ribbon.
        ribbon = max(0, whole.w - 2 * whole.h - 4, whole.h - whole.w + 4)
        return score - SPRAWL * whole.w * whole.h - ribbon


def _edges(box: CellRect) -> tuple[int, ...]:
    return box.x, box.y, box.right, box.bottom


def _beside(parent: CellRect, width: int, height: int) -> Iterator[CellRect]:
    for x in range(parent.x - width + 2, parent.right - 1):
        yield CellRect(x, parent.y - WALL_FACE - height, width, height)
        yield CellRect(x, parent.bottom + WALL_FACE, width, height)
    for y in range(parent.y - height + 2, parent.bottom - 1):
        yield CellRect(parent.x - 1 - width, y, width, height)
        yield CellRect(parent.right + 1, y, width, height)
