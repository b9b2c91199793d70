"""Dealing with people: drug, distract, persuade, pickpocket, attack, stow and submit."""

from functools import partial

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import outcome
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.systems.sight import catch_sight
from game.rules.burglary.traits import Beast, Law, Seasoned
from game.rules.burglary.verbs.handling import pocket
from game.rules.burglary.verbs.registry import lists, plays
from game.scene.actor import Attempt, until_changed
from game.scene.state import refuse
from game.scene.things import HotSpot


@lists
def sleepers_here(thief: Intruder, verb: str) -> list[str]:
    return thief.job.at_home("asleep", room=thief.room)


@lists
def awake_here(thief: Intruder, verb: str) -> list[str]:
    return thief.job.at_home("awake", room=thief.room)


@lists
def anyone_here(thief: Intruder, verb: str) -> list[str]:
    return thief.job.at_home("asleep", "awake", room=thief.room)


def _body(thief: Intruder, verb: str, id: str) -> c.Body:
    if id not in thief.job.people:
        raise thief.wrong_object(verb, id)
    thief.require_here(id)
    body = thief.job.world.get(id, c.Body)
    if body.condition in ("down", "dead"):
        raise refuse("burglary.out_of_action", person=thief.job.label(id))
    return body


def _tier(thief: Intruder, person: str) -> int:
    return thief.job.target.tier + thief.job.world.has(person, Seasoned)


def _provoke(thief: Intruder, person: str) -> None:
    if thief.stance.held_by != person:
        catch_sight(thief, person, thief.job.rules.suspicion.most)


def _break_hold(thief: Intruder, person: str) -> None:
    if thief.stance.held_by == person:
        thief.change(held_by="")


@plays("drug")
def drug(thief: Intruder, verb: str, id: str) -> Attempt:
    job, body, found = thief.job, _body(thief, verb, id), thief.bag("draught")[:1]
    if body.condition != "asleep":
        raise refuse("burglary.not_asleep")
    if body.drugged:
        raise refuse("burglary.drugged_already")
    if not (found or thief.stance.draughts):
        raise refuse("burglary.no_draught")

    def pour() -> None:
        if found:
            job.world.remove(found[0].id, c.Carried)
        else:
            thief.change(draughts=thief.stance.draughts - 1)
        job.world.change(id, c.Body, drugged=True)
        job.tell(e.Drugged(id))

    return Attempt(id, pour, about=tuple(item.id for item in found))


@lists
def rooms_in_range(thief: Intruder, verb: str) -> list[str]:
    return _in_range(thief)


@until_changed
def _in_range(thief: Intruder) -> list[str]:
    job, rooms = thief.job, {thief.room}
    for _ in range(job.rules.noise.distract_within):
        rooms |= {s.end for at in rooms for s in job.known_steps(at) if s.end != job.target.street}
    return sorted(rooms - {thief.room})


