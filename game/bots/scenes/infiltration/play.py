"""Picks the two cheapest prizes, and takes the next step towards one of them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.scenes.infiltration.survey import PATIENCE, Stance, Survey, Values, Way
from game.core.command import Command
from game.core.dice import Stream
from game.rules.scenes.book import SceneBook
from game.rules.scenes.view import View
from game.solver.scenes import OpenMoves

WAIT, LEAVE = Command("wait"), Command("leave")
FAR = 99.0
WORK = {"key_soon": "press", "key_out": "press", "plans_ready": "copy", "guard_ready": "befriend"}
TO_FINISH = {"key_impression": 8, "vault_place": 7, "guard_weakness": 14}
"""In turns, once the clues are known."""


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
    open = [move.command for move in moves]
    if Command("bluff") in open:
        return _answer(manner, view, moves)
    urges = [command for command in open if command.verb in manner.compulsion]
    if urges and chance.below(4):
        return chance.pick(urges)
    return _Planner(manner, view, open).next_move()


def _answer(manner: Manner, view: View, moves: OpenMoves) -> Command:
    by_verb = {move.command.verb: move for move in moves}
    bluff, doubt, clock = by_verb["bluff"].forecast, view.dials["doubt"], view.dials["closing"]
    assert bluff
    if bluff().best.ends:
        return by_verb.get("cite", by_verb["explain"]).command
    if manner.answer or "cite" in by_verb:
        return by_verb[manner.answer or "cite"].command
    spare = doubt.most - doubt.value - bluff().best.dials["doubt"]
    return Command("bluff" if spare > 2 or clock.most - clock.value < 12 else "explain")


class _Planner:
    def __init__(self, manner: Manner, view: View, open: list[Command]) -> None:
        self.manner, self.view, self.open = manner, view, open
        self.survey = Survey(view)
        self.ways = self.survey.ways(careful=manner.careful, changes=manner.changes)
        self.left = view.dials["closing"].most - view.dials["closing"].value

    def next_move(self) -> Command:
        notes = self.survey.notes
        goal = notes["goal"][0]
        wanted = goal["needed"] - len(notes["taken"])
        plans = sorted(self._plans())[: max(0, wanted)]
        step = min((step for _, step in plans), default=None)
        for errand in notes["carrying"]:
            drop = self._reach(errand["to"], Command("deliver", errand["thing"]))
            busy = 4 + step.cost if step else FAR
            if drop.cost + busy > errand["turns"] and (step or self._is_nearly_unmasked()):
                step = drop
        if step is None or step.cost >= FAR:
            if LEAVE in self.open:
                return LEAVE
            step = min(self._reach(room, LEAVE) for room in goal["rooms"])
        return self._safely(step.command)

    def _is_nearly_unmasked(self) -> bool:
        return self.view.dials["doubt"].most - self.view.dials["doubt"].value <= 2

    def _plans(self) -> Iterator[tuple[float, Step]]:
        """For each prize still to be had, the turns that it may take and its next step."""
        for note in self.view.notes:
            values: Values = note.values
            if verb := WORK.get(note.key):
                step = self._work(verb, values)
                yield step.cost + 3, step
            elif "sources" in values and "prize" in values:
                steps = sorted(self._gather(id) for id in values["sources"])[: 2 - values["clues"]]
                if len(steps) == 2 - values["clues"]:
                    later = sum(0.6 * step.cost + 3 for step in steps)
                    yield later + TO_FINISH[values["prize"]], steps[0]

    def _work(self, verb: str, note: Values) -> Step:
        command = Command(verb, note["target"])
        if verb == "befriend":
            room, search = self.survey.whereabouts(note["target"])
            if self.survey.distrust(note["target"], note["outfit"]) == 1:
                return Step(FAR, WAIT)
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
            steps.append(Step(2, Command("overhear", id)))
        if "chat" in gathers:
            outfits = tuple(x for x in survey.talks_to[id] if survey.distrust(id, x) < 1)
            step = self._reach(room, Command("chat", id), outfits, admitted=True)
            steps.append(Step(step.cost + search, step.command))
        if "overhear" in gathers:
            step = min(self._reach(near, WAIT) for near in survey.next_to[room])
            steps.append(Step(step.cost + search + 14, step.command))
        return min(steps)

    def _reach(
        self,
        room: str,
        then: Command,
        outfits: tuple[str, ...] | None = None,
        admitted: bool = False,
    ) -> Step:
        best = Step(FAR, WAIT)
        for at, way in self.ways.items():
            if at.room == room and (outfits is None or at.outfit in outfits):
                allowed = self.survey.admitted(at)
                if allowed or not admitted:
                    best = min(best, self._step(way, then, allowed))
        return best

    def _step(self, way: Way, then: Command, allowed: bool) -> Step:
        delay = PATIENCE * (way.first is None and then not in self.open)
        return Step(
            way.cost + delay / 3 + 2 * (not allowed) * self.manner.careful, way.first or then
        )

    def _safely(self, command: Command) -> Command:
        """It waits, or steps aside, for someone who would object."""
        survey, start = self.survey, self.survey.start
        command = command if command in self.open else WAIT
        if not self.manner.careful:
            return command

        def danger(move: Command) -> float:
            room = move.object if move.verb == "go" else start.room
            answered = room == start.room and "answered"
            here = [id for id in survey.present[room] if answered in survey.marks[id]]
            return survey.danger_now(Stance(room, *start[1:])) - len(here)

        hurried = self.left < 7 and not self._is_nearly_unmasked()
        if danger(command) < 1 or (hurried and command.verb == "go"):
            return command
        aside = [WAIT, *(Command("go", room) for room in survey.next_to[start.room])]
        return min((*aside, command), key=lambda move: (danger(move) >= 1, danger(move)))
