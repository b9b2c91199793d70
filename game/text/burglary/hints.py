"""The one thing most worth telling a new thief right now."""

from __future__ import annotations

from collections.abc import Collection

from game.core.command import Command
from game.rules.burglary.target import WATCH
from game.rules.burglary.view import Goal
from game.seats.burglary import BurglarySeat
from game.text.burglary.dodging import HIDE, WAIT, Dodging
from game.text.burglary.errands import FUTILE, Errands, is_shut
from game.text.burglary.hint import NO_AIMS, Aims, Lesson, is_unseen
from game.text.burglary.hint import Hint as Hint
from game.text.burglary.keyed_exits import keyed_exits, turns_out
from game.text.burglary.naming import person_named
from game.text.burglary.parser import way_out
from game.text.words import fill, prose, sentences

SLACK = 2
"""Turns in hand, beyond the way out, at which the hint turns to leaving."""

TEMPTING = 6
"""And enough of them to try for one more thing."""


def pick(seat: BurglarySeat, aims: Aims = NO_AIMS) -> Hint | None:
    """If it has a move, nobody known can see the thief make it."""
    view = seat.view
    if view.over:
        return None
    if view.thief.held_by:
        return Hint("caught" if view.haul else "collared")
    dodging, urgent = Dodging(seat), _urgent(seat)
    wish = urgent or _towards_a_prize(seat, (), aims)
    hint = dodging.vet(wish)
    if hint.key in ("no_gap", "posted") and not urgent:
        beat = {stop.room for stop in view.people[hint.person].path}
        detour = _towards_a_prize(seat, beat, aims)
        hint = detour if detour.move and dodging.vet(detour) == detour else hint
    if hint.key != wish.key and wish.move == way_out(seat):
        exits = (Hint("other_exit", id, move) for id, move in seat.update.ways_out.items())
        hint = next((other for other in exits if dodging.vet(other) == other), hint)
    if wish.move == way_out(seat) and not view.watch:
        shorter = _shorter_ways_out(seat)
        hint = next((other for other in shorter if dodging.vet(other) == other), hint)
    hurry = wish.key in ("alarm", "time") and hint.key != wish.key
    return hint._replace(lesson=Lesson(wish.key)) if hurry else hint


def _shorter_ways_out(seat: BurglarySeat) -> list[Hint]:
    usual = seat.weigh(way_out(seat)).forecast
    return [
        Hint("key_exit", door, move.command)
        for door, move in sorted(keyed_exits(seat).items(), key=lambda way: turns_out(way[1]))
        if usual is None or turns_out(move) < usual.best.turns
    ]


def _urgent(seat: BurglarySeat) -> Hint | None:
    view = seat.view
    if view.watch:
        out = seat.weigh(way_out(seat))
        if out.forecast and is_unseen(out) and WATCH not in out.forecast.ahead:
            return Hint("slip_out", move=out.command)
        return Hint("lie_low", move=WAIT) if view.thief.hidden else Hint("watch", move=HIDE)
    if view.phase == "plan":
        return None
    if view.alarm:
        return Hint("alarm", move=way_out(seat))
    if view.watch_due is not None and view.watch_due - view.turn <= _way_out(seat) + SLACK:
        return Hint("time", move=way_out(seat))
    followed = {person.path[0].room for person in view.people.values() if person.path}
    return Hint("footsteps") if set(view.footsteps) - followed else None


def _way_out(seat: BurglarySeat) -> int:
    forecasts = [option.forecast for option in seat.exits() if option.forecast]
    return min((forecast.best.turns for forecast in forecasts), default=0)


def _towards_a_prize(seat: BurglarySeat, avoid: Collection[str], aims: Aims) -> Hint:
    view = seat.view
    theirs = [x for x in view.goals if aims.sought and person_named(x.secret_of) == aims.sought]
    goals = [goal for goal in theirs if goal.room or goal.carried] or view.goals
    wanted = [goal for goal in goals if not goal.carried]

    def towards(these: list[Goal]) -> Hint:
        return Errands(seat, avoid, aims.thrown).towards(these)

    hint = _one_more_thing(seat) if goals and not wanted else towards(wanted)
    if hint.key == FUTILE:
        others = (towards([goal]) for goal in view.goals if goal.room and not goal.carried)
        hint = next((x for x in others if x.key != FUTILE), hint._replace(move=way_out(seat)))
    if view.phase != "plan":
        return hint
    forecast = seat.weigh(hint.move).forecast if hint.move else None
    if hint.key == "go" and forecast:
        door = forecast.route[0].doorway.id
        return Hint("way_in", door, Command("sneak", door))
    return hint if forecast else Hint("get_in")


def _one_more_thing(seat: BurglarySeat) -> Hint:
    """With the prizes in the bag and time in hand, the nearest thing that is still shut."""
    view = seat.view
    hops = seat.fixed.house.building.hops(view.room)
    shut = [id for id, thing in view.things.items() if thing.kind == "spot" and is_shut(seat, id)]
    spare = view.watch_due is None or view.watch_due - view.turn - _way_out(seat) >= TEMPTING
    if seat.weigh(way_out(seat)).blocked:
        return Errands(seat).way_to(seat.fixed.house.street, "done")
    if not (shut and spare):
        return Hint("done", move=way_out(seat))
    nearest = min(shut, key=lambda id: hops.get(view.things[id].rooms[0], len(hops)))
    return Hint("tempt", nearest, way_out(seat))


def word(seat: BurglarySeat, hint: Hint, *, typed: bool) -> str:
    def name(id: str) -> str:
        return seat.label(id) if id else ""

    rules = seat.fixed.rulebook
    tool = rules.verb(hint.move.verb).tool if hint.move else ""
    step = fill(
        prose().hints[hint.key][typed],
        thing=name(hint.about),
        in_room=seat.where(hint.about) if hint.about in seat.view.rooms else "",
        move=hint.move,
        person=name(hint.person),
        turns=hint.turns,
        tool=rules.tool(tool).name if tool else "",
    )
    key, lock, label = hint.lesson or Lesson("")
    why = fill(prose().lessons[key], lock=name(lock), label=label) if key else ""
    return sentences(f"{why} {step}".strip())
