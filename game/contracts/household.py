"""Who sleeps, who walks, and who is out on the best night."""

from __future__ import annotations

from typing import Any

from game.contracts.book import HouseCharacter, book
from game.contracts.construction import Construction
from game.contracts.draft import DraftObject
from game.contracts.geometry import meets
from game.contracts.layout import PlannedRoom, UnusableHouse
from game.core.listing import listed
from game.tiled.model import Point

LONGEST_ROUND = 4
"""In rooms."""


def add_people(works: Construction, night: str) -> None:
    """Raises `UnusableHouse`."""
    chance, people = works.chance, book().people
    beds = [(room, bed) for room in works.rooms for bed in room.piece.all("Bed")[:1]]
    beds = chance.shuffled(beds)
    beds.sort(key=lambda pair: (pair[0] is not works.slept_in, not pair[1].says["lying"]))
    if not beds:
        raise UnusableHouse
    present = []
    sleepers = chance.shuffled(people.sleepers)[: works.tier.sleepers]
    for who, (room, bed) in zip(sleepers, beds, strict=False):
        at = room.box.x + bed.area[0], room.box.y + bed.area[1]
        _person(works, who, at, asleep="daily 21-6", bed=bed.says["lying"])
        place = f"{room.piece.says['preposition']} the {room.piece.says['title']}"
        present.append(f"{who.label} asleep {place}")
    for guard in chance.shuffled(people.guards)[: works.tier.guards]:
        start = _walker(works, guard, role="guard")
        present.append(f"{guard.label} on a round from the {start.piece.says['title']}")
    absent = chance.pick(people.walkers)
    _walker(works, absent, away=f"{night} 20-6")
    works.words |= {"absent": absent.label, "present": listed(present, "and")}


def _person(works: Construction, who: HouseCharacter, at: Point, **says: Any) -> None:
    says |= {"label": who.label, "look": who.look, "text": who.text}
    works.draft.add("People", (*at, 0, 0), 0, "Person", works.draft.name(who.label), **says)


def _walker(works: Construction, who: HouseCharacter, **says: Any) -> PlannedRoom:
    rooms = max((_random_round(works) for _ in range(4)), key=len)
    if len(rooms) < 2:
        raise UnusableHouse
    # Two stops in each room, which gives a thief time to work behind them.
    points = [_clear_spot(room, share) for room in rooms for share in (0.35, 0.65)]
    name = works.draft.name(f"{who.label} round")
    pause = {"pause": 1 + works.chance.below(3)}
    works.draft.marks["Routes"].append(DraftObject("polyline", points, "Route", name, 0, pause))
    _person(works, who, points[0], route=name, **says)
    return rooms[0]


def _random_round(works: Construction) -> list[PlannedRoom]:
    rooms = [works.chance.pick([room for room in works.layout.on(0) if not room.kind.private])]
    while len(rooms) < min(LONGEST_ROUND, works.brief.tier + 1):
        onward = [
            far
            for room, other, door in works.links
            for near, far in ((room, other), (other, room))
            if near is rooms[-1] and far not in rooms and not far.kind.private
            if not door.says.get("tier") and far.floor == near.floor
        ]
        if not onward:
            break
        rooms.append(works.chance.pick(onward))
    return rooms


def _clear_spot(room: PlannedRoom, share: float) -> Point:
    box, solid = room.box, [p.area for p in room.piece.props if p.gid and not p.flat]

    def cost(cell: tuple[int, int]) -> float:
        x, y = cell[0] - box.x, cell[1] - box.y
        blocked = any(meets((x, y, 1, 1), area, 0.2) for area in solid)
        return 100 * blocked + abs(x + 0.5 - box.w * share) + abs(y + 0.5 - box.h * 0.6)

    x, y = min(box.cells(), key=cost)
    return x + 0.5, y + 0.7
