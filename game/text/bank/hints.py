"""The one thing most worth telling a first-time player, from what is face up."""

from __future__ import annotations

import math
from collections.abc import Callable

from game.bots import routes
from game.bots.advice import advised_plan
from game.core.command import Command
from game.rules.bank.grid import VAULT_DEPTH
from game.rules.bank.verbs import EXTRAS, FAVOUR, KNACK, PUSH
from game.rules.bank.view import View
from game.seats.bank import BankSeat
from game.text.bank import cards, describe, inquiry
from game.text.bank.prose import numbers, prose
from game.text.words import fill

Pick = tuple[str, str | None]
"""A hint's key, and the room that it points toward."""
WHERE_TO_WORK = ("loot", "loot_again", "mechanical", "electric", "sleeper", "money", "explore")
WORKING = ("loot", "pick", "hack", "force")
ONLY_NEWS = ("tension", "dye", "alarm_time")
"""Hints that tell how things stand, and name no move of their own."""
ALARM_IS_NEAR = 0.8
SPARE_ROUNDS = 1


def hint(seat: BankSeat, *, typed: bool) -> str:
    view = seat.view
    here = view.me.room
    advice, aim = Command(""), None
    if seat.options and not view.face_down:
        advice, aim = advised_plan(view, seat.options, seat.moves_made)
    key, goal = (
        _of_the_full_rules(seat, advice)
        or _before_the_alarm(view, advice, aim.kind if aim else "")
        or _advised(view, _pressing(view) or _in_the_room(view) or _onward(view), advice)
    )
    if key in ("mechanical", "electric") and _cannot_fail(seat, advice):
        key = "sure"
    way = _first_step(view, goal, advice)
    if key == "move_on" and aim and aim.room not in ("", here, way):
        key = "make_for"
    if "{way}" in prose().hints[key][typed] and way in routes.watched(view):
        key = "blocked"
    push = seat.moves[PUSH].forecast if PUSH in seat.moves else None
    at_stake = push.at_stake if push else None
    if key in ("push", "keep") and at_stake == 0:
        key = "push_caught" if key == "push" else "stop"
    words = prose().hints[cards.variant(key, view.levers)][typed]
    if typed and key in ONLY_NEWS and advice.verb:
        words = f"{words} {prose().hints['meanwhile'][typed]}"
    return fill(
        words,
        **numbers(view),
        way=way if typed else way.upper(),
        aim=aim.room.upper() if aim else "",
        doors=view.building.hops(here)[goal or here],
        hand=at_stake or (view.looting.hand if view.looting else 0),
        bust=view.levers.loot_odds(1)[1],
        worth=view.rooms[here].worth,
        choice=advice.object,
        advice=advice,
        plan=describe.action_name(seat, advice),
        who=describe.playing(seat, advice.object),
        clue=_worst_clue(seat, advice),
    )


def _worst_clue(seat: BankSeat, advice: Command) -> str:
    full = seat.view.full
    if not full or advice.verb not in ("frisk", "accuse"):
        return ""
    clue = inquiry.against(seat, full.characters.index(advice.object), 1)
    return clue or prose().grounds["none"]


def _first_step(view: View, goal: str | None, advice: Command) -> str:
    """After the alarm only the careful bot can say whether there is time to go round a guard."""
    if goal is None or goal == advice.object:
        return goal or view.me.room
    if view.countdown is not None and advice.verb == "move":
        return advice.object
    return routes.first_step(view, goal, routes.LONGEST_DETOUR * (view.countdown is None))


def _before_the_alarm(view: View, advice: Command, aim: str) -> Pick | None:
    if aim == "bail" and advice.verb in ("move", "escape"):
        return ("bail", advice.object) if advice.object else ("bail_exit", None)
    if view.can_lie_low and aim in ("work", "explore") and advice.verb in ("hide", "end"):
        return "lie_low" if advice.verb == "hide" else "stay_low", None
    return None


def _cannot_fail(seat: BankSeat, advice: Command) -> bool:
    forecast = next((move.forecast for move in seat.options if move.command == advice), None)
    return advice.verb in ("pick", "hack") and forecast is not None and forecast.odds == 1


def _of_the_full_rules(seat: BankSeat, advice: Command) -> Pick | None:
    if act := seat.view.other_act:
        return "planning_pass" if advice.verb == "pass" else act.act, None
    if advice.verb in (*EXTRAS, FAVOUR, KNACK.verb):
        return advice.verb, None
    view = seat.view
    ailing = view.full and any(
        view.full.cards.conditions[id].stops == PUSH.verb for id in view.full.ailments[view.seat]
    )
    return ("unnerved", None) if ailing and view.looting else None


