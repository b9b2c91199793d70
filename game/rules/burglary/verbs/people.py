"""Dealing with people: drug, distract, persuade, attack and submit."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import outcome
from game.rules.burglary.attempt import Attempt
from game.rules.burglary.rolls import verb_check
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.suspicion import catch_sight
from game.rules.burglary.target import WATCH
from game.rules.burglary.verbs.reach import refuse, require_here, wrong_object


def sleepers_here(job: BurglaryState, verb: str) -> list[str]:
    return job.at_home("asleep", room=job.here)


def awake_here(job: BurglaryState, verb: str) -> list[str]:
    return job.at_home("awake", room=job.here)


def anyone_here(job: BurglaryState, verb: str) -> list[str]:
    return job.at_home("asleep", "awake", room=job.here)


def _body(job: BurglaryState, verb: str, id: str) -> c.Body:
    if id not in job.people:
        raise wrong_object(job, verb, id)
    require_here(job, id)
    body = job.world.get(id, c.Body)
    if body.condition in ("down", "dead"):
        raise refuse(f"{job.label(id)} is past troubling you.")
    return body


def _tier(job: BurglaryState, person: str) -> int:
    """Those paid to stop you are a tier harder than the house."""
    return job.target.tier + (job.people[person].role != "resident")


def drug(job: BurglaryState, verb: str, id: str) -> Attempt:
    body = _body(job, verb, id)
    if body.condition != "asleep":
        raise refuse("a draught is for someone already asleep.")
    if body.drugged:
        raise refuse("one dose is plenty.")
    found = next((item for item in job.carried() if item.kind == "draught"), None)
    if not (found or job.thief.draughts):
        raise refuse("you have no sleeping draught.")

    def pour() -> None:
        if found:
            job.world.remove(found.id, c.Carried)
        else:
            job.change_thief(draughts=job.thief.draughts - 1)
        job.world.change(id, c.Body, drugged=True)
        job.tell(e.Drugged(id))

    return Attempt(verb, id, (found.id,) if found else (), succeed=pour, stills=id)


def rooms_in_range(job: BurglaryState, verb: str) -> list[str]:
    rooms = {job.here}
    for _ in range(job.rules.noise.distract_within):
        steps = [step for room in rooms for step in job.building.steps_from(room)]
        rooms |= {s.end for s in steps if job.knows(s.doorway.id) and s.end != job.target.street}
    return sorted(rooms - {job.here})


def distract(job: BurglaryState, verb: str, id: str) -> Attempt:
    if id not in rooms_in_range(job, verb):
        reach = job.rules.noise.distract_within
        raise refuse(f"name another room, within {reach} doorways, for the noise to land in.")
    return Attempt(
        verb,
        id,
        tuple(step.doorway.id for step in job.known_steps() if step.end == id),
        verb_check(job, verb, job.target.tier),
        noise_in=id,
        succeed=lambda: job.tell(e.Distracted(id)),
    )


def persuade(job: BurglaryState, verb: str, id: str) -> Attempt:
    if _body(job, verb, id).condition != "awake":
        raise refuse("let sleepers lie.")
    if job.world.get(id, c.Suspicion).talked_to:
        raise refuse("you only get to tell one story.")
    if job.world.get(id, c.Body).struck:
        raise refuse("it is too late for talk.")
    rules, evidence = job.rules.people, bool(job.evidence())

    def talk_down() -> None:
        job.world.change(
            id,
            c.Suspicion,
            points=job.rules.suspicion.most if id == WATCH else job.rules.suspicion.wary,
            talked_to=True,
            saw_at=job.turn,
            ignores_until=job.turn + rules.talked_down_turns,
        )
        job.world.change(id, c.Round, heading="", linger=0)
        if id == WATCH:
            job.world.put(c.JOB, c.MetWatch())
        if job.thief.held_by == id:
            job.change_thief(held_by="")
        job.tell(e.TalkedDown(id, evidence))

    def rebuff(die: int) -> None:
        job.world.change(id, c.Suspicion, talked_to=True)
        if job.thief.held_by != id:
            catch_sight(job, id, job.rules.suspicion.most)

    check = verb_check(job, verb, _tier(job, id), evidence * rules.evidence_bonus)
    warnings = ("One try. Failing turns them hostile.",)
    return Attempt(
        verb,
        id,
        check=check,
        succeed=talk_down,
        fail=rebuff,
        warnings=warnings,
        stills=id,
        provokes=("failure",),
    )


def take_a_blow(job: BurglaryState, person: str) -> None:
    job.change_thief(health=job.thief.health - 1)
    job.tell(e.Hurt(person, job.thief.health))


def attack(job: BurglaryState, verb: str, id: str) -> Attempt:
    body, armed = _body(job, verb, id), job.thief.armed
    asleep = body.condition == "asleep"
    fells = asleep or body.toughness <= 1

    def fight_back() -> None:
        job.world.change(id, c.Suspicion, ignores_until=0)
        if job.thief.held_by != id:
            catch_sight(job, id, job.rules.suspicion.most)

    def hit() -> None:
        job.world.change(id, c.Body, toughness=0 if fells else body.toughness - 1, struck=True)
        if not fells:
            job.tell(e.Struck(id, "hurt"))
            fight_back()
            return
        job.world.change(id, c.Body, condition="dead" if armed else "down")
        job.world.change(id, c.Suspicion, points=job.rules.suspicion.most)
        if job.thief.held_by == id:
            job.change_thief(held_by="")
        job.tell(e.Struck(id, "dead" if armed else "down"))

    def miss(die: int) -> None:
        take_a_blow(job, id)
        fight_back()

    bonus = armed * job.rules.people.weapon_bonus
    check = None if asleep else verb_check(job, verb, _tier(job, id), bonus)
    stakes = "A blade kills: that is murder." if armed else "It will be remembered."
    effect = "A hit ends it." if fells else f"{body.toughness} hits to win."
    warnings = (effect, stakes, *(() if asleep else ("A miss costs you health.",)))
    return Attempt(
        verb,
        id,
        check=check,
        succeed=hit,
        fail=miss,
        warnings=warnings,
        stills=id,
        provokes=("failure",) if fells else ("success", "failure"),
    )


def submit(job: BurglaryState, verb: str, id: str) -> Attempt:
    holder = job.thief.held_by
    if not holder:
        raise refuse("nobody has hold of you.")
    arrested = job.world.has(c.JOB, c.MetWatch) or bool(job.stolen() or job.victims())
    return Attempt(
        verb,
        about=(holder,),
        succeed=lambda: outcome.end(job, "searched" if arrested else "thrown_out"),
        warnings=(
            "You will be searched and arrested."
            if arrested
            else "You will be searched, and thrown out with empty pockets.",
        ),
    )
