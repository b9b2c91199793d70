"""Sorts a scene's moves into menus. It decides where a move is shown, never if it is allowed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from game.core.command import Command
from game.gui.scenes import telling
from game.gui.scenes.telling import say
from game.rules.scenes.view import Forecast
from game.scene.components import PLAYER
from game.seats.scene import SceneMove, SceneSeat
from game.text.scenes import wording
from game.text.words import capital, verb_name

GO, EXAMINE, BLANK = "go", "examine", "…"


@dataclass(frozen=True)
class Row:
    """A move, or the way to a menu of several."""

    label: str
    verb: str
    move: SceneMove | None = None
    opens: Choices | None = None
    about: str = ""
    """The object that it picks, whose portrait it shows if they are a person."""

    @property
    def usable(self) -> bool:
        if self.opens:
            return any(row.usable for row in self.opens.rows)
        return bool(self.move and not self.move.blocked)


@dataclass(frozen=True)
class Choices:
    title: str
    note: str
    rows: Sequence[Row]
    tip: str = ""
    """Said under whichever row is in focus."""
    subject: str = ""
    """Its marks are spelt out at the foot."""


def _grouped(
    moves: Iterable[SceneMove], key: Callable[[SceneMove], Hashable]
) -> list[list[SceneMove]]:
    groups: dict[Hashable, list[SceneMove]] = defaultdict(list)
    for move in moves:
        groups[key(move)].append(move)
    return list(groups.values())


def _in_order(seat: SceneSeat, rows: Iterable[Row]) -> list[Row]:
    """The book's, then a mere look, then those that ask first. A grey row keeps its place."""
    verbs = seat.book.verbs
    return sorted(rows, key=lambda row: (bool(verbs[row.verb].asks), row.verb == EXAMINE))


def _open_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: not row.usable)


def _direct(seat: SceneSeat, move: SceneMove, subject: str = "") -> Row:
    verb, id = move.command
    label = seat.book.verbs[verb].label or f"{verb_name(verb)} {{0}}"
    first, _, rest = label.partition(" ")
    # Under its object's own name, one word is enough.
    bare = id == subject and rest == "{0}"
    return Row(first if bare else wording.move_label(seat, move.command), verb, move)


def _with_blanks(seat: SceneSeat, verb: str, ids: Sequence[str]) -> str:
    """An empty id is still to be chosen."""
    names = [seat.label(id) if id else BLANK for id in ids]
    label = seat.book.verbs[verb].label
    return label.format(*names) if label else " ".join([verb_name(verb), *names])


def _narrowing(seat: SceneSeat, moves: Sequence[SceneMove], chosen: Sequence[str]) -> Choices:
    """A row for each that could fill the first blank of one verb."""
    verb, slot, rows = moves[0].command.verb, chosen.index(""), []
    for group in _grouped(moves, lambda move: move.command.object.split()[slot]):
        id = group[0].command.object.split()[slot]
        ids, name = [*chosen[:slot], id, *chosen[slot + 1 :]], telling.name(seat, id)
        if all(ids):
            rows.append(Row(name, verb, group[0], about=id))
        else:
            rows.append(Row(name, verb, opens=_narrowing(seat, group, ids), about=id))
    return Choices(_with_blanks(seat, verb, chosen), "", _open_first(rows))


def of_verb(seat: SceneSeat, verb: str) -> Choices:
    """Its objects, one at a time."""
    moves = [move for move in seat.options if move.command.verb == verb]
    if not moves:
        return Choices("", "", [])
    return _narrowing(seat, moves, [""] * len(moves[0].command.object.split()))


def _gathered(seat: SceneSeat, moves: Sequence[SceneMove], subject: str = "") -> Row:
    """One verb's moves as one row."""
    if len(moves) == 1:
        return _direct(seat, moves[0], subject)
    chosen = [id if id == subject else "" for id in moves[0].command.object.split()]
    further = _narrowing(seat, moves, chosen)
    return Row(further.title, moves[0].command.verb, opens=further)


def about(seat: SceneSeat, subject: str) -> Choices:
    if subject == PLAYER:
        return everything(seat)

    def verb_and_place(move: SceneMove) -> Hashable:
        ids = move.command.object.split()
        return move.command.verb, ids.index(subject) if subject in ids else move.command.object

    moves = [move for move in seat.options if subject in move.about and not _skirts(move, subject)]
    # What can be done about a doorway comes before walking through it.
    moves.sort(key=lambda move: subject not in move.command.object.split())
    first = [*_way_to(seat, subject), *_at_the_door(seat, subject)]
    rows = [_direct(seat, move) for move in first if move not in moves]
    groups = _grouped(moves, verb_and_place)
    rows += [_gathered(seat, _widened(seat, group, subject), subject) for group in groups]
    note = telling.whereabouts(seat, subject) if subject in seat.view.people else ""
    return Choices(telling.name(seat, subject), note, _in_order(seat, rows), subject=subject)


def _widened(seat: SceneSeat, moves: list[SceneMove], subject: str) -> list[SceneMove]:
    """A kind lists only the likeliest pairs of people. The other open ones follow those."""
    (verb, ids), people = moves[0].command, seat.view.people
    first, _, second = ids.partition(" ")
    if first != subject or second not in people or seat.book.verbs[verb].asks:
        return moves
    listed = {move.command for move in moves}
    pairs = (Command(verb, f"{subject} {id}") for id in people if id != subject)
    others = (seat.weigh(command) for command in pairs if command not in listed)
    return [*moves, *(move for move in others if not move.blocked)]


