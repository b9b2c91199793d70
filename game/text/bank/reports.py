"""The state of the table in sentences: what the free commands say."""

from __future__ import annotations

from game.content.bank.rules_files import rules_title
from game.rules.bank.components import Guard
from game.rules.bank.full.view import FullView
from game.rules.bank.grid import SIDES, beside, cell_of, room_id
from game.rules.bank.levers import PARTS
from game.rules.bank.verbs import ROLE_CARDS
from game.rules.bank.view import View
from game.saves.format import Line
from game.seats.bank import BankMove, BankSeat
from game.text.bank import debrief, describe, finale, full_game, inquiry, talk
from game.text.bank.prose import dice
from game.text.words import capital, counted, listed, report


def ways(view: View, room: str) -> dict[str, str]:
    """The rooms next door, by their points of the compass."""
    ends = {step.end for step in view.building.steps_from(room)}
    around = {name: room_id(beside(cell_of(room), side)) for side, name in enumerate(SIDES)}
    return {name: id for name, id in around.items() if id in ends}


def place(seat: BankSeat, room: str) -> str:
    name = describe.room_name(seat, room)
    return f"{name} ({room.upper()})" if room in seat.view.rooms else name


def _stash(name: str, chips: int, worth: int, lock: str) -> str:
    locked = "" if lock == "none" else f", behind {'an' if lock == 'electric' else 'a'} {lock} lock"
    return f"{counted(chips, 'chip')} worth {worth} each in the {name or 'stash'}{locked}"


def printed_on(seat: BankSeat, room: str) -> str:
    """What a room held as it was turned face up."""
    known, tile = seat.view.rooms[room], seat.tile(room)
    parts = [
        "a sleeping guard" if tile.guard else "",
        "an exit" if known.exit else "",
        _stash(tile.stash, tile.chips, known.worth, tile.lock) if tile.chips else "",
    ]
    return listed(list(filter(None, parts)))


def _guard(guard: Guard) -> str:
    return ("awake" if guard.awake else "asleep") + (", distracted" if guard.distracted else "")


def _contents(seat: BankSeat, room: str) -> str:
    view = seat.view
    parts = [
        seat.name(player)
        for player in view.seats("inside")
        if view.robbers[player].room == room and player != view.seat
    ]
    parts += [f"a guard ({_guard(guard)})" for guard in view.guards.values() if guard.room == room]
    if view.finale and room in view.finale.posts:
        parts.append(finale.says("post"))
    if known := view.rooms.get(room):
        if known.exit:
            parts.append("a barred exit" if known.barred else "an exit")
        if known.chips:
            parts.append(_stash(seat.tile(room).stash, known.chips, known.worth, known.lock))
    return listed(parts)


def surroundings(seat: BankSeat, room: str, *, contents: bool = True) -> list[Line]:
    holds = _contents(seat, room) if contents else ""
    leads = [f"{side} to {place(seat, id)}" for side, id in ways(seat.view, room).items()]
    return [*([Line(f"Here: {holds}.")] if holds else []), Line(f"Doors lead {listed(leads)}.")]


def look(seat: BankSeat, room: str) -> list[Line]:
    about = seat.tile(room).description if room in seat.view.rooms else "It is face down."
    return [Line(f"{capital(place(seat, room))}. {about}".strip()), *surroundings(seat, room)]


def briefing(seat: BankSeat) -> list[Line]:
    setup, mission = seat.fixed, seat.view.mission
    crew = listed([who.name + (" (bot)" if who.bot else "") for who in seat.crew])
    off = [part for part in PARTS if setup.rules == "full" and part not in setup.levers.parts]
    rules = rules_title(setup.rules) + (f", without {listed(off, 'or')}" if off else "")
    seed = seat.host.seed or full_game.says("secret_seed").text * setup.levers.secret_cards
    return [
        Line(f"{mission.title}. {mission.text}", "good"),
        Line(describe.mission(seat)),
        Line(f"The crew: {crew}. Rules: {rules}. Seed: {seed}.", "note"),
        *full_game.abilities(seat),
        *map(Line, finale.brought(seat)),
        *finale.posts(seat.view),
        *finale.hand(seat.view),
    ]


def dials(seat: BankSeat) -> Line:
    view = seat.view
    loot = f"Crew's loot {view.loot} of {view.goal}."
    if view.countdown is None:
        return Line(f"Tension {view.tension} of {view.tension_max}. {loot}", "note")
    noise = f" Noise {view.noise} of {view.noise_max}." if view.noise_max else ""
    return Line(f"Alarm! Police countdown {view.countdown}.{noise} {loot}", "danger")


def alarm_terms(seat: BankSeat) -> list[Line]:
    """What the alarm would mean now, under rules in which that changes."""
    view, levers = seat.view, seat.view.levers
    if view.countdown is not None or view.other_act:
        return []
    added = levers.countdown_added(view.round)
    return report("bank.alarm", view=view, added=added, dice=dice(levers.countdown_dice))


def _at_stake(seat: BankSeat, act: FullView) -> list[Line]:
    view = seat.view
    if act.act == "planning":
        return [full_game.says("coins" if act.coins else "budget", "note", left=act.budget_left)]
    if act.act == "vote":
        return [dials(seat), *inquiry.charge(seat, act)]
    if act.act == "getaway" and act.chase:
        return [full_game.says("lead", "note", chase=act.chase, view=view)]
    if act.act == "split":
        return [full_game.says("pot", "note", loot=view.loot)]
    return [dials(seat)] if act.act == "huddle" else []


