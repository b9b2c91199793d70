"""Sorts a scene's moves into menus. It decides where a move is shown, never if it is allowed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from game.core.command import Command
from game.gui.scenes import telling
from game.gui.scenes.telling import say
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
    """What is known of its subject, said under whichever row is in focus."""


def _grouped(
    moves: Iterable[SceneMove], key: Callable[[SceneMove], Hashable]
) -> list[list[SceneMove]]:
    groups: dict[Hashable, list[SceneMove]] = defaultdict(list)
    for move in moves:
        groups[key(move)].append(move)
    return list(groups.values())


def _open_first(seat: SceneSeat, rows: Iterable[Row]) -> list[Row]:
    """Then a mere look, then those that ask first since they may end the scene, then the grey."""
    verbs = seat.book.verbs
    return sorted(rows, key=lambda r: (not r.usable, bool(verbs[r.verb].asks), r.verb == EXAMINE))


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
    return Choices(_with_blanks(seat, verb, chosen), "", _open_first(seat, rows))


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

    moves = [move for move in seat.options if subject in move.about]
    groups = _grouped(moves, verb_and_place)
    rows = [_gathered(seat, group, subject) for group in groups]
    rows = [*(_direct(seat, move) for move in _way_to(seat, subject) if move not in moves), *rows]
    note = telling.whereabouts(seat, subject) if subject in seat.view.people else ""
    tip = telling.marked(seat, subject)
    return Choices(telling.name(seat, subject), note, _open_first(seat, rows), tip)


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
    rows = _open_first(seat, (_gathered(seat, group) for group in groups))
    return Choices(say("moves"), "", rows, telling.marked(seat, PLAYER))


def answers(seat: SceneSeat) -> Choices:
    """For when something must be dealt with before time can pass."""
    groups = _grouped((m for m in seat.options if not m.blocked), lambda move: move.command.verb)
    rows = _open_first(seat, (_gathered(seat, group) for group in groups))
    return Choices(say("answer"), "", rows, str(seat.weigh(Command("wait")).blocked or ""))


def one_move(seat: SceneSeat, move: SceneMove, subject: str = "") -> Choices:
    """For a card that shows what a click would do."""
    row = _direct(seat, move)
    if not subject:
        return Choices(row.label, "", [row])
    others = any(subject in m.about and m.command.verb != GO for m in seat.options)
    note = say("more_tip") * others
    return Choices(telling.name(seat, subject), note, [row], telling.about(seat, subject))
