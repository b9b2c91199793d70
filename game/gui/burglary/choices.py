"""Sorts the rules' options into menus. It decides where a move is shown, never if it is allowed."""

from __future__ import annotations

from collections.abc import Iterable

from game.gui.burglary.verb_menu import Choices, Row
from game.rules.burglary.components import THIEF
from game.rules.burglary.target import EVERYTHING
from game.rules.burglary.verbs import ABORT
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary import describe
from game.text.words import capital, verb_name

WHEN_CAUGHT = ("attack", "persuade", "walk", "draw", "sheathe", "drop", "submit")
GOING = ("sneak", "walk", "climb", "slip_through")


def _name(session: BurglarySeat, id: str) -> str:
    view = session.view
    known = view.things.get(id) or view.rooms.get(id) or view.people.get(id)
    return known.label if known else "everything" if id == EVERYTHING else ""


def _row(session: BurglarySeat, move: BurglaryMove, subject: str = "") -> Row:
    verb, id = move.command
    name = _name(session, id)
    name = "blade" if verb in ("draw", "sheathe") else name
    doing = "Run" if verb == "walk" and session.view.thief.held_by else verb_name(verb)
    if verb in GOING and move in session.exits():
        return Row(f"{doing} out", move)
    if verb in ("sneak", "walk") and id != subject:
        return Row(f"{doing} to {name}", move)
    # On a door's menu, a bare "Peek" is plainly through that door.
    bare = id == subject or (id in session.view.rooms and subject in session.view.things)
    return Row(doing if bare and id else f"{doing} {name}".strip(), move)


def _best_first(session: BurglarySeat, rows: Iterable[Row]) -> list[Row]:
    """Prizes, then the sure ways to open the thing, then the rest, then what is grey."""
    prizes, verbs = {goal.item for goal in session.view.goals}, session.game.rulebook.verbs

    def rank(row: Row) -> tuple[bool, bool, bool]:
        verb, id = row.move.command
        sure = row.forecast is not None and row.forecast.odds == 1
        return (
            row.forecast is None,
            id not in prizes,
            not (sure and (verbs[verb].opens or verb == "use")),
        )

    return sorted(rows, key=rank)


def about(session: BurglarySeat, subject: str) -> Choices:
    view = session.view
    if view.thief.held_by:
        return when_caught(session)
    if subject == THIEF:
        return about_me(session)
    if subject == session.site.target.street and view.room != subject:
        return ways_out(session)
    moves = [move for move in session.options if subject in move.about]
    thing, person = view.things.get(subject), view.people.get(subject)
    if thing and thing.kind == "door":
        # A way in is offered by its own name and by its room's; the menu needs it once.
        moves = list({move.command.verb: move for move in moves}.values())
        moves.sort(key=lambda move: move.command.verb == "examine")
    note = describe.condition(thing) if thing else describe.state_of(person) if person else ""
    rows = _best_first(session, (_row(session, move, subject) for move in moves))
    return Choices(capital(_name(session, subject)), note.split(", hears")[0], rows)


def about_me(session: BurglarySeat) -> Choices:
    verbs = ("hide", "wait", "draw", "sheathe", "use", "drop", "distract", ABORT)
    moves = [m for verb in verbs for m in session.options if m.command.verb == verb]
    rows = [_row(session, move) for move in moves if not move.blocked or move.command.verb == ABORT]
    return Choices("You", "", rows)


def when_caught(session: BurglarySeat) -> Choices:
    holder, view = session.view.thief.held_by, session.view
    building = session.site.target.building
    near = {step.end for step in building.steps_from(view.room)} | {
        m.command.object for m in session.exits()
    }

    def wanted(move: BurglaryMove) -> bool:
        verb, id = move.command
        if verb == "drop":
            return id == EVERYTHING or len(view.carrying) == 1
        if verb == "walk":
            return id in near and not move.blocked
        return (
            id == holder
            if verb in ("attack", "persuade")
            else verb in WHEN_CAUGHT and not move.blocked
        )

    # Rows keep their numbers from blow to blow, so that a repeated key means the same thing.
    moves = sorted(filter(wanted, session.options), key=lambda m: WHEN_CAUGHT.index(m.command.verb))
    rows = [_row(session, move, holder) for move in moves]
    return Choices("Caught!", f"{session.game.label(holder)} has you", rows)


def places(session: BurglarySeat) -> Choices:
    if session.view.thief.held_by:
        return when_caught(session)
    rooms = session.view.rooms
    moves = [m for m in session.options if m.command.verb == "sneak" and m.command.object in rooms]
    prized = {goal.room for goal in session.view.goals if not goal.carried}
    rows = [
        Row(capital(rooms[m.command.object].label), m, m.command.object in prized) for m in moves
    ]
    rows.sort(key=lambda row: (not row.starred, row.forecast.best.turns if row.forecast else 1000))
    return Choices("Sneak to", "", rows)


def ways_out(session: BurglarySeat) -> Choices:
    rows = [Row(capital(_name(session, move.command.object)), move) for move in session.exits()]
    direct = {row.move.command.object for row in rows if row.forecast}
    for door, command in session.game.ways_out().items():
        if door not in direct:
            rows = [row for row in rows if row.move.command.object != door]
            label = f"Towards {_name(session, door)}"
            rows.append(Row(label, session.weigh(command), leads_out=True))
    rows.sort(
        key=lambda r: (not r.forecast, r.leads_out, r.forecast.best.turns if r.forecast else 0)
    )
    left = sum(not goal.carried for goal in session.view.goals)
    return Choices("Get out by", f"prizes not yet taken: {left}" if left else "", rows)


def ways_in(session: BurglarySeat) -> list[str]:
    """The known doors on the street, those that stand open first."""
    street, things = session.site.target.street, session.view.things
    open_now = {
        m.command.object for m in session.options if m.command.verb == "sneak" and not m.blocked
    }
    doors = [id for id, thing in things.items() if thing.kind == "door" and street in thing.rooms]
    return sorted(doors, key=lambda door: door not in open_now)
