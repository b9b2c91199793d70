"""The burglary as a rule set: commands in, events out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import Offer, Option
from game.core.rules import Rules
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


class Burglary(Rules[View, Forecast]):
    def __init__(self, target: Target, terms: Terms, rulebook: Rulebook) -> None:
        self.target, self.terms, self.rulebook = target, terms, rulebook
        self._job = BurglaryState(target, terms, rulebook, systems.in_order())
        populate(self._job)
        super().__init__()

    def waiting(self) -> tuple[int, ...]:
        return () if self._job.over else (0,)

    def _on_offer(self, seat: int) -> Iterator[Offer[Forecast]]:
        for verb, handler in HANDLERS.items():
            for id in handler.objects(self._job, verb) if handler.objects else ("",):
                yield self.offer(Command(verb, id))

    def offer(self, command: Command, seat: int = 0) -> Offer[Forecast]:
        try:
            attempt = self._plan(command)
        except Refused as reason:
            return Offer(command, tuple, reason.args[0], about=(command.object,))
        play, quote = partial(turns.play, self._job, attempt), partial(forecast, self._job, attempt)
        return Offer(command, play, None, quote, (command.object, *attempt.about))

    def option(self, command: Command) -> Option[Forecast]:
        """Weighs any command, listed or not."""
        return self.offer(command).option()

    def _play(self, offer: Offer[Forecast]) -> list[Event]:
        self._job.events = []
        offer.play()
        self._job.forget_routes()
        return self._job.events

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

    def view(self, seat: int | None = 0) -> View:
        return view(self._job)

    def label(self, id: str) -> str:
        """How to name something in the middle of a sentence."""
        return self._job.label(id)

    def where(self, room: str) -> str:
        """In the study, or on the balcony."""
        return self._job.where(room)

    def outcome(self) -> Outcome | None:
        return outcome(self._job)

    def snapshot(self) -> Snapshot:
        return self._job.world.snapshot()

    def _restore(self, snapshot: Snapshot) -> None:
        self._job.world.restore(snapshot)
        self._job.forget_routes()
