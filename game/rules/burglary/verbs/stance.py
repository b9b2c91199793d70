"""What the thief does without an object: hide, wait, draw, sheathe, abort, or anything else."""

from functools import partial

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import outcome
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.target import ABORT
from game.rules.burglary.verbs.registry import plays
from game.scene.actor import Attempt
from game.scene.rules import ANY_OTHER
from game.scene.state import refuse
from game.scene.things import HotSpot


@plays("hide")
def hide(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if thief.stance.hidden:
        raise refuse("burglary.hidden_already")
    places = (t.id for t in thief.things_here() if isinstance(t, HotSpot) and t.cover)
    covers = tuple(id for id in places if not job.world.has(id, c.Disturbed))
    cover, thorough = covers[0] if covers else "", job.security.thorough
    exposed = not (cover or job.is_dark(thief.room))
    if exposed and thorough:
        raise refuse("burglary.nowhere_to_hide")
    witnesses = [person for person, mind in job.world.each(c.Suspicion) if mind.saw_at == job.turn]

    def vanish() -> None:
        thief.change(hidden=True, cover=cover)
        job.tell(e.Hid(cover))
        for person in witnesses:
            job.world.change(person, c.Round, linger=1)
            # Anyone more than wary knows what they saw, and nobody forgets a conversation.
            talked = job.world.get(person, c.Suspicion).talked_to
            if job.level(person) in ("clear", "wary") and not talked:
                job.world.change(person, c.Suspicion, saw_at=None)
                job.tell(e.Forgot(person))

    check = thief.check(verb, job.target.tier + exposed + bool(witnesses))
    if not thorough:
        return Attempt(succeed=vanish, check=check, about=covers)
    warning = Reason("burglary.cover_once" if cover else "burglary.only_the_dark")
    sure = cover and not witnesses
    return Attempt(succeed=vanish, check=None if sure else check, about=covers, warnings=(warning,))


@plays("wait")
def wait(thief: Intruder, verb: str, id: str) -> Attempt:
    return Attempt(succeed=partial(thief.job.tell, e.Waited()))


@plays("draw")
def draw(thief: Intruder, verb: str, id: str) -> Attempt:
    if thief.stance.armed:
        raise refuse("burglary.drawn_already")
    warning = Reason("burglary.blade", noise=thief.job.rules.noise.weapon)
    return Attempt(succeed=partial(_arm, thief, drawn=True), warnings=(warning,))


@plays("sheathe")
def sheathe(thief: Intruder, verb: str, id: str) -> Attempt:
    if not thief.stance.armed:
        raise refuse("burglary.sheathed_already")
    return Attempt(succeed=partial(_arm, thief, drawn=False))


def _arm(thief: Intruder, *, drawn: bool) -> None:
    thief.change(armed=drawn)
    thief.job.tell(e.Armed(drawn))


@plays(ABORT)
def abort(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if job.watch_is_in:
        raise refuse("burglary.abort_watch")
    if job.alarm:
        raise refuse("burglary.abort_alarm")
    if any(job.level(person) == "hostile" for person in job.at_home()):
        raise refuse("burglary.abort_enemy")
    return Attempt(succeed=partial(outcome.end, job, "abort"), warnings=(Reason("burglary.abort"),))


@plays(ANY_OTHER)
def act_out(thief: Intruder, verb: str, id: str) -> Attempt:
    return Attempt(succeed=partial(thief.job.tell, e.ActedOut(verb)))
