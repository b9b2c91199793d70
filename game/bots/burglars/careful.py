"""Does the job in the best order, and makes no move whose forecast is unsafe if it has another."""

from __future__ import annotations

from game.bots.burglars.reckless import WAIT, Reckless
from game.bots.burglars.senses import Senses
from game.core.command import Command
from game.solver.dodges import dodges, leaps

SAFE = 0.9
DETOUR = 2.0
"""The turns that it will go out of its way at once. It goes further the longer it has waited."""
PATIENCE = 14


class Careful(Reckless):
    def __init__(self, senses: Senses) -> None:
        super().__init__(senses)
        self._waited = 0
        self._least_left = float("inf")

    def _odds(self, command: Command) -> float:
        """Of going unseen, and raising no alarm."""
        forecast = self.senses.forecast(command)
        if forecast is None:
            return -1
        return sum(way.odds * way.unseen for way in forecast.branches if not way.alarm)

    def _go_on(self) -> Command:
        thief, moves = self.model.thief, self._progress()
        if not moves:
            return self._at_a_loss()
        if self._must_leave():
            return self._leave()
        if thief.job.alarm:
            return moves[0].command
        left = moves[0].cost + moves[0].left
        self._waited = 0 if left < self._least_left else self._waited + 1
        self._least_left = min(left, self._least_left)
        slack = DETOUR if self._waited < PATIENCE / 2 else 3 * DETOUR
        onward = [m.command for m in moves if m.cost + m.left <= left + slack and m.left < left]
        onward = [command for command in onward if command != WAIT]
        if safe := next((command for command in onward if self._odds(command) >= SAFE), None):
            return safe
        if (
            onward
            and self._waited > PATIENCE
            and self._odds(best := max(onward, key=self._odds)) > 0
        ):
            return best
        return self._dodge([move.command for move in moves])

    def _must_leave(self) -> bool:
        due, thief = self.senses.watch_due(), self.model.thief
        if due is None or self.charts.now().goals_met or not thief.stance.way_in:
            return False
        return due <= thief.job.building.hops(thief.job.target.street)[thief.room] + 2

    def _dodge(self, moves: list[Command]) -> Command:
        """The safest thing to do, and of equals the one that gives up least."""
        thief = self.model.thief
        tricks = [command for command in dodges(thief, loud_work=False) if command != WAIT]
        first = [command for command in tricks if command.verb in ("feed", "stow")]
        # The dark saves a hiding place for another time.
        first += [command for command in tricks if command.verb == "douse"]
        first += [command for command in tricks if command.verb == "hide"]
        if self._waited > PATIENCE / 2:
            first += [command for command in tricks if command.verb == "distract"][:1]
        return max(
            [*first, WAIT, *moves, *tricks, *leaps(thief)], key=lambda c: min(SAFE, self._odds(c))
        )