def _skirts(move: SceneMove, door: str) -> bool:
    """Whether it reaches the room beyond a doorway by some other way."""
    route = move.forecast.route if move.forecast else ()
    return bool(route) and door not in (*move.command.object.split(), *dict(route))


def _at_the_door(seat: SceneSeat, room: str) -> list[SceneMove]:
    """What can be done to the doorways between here and a next room, besides looking."""
    view = seat.view
    doors = {id for id, thing in view.things.items() if {*thing.rooms} == {room, view.room}}
    moves = (m for m in seat.options if m.command.object in doors and m.command.verb != EXAMINE)
    return list(moves) if room != view.room else []


def is_perilous(seat: SceneSeat, forecast: Forecast) -> bool:
    book, best = seat.book, forecast.best
    rows = (book.event(one.key, one.values.get("how", "")) for one in best.happens)
    ending = book.endings.get(best.ends)
    return bool(ending and not ending.won) or any(row.tone == "danger" for row in rows)


def is_plain_walk(seat: SceneSeat, move: SceneMove) -> bool:
    """Whether one click may make it: no known danger, doubtful door, or long way round."""
    if move.blocked or not (forecast := move.forecast):
        return False
    doors = (door for door, _ in forecast.route[: forecast.best.walked])
    marks = (seat.book.marks[one.key] for id in doors for one in telling.marks_on(seat.view, id))
    round_about = len(forecast.route) > 1 and _at_the_door(seat, move.command.object)
    doubtful = any(row.tone == "warning" for row in marks)
    return not (round_about or doubtful or is_perilous(seat, forecast))


def _way_to(seat: SceneSeat, subject: str) -> list[SceneMove]:
    """For someone or something in another room: going there, and whatever else takes the room."""
    view = seat.view
    person, thing = view.people.get(subject), view.things.get(subject)
    rooms = (person.room,) if person else thing.rooms if thing else ()
    ways = [] if view.room in rooms else [way_into(seat, room) for room in rooms]
    if (way := min(filter(None, ways), key=_soonest, default=None)) is None:
        return []
    others = (m for m in seat.options if m.command.object == way.command.object and m is not way)
    return [way, *others]


def way_into(seat: SceneSeat, room: str) -> SceneMove | None:
    """It may be blocked. A kind need not list every room that can be walked to."""
    if room not in seat.view.rooms or room == seat.view.room or seat.view.over:
        return None
    return seat.weigh(Command(GO, room))


def _soonest(move: SceneMove) -> int:
    return move.forecast.best.turns if move.forecast else 1000


def places(seat: SceneSeat) -> Choices:
    """Nearest first, by doorways, since a move to a far room may stop short."""
    view, building = seat.view, seat.fixed.house.building
    routes = building.routes(view.room, lambda step: step.doorway.id in view.things)
    rooms = sorted(view.rooms, key=lambda id: len(routes[id]) if id in routes else len(view.rooms))
    ways = (way for room in rooms if (way := seat.moves.get(Command(GO, room))) and way.listed)
    moves = sorted(ways, key=lambda move: bool(move.blocked))
    rows = [
        Row(capital(seat.label(m.command.object)), GO, m, about=m.command.object) for m in moves
    ]
    return Choices(say("go_to"), "", rows)


def everything(seat: SceneSeat) -> Choices:
    groups = _grouped(seat.options, lambda move: move.command.verb)
    return Choices(say("moves"), "", _in_order(seat, (_gathered(seat, group) for group in groups)))


def answers(seat: SceneSeat) -> Choices:
    """For when something must be dealt with before time can pass."""
    groups = _grouped((m for m in seat.options if not m.blocked), lambda move: move.command.verb)
    rows = _in_order(seat, (_gathered(seat, group) for group in groups))
    return Choices(say("answer"), "", rows, str(seat.weigh(Command("wait")).blocked or ""))


def one_move(seat: SceneSeat, move: SceneMove, subject: str = "") -> Choices:
    """For a card that shows what a click would do."""
    row = _direct(seat, move)
    if not subject:
        return Choices(row.label, "", [row])
    others = any(subject in m.about and m.command.verb != GO for m in seat.options)
    note, rows = say("more_tip") * others, [row]
    if not is_plain_walk(seat, move):
        rows += [_direct(seat, one) for one in _at_the_door(seat, subject)]
        note = say("choice_tip") * any(one.usable for one in rows)
    return Choices(telling.name(seat, subject), note, rows, subject=subject)


class Places:
    """Keeps each row of a card at its number for as long as the player stays in one room."""

    def __init__(self) -> None:
        self._room = ""
        self._rows: dict[tuple[str, str], dict[tuple[str, int], Row]] = {}

    def kept(self, seat: SceneSeat, shown: Choices) -> Choices:
        """A new row goes last, and one that has gone stays, grey."""
        if self._room != seat.view.room:
            self._room, self._rows = seat.view.room, {}
        now: dict[tuple[str, int], Row] = {}
        for row in shown.rows:
            now[row.verb, sum(verb == row.verb for verb, _ in now)] = row
        rows = self._rows.setdefault((shown.subject, shown.note), {})
        rows |= now
        return replace(shown, rows=[now.get(key) or _again(seat, row) for key, row in rows.items()])


def first_move(row: Row) -> SceneMove | None:
    return first_move(row.opens.rows[0]) if row.opens else row.move


def _again(seat: SceneSeat, row: Row) -> Row:
    """One that is no longer listed, with the reason if it cannot be played."""
    move = first_move(row)
    weighed = seat.weigh(move.command) if move else None
    return Row(row.label, row.verb, weighed if weighed and weighed.blocked else None)
