"""What each system is handed."""

from dataclasses import dataclass, field

import esper

from game.rules.burglary.attempt import Beat
from game.rules.burglary.state import BurglaryState


@dataclass(slots=True)
class TurnInPlay:
    job: BurglaryState
    beat: Beat
    tricked: bool = False
    """The turn's noise is a distraction that came off."""
    looked: set[str] = field(default_factory=set)
    """Who has had their one look at the thief."""


class PeopleSystem(esper.Processor):
    """A system that has nothing more to do once the thief is out of the house."""

    def process(self, turn: TurnInPlay) -> None:
        if not (turn.job.left or turn.job.over):
            self.run(turn.job, turn)

    def run(self, job: BurglaryState, turn: TurnInPlay) -> None:
        raise NotImplementedError
