"""Chooses rounds that a hasty thief will walk into, and that leave gaps for a patient one."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod

from game.contracts.security.scheme import TAKE, Precautions, Task, Unsuited
from game.contracts.security.timing import Beat, haste, odds_of_missing, share_clear

CANDIDATES = 40
SHORTEST, LONGEST = 10, 18
"""In turns, for a whole round."""


class Rota:
    def __init__(self, plan: Precautions) -> None:
        self._plan = plan
        self.beats: list[Beat] = []
        self._needed = [room for room in plan.rooms if plan.is_needed(room)]
        self._work = [task.room for task in (*plan.goals.values(), *plan.errands)]
        ways_in = dict.fromkeys(s.end for s in plan.house.building.steps_from(plan.house.street))
        starts = [room for room in ways_in if room in plan.ways_from(plan.entrance, plan.barred)]
        self._hasty = [haste(plan, room, plan.errands) for room in starts]
        self._missed = [1.0] * len(starts)

    @property
    def missed(self) -> float:
        """The odds that a hasty thief meets nobody, by their luckiest way in."""
        return max(self._missed)

    def add(self, role: str, start: str = "", begins: int = 0) -> Beat | None:
        """The most troublesome of some rounds that leave enough gaps, if any does."""
        drawn = (self._draw(role, start, begins) for _ in range(CANDIDATES))
        beats = [beat for beat in drawn if beat and self._is_fair(beat)]
        if not beats:
            return None
        beat = min(beats, key=lambda beat: max(after := self._after(beat)) + min(after))
        self.beats.append(beat)
        self._missed = self._missed if begins else self._after(beat)
        return beat

    def _after(self, beat: Beat) -> list[float]:
        pairs = zip(self._missed, self._hasty, strict=True)
        return [odds * odds_of_missing(beat, steps) for odds, steps in pairs]

    def _draw(self, role: str, start: str, begins: int) -> Beat | None:
        plan, chance = self._plan, self._plan.chance
        rooms = [start or chance.pick(plan.rooms)]
        for _ in range(1 + chance.below(2 if role == "dog" or start else 4)):
            onward = [id for id in plan.next_to(rooms[-1]) if id not in (*rooms, *plan.unvisited)]
            rooms += [chance.pick(onward)] if onward else []
        stops = [1 + chance.below(2) for _ in rooms]
        stops[0] += chance.below(3)
        points = tuple(room for room, n in zip(rooms, stops, strict=True) for _ in range(n))
        beat = Beat(role, points, chance.below(3), begins)
        fits = len(rooms) > 1 and rooms[0] not in plan.unvisited
        return beat if fits and SHORTEST <= len(beat.rooms) <= LONGEST else None

    def _is_fair(self, beat: Beat) -> bool:
        plan, beats = self._plan, [*self.beats, beat]
        # A dog is kennelled out of the way, and nobody can hide from it beside a prize.
        if beat.role == "dog" and (beat.points[0] in self._needed or self._is_barred(beat)):
            return False
        if plan.pocketed and not self.beats and not any(self._ambushes(beat)):
            return False
        return all(
            100 * prod(share_clear(b, room, 3 if room in self._work else 1) for b in beats)
            >= plan.level.clear
            for room in beat.points
            if room in self._needed
        )

    def _is_barred(self, beat: Beat) -> bool:
        return any(room in self._plan.barred for room in beat.points)

    def _ambushes(self, beat: Beat) -> Iterator[str]:
        return (room for room in self._plan.open_rooms() if room in beat.points)

    def ambush(self) -> Task:
        """Lying in wait for the first guard's pocket."""
        return Task(next(self._ambushes(self.beats[0])), TAKE * 3)


def draw_rota(plan: Precautions) -> Rota:
    """With more guards than the level asks for, if haste would still pay. Raises `Unsuited`."""
    rota = Rota(plan)
    # A dog has the fewest rounds to choose from, but the first guard is the one with a pocket.
    for role in (plan.roles[0], *sorted(plan.roles[1:], key=lambda role: role != "dog")):
        if not rota.add(role):
            raise Unsuited
    while 100 * rota.missed > plan.level.lucky and len(rota.beats) < plan.level.most_awake:
        if not rota.add("guard"):
            break
    return rota