@plays("distract")
def distract(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if id not in rooms_in_range(thief, verb):
        raise refuse("burglary.out_of_range", doorways=job.rules.noise.distract_within)
    check, trick = thief.check(verb, job.target.tier), partial(job.tell, e.Distracted(id))
    return Attempt(id, trick, check, about=thief.doors_to(id), lands_in=id)


@plays("persuade")
def persuade(thief: Intruder, verb: str, id: str) -> Attempt:
    job, body = thief.job, _body(thief, verb, id)
    if body.condition != "awake":
        raise refuse("burglary.asleep")
    if job.world.has(id, Beast):
        raise refuse("burglary.no_talking", person=job.label(id))
    if job.world.get(id, c.Suspicion).talked_to:
        raise refuse("burglary.one_story")
    if body.struck:
        raise refuse("burglary.too_late_to_talk")
    rules, evidence, law = job.rules.people, bool(job.evidence()), job.world.has(id, Law)

    def talk_down() -> None:
        job.world.change(
            id,
            c.Suspicion,
            points=job.rules.suspicion.most if law else job.rules.suspicion.wary,
            talked_to=True,
            saw_at=job.turn,
            ignores_until=job.turn + rules.talked_down_turns,
        )
        job.world.change(id, c.Round, heading="", linger=0)
        if law:
            job.world.put(c.JOB, c.MetWatch())
        _break_hold(thief, id)
        job.tell(e.TalkedDown(id, evidence))

    def rebuff(die: int) -> None:
        job.world.change(id, c.Suspicion, talked_to=True)
        _provoke(thief, id)

    check = thief.check(verb, _tier(thief, id), evidence * rules.evidence_bonus)
    return Attempt(id, talk_down, check, rebuff, warnings=(Reason("burglary.one_try"),))


@lists
def pockets_here(thief: Intruder, verb: str) -> list[str]:
    return [id for id in thief.job.at_home(room=thief.room) if thief.job.pocket(id)]


@plays("pickpocket")
def pickpocket(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if id not in job.people:
        raise thief.wrong_object(verb, id)
    thief.require_here(id)
    if not (items := job.pocket(id)):
        raise refuse("burglary.empty_pockets", person=job.label(id))

    def lift() -> None:
        job.tell(e.Handled(verb, id))
        for item in items:
            job.world.put(item.id, c.Known())
            pocket(thief, item)

    if job.world.get(id, c.Body).condition != "awake":
        return Attempt(id, lift)
    require_unaware(thief, id)
    check = thief.check(verb, job.target.tier)
    felt = (Reason("burglary.felt"),) if check.odds < 1 else ()
    return Attempt(id, lift, check, lambda die: _provoke(thief, id), warnings=felt)


def require_unaware(thief: Intruder, person: str) -> None:
    job = thief.job
    if job.world.get(person, c.Suspicion).saw_at == job.turn or job.has_hold(person):
        raise refuse("burglary.eyes_on_you", person=job.label(person))


@lists
def bodies_here(thief: Intruder, verb: str) -> list[str]:
    lying = thief.job.at_home("down", "dead", room=thief.room)
    return [id for id in lying if not thief.job.world.has(id, c.PutAway)]


@plays("stow")
def stow(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if id not in bodies_here(thief, verb):
        raise refuse("burglary.no_body")
    covers = tuple(t.id for t in thief.things_here() if isinstance(t, HotSpot) and t.cover)
    if not covers:
        raise refuse("burglary.no_cover")

    def put_away() -> None:
        if job.world.get(id, c.Body).condition == "awake":
            job.tell(e.Failed(verb, id))
            return
        job.world.put(id, c.PutAway())
        if stunned := job.world.find(id, c.Stunned):
            cosh = job.rules.tool_of("cosh")
            job.world.put(id, c.Stunned(stunned.until + cosh.amount - cosh.lasts))
        job.tell(e.Handled(verb, id))

    return Attempt(id, put_away, about=covers)


def take_a_blow(thief: Intruder, person: str) -> None:
    thief.change(health=thief.stance.health - 1)
    thief.job.tell(e.Hurt(person, thief.stance.health))


@plays("attack")
def attack(thief: Intruder, verb: str, id: str) -> Attempt:
    job, body, armed = thief.job, _body(thief, verb, id), thief.stance.armed
    asleep = body.condition == "asleep"
    fells = asleep or body.toughness <= 1

    def fight_back() -> None:
        job.world.change(id, c.Suspicion, ignores_until=0)
        _provoke(thief, id)

    def hit() -> None:
        job.world.change(id, c.Body, toughness=0 if fells else body.toughness - 1, struck=True)
        if not fells:
            job.tell(e.Struck(id, "hurt"))
            fight_back()
            return
        job.world.change(id, c.Body, condition="dead" if armed else "down")
        job.world.change(id, c.Suspicion, points=job.rules.suspicion.most)
        _break_hold(thief, id)
        job.tell(e.Struck(id, "dead" if armed else "down"))

    def miss(die: int) -> None:
        take_a_blow(thief, id)
        fight_back()

    warnings = (
        Reason("burglary.one_hit") if fells else Reason("burglary.hits", hits=body.toughness),
        Reason("burglary.murder" if armed else "burglary.assault"),
    )
    if asleep:
        return Attempt(id, hit, warnings=warnings)
    check = thief.check(verb, _tier(thief, id), armed * job.rules.people.weapon_bonus)
    return Attempt(id, hit, check, miss, warnings=(*warnings, Reason("burglary.miss")))


@plays("submit")
def submit(thief: Intruder, verb: str, id: str) -> Attempt:
    job, holder = thief.job, thief.stance.held_by
    if not holder:
        raise refuse("burglary.not_held")
    arrested = job.world.has(c.JOB, c.MetWatch) or bool(job.stolen() or job.victims())
    give_up = partial(outcome.end, job, "searched" if arrested else "thrown_out")
    warning = Reason("burglary.arrested" if arrested else "burglary.thrown_out")
    return Attempt(succeed=give_up, about=(holder,), warnings=(warning,))
