"""Picks the two cheapest prizes, and takes the next step towards one of them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.scenes.infiltration.survey import Stance, Survey, Values
from game.core.command import Command
from game.core.dice import Stream
from game.core.offers import Option
from game.rules.scenes.book import SceneBook
from game.rules.scenes.view import Forecast, View
from game.solver.scenes import OpenMoves

WAIT, LEAVE = Command("wait"), Command("leave")
FAR = 99.0
WHIM = 3
WORK = {
    "key_soon": "press",
    "key_out": "press",
    "vault_place_2": "copy",
    "guard_weakness_2": "befriend",
}


class Manner(NamedTuple):
    careful: bool = True
    """It keeps out of the way of those who would object."""
    changes: bool = True
    answer: str = ""
    gathers: tuple[str, ...] = ("chat", "read", "overhear")
    compulsion: tuple[str, ...] = ()
    """Verbs that it plays at most chances."""


class Step(NamedTuple):
    cost: float
    command: Command


def play(manner: Manner, view: View, moves: OpenMoves, book: SceneBook, chance: Stream) -> Command:
    open = [
        move.command for move in moves if move.command.verb != "overhear" or not _is_fatal(move)
    ]
    if Command("bluff") in open:
        return _answer(manner, view, moves)
    urges = [command for command in open if command.verb in manner.compulsion]
    if urges and chance.below(4):
        return chance.pick(urges)
    command = _Planner(manner, view, open, chance).next_move()
    if manner.careful and _is_fatal(next(move for move in moves if move.command == command)):
        safe = [
            m for m in moves if m.command.verb in ("go", "wait", "deliver") and not _is_fatal(m)
        ]
        return chance.pick(safe).command if safe else command
    return command


def _is_fatal(move: Option[Forecast]) -> bool:
    return bool(move.forecast and move.forecast().best.ends == "unmasked")


def _answer(manner: Manner, view: View, moves: OpenMoves) -> Command:
    by_verb = {move.command.verb: move for move in moves}
    bluff, doubt, clock = by_verb["bluff"].forecast, view.dials["doubt"], view.dials["closing"]
    assert bluff
    if bluff().best.ends:
        return by_verb.get("cite", by_verb["explain"]).command
    if manner.answer or "cite" in by_verb:
        return by_verb[manner.answer or "cite"].command
    spare = doubt.most - doubt.value - bluff().best.dials.get("doubt", 0)
    return Command("bluff" if spare > 2 or clock.most - clock.value < 12 else "explain")


class _Planner:
    def __init__(self, manner: Manner, view: View, open: list[Command], chance: Stream) -> None:
        self.manner, self.view, self.open = manner, view, open
        self.survey = Survey(view)
        # Its taste in clothes wavers until it first changes, so that a second try may differ.
        fresh = not any("burnt" in marks for marks in self.survey.marks.values())
        whims = {id: chance.below(WHIM) * fresh for id in self.survey.outfits if manner.changes}
        self.ways = self.survey.ways(whims, careful=manner.careful)
        self.left = view.dials["closing"].most - view.dials["closing"].value

    def next_move(self) -> Command:
        notes = self.survey.notes
        goal = notes["goal"][0]
        wanted = goal["needed"] - len(notes["taken"])
        plans = sorted(self._plans())[: max(0, wanted)]
        step = min((step for _, step in plans), default=None)
        if step and not notes["carrying"] and self.manner.careful and (rota := self._rota()):
            step = rota
        for errand in notes["carrying"]:
            drop = self._reach(errand["to"], Command("deliver", errand["thing"]))
            due = errand["turns"] <= self.survey.hops(errand["to"]) + 2
            relief = self._is_nearly_unmasked() and drop.cost < 1
            if (due or relief) and (step.cost > 2 if step else relief):
                step = drop
        if step is None or step.cost >= FAR:
            if LEAVE in self.open:
                return LEAVE
            step = min(self._reach(room, LEAVE) for room in goal["rooms"])
        return self._safely(step.command)

    def _rota(self) -> Step | None:
        """It is worth having if it is to hand, early in the day."""
        for one in (*self.survey.notes["hear"], *self.survey.notes["read"]):
            for command in self.open if one["subject"] == "staff" and self.left > 30 else ():
                if command.object in one["sources"] and command.verb in ("read", "chat"):
                    return Step(0, command) if command.verb in self.manner.gathers else None
        return None

    def _is_nearly_unmasked(self) -> bool:
        return self.view.dials["doubt"].most - self.view.dials["doubt"].value <= 2

    def _plans(self) -> Iterator[tuple[float, Step]]:
        """For each prize still to be had, the turns that it may take and its next step."""
        for note in self.view.notes:
            values: Values = note.values
            if verb := WORK.get(note.key):
                step = self._work(verb, values)
                yield step.cost + 3, step
            elif values.get("clues", 2) < 2:
                clues = (*self.survey.notes["hear"], *self.survey.notes["read"])
                halves = [one["sources"] for one in clues if one["subject"] == values["prize"]]
                steps = sorted(min(map(self._gather, half)) for half in halves)
                if steps:
                    later = sum(0.6 * step.cost + 3 for step in steps)
                    yield later + self._to_finish(values), steps[0]

    def _to_finish(self, note: Values) -> float:
        """A guess at the turns that a prize will take once its clues are known."""
        if note["room"]:
            return 3 + 0.6 * self._reach(note["room"], WAIT).cost
        if note["prize"] == "guard_weakness":
            return 3 if note["outfit"] in ("", self.survey.start.outfit) else 8
        return 8

    def _work(self, verb: str, note: Values) -> Step:
        command = Command(verb, note["target"])
        if verb == "befriend":
            room, search = self.survey.whereabouts(note["target"])
            search += 6 * self.survey.distrust(note["target"], note["outfit"])
            step = self._reach(room, command, (note["outfit"],))
            return Step(step.cost + search, step.command)
        step = self._reach(note["room"], command)
        if step.cost / 2 > note.get("shuts", FAR):
            return Step(FAR, WAIT)
        return Step(max(step.cost, note.get("opens", 0)), step.command)

    def _gather(self, id: str) -> Step:
        survey, gathers = self.survey, self.manner.gathers
        steps = [Step(FAR, WAIT)]
        if id in self.view.things:
            read = self._reach(self.view.things[id].rooms[0], Command("read", id))
            return read if "read" in gathers else steps[0]
        room, search = survey.whereabouts(id)
        if "overhear" in gathers and Command("overhear", id) in self.open:
            steps.append(Step(7, Command("overhear", id)))
        if "chat" in gathers:
            outfits = tuple(x for x in survey.talks_to[id] if survey.distrust(id, x) < 1)
            step = self._reach(room, Command("chat", id), outfits)
            steps.append(Step(step.cost + search, step.command))
        if "overhear" in gathers:
            step = min(self._reach(near, WAIT) for near in survey.next_to[room])
            steps.append(Step(step.cost + search + 18, step.command))
        return min(steps)

    def _reach(self, room: str, then: Command, outfits: tuple[str, ...] | None = None) -> Step:
        """To be in the room and dressed for it, in one of `outfits` if they are given."""
        steps = [
            Step(way.cost + (not way.first and then not in self.open), way.first or then)
            for at, way in self.ways.items()
            if at.room == room
            and (outfits is None or at.outfit in outfits)
            and (then == LEAVE or self.survey.admitted(at))
        ]
        return min(steps, default=Step(FAR, WAIT))

    def _clear_the_room(self, blocked: Command) -> Command:
        doubt, key_soon = self.view.dials["doubt"], self.survey.notes["key_soon"]
        early = blocked.verb == "press" and key_soon and key_soon[0]["opens"] > 1
        if blocked.verb in ("press", "copy", "wear") and not early and doubt.most - doubt.value > 1:
            for command in (command for command in self.open if command.verb == "dismiss"):
                if self.survey.stays(command.object) > 2:
                    return command
        return WAIT

    def _can_afford(self, command: Command, objectors: float) -> bool:
        """Doubt is there to be spent, and more freely as the day goes on."""
        doubt, clock = self.view.dials["doubt"], self.view.dials["closing"]
        there = self.survey.present[command.object] if command.verb == "go" else []
        if self.left > 6 and there and all(self.survey.stays(id) <= 1 for id in there):
            return False
        allowance = doubt.most * (0.3 + 0.6 * clock.value / clock.most)
        allowance = doubt.most - 1 if self.left < 20 else allowance
        return doubt.value + 2 * objectors <= allowance and command != WAIT

    def _safely(self, command: Command) -> Command:
        """It waits, or steps aside, for someone who would object."""
        survey, start = self.survey, self.survey.start
        if command.verb == "befriend" and command.object in survey.present[start.room]:
            # Letting him object is the way to be believed.
            return command if command in self.open else WAIT
        if command not in self.open:
            command = self._clear_the_room(command)
        if not self.manner.careful:
            return command

        def danger(move: Command) -> float:
            room = move.object if move.verb == "go" else start.room
            answered = room == start.room and "answered"
            here = [id for id in survey.present[room] if answered in survey.marks[id]]
            return survey.danger_now(Stance(room, *start[1:])) - len(here)

        if danger(command) < 1 or self._can_afford(command, danger(command)):
            return command
        aside = [WAIT, *(Command("go", room) for room in survey.next_to[start.room])]
        return min((*aside, command), key=lambda move: (danger(move) >= 1, danger(move)))
