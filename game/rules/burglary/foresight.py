"""Where the household will be over the next turns, if the thief does nothing to disturb it.

People roll no dice. So a thief who has cased their habits could work all of this out, and it is
found by running the house's own systems on trial. Anyone else in view is supposed to stay put.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.burglary import components as c
from game.rules.burglary import systems
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.knowledge import route_point
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.patrols import WalkingUnseen
from game.rules.burglary.systems.suspicion import Fading, Noticing
from game.scene.actor import Attempt, until_changed
from game.scene.building import Route
from game.scene.turns import TurnInPlay

DETOUR, MOST_DOORWAYS = 3, 9
"""A safer way is at most so much longer than the longest of the shortest, and so long."""


class Outlook(NamedTuple):
    """The house as one turn ends."""

    rooms: dict[str, str]
    """Of everyone awake whom the thief can account for."""
    occupants: dict[str, tuple[str, ...]]
    """The same people, by room."""
    rounds: dict[str, c.Round]
    """Of those that the thief follows."""
    points: dict[str, int | None]
    """Empty beyond the turns that a view shows."""
    lit: frozenset[str]
    """The rooms that are dark now, and will have been lit by then."""
    alarm: bool
    halts: bool
    """A lock or a switch changes on this turn."""


@until_changed
def foresight_of(thief: Intruder) -> Foresight:
    return Foresight(thief)


class Foresight:
    """It serves for the position that it was made in."""

    def __init__(self, thief: Intruder) -> None:
        self._thief = thief
        self._outlooks: list[Outlook] = []
        self._clear: dict[str, Route] | None = None

    def ahead(self, turns: int) -> list[Outlook]:
        """Now, then at least so many turns. It cannot be worked out during a trial."""
        if len(self._outlooks) <= turns:
            self._outlooks = _outlooks(self._thief, max(turns, 2 * len(self._outlooks)))
        return self._outlooks

    def along(self, route: Route, turns: int, *, leaps: bool) -> list[Outlook]:
        """As `ahead`, for a thief who knocks out any wedge on this route as they pass it."""
        thief, wedged = self._thief, self._thief.job.world.by_id(c.Wedged)
        if not wedged:
            return self.ahead(turns)
        freed = {
            step.doorway.id: 1 if leaps else n * (1 + thief.drag())
            for n, step in enumerate(route, start=1)
            if step.doorway.id in wedged
        }
        return _outlooks(thief, turns, freed) if freed else self.ahead(turns)

    def for_every_move(self) -> list[Outlook]:
        """As far ahead as a whole menu will ask, so that it is worked out only once."""
        thief = self._thief
        doorways = max(*map(len, thief.open_routes().values()), 0) + 1
        turns = max(doorways, self._longest_detour()) * (1 + thief.drag())
        return self.ahead(max(turns, thief.job.rules.workings.foreseen_turns))

    def _longest_detour(self) -> int:
        return min(max(map(len, self._thief.open_routes().values())) + DETOUR, MOST_DOORWAYS)

    def is_clear(self, route: Route) -> bool:
        """Whether setting off along it now would meet nobody known."""
        each = 1 + self._thief.drag()
        outlooks = self.ahead(each * len(route))
        return all(_clear_step(outlooks, n * each, each, *s[1:]) for n, s in enumerate(route))

    def clear_routes(self) -> dict[str, Route]:
        """To each room that has one, the shortest way that meets nobody known."""
        if self._clear is None:
            thief, each, most = self._thief, 1 + self._thief.drag(), self._longest_detour()
            outlooks = self.ahead(most * each)
            self._clear, frontier = {}, dict[str, Route]({thief.room: ()})
            for doorways in range(most):
                frontier = {
                    step.end: (*route, step)
                    for room, route in frontier.items()
                    for step in thief.job.building.steps_from(room)
                    if all(step.end != taken.start for taken in route) and thief.can_walk(step)
                    if _clear_step(outlooks, doorways * each, each, room, step.end)
                }
                self._clear = frontier | self._clear
        return self._clear


def _clear_step(outlooks: list[Outlook], gone: int, turns: int, start: str, end: str) -> bool:
    """People look both before and after they walk."""
    for turn in range(gone + 1, gone + turns + 1):
        room = end if turn == gone + turns else start
        if room in outlooks[turn - 1].occupants or room in outlooks[turn].occupants:
            return False
    return True


def _outlooks(thief: Intruder, turns: int, freed: Mapping[str, int] = {}) -> list[Outlook]:
    """`freed` gives the turn on which each wedged door is freed."""
    job = thief.job
    followed = [id for id in job.world.by_id(c.Body) if job.follows(id)]
    standing = {
        id: job.room_of(id) for id in job.at_home("awake") if id not in followed and job.in_view(id)
    }
    lamps = () if job.plain else job.target.lamps_in.items()
    unlit = {lamp.id for room, some in lamps if job.is_dark(room) for lamp in some}
    outlooks = [_outlook(job, followed, standing, unlit, halts=False, shown=True)]
    if not followed or job.over or (job.plain and not outlooks[0].rounds):
        return outlooks * (turns + 1)
    house, told = [WalkingUnseen(), Noticing(), Fading()], len(job.events)
    house += [] if job.plain else systems.upkeep()
    idle, shown = Attempt(), job.rules.workings.foreseen_turns
    with job.world.trial():
        for n in range(1, turns + 1):
            for door, when in freed.items():
                if when == n:
                    job.world.remove(door, c.Wedged)
            job.world.put(c.JOB, c.Clock(job.turn + 1))
            turn = TurnInPlay(thief, idle, "success", "", "", thief.room, None, True, True)
            for system in house:
                system.run(job, turn)
            outlooks.append(
                _outlook(job, followed, standing, unlit, halts=turn.changed, shown=n <= shown)
            )
    del job.events[told:]
    return outlooks


def _outlook(
    job: BurglaryState,
    followed: list[str],
    standing: dict[str, str],
    unlit: set[str],
    *,
    halts: bool,
    shown: bool,
) -> Outlook:
    world = job.world
    bodies, rounds = world.by_id(c.Body), world.by_id(c.Round)
    awake = {id: rounds[id] for id in followed if bodies[id].condition == "awake"}
    rooms = {id: job.room_of(id) for id in awake} | standing
    occupants: dict[str, tuple[str, ...]] = {}
    for id, room in rooms.items():
        occupants[room] = (*occupants.get(room, ()), id)
    return Outlook(
        rooms=rooms,
        occupants=occupants,
        rounds=awake,
        points={id: route_point(job, id) for id in awake} if shown else {},
        lit=frozenset(job.target.lamps[id].room for id in world.by_id(c.Lit).keys() & unlit),
        alarm=job.alarm,
        halts=halts,
    )
