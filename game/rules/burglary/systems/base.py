"""What the systems have in common."""

from typing import TypeVar

import esper

from game.core.world import Trait
from game.rules.burglary import components as c
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.state import BurglaryState
from game.scene.turns import TurnInPlay

TheftTurn = TurnInPlay[Intruder]
T = TypeVar("T", bound=Trait)


class System(esper.Processor):
    after_leaving = False
    """Whether it still runs on the turn that the thieves step out of the house."""

    def process(self, turn: TheftTurn) -> None:
        job = turn.actor.job
        if self.after_leaving or not (job.over or (turn.step and all_left(job))):
            self.run(job, turn)

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        raise NotImplementedError


def all_left(job: BurglaryState) -> bool:
    return all(thief.left for thief in job.crew.values())


def awake_with(job: BurglaryState, trait: type[T]) -> list[tuple[str, str, T]]:
    """Everyone who is awake and has a trait, with their room and the trait."""
    bodies, places = job.world.by_id(c.Body), job.world.by_id(c.Place)
    return [
        (id, places[id].room, it)
        for id, it in job.world.by_id(trait).items()
        if id in places and id in bodies and bodies[id].condition == "awake"
    ]
