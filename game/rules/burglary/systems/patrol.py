"""The town watch, which comes on its cadence or to an alarm."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge, outcome
from game.rules.burglary.setup import admit
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.turn import PeopleSystem, TurnInPlay
from game.rules.burglary.target import WATCH


class Patrol(PeopleSystem):
    def run(self, job: BurglaryState, turn: TurnInPlay) -> None:
        due = job.watch_due(job.target.cadence)
        if job.watch_is_in or due is None or job.turn < due:
            return
        admit(job, job.people[WATCH])
        job.world.change(WATCH, c.Suspicion, points=job.rules.suspicion.most)
        if job.knows(job.target.watch_enters):
            knowledge.remember(job, WATCH)
        job.tell(e.WatchArrived())
        if job.here == job.target.street:
            outcome.end(job, "too_late")