def _advised(view: View, pick: Pick, advice: Command) -> Pick:
    """Knowing the rules is not enough to win, so a real choice gets a careful bot's advice."""
    key, goal = pick
    if key == "push" and advice.verb == "keep":
        return "keep", None
    if key == "push_empty" and advice.verb == "keep":
        return "stop", None
    here = view.me.room
    agrees = advice.verb == "escape" or advice.object == routes.first_step(view, goal or here)
    leaving = key in ("alarm", "alarm_exit") and not agrees
    # Where only rounds run the countdown, the steps can be counted, as the bot does.
    if (leaving or key == "alarm_time") and not view.levers.countdown_per_tension:
        if advice.verb == "move":
            return "alarm_move", advice.object
        return ("alarm_work", goal) if advice.verb in WORKING else pick
    if advice.verb == "move" and key in WHERE_TO_WORK and not agrees:
        return "move_on", advice.object
    return pick


def _nearest(view: View, wanted: Callable[[str], object]) -> str | None:
    return next(filter(wanted, view.building.hops(view.me.room)), None)


def _lacks_the_vault(view: View) -> bool:
    return view.mission.needs_vault and not any(robber.from_vault for robber in view.robbers)


def _has_time(view: View, exit: str) -> bool:
    """Whether one more action, however loud, would still leave time to walk out."""
    if view.countdown is None:
        return True
    levers = view.levers
    # The action may lead a door further off, and escaping takes a point too.
    points = view.building.hops(exit)[view.me.room] + 3
    rounds = math.ceil(max(0, points - view.action_points) / levers.action_points)
    noise = levers.force_tension * levers.countdown_per_tension * len(view.seats("inside"))
    return view.countdown > (rounds + SPARE_ROUNDS) * levers.countdown_per_round + noise


def _pressing(view: View) -> Pick | None:
    me = view.me
    if view.over or view.card:
        return "over" if view.over else "card", None
    if view.looting:
        return "push" if view.looting.hand else "push_empty", None
    if any(robber.held and robber.room == me.room for robber in view.robbers):
        return "cuffed" if me.held else "friend", None
    exit = _nearest(view, lambda id: id in view.rooms and view.rooms[id].exit) or view.entrance
    if (view.loot < view.goal or _lacks_the_vault(view)) and _has_time(view, exit):
        if view.action_points < view.levers.action_points:
            return None  # The track is news once a turn. After that, the room matters more.
        if view.countdown is not None:
            return "alarm_time", exit
        near = view.tension + describe.dawn(view) >= ALARM_IS_NEAR * view.tension_max
        return ("dye" if view.levers.dye_one_in else "tension", None) if near else None
    why = "enough" if view.countdown is None else "alarm"
    if view.rooms[me.room].exit:
        return "barred" if view.rooms[me.room].barred else f"{why}_exit", None
    return why, exit


def _in_the_room(view: View) -> Pick | None:
    me = view.me
    room, hops = view.rooms[me.room], view.building.hops(me.room)
    on_duty = [guard for guard in view.guards.values() if not guard.distracted]
    awake = [hops[guard.room] for guard in on_duty if guard.awake]
    if 0 in awake and not me.hidden:
        return "watched", None
    # Hiding is a turn's last action, or the next one would undo it.
    near = awake and min(awake) <= view.levers.guard_steps
    if near and view.action_points == 1 and not me.hidden:
        return "hunted", None
    if not room.chips or (view.loot >= view.goal and me.room != view.vault):
        return None
    if any(guard.room == me.room and not guard.awake for guard in on_duty):
        return "sleeper", None
    if room.lock != "none":
        return room.lock, None
    return "loot_again" if me.loot and view.countdown is None else "loot", None


def _onward(view: View) -> Pick:
    face_down = _nearest(view, lambda id: id not in view.rooms)
    if len(view.rooms) == 1:
        return "start", face_down
    if _lacks_the_vault(view):
        if view.vault is None:
            depth = view.building.hops(view.entrance)
            deep = _nearest(view, lambda id: id not in view.rooms and depth[id] >= VAULT_DEPTH)
            return "find_vault", deep
        if view.rooms[view.vault].chips:
            return "vault", view.vault
    here = view.me.room
    money = _nearest(view, lambda id: id != here and id in view.rooms and view.rooms[id].chips)
    hops = view.building.hops(here)
    if money and (not face_down or hops[money] <= hops[face_down]):
        return "money", money
    return "explore" if face_down else "bare", face_down
