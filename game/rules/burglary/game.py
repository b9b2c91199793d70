"""The burglary as a rule set: commands in, events out."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.core.errors import Refused
from game.core.rules import Event, Option, Rules
from game.core.world import Snapshot
from game.rules.burglary import systems, turns
from game.rules.burglary.attempt import Attempt
from game.rules.burglary.forecast import Forecast, forecast
from game.rules.burglary.outcome import Outcome, outcome
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.setup import populate
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import EVERYTHING, Target, Terms
from game.rules.burglary.verbs import HANDLERS, UNKNOWN
from game.rules.burglary.verbs.moving import ways_out
from game.rules.burglary.verbs.reach import refuse
from game.rules.burglary.view import View, view

Move = Option[Forecast]


class Burglary(Rules[View, Forecast]):
    def __init__(self, target: Target, terms: Terms, rulebook: Rulebook) -> None:
        self.target, self.terms, self.rulebook = target, terms, rulebook
        self._job = BurglaryState(target, terms, rulebook, systems.in_order())
        populate(self._job)

    def apply(self, command: Command) -> list[Event]:
        job = self._job
        attempt = self._plan(command)
        job.events = []
        turns.play(job, attempt)
        job.forget_routes()
        return job.events

    def options(self, seat: int = 0) -> list[Move]:
        if self._job.over:
            return []
        return [
            self.option(Command(verb, id))
            for verb, handler in HANDLERS.items()
            for id in (handler.objects(self._job, verb) if handler.objects else ("",))
        ]

    def option(self, command: Command) -> Move:
        """Weigh any command, listed or not."""
        try:
            attempt = self._plan(command)
        except Refused as reason:
            return Option(command, (command.object,), blocked=str(reason))
        about = (command.object, *attempt.about)
        return Option(command, about, forecast=partial(forecast, self._job, attempt))

    def _plan(self, command: Command) -> Attempt:
        job, (verb, id) = self._job, command
        handler = HANDLERS.get(verb, UNKNOWN)
        if job.over:
            raise refuse("the job is over.")
        if handler.objects is None:
            id = ""
        elif not id:
            raise refuse(f"{verb.replace('_', ' ')} what?")
        elif not (job.knows(id) or (verb, id) == ("drop", EVERYTHING)):
            raise refuse("you know of no such thing here.")
        if job.thief.held_by and not handler.when_caught:
            raise refuse(f"{job.label(job.thief.held_by)} has you: fight, talk, run or submit.")
        attempt = handler.plan(job, verb, id)
        if attempt.check and not attempt.check.possible:
            raise refuse("it is beyond your skill.")
        return attempt

    def ways_out(self) -> dict[str, Command]:
        """For each open exit that can be reached, nearest first, the next move towards it."""
        job = self._job
        return {} if job.over or job.here == self.target.street else ways_out(job)

    def view(self, seat: int = 0) -> View:
        return view(self._job)

    def label(self, id: str) -> str:
        """How to name something in the middle of a sentence."""
        return self._job.label(id)

    def where(self, room: str) -> str:
        """In the study, or on the balcony."""
        return self._job.where(room)

    def outcome(self) -> Outcome | None:
        return outcome(self._job)

    def to_act(self) -> int | None:
        return None if self._job.over else 0

    def snapshot(self) -> Snapshot:
        return self._job.world.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        self._job.world.restore(snapshot)
        self._job.forget_routes()
