"""Searches the house that it believes in for a whole run, and again when the dice upset it."""

from __future__ import annotations

from collections.abc import Hashable

from game.bots.burglars.careful import Careful
from game.bots.burglars.senses import Senses
from game.core.command import Command
from game.solver.chart import NEVER
from game.solver.planning import DARING, LEAST_ODDS, RISK, Leg, Plan, Planning, standing

BUDGET = 1500
"""Commands for one search."""
HORIZON = 10
"""The turns that it plans for in a house where each room may hold a surprise."""
WHOLE_BUDGET = 12_000
"""For one job. After that it is only careful."""


class Planner(Careful):
    def __init__(self, senses: Senses) -> None:
        super().__init__(senses)
        self._legs: list[Leg] = []
        self._expected: Hashable = None
        self.tried = 0

    def _go_on(self) -> Command:
        job = self.model.thief.job
        if job.alarm or job.watch_is_in:
            return super()._go_on()
        as_planned = self._expected == (job.turn, standing(self.model, self.charts))
        if not (as_planned and self._legs and self._odds(self._legs[0].command) >= LEAST_ODDS):
            self._plan()
        if not self._legs or self._odds(self._legs[0].command) <= 0:
            self._legs = []
            return super()._go_on()
        command, self._expected = self._legs.pop(0)
        return command

    def _plan(self) -> None:
        for risk in (RISK, DARING):
            plan = self._search(risk)
            if plan.complete or not self.model.thief.job.briefed:
                break
        # The end of a run that leads nowhere may be a trap, so only its start is followed.
        self._legs = list(plan.legs if plan.complete else plan.legs[: (len(plan.legs) + 1) // 2])

    def _search(self, risk: float) -> Plan:
        search = Planning(self.model, self.charts, risk)
        sure = self.model.thief.job.briefed
        plan = search.run(min(BUDGET, WHOLE_BUDGET - self.tried), NEVER if sure else HORIZON)
        self.tried += search.played
        self.model.restore(search.start)
        return plan
