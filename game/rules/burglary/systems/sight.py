"""Those who see get one look a turn at each thief in their room. Those who grab may then do so."""

from collections.abc import Iterator

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import speaking
from game.rules.burglary.alarm import raise_alarm
from game.rules.burglary.components import JOB
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.rulebook import TheftVerb
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn, awake_with
from game.rules.burglary.systems.suspicion import arouse, search_here, would_look
from game.rules.burglary.traits import Beast, Grabs, KnowsWhoBelongs, Law, Sees
from game.scene.checks import Check


class Sight(System):
    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for thief in job.crew.values():
            doing = job.rules.verb(turn.verb if thief is turn.actor else "")
            for person, sees in onlookers(thief):
                if (person, thief.id) in turn.looked:
                    continue
                turn.looked.add((person, thief.id))
                missed = chance_to_miss(thief, doing, person, sees)
                odds = odds_of(missed)
                if isinstance(missed, Check):
                    missed = missed.result(job.roll(missed.sides, "unseen", person)) != "failure"
                if missed:
                    job.tell(e.Overlooked(person, odds))
                    _use_up_cover(thief, sees)
                else:
                    catch_sight(thief, person, shock_of(thief, doing, person))


def _use_up_cover(thief: Intruder, sees: Sees) -> None:
    """Not if the dark alone would have done."""
    job, cover = thief.job, thief.stance.cover
    needed = cover and job.security.thorough and (sees.lantern or not job.is_dark(thief.room))
    if needed and not job.world.has(cover, c.Disturbed):
        job.world.put(cover, c.Disturbed())
        job.tell(e.CoverUsed(cover))


def onlookers(thief: Intruder) -> Iterator[tuple[str, Sees]]:
    """One at a time, since taking a thief from someone frees them to look."""
    for person, _, sees in awake_with(thief.job, Sees):
        if gets_a_look(thief, person):
            yield person, sees


def gets_a_look(thief: Intruder, person: str) -> bool:
    job = thief.job
    if job.room_of(person) != thief.room or not job.world.has(person, Sees):
        return False
    return job.world.get(person, c.Body).condition == "awake" and would_look(job, person)


def odds_of(chance: Check | bool) -> float:
    return chance.odds if isinstance(chance, Check) else float(chance)


def chance_to_miss(
    thief: Intruder, doing: TheftVerb, person: str, sees: Sees, *, lit: bool = False
) -> Check | bool:
    """The thief's roll to go unnoticed, or the answer if it is sure. `lit` rules out the dark."""
    job = thief.job
    guise, smoke = job.world.find(thief.id, c.Guise), job.world.find(thief.room, c.Smoky)
    guise = guise if guise and guise.until >= job.turn else None
    if guise and guise.behind == person:
        return True
    if sees.nose:
        return False
    if smoke and smoke.until >= job.turn:
        return True
    if guise and not guise.behind and _passes_for_staff(thief, doing, person):
        return True
    dark = not lit and job.is_dark(thief.room)
    if thief.stance.hidden:
        if job.security.thorough and not thief.stance.cover:
            return dark and not sees.lantern
        return not (sees.searches and job.sweep(person) > job.rules.people.sweeps_survived)
    helps = dark + (doing.stealthy and not thief.burden("noisy"))
    # No shadow hides someone who is smashing the furniture.
    racket = doing.rail == "loud" and doing.noise >= job.rules.noise.draws_from
    if sees.lantern or racket or not helps:
        return False
    return thief.check(job.rules.people.unseen_by, job.target.tier + 2 - helps)


def _passes_for_staff(thief: Intruder, doing: TheftVerb, person: str) -> bool:
    job = thief.job
    odd = doing.suspicious or thief.stance.armed or job.building.rooms[thief.room].private
    return not odd and not job.world.has(person, Law) and job.level(person) != "hostile"


def _in_their_own_room(thief: Intruder, person: str) -> bool:
    room = thief.job.building.rooms[thief.room]
    return room.private and room.owner == person


def shock_of(thief: Intruder, doing: TheftVerb, person: str) -> int:
    """What the sight of the thief doing this adds to someone's suspicion."""
    rules, private = thief.job.rules.suspicion, thief.job.building.rooms[thief.room].private
    has = thief.job.world.has
    keen = has(person, Beast) or (thief.job.terms.security > 1 and has(person, KnowsWhoBelongs))
    if keen or doing.violent or _in_their_own_room(thief, person):
        return rules.most
    return (
        (rules.private_room if private else rules.stranger)
        + doing.suspicious * rules.caught_at_it
        + thief.stance.armed * rules.weapon
    )


def calls_out(job: BurglaryState, points: int, shock: int) -> bool:
    """Whether someone this suspicious raises the alarm at such a sight."""
    rules = job.rules.suspicion
    return points >= rules.alarmed or points + shock >= rules.hostile


def catch_sight(thief: Intruder, person: str, shock: int) -> None:
    job = thief.job
    mind = job.world.get(person, c.Suspicion)
    again = job.level(person) == "hostile" and mind.saw_at in (job.turn - 1, job.turn)
    job.tell(e.Seen(person, job.rules.suspicion.level(mind.points + shock), again))
    if not again:
        speaking.call_out(job, person, "seen")
    intruded_on = mind.intruded_on or _in_their_own_room(thief, person)
    job.world.change(person, c.Suspicion, saw_at=job.turn, intruded_on=intruded_on)
    search_here(job, person)
    thief.change(hidden=False, cover="")
    arouse(job, person, shock)
    if calls_out(job, mind.points, shock):
        raise_alarm(job, "called")
    if job.level(person) == "hostile":
        _grab(thief, person)


def _grab(thief: Intruder, person: str) -> None:
    world, holder = thief.job.world, thief.stance.held_by
    if world.has(person, Law):
        world.put(JOB, c.MetWatch())
    grabs = world.find(person, Grabs)
    if grabs and holder != person and (grabs.overrules or not holder):
        thief.change(held_by=person)
        thief.job.tell(e.Caught(person))
