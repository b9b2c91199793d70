"""What follows for a thief from their own turn: what they see, and whether they go on."""

from game.rules.burglary import events as e
from game.rules.burglary import knowledge, outcome
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn, all_left


class Entering(System):
    after_leaving = True

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        if turn.step:
            if turn.step.start == job.target.street:
                turn.actor.change(way_in=turn.step.doorway.id)
            knowledge.take_in(job, turn.step.end, entering=True)


class LookingAround(System):
    after_leaving = True

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        knowledge.look_around(job)


class Leaving(System):
    after_leaving = True

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        if all_left(job):
            outcome.end(job, "left")
        elif not turn.actor.stance.health:
            outcome.end(job, "beaten")
        turn.stopped |= job.over


class Interrupting(System):
    """Being caught stops any attempt. Finding someone awake stops a stealthy move."""

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        thief = turn.actor
        by = thief.stance.held_by
        if not by and turn.step and job.rules.verb(turn.meant).stealthy:
            looked = sorted(person for person, at in turn.looked if at == thief.id)
            by = next(iter(job.at_home("awake", room=thief.room) + looked), "")
        if by and not turn.last:
            job.tell(e.Interrupted(by))
            turn.stopped = True
