"""Sorts the rules' options into menus. It decides where a move is shown, never if it is allowed."""

from __future__ import annotations

from collections.abc import Iterable

from game.gui.burglary import tips
from game.gui.burglary.foreseen import reckoned
from game.gui.burglary.safety import safest_way
from game.gui.burglary.verb_menu import Choices, Row
from game.gui.tables import table
from game.rules.burglary.components import THIEF
from game.rules.burglary.target import ABORT, EVERYTHING
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary import describe
from game.text.burglary.keyed_exits import keyed_exits
from game.text.words import capital, fill, verb_name

WHEN_CAUGHT = ("attack", "persuade", "walk", "draw", "sheathe", "drop", "submit")
GOING = ("sneak", "walk", "climb", "slip_through", "flit", "phase")
IMPROVISE = "improvise"
KIT = table("burglary", "kit", str)
LABELS = table("burglary", "labels", str)


def _name(seat: BurglarySeat, id: str) -> str:
    view = seat.view
    known = view.things.get(id) or view.rooms.get(id) or view.people.get(id)
    return known.label if known else "everything" if id == EVERYTHING else ""


def row_for(seat: BurglarySeat, move: BurglaryMove, subject: str = "") -> Row:
    return Row(_label(seat, move, subject), move, aside=_aside(seat, move))


def _aside(seat: BurglarySeat, move: BurglaryMove) -> str:
    """What neither its label nor its forecast says."""
    (verb, id), view, rules = move.command, seat.view, seat.fixed.rulebook
    tool, said = rules.verb(verb).tool, []
    if verb == "wedge" and (door := view.things.get(id)):
        beyond = (room for room in door.rooms if room != view.room and room in view.rooms)
        said += [fill(KIT["wedge"], room=seat.label(room)) for room in beyond]
    if tool and tool not in view.kit and IMPROVISE in view.kit:
        said.append(fill(KIT["improvised"], tool=rules.tool(tool).name))
    return " ".join(said)


def _label(seat: BurglarySeat, move: BurglaryMove, subject: str) -> str:
    verb, id = move.command
    name = _name(seat, id)
    name = "blade" if verb in ("draw", "sheathe") else name
    doing = "Run" if verb == "walk" and seat.view.thief.held_by else verb_name(verb)
    if verb in GOING and move.command in seat.update.exits:
        return f"{doing} out"
    if key := next((k for k in (f"{verb}.far" * (id != subject), verb) if k in LABELS), ""):
        return fill(LABELS[key], name=name)
    if verb in ("sneak", "walk") and id != subject:
        return f"{doing} to {name}"
    # On a door's menu, a bare "Peek" is plainly through that door.
    bare = id == subject or (id in seat.view.rooms and subject in seat.view.things)
    return doing if bare and id else f"{doing} {name}".strip()


def _best_first(seat: BurglarySeat, rows: Iterable[Row]) -> list[Row]:
    """Prizes, then the sure ways to open the thing, then the rest, then what is grey."""
    prizes, verbs = {goal.item for goal in seat.view.goals}, seat.fixed.rulebook.verbs

    def rank(row: Row) -> tuple[bool, bool, bool]:
        verb, id = row.move.command
        sure = row.forecast is not None and row.forecast.odds == 1
        return (
            row.forecast is None,
            id not in prizes,
            not (sure and (verbs[verb].opens or verb == "use")),
        )

    return sorted(rows, key=rank)


def about(seat: BurglarySeat, subject: str) -> Choices:
    view = seat.view
    if view.thief.held_by:
        return when_caught(seat)
    if subject == THIEF:
        return about_me(seat)
    if subject == seat.fixed.house.street and view.room != subject:
        return ways_out(seat)
    moves = [move for move in seat.options if subject in move.about]
    thing, person = view.things.get(subject), view.people.get(subject)
    moves += _detours(seat, subject) + _ways_to(seat, subject)
    if thing and thing.kind == "door":
        # A way in is offered by its own name and by its room's; the menu needs it once.
        moves = list({move.command.verb: move for move in moves}.values())
        moves.sort(key=lambda move: move.command.verb == "examine")
    doing = describe.state_of(person, briefly=True) if person else ""
    note = describe.condition(thing) if thing else doing
    rows = _best_first(seat, (row_for(seat, move, subject) for move in moves))
    return Choices(capital(_name(seat, subject)), note, rows, tips.about(seat, subject))


def _detours(seat: BurglarySeat, room: str) -> list[BurglaryMove]:
    return [
        move for move in seat.moves.values() if move.command == ("skirt", room) and move.forecast
    ]


