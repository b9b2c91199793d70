"""The state of the table in sentences: what the free commands say."""

from __future__ import annotations

from game.rules.bank.components import Guard
from game.rules.bank.dealing import SIDES, beside, cell_of, room_id
from game.rules.bank.full.huddles import RAT
from game.rules.bank.full.view import FullView
from game.rules.bank.levers import PARTS
from game.rules.bank.view import View
from game.saves.format import Line
from game.seats.bank import BankMove, BankSeat
from game.text.bank import describe, evening
from game.text.words import capital, counted, listed


def ways(view: View, room: str) -> dict[str, str]:
    """The rooms next door, by their points of the compass."""
    ends = {step.end for step in view.building.steps_from(room)}
    around = {name: room_id(beside(cell_of(room), side)) for side, name in enumerate(SIDES)}
    return {name: id for name, id in around.items() if id in ends}


def place(match: BankSeat, room: str) -> str:
    name = describe.room_name(match, room)
    return f"{name} ({room.upper()})" if room in match.view.rooms else name


def _stash(name: str, chips: int, worth: int, lock: str) -> str:
    locked = "" if lock == "none" else f", behind {'an' if lock == 'electric' else 'a'} {lock} lock"
    return f"{counted(chips, 'chip')} worth {worth} each in the {name or 'stash'}{locked}"


def printed_on(match: BankSeat, room: str) -> str:
    """What a room held as it was turned face up."""
    known = match.view.rooms[room]
    tile = match.game.box.tiles[known.tile]
    parts = [
        "a sleeping guard" if tile.guard else "",
        "an exit" if tile.exit else "",
        _stash(tile.stash, tile.chips, known.worth, tile.lock) if tile.chips else "",
    ]
    return listed(list(filter(None, parts)))


def _guard(guard: Guard) -> str:
    return ("awake" if guard.awake else "asleep") + (", distracted" if guard.distracted else "")


def _contents(match: BankSeat, room: str) -> str:
    view = match.view
    parts = [
        describe.seat_names(match, [seat])
        for seat in view.seats("inside")
        if view.robbers[seat].room == room and seat != view.seat
    ]
    parts += [f"a guard ({_guard(guard)})" for guard in view.guards.values() if guard.room == room]
    if known := view.rooms.get(room):
        if known.exit:
            parts.append("a barred exit" if known.barred else "an exit")
        if known.chips:
            name = match.game.box.tiles[known.tile].stash
            parts.append(_stash(name, known.chips, known.worth, known.lock))
    return listed(parts)


def surroundings(match: BankSeat, room: str, *, contents: bool = True) -> list[Line]:
    holds = _contents(match, room) if contents else ""
    leads = [f"{side} to {place(match, id)}" for side, id in ways(match.view, room).items()]
    return [*([Line(f"Here: {holds}.")] if holds else []), Line(f"Doors lead {listed(leads)}.")]


def look(match: BankSeat, room: str) -> list[Line]:
    known = match.view.rooms.get(room)
    about = match.game.box.tiles[known.tile].description if known else "It is face down."
    return [Line(f"{capital(place(match, room))}. {about}".strip()), *surroundings(match, room)]


def briefing(match: BankSeat) -> list[Line]:
    setup, mission = match.game.setup, match.view.mission
    crew = listed([seat.name + (" (bot)" if seat.bot else "") for seat in setup.seats])
    off = [part for part in PARTS if setup.rules == "full" and part not in setup.levers.parts]
    rules = f"{setup.rules}, without {listed(off, 'or')}" if off else setup.rules
    return [
        Line(f"{mission.title}. {mission.text}", "good"),
        Line(describe.mission(match)),
        Line(f"The crew: {crew}. Rules: {rules}. Seed: {setup.seed}.", "note"),
        *evening.abilities(match),
    ]


def dials(match: BankSeat) -> Line:
    view = match.view
    loot = f"Crew's loot {view.loot} of {view.goal}."
    if view.countdown is None:
        return Line(f"Tension {view.tension} of {view.tension_max}. {loot}", "note")
    return Line(f"Alarm! Police countdown {view.countdown}. {loot}", "danger")


def other_act(view: View) -> FullView | None:
    """The evening, while it is at an act before, between or after the heist's turns."""
    return view.evening if view.evening and view.evening.act not in ("heist", "over") else None


def _at_stake(match: BankSeat, act: FullView) -> list[Line]:
    view = match.view
    if act.act == "planning":
        return [evening.says("budget", "note", left=act.budget_left)]
    if act.act == "getaway" and act.chase:
        lead, legs = act.chase.lead, counted(act.chase.legs_left, "card")
        return [evening.says("lead", "note", lead=lead, legs=legs, loot=view.loot, goal=view.goal)]
    if act.act == "split":
        return [evening.says("pot", "note", loot=view.loot)]
    return [dials(match)] if act.act == "huddle" else []


