"""Lays each level out as two rows of rooms, and decides what joins them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from game.content.vocabulary import WALL_FACE
from game.contracts.delve.pieces import HEIGHT, ROOMS, Chamber, chambers, recipe
from game.contracts.geometry import Area, CellRect, meets, overlap
from game.core.dice import Stream

MARGIN = 6
"""Cells of earth round the whole."""
ROW = HEIGHT + WALL_FACE
LEVEL = 2 * ROW + 4
TRIES = 40


@dataclass(eq=False)
class Cavity:
    piece: Chamber
    box: CellRect
    sunken: bool = False
    sealed: bool = False

    def area(self, within: Area) -> Area:
        return self.box.x + within[0], self.box.y + within[1], within[2], within[3]


class Passage(NamedTuple):
    rooms: tuple[Cavity, Cavity]
    area: Area
    sideways: bool
    bricked: bool = False

    @property
    def approach(self) -> Area:
        """What must be clear of furniture."""
        x, y, w, h = self.area
        return (x - 0.8, y + 0.7, w + 1.6, h - 0.7) if self.sideways else (x, y - 0.7, w, h + 1.4)


class LevelPlan(NamedTuple):
    rooms: list[Cavity]
    passages: list[Passage]
    top: Cavity
    bottom: Cavity
    """Where its way down is, or the vault's wall."""


def plan(chance: Stream) -> list[LevelPlan]:
    return [_level(number, chance) for number in range(1, len(recipe().levels) + 1)]


def _level(number: int, chance: Stream) -> LevelPlan:
    """The first layout that has a long way through and a loop, or else the best of those tried."""
    pool = [piece for piece in chambers() if piece.says["level"] == number]
    tried = []
    for _ in range(TRIES):
        drawn = chance.shuffled(pool)
        special = [piece for piece in drawn if piece.says["role"] != "any"][:1]
        plain = [piece for piece in drawn if piece.says["role"] == "any"]
        rooms = _placed(chance.shuffled([*special, *plain][:ROOMS]), number, chance)
        tried.append(_joined(rooms, number, chance))
        if tried[-1][0] == (True, True, True):
            break
    return max(tried, key=lambda one: one[0])[1]


def _placed(pieces: list[Chamber], number: int, chance: Stream) -> list[Cavity]:
    rooms, half = [], len(pieces) // 2
    for row, some in enumerate((pieces[:half], pieces[half:])):
        x, y = MARGIN + chance.below(5), MARGIN + (number - 1) * LEVEL + row * ROW
        for piece in some:
            rooms.append(Cavity(piece, CellRect(x, y, piece.width, HEIGHT)))
            x += piece.width + 1
    return rooms


def _passage(a: Cavity, b: Cavity, chance: Stream) -> Passage | None:
    """Where it hides least furniture. `a` is to the west or the north."""
    if a.box.y == b.box.y and a.box.right + 1 == b.box.x:
        places = [Passage((a, b), (a.box.right, a.box.y + y, 1, 2), True) for y in (1, 2)]
    elif a.box.y < b.box.y:
        xs = range(max(a.box.x, b.box.x) + 1, min(a.box.right, b.box.right) - 1)
        places = [Passage((a, b), (x, a.box.bottom, 1, WALL_FACE), False) for x in xs]
    else:
        return None
    fixed = [room.area(room.piece.stairs) for room in (a, b)]
    fixed += [r.area(t.area) for r in (a, b) for t in r.piece.things if t.kind == "HotSpot"]
    loose = [r.area(t.area) for r in (a, b) for t in r.piece.things if t.gid]
    free = [one for one in places if not any(meets(one.approach, at, 0.1) for at in fixed)]

    def hidden(one: Passage) -> int:
        return sum(min(overlap(one.approach, at)) > 0.25 for at in loose)

    return min(chance.shuffled(free), key=hidden, default=None)


def _distances(start: Cavity, passages: list[Passage]) -> dict[Cavity, int]:
    found, queue = {start: 0}, [start]
    for room in queue:
        for a, b in (one.rooms for one in passages if room in one.rooms and not one.bricked):
            if (other := b if a is room else a) not in found:
                found[other] = found[room] + 1
                queue.append(other)
    return found


def _joined(
    rooms: list[Cavity], number: int, chance: Stream
) -> tuple[tuple[bool, bool, bool], LevelPlan]:
    """With whether it is in one piece, has a loop, and has a long way through."""
    found = (_passage(a, b, chance) for a, b in combinations(rooms, 2))
    passages = chance.shuffled(filter(None, found))
    roles = {room.piece.says["role"]: room for room in chance.shuffled(rooms)}
    plain = chance.shuffled(room for room in rooms if room.piece.says["role"] == "any")
    top = roles.get("entrance", plain[0])
    whole = len(_distances(top, passages)) == len(rooms)
    # Below the first level one room is walled up, as a hoard. On it, one arch is.
    stocked = [room for room in plain if room is not top and room.piece.has_cache]
    hoard = stocked[-1] if stocked and number > 1 else None
    walled = [one for one in passages if hoard in one.rooms] if hoard else passages[:1]
    passages = [one._replace(bricked=one in walled) for one in passages]
    far = _distances(top, passages)
    whole = whole and len(far) == len(rooms) - bool(hoard)
    bottom = roles.get("vault") or max(far, key=far.__getitem__)
    looped = len(passages) - len(walled) >= len(far)
    if hoard:
        hoard.sealed = True
    for room in [room for room in plain if room not in (top, bottom, hoard)][:1]:
        room.sunken = True
    return (whole, looped, far.get(bottom, 0) >= 3), LevelPlan(rooms, passages, top, bottom)