def _ways_to(seat: BurglarySeat, subject: str) -> list[BurglaryMove]:
    """For something in another room, the safest way to it."""
    view = seat.view
    if subject in view.people:
        rooms: tuple[str, ...] = (reckoned(view.people[subject]).room,)
    else:
        rooms = view.things[subject].rooms if subject in view.things else ()
    inside = [room for room in rooms if room != seat.fixed.house.street]
    ways = [] if view.room in rooms else [safest_way(seat, room) for room in inside]
    return sorted(filter(None, ways), key=_soonest)[:1]


def _soonest(move: BurglaryMove) -> int:
    return move.forecast.best.turns if move.forecast else 1000


def moves_with(seat: BurglarySeat, tool: str) -> list[BurglaryMove]:
    """Those that would spend it. Improvising spends itself on any gadget that was left at home."""
    verbs, kit = seat.fixed.rulebook.verbs, seat.view.kit
    needing = ((verbs[move.command.verb].tool, move) for move in seat.options)
    if tool == IMPROVISE:
        return [move for needs, move in needing if needs and needs not in kit]
    return [move for needs, move in needing if needs == tool]


def with_tool(seat: BurglarySeat, tool: str) -> Choices:
    rules, left = seat.fixed.rulebook, seat.view.kit[tool]
    rows = [row_for(seat, move) for move in moves_with(seat, tool)]
    rows.sort(key=lambda row: row.forecast is None)
    name, says = capital(rules.tool(tool).name), rules.tool(tool).says
    return Choices(name, fill(KIT["left"], left=left), rows, says, explains=tool == IMPROVISE)


def why_not(seat: BurglarySeat, tool: str) -> str:
    """For a tool with no move to offer."""
    return KIT["no_use" if seat.view.kit[tool] else "used_up"]


def about_me(seat: BurglarySeat) -> Choices:
    tools = [verb for verb, row in seat.fixed.rulebook.verbs.items() if row.tool]
    verbs = ("hide", "wait", "plant", *tools, "draw", "sheathe", "use", "drop", "distract", ABORT)
    moves = [m for verb in verbs for m in seat.options if m.command.verb == verb]
    rows = [row_for(seat, move) for move in moves if not move.blocked or move.command.verb == ABORT]
    return Choices("You", "", rows)


def when_caught(seat: BurglarySeat) -> Choices:
    holder, view = seat.view.thief.held_by, seat.view
    building = seat.fixed.house.building
    near = {step.end for step in building.steps_from(view.room)}
    near |= {command.object for command in seat.update.exits}

    def wanted(move: BurglaryMove) -> bool:
        verb, id = move.command
        if verb == "drop":
            return id == EVERYTHING or len(view.carrying) == 1
        if verb == "walk":
            return id in near and not move.blocked
        if verb in ("attack", "persuade"):
            return id == holder
        return verb in WHEN_CAUGHT and not move.blocked

    # Rows keep their numbers from blow to blow, so that a repeated key means the same thing.
    moves = sorted(filter(wanted, seat.options), key=lambda m: WHEN_CAUGHT.index(m.command.verb))
    rows = [row_for(seat, move, holder) for move in moves]
    return Choices("Caught!", f"{seat.label(holder)} has you", rows)


def places(seat: BurglarySeat) -> Choices:
    if seat.view.thief.held_by:
        return when_caught(seat)
    rooms = seat.view.rooms
    prized = {goal.room for goal in seat.view.goals if not goal.carried}
    moves = {room: safest_way(seat, room) for room in rooms}
    rows = [Row(capital(rooms[id].label), move, id in prized) for id, move in moves.items() if move]
    rows.sort(key=lambda row: (not row.starred, _soonest(row.move)))
    return Choices("Sneak to", "", rows)


def ways_out(seat: BurglarySeat) -> Choices:
    rows = [Row(capital(_name(seat, move.command.object)), move) for move in seat.exits()]
    direct = {row.move.command.object for row in rows if row.forecast}
    keyed = {door: move.command for door, move in keyed_exits(seat).items()}
    for door, command in (seat.update.ways_out | keyed).items():
        if door not in direct:
            rows = [row for row in rows if row.move.command.object != door]
            label = f"{'Unlock' if command.verb == 'use' else 'Towards'} {_name(seat, door)}"
            rows.append(Row(label, seat.weigh(command), leads_out=True))
    rows.sort(
        key=lambda r: (not r.forecast, r.leads_out, r.forecast.best.turns if r.forecast else 0)
    )
    left = sum(not goal.carried for goal in seat.view.goals)
    return Choices("Get out by", f"prizes not yet taken: {left}" if left else "", rows)


def ways_in(seat: BurglarySeat) -> list[str]:
    """The known doors on the street, those that stand open first."""
    street, things = seat.fixed.house.street, seat.view.things
    open_now = {
        m.command.object for m in seat.options if m.command.verb == "sneak" and not m.blocked
    }
    doors = [id for id, thing in things.items() if thing.kind == "door" and street in thing.rooms]
    return sorted(doors, key=lambda door: door not in open_now)