def prompt(match: BankSeat) -> list[Line]:
    """Who must act, and on what."""
    view, name = match.view, match.acting.name
    if act := other_act(view):
        card = act.cards.chase.get(act.chase.card) if act.chase else None
        ask = evening.says(f"prompt.{act.act}", name=name, title=card.title if card else "")
        # Ten cards are for sale, so the list leaves out those that cannot be had.
        moves = [move for move in match.options if not (move.blocked and act.act == "planning")]
        return [*_at_stake(match, act), ask, *(_option(match, move) for move in moves)]
    if view.card:
        return [dials(match), Line(f"{name} must choose:"), *options(match)]
    if view.looting:
        hand = counted(view.looting.hand, "chip")
        return [dials(match), Line(f"{name} has {hand} in hand:"), *options(match)]
    points = counted(view.action_points, "action point")
    return [dials(match), Line(f"{_robber(match, view.seat)} {points} left.", "note")]


def _robber(match: BankSeat, seat: int) -> str:
    robber, name = match.view.robbers[seat], describe.seat_names(match, [seat])
    if robber.status != "inside":
        out = robber.status == "escaped"
        return f"{name} escaped with {robber.loot} loot." if out else f"{name} was arrested."
    notes = {
        ", some from the vault": robber.from_vault and robber.loot,
        ", hidden": robber.hidden,
        ", in handcuffs": robber.held,
        **{f", {title.lower()}": True for title in _conditions(match.view, seat)},
        f", and will be {counted(robber.owed, 'action point')} short next turn": robber.owed,
    }
    noted = "".join(note for note, true in notes.items() if true)
    return f"{name} is in {place(match, robber.room)} with {robber.loot} loot{noted}."


def _conditions(view: View, seat: int) -> list[str]:
    parts = view.evening
    return [parts.cards.conditions[id].title for id in parts.ailments[seat]] if parts else []


def status(match: BankSeat) -> list[Line]:
    view = match.view
    if view.over:
        return result(match)
    turn = f"Round {view.round}, {describe.seat_names(match, [view.turn_of])}'s turn."
    now = [Line(f"{turn} {dials(match).text}", dials(match).tone)]
    if act := other_act(view):
        now = [evening.heading(match, act), *_at_stake(match, act)]
    return [
        *briefing(match),
        *now,
        *(Line(_robber(match, seat)) for seat in range(len(view.robbers))),
        *(
            Line(f"A guard is in {place(match, guard.room)}, {_guard(guard)}.")
            for guard in view.guards.values()
        ),
        *(evening.face_up(match, view.evening) if view.evening else ()),
    ]


def options(match: BankSeat) -> list[Line]:
    as_dealt = match.view.card or other_act(match.view)
    ordered = match.options if as_dealt else sorted(match.options, key=_is_blocked)
    return [_option(match, option) for option in ordered] or [Line("The game is over.")]


def _is_blocked(option: BankMove) -> bool:
    return bool(option.blocked)


def _option(match: BankSeat, option: BankMove) -> Line:
    command, view = option.command, match.view
    about = ""
    if command.verb in ("choose", "buy"):
        about = f"{describe.action_name(match, command)}. {describe.action_help(match, command)} "
    elif command.verb == "move":
        sides = {id: side for side, id in ways(view, view.robbers[view.seat].room).items()}
        about = (
            f"{capital(sides[command.object])}, to {describe.room_name(match, command.object)}. "
        )
    elif command.verb == "end" or other_act(view):
        about = f"{describe.action_help(match, command)} "
    if command == RAT:  # Whether it is open is a secret.
        return Line(f"{command}: {about}".strip())
    if not option.forecast:
        return Line(f"{command}: {about}Not now. {option.blocked}", "note")
    told = describe.consequences(match, command, option.forecast)
    return Line(f"{command}: {about}{' '.join(line.text for line in told)}".strip())


def result(match: BankSeat) -> list[Line]:
    view, (headline, why) = match.view, describe.verdict(match)
    outcome = "You win" if view.won else "You lose"
    if view.levers.traitor:  # One of those reading may have been against it.
        outcome = "The crew wins" if view.won else "The crew loses"
    return [
        Line(f"{headline}. {outcome}.", "good" if view.won else "danger"),
        Line(why),
        *(Line(_robber(match, seat)) for seat in range(len(view.robbers))),
        *evening.reveal(match),
        Line(f"Loot: {view.loot}. Rounds: {view.round}. Seed: {match.game.setup.seed}.", "note"),
    ]
