"""Playing an attempt out, a turn at a time."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge, outcome
from game.rules.burglary.attempt import Attempt, Beat, beats, verb_row
from game.rules.burglary.components import JOB, THIEF
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.turn import TurnInPlay
from game.scene.building import Step


def play(job: BurglaryState, attempt: Attempt) -> None:
    job.tell(e.Began(attempt.verb, attempt.object))
    die, result = _roll(job, attempt)
    played = beats(job, attempt, result)
    if played:
        job.change_thief(peeking="", mana=job.thief.mana - attempt.mana)
        if not verb_row(job, attempt.verb).keeps_cover:
            job.change_thief(hidden=False, cover="")

    # A move's roll is settled as it sets off; anything else, as it ends.
    settle_at = 0 if attempt.verb in ("sneak", "walk") else len(played) - 1
    if not played:
        _settle(job, attempt, die, result)
    for index, beat in enumerate(played):
        turn = TurnInPlay(job, beat, tricked=attempt.verb == "distract" and result == "success")
        job.world.put(JOB, c.Clock(job.turn + 1))
        if index == settle_at:
            _settle(job, attempt, die, result)
        if beat.step:
            _cross(job, beat.verb, beat.step)
        job.world.process(turn)
        knowledge.look_around(job)
        if job.left:
            outcome.end(job, "left")
        if job.over or (index < len(played) - 1 and _interrupted(job, attempt, beat, turn)):
            break
    if not job.thief.health:
        outcome.end(job, "beaten")


def _roll(job: BurglaryState, attempt: Attempt) -> tuple[int, e.Result]:
    check = attempt.check
    if check is None:
        return 0, "success"
    # A move is keyed by where it ends, or naming the door instead would be a second throw.
    die = job.roll(attempt.verb, attempt.route[-1].end if attempt.route else attempt.object)
    result = check.result(die)
    job.tell(e.Rolled(attempt.verb, die, check.bonus, check.difficulty, check.certain, result))
    return die, result


def _settle(job: BurglaryState, attempt: Attempt, die: int, result: e.Result) -> None:
    if result == "failure":
        job.tell(e.Failed(attempt.verb, attempt.object))
        if attempt.fail:
            attempt.fail(die)
    elif attempt.succeed:
        attempt.succeed()


def _cross(job: BurglaryState, verb: str, step: Step) -> None:
    first_time = job.world.get(step.end, c.Intel).level != "seen"
    job.world.put(THIEF, c.Place(step.end))
    if step.start == job.target.street:
        job.change_thief(way_in=step.doorway.id)
    job.tell(e.Moved(verb, step.doorway.id, step.end, first_time))
    knowledge.take_in(job, step.end)


def _interrupted(job: BurglaryState, attempt: Attempt, beat: Beat, turn: TurnInPlay) -> bool:
    by = job.thief.held_by
    if not by and attempt.verb == "sneak" and beat.step:
        by = next(iter(job.at_home("awake", room=job.here)), "") or min(turn.looked, default="")
    if by:
        job.tell(e.Interrupted(by))
    return bool(by)
