"""What the thief does without an object: hide, wait, draw, sheathe, abort, or play the fool."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import outcome
from game.rules.burglary.attempt import Attempt
from game.rules.burglary.rolls import verb_check
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.verbs.reach import refuse
from game.scene.things import HotSpot


def hide(job: BurglaryState, verb: str, id: str) -> Attempt:
    if job.thief.hidden:
        raise refuse("you are hidden already. Wait, or listen, to stay so.")
    covers = tuple(t.id for t in job.things_in(job.here) if isinstance(t, HotSpot) and t.cover)
    cover = covers[0] if covers else ""
    witnesses = [person for person, mind in job.world.each(c.Suspicion) if mind.saw_at == job.turn]

    def vanish() -> None:
        job.change_thief(hidden=True, cover=cover)
        job.tell(e.Hid(cover))
        for person in witnesses:
            job.world.change(person, c.Round, linger=1)
            # Anyone more than wary knows what they saw, and nobody forgets a conversation.
            talked = job.world.get(person, c.Suspicion).talked_to
            if job.level(person) in ("clear", "wary") and not talked:
                job.world.change(person, c.Suspicion, saw_at=None)
                job.tell(e.Forgot(person))

    exposed = not (cover or job.is_dark(job.here))
    check = verb_check(job, verb, job.target.tier + exposed + bool(witnesses))
    return Attempt(verb, about=covers, check=check, succeed=vanish)


def wait(job: BurglaryState, verb: str, id: str) -> Attempt:
    return Attempt(verb, succeed=lambda: job.tell(e.Waited()))


def handle_weapon(job: BurglaryState, verb: str, id: str) -> Attempt:
    drawn = verb == "draw"
    if drawn == job.thief.armed:
        raise refuse("your blade is out already." if drawn else "your blade is put away already.")

    def succeed() -> None:
        job.change_thief(armed=drawn)
        job.tell(e.Armed(drawn))

    warning = f"Adds {job.rules.noise.weapon} noise a turn, and your blows will kill."
    return Attempt(verb, succeed=succeed, warnings=(warning,) if drawn else ())


def abort(job: BurglaryState, verb: str, id: str) -> Attempt:
    if job.alarm or job.watch_is_in:
        why = "the watch is in" if job.watch_is_in else "the alarm is up"
        raise refuse(f"too late to call it off: {why}.")
    if any(job.level(person) == "hostile" for person in job.at_home()):
        raise refuse("too late to call it off: you have made an enemy here.")
    warning = "You put everything back, and what you cased is no good again."
    return Attempt(verb, succeed=lambda: outcome.end(job, "abort"), warnings=(warning,))


def act_out(job: BurglaryState, verb: str, id: str) -> Attempt:
    return Attempt(verb, succeed=lambda: job.tell(e.ActedOut(verb)))