def prompt(seat: BankSeat) -> list[Line]:
    """Who must act, and on what."""
    view, name = seat.view, seat.acting.name
    if act := view.other_act:
        card = act.cards.chase.get(act.chase.card) if act.chase else None
        ask = full_game.says(f"prompt.{act.act}", name=name, title=card.title if card else "")
        # Ten cards are for sale, so the list leaves out those that cannot be had.
        moves = [move for move in seat.options if not (move.blocked and act.act == "planning")]
        return [*_at_stake(seat, act), ask, *(_option(seat, move) for move in moves)]
    if view.card:
        return [dials(seat), Line(f"{name} must choose:"), *options(seat)]
    if view.looting:
        hand = counted(view.looting.hand, "chip")
        return [dials(seat), Line(f"{name} has {hand} in hand:"), *options(seat)]
    points = counted(view.action_points, "action point")
    return [dials(seat), Line(f"{_robber(seat, view.seat)} {points} left.", "note")]


def _robber(seat: BankSeat, player: int) -> str:
    robber, name = seat.view.robbers[player], seat.name(player)
    if seat.view.full and (found := seat.view.full.unmasked) and found.seat == player:
        return full_game.says("left_behind", name=name).text
    if seat.view.full and (known := seat.view.full.inquiry) and known.stung_by == player:
        return full_game.says("arresting", name=name).text
    if robber.status != "inside":
        out = robber.status == "escaped"
        return f"{name} escaped with {robber.loot} loot." if out else f"{name} was arrested."
    full = seat.view.full
    conditions = [full.cards.conditions[id] for id in full.ailments[player]] if full else []
    notes = {
        ", some from the vault": robber.from_vault and robber.loot,
        ", hidden": robber.hidden,
        ", in handcuffs": robber.held,
        **{f", {card.title.lower()}": True for card in conditions},
        f", and will be {counted(robber.owed, 'action point')} short next turn": (robber.owed > 0),
        f", and will have {counted(-robber.owed, 'action point')} more next turn": robber.owed < 0,
    }
    noted = "".join(note for note, true in notes.items() if true)
    return f"{name} is in {place(seat, robber.room)} with {robber.loot} loot{noted}."


def status(seat: BankSeat) -> list[Line]:
    view = seat.view
    if view.over:
        return result(seat)
    turn = f"Round {view.round}, {seat.name(view.turn_of)}'s turn."
    now = [Line(f"{turn} {dials(seat).text}", dials(seat).tone)]
    if act := view.other_act:
        now = [full_game.heading(seat, act), *_at_stake(seat, act)]
    return [
        *briefing(seat),
        *now,
        *alarm_terms(seat),
        *(Line(_robber(seat, player)) for player in range(len(view.robbers))),
        *(
            Line(f"A guard is in {place(seat, guard.room)}, {_guard(guard)}.")
            for guard in view.guards.values()
        ),
        *talk.standing(seat),
        *(full_game.face_up(seat, view.full) if view.full else ()),
    ]


def options(seat: BankSeat, verb: str = "") -> list[Line]:
    """Only those with that verb, if there are any."""
    as_dealt = seat.view.card or seat.view.other_act
    ordered = seat.options if as_dealt else sorted(seat.options, key=lambda m: bool(m.blocked))
    asked = [option for option in ordered if option.command.verb == verb] or ordered
    return [_option(seat, option) for option in asked] or [Line("The game is over.")]


def _option(seat: BankSeat, option: BankMove) -> Line:
    command, view = option.command, seat.view
    about = ""
    if favour := finale.favour_meant(view, command):
        about = f"{favour.title}. {finale.effects(favour.effects)} "
    elif command.verb in ("choose", "buy", "knack"):
        about = f"{describe.action_name(seat, command)}. {describe.action_help(seat, command)} "
    elif command.verb == "move":
        sides = {id: side for side, id in ways(view, view.me.room).items()}
        about = f"{capital(sides[command.object])}, to {describe.room_name(seat, command.object)}. "
    elif command.verb == "end" or view.other_act:
        about = f"{describe.action_help(seat, command)} "
    if (
        command in ROLE_CARDS
    ):  # Others may be reading, and whether it is open tells the seat's role.
        return Line(f"{command}: {about}".strip())
    if not option.forecast:
        return Line(f"{command}: {about}Not now. {option.blocked}", "note")
    told = describe.consequences(seat, command, option.forecast)
    return Line(f"{command}: {about}{' '.join(line.text for line in told)}".strip())


def result(seat: BankSeat) -> list[Line]:
    view, (headline, why) = seat.view, describe.verdict(seat)
    outcome = "You win" if view.won else "You lose"
    if view.levers.traitor:  # One of those reading may have been against it.
        outcome = "The crew wins" if view.won else "The crew loses"
    return [
        Line(f"{headline}. {outcome}.", "good" if view.won else "danger"),
        Line(why),
        *(Line(_robber(seat, player)) for player in range(len(view.robbers))),
        *debrief.lines(seat),
        *full_game.reveal(seat),
        Line(f"Loot: {view.loot}. Rounds: {view.round}. Seed: {seat.host.seed}.", "note"),
    ]
