"""The burglary as a kind of scene: its verbs, its systems, and what the thief may know."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.core.offers import Offer
from game.rules.burglary import systems
from game.rules.burglary.belief import Belief, belief
from game.rules.burglary.components import THIEF
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.forecasting import forecast
from game.rules.burglary.foresight import foresight_of
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.outcome import Outcome, outcome
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.setup import populate
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import EVERYTHING, Target, Terms
from game.rules.burglary.verbs import VERBS, moving
from game.rules.burglary.view import View, view
from game.scene.actor import Attempt
from game.scene.rules import Scene


class Burglary(Scene[View, Forecast]):
    def __init__(self, target: Target, terms: Terms, rulebook: Rulebook) -> None:
        if fault := rulebook.kit_fault(terms.kit):
            raise ValueError(fault.rstrip("."))
        plain = terms.is_plain(target)
        rulebook = rulebook.for_a_plain_job() if plain else rulebook.carrying(terms.kit)
        self.target, self.terms, self.rulebook = target, terms, rulebook
        self._job = BurglaryState(target, terms, rulebook, systems.in_order(plain=plain))
        self._crew = [Intruder(self._job, THIEF, terms.thief)]
        populate(self._job)
        self.escalations = self._job.escalations
        rows, thief = rulebook.verbs, self._crew[0]
        verbs = (verb for verb in dict.fromkeys((*rulebook.menu, *rows)) if verb in rows)
        menu = [verb for verb in verbs if not rows[verb].tool or thief.source_of(rows[verb].tool)]
        super().__init__(self._job, self._crew, VERBS, menu)

    @property
    def thief(self) -> Intruder:
        """The first seat's, live. It is for the solver, and no client may hold it."""
        return self._crew[0]

    def waiting(self) -> range:
        return range(0 if self._job.over else len(self._crew))

    def _on_offer(self, seat: int) -> Iterator[Offer[Forecast]]:
        foresight_of(self._crew[seat]).for_every_move()
        return super()._on_offer(seat)

    def _can_name(self, command: Command) -> bool:
        return super()._can_name(command) or command == ("drop", EVERYTHING)

    def _forecast(self, actor: Intruder, verb: str, attempt: Attempt) -> Forecast:
        return forecast(actor, verb, attempt)

    def view(self, seat: int | None = 0) -> View:
        return view(self._crew[seat or 0])

    def ways_out(self) -> dict[str, Command]:
        """For each open exit that can be reached, nearest first, the next move towards it."""
        thief = self._crew[0]
        return {} if self._job.over or thief.room == self.target.street else moving.ways_out(thief)

    def belief(self, seat: int = 0) -> Belief:
        """The house as that seat's thief believes it to be."""
        return belief(self._crew[seat])

    def outcome(self) -> Outcome | None:
        return outcome(self._job)
