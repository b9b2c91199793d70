"""The one thing most worth telling a new thief right now."""

from __future__ import annotations

from typing import NamedTuple

from game.core.command import Command
from game.seats.burglary import BurglarySeat
from game.text.words import prose

SLACK = 2
"""Turns in hand, beyond the way out, at which the hint turns to leaving."""

TEMPTING = 6
"""And enough of them to try for one more thing."""


class Hint(NamedTuple):
    key: str
    about: str = ""
    """The thing or room that it points at."""


def pick(seat: BurglarySeat) -> Hint | None:
    view = seat.view
    if view.over:
        return None
    if view.thief.held_by:
        return Hint("caught" if view.haul else "collared")
    if view.watch:
        return Hint("lie_low" if view.thief.hidden else "watch")
    if view.alarm:
        return Hint("alarm")
    if view.phase == "plan":
        return Hint("get_in")
    awake = ("calm", "searching", "alarmed")
    if any(p.in_view and p.room == view.room and p.sign in awake for p in view.people.values()):
        return Hint("stay_hidden" if view.thief.hidden else "glimpsed")
    if view.watch_due is not None and view.watch_due - view.turn <= _way_out(seat) + SLACK:
        return Hint("time")
    if view.footsteps:
        return Hint("footsteps")
    return _towards_a_prize(seat)


def _way_out(seat: BurglarySeat) -> int:
    forecasts = [option.forecast for option in seat.exits() if option.forecast]
    return min((forecast.best.turns for forecast in forecasts), default=0)


def _towards_a_prize(seat: BurglarySeat) -> Hint:
    view = seat.view
    wanted = [goal for goal in view.goals if not goal.carried]
    # What only needs taking or opening comes before what must first be found.
    wanted.sort(key=lambda goal: (goal.lead != goal.item, not _is_shut(seat, goal.lead)))
    for goal in wanted:
        if goal.room == view.room and goal.lead:
            if goal.lead == goal.item:
                return Hint("take", goal.item)
            if _is_shut(seat, goal.lead):
                return Hint("open", goal.lead)
            return Hint("search" if view.things[goal.lead].examined else "examine", goal.lead)
    elsewhere = [goal.room for goal in wanted if goal.room not in ("", view.room)]
    if elsewhere:
        # The room with the most to take first: it is the one worth the walk.
        return _way_to(seat, max(elsewhere, key=elsewhere.count))
    return _one_more_thing(seat) if view.goals and not wanted else Hint("explore")


def _one_more_thing(seat: BurglarySeat) -> Hint:
    """With the prizes in the bag and time in hand, the nearest thing that is still shut."""
    view = seat.view
    hops = seat.fixed.house.building.hops(view.room)
    shut = [id for id, thing in view.things.items() if thing.kind == "spot" and _is_shut(seat, id)]
    spare = view.watch_due is None or view.watch_due - view.turn - _way_out(seat) >= TEMPTING
    if not (shut and spare):
        return Hint("done")
    return Hint("tempt", min(shut, key=lambda id: hops.get(view.things[id].rooms[0], len(hops))))


def _is_shut(seat: BurglarySeat, id: str) -> bool:
    thing = seat.view.things.get(id)
    return thing is not None and thing.state in ("locked", "stuck", "shut")


def _way_to(seat: BurglarySeat, room: str) -> Hint:
    view, option = seat.view, seat.weigh(Command("sneak", room))
    if option.forecast:
        return Hint("company" if option.forecast.ahead else "go", room)
    # There is no way on foot, so point to the first obstacle on the best way that there is.
    street = seat.fixed.house.street
    routes = seat.fixed.house.building.routes(
        view.room, lambda step: step.doorway.id in view.things and step.end != street
    )
    for step in routes.get(room, ()):
        if not step.doorway.on_foot or _is_shut(seat, step.doorway.id):
            at_hand = step.start == view.room
            return Hint("through", step.doorway.id) if at_hand else Hint("via", step.start)
    return Hint("explore")


def word(seat: BurglarySeat, hint: Hint, *, typed: bool) -> str:
    name = seat.label(hint.about) if hint.about else ""
    where = seat.where(hint.about) if hint.about in seat.view.rooms else ""
    return prose().hints[hint.key][typed].format(thing=name, in_room=where, id=hint.about)
