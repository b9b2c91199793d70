"""Does the job in the best order, keys and switches too, as if nobody were awake."""

from __future__ import annotations

from game.bots.burglars.senses import Senses
from game.core.command import Command
from game.core.events import Event
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import ABORT, Target
from game.solver.chart import Charts, Progress

WAIT = Command("wait")


class Reckless:
    model: Burglary
    """The house as the bot believes it to be."""
    charts: Charts

    def __init__(self, senses: Senses) -> None:
        self.senses = senses
        self._house: object = None
        self._loud = False

    def observe(self, events: list[Event]) -> None:
        # More noise may rule out a way of opening something.
        draws_from = self.senses.rulebook.noise.draws_from
        self._loud |= any(isinstance(x, e.NoiseMade) and x.amount >= draws_from for x in events)

    def choose(self) -> Command:
        self._update_model()
        if holder := self.senses.holder():
            return self._struggle(holder)
        return self._go_on()

    def _go_on(self) -> Command:
        return next((move.command for move in self._progress()), None) or self._at_a_loss()

    def _update_model(self) -> None:
        target, terms, world = self.senses.belief()
        changed = self._house != (house := _contents(target))
        if changed:
            self._house, self.model = house, Burglary(target, terms, self.senses.rulebook)
        self.model.restore(dict(world))
        if changed or self._loud:
            self.charts, self._loud = Charts(self.model), False

    def _progress(self) -> list[Progress]:
        """The chart's moves, best first. One that must wait for something is that wait."""
        thief, found = self.model.thief, []
        for move in self.charts.now().moves(thief.room):
            command: Command | None = move.command
            if not self.senses.forecast(move.command):
                command = self._prelude(move.command)
            if command:
                found.append(move._replace(command=command))
        return found

    def _prelude(self, command: Command) -> Command | None:
        if command.verb == "pickpocket":
            return WAIT
        lamps = self.model.target.lamps_in[self.model.thief.room]
        lighting = (Command("kindle", lamp.id) for lamp in lamps if command.verb == "photograph")
        return next(filter(self.senses.forecast, lighting), None)

    def _at_a_loss(self) -> Command:
        """It looks into any room that it has not seen, and then leaves with what it has."""
        job = self.model.thief.job
        unseen = {id for id, intel in job.world.each(c.Intel) if intel.level != "seen"}
        if not job.alarm and not job.briefed:
            for command in self.senses.open_moves():
                if command.verb == "sneak" and command.object in unseen:
                    return command
        return self._leave()

    def _leave(self) -> Command:
        ways = (*self.senses.ways_out(), Command(ABORT))
        return next(filter(self.senses.forecast, ways), WAIT)

    def _struggle(self, holder: str) -> Command:
        """Whichever of running on, talking and fighting has the best odds."""
        onward = (m.command for m in self.charts.now().moves(self.model.thief.room))
        ahead = next(onward, WAIT)
        runs = [Command("walk", ahead.object)] if ahead.verb == "sneak" else []
        tries = [*runs, Command("persuade", holder), Command("attack", holder)]
        odds = {way: f.odds for way in tries if (f := self.senses.forecast(way))}
        if not odds:
            odds = {way: 0 for way in self.senses.ways_out() if self.senses.forecast(way)}
        return max(odds, key=odds.__getitem__, default=Command("submit"))


def _contents(target: Target) -> object:
    return (
        target.things,
        target.people,
        target.building.doorways,
        target.escalations,
        target.cadence,
    )
