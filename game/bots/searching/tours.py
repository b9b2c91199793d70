"""Searches the tours of up to two rooms and an exit that there is time for."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from game.bots.searching.hauls import Prospects
from game.bots.searching.night import Night

POINT, POINT_AFTER_THE_ALARM, LAST_POINT = 0.21, 0.1, 0.007
"""What an action point of a tour costs, in average loot rolls."""
WAY_OUT, SECOND_ROOM = 0.65, 0.82
"""The weights of what is further off, and so less sure."""
LOYALTY = 0.7
"""Loot by which the room looks better that the seat has said it will work."""
OVERSHOOT = 1.15
"""Loot counts up to this many times what the crew is short."""
MARGIN = 0.3
"""Action points held back for the way out."""
DYE, DYE_ROUNDS = 2.8, 2.4
"""The weight of loot that the dye would take, and how near the alarm must be for it to count."""
FRIENDS_FINISH = 6.5
"""The most loot that a friend may be counted on for in a round."""
FIRSTS, SECONDS, LONGEST_LEG = 4, 7, 3
"""The width of the search, in rooms and doors."""


class Tour(NamedTuple):
    value: float
    room: str | None
    """The first. With none, it goes straight to an exit."""
    bails: bool = False
    """It ends before the alarm."""


class TourSearch:
    def __init__(self, survey: Prospects, price: float) -> None:
        self.outlook, self.rivals, self.hauls = survey.outlook, survey.rivals, survey.hauls()
        self.price = price * self.outlook.loot_a_roll
        self.wanted = max(1.0, survey.night.short * OVERSHOOT)

    def way_out(self, room: str) -> float:
        return -self.outlook.to_exit[room] * self.price * WAY_OUT

    def best(self, points: float) -> Tour:
        outlook, firsts = self.outlook, self._firsts(points)
        here = [first for first in firsts[FIRSTS:] if first[1] == outlook.me.room]
        best = Tour(-inf, None)
        for value, id, loot, left in firsts[:FIRSTS] + here:
            onward, hops = self.way_out(id), outlook.view.building.hops(id)
            for _, other, _, _ in firsts[:SECONDS] if loot < self.wanted else ():
                if 0 < hops[other] <= LONGEST_LEG:
                    more = (
                        SECOND_ROOM * self._work(other, left - hops[other], self.wanted - loot)[0]
                    )
                    onward = max(onward, more - hops[other] * self.price + self.way_out(other))
            if value + onward > best.value:
                best = Tour(value + onward, id)
        return best

    def _firsts(self, points: float) -> list[tuple[float, str, float, float]]:
        """The rooms worth working, best first: a value, the room, its loot and the points left."""
        outlook, found = self.outlook, []
        chosen, here = outlook.aim.room if outlook.aim else "", outlook.view.rooms[outlook.me.room]
        # Nobody leaves an open stash of their own to follow a friend to theirs.
        settled = chosen == outlook.me.room and here.chips and here.lock == "none"
        taken = {friend.room for friend in outlook.friends if settled}
        for id in self.hauls:
            if (doors := outlook.hops[id]) and id in taken:
                continue
            value, loot, spent = self._work(id, points - doors, self.wanted)
            if value > 0:
                value += LOYALTY * (id == chosen) - doors * self.price
                found.append((value, id, loot, points - doors - spent))
        return sorted(found, reverse=True)

    def _work(self, id: str, points: float, wanted: float) -> tuple[float, float, float]:
        """The value, loot and action points of working a room, where that proves worth it."""
        value = loot = spent = 0.0
        price, points = self.price, points - self.outlook.to_exit[id] - 1
        for odds, (opening, fee, attempts, gain, each) in self.hauls[id]:
            if points - opening < 0.5:
                continue
            tries = min(attempts, points - opening)
            if tries * each > wanted:
                tries = max(1.0, wanted / each)
            if (net := tries * (gain - price) - opening * price - fee) > 0:
                value, loot = value + odds * net, loot + odds * tries * each
                spent += odds * (opening + tries)
        return value, loot, spent


def best_tour(night: Night) -> Tour:
    outlook = night.outlook
    view = outlook.view
    hunted = any(guard.awake and outlook.hops[guard.room] <= 2 for guard in view.guards.values())
    points = night.time - MARGIN - 0.5 * hunted - view.mission.needs_everyone
    search = TourSearch(Prospects(night), POINT_AFTER_THE_ALARM if outlook.alarm else POINT)
    tour = search.best(points)
    if tour.room is None:  # The crew is short, so poor work is better than none.
        tour = TourSearch(Prospects(night, reckless=True), LAST_POINT).best(points)
    if not _may_bail(night):
        return tour
    early = search.best(night.before_alarm)
    at_once = Tour(search.way_out(outlook.me.room), None)
    if night.before_alarm > outlook.to_exit[outlook.me.room] and at_once.value > early.value:
        early = at_once
    pays = early.value > tour.value - DYE * outlook.levers.dyed(outlook.me.loot)
    return early._replace(bails=True) if pays else tour


def _may_bail(night: Night) -> bool:
    """The alarm is near, there is loot to save from it, and those who stay might finish the job."""
    outlook = night.outlook
    view, levers = outlook.view, outlook.levers
    near = not outlook.alarm and night.before_alarm < DYE_ROUNDS * levers.action_points
    if not (near and levers.dyed(outlook.me.loot)) or outlook.needs_vault:
        return False
    theirs = 0.0
    for seat in outlook.inside:
        aim = view.talk.aims[seat] if view.talk else None
        if seat != view.seat and (aim is None or aim.room):
            theirs += FRIENDS_FINISH * night.time / levers.action_points
            theirs -= levers.dyed(view.robbers[seat].loot)
    return theirs >= night.short
