"""A job's fuse runs out: the roll, and its aftermath."""

from __future__ import annotations

from game.core.dice import Stream
from game.rules.outfit import components as c
from game.rules.outfit import crews, groundwork, harm, odds, secrecy, towns
from game.rules.outfit import events as e
from game.rules.outfit.book import JobResult
from game.rules.outfit.desk import Desk


def lapse(desk: Desk, outfit: str, job: c.Job, how: str) -> None:
    """The job ends without firing. Only one that went stale has spent its Nerve."""
    desk.world.remove(outfit, c.Job)
    desk.gain(outfit, nerve=job.nerve * (how != "stale"))
    if outfit == desk.yours:
        desk.tell(e.CameToNothing(job.target, how))


def fire(desk: Desk, outfit: str, ordered: c.Job) -> None:
    job, chair = crews.on_the_day(desk, outfit, ordered), desk.chair(outfit)
    for person in ordered.seated if outfit == desk.yours else ():
        if person not in job.crew:
            desk.tell(e.Unseated(person, "on_the_day"))
    if job.assured:
        job = crews.filled(desk, outfit, job)
    elif not job.seated:
        lapse(desk, outfit, job, "stale")
        return
    percent, victim = odds.odds(desk, outfit, job).percent, desk.victim(job)
    key = (outfit, chair.fired, job.target)
    # Fixed dice are for or against the player, so a rival's job reads them the other way up.
    if outfit == desk.yours:
        succeeds = desk.chance(percent, "job", *key)
    else:
        succeeds = not desk.chance(100 - percent, "job", *key)
    fate = desk.dice.stream("aftermath", *key)
    result: JobResult = "success" if succeeds else _miss(desk, job, fate)
    covers = groundwork.of(desk, job).covers if outfit == desk.yours else ()
    saved = ["alibi"] if result == "blown" and "alibi" in covers else []
    result = "botch" if saved else result
    saved += ["second_car"] if result == "botch" and "second_car" in covers else []
    kills = job.assured or fate.below(100) < desk.rules.hit.kills
    how = f"{job.kind}.{'kill' if job.kind == 'hit' and succeeds and kills else result}"
    if desk.yours in (outfit, victim):
        told = outfit, job.kind, job.target, result, percent, job.assured, victim, how
        desk.tell(e.JobFired(*told, covers))
    else:
        desk.tell(e.FiredElsewhere(outfit, job.target, how))
    desk.world.remove(outfit, c.Job)
    if outfit == desk.yours:
        groundwork.clear(desk)
    desk.world.change(
        outfit, c.Chair, order_paid=False, fired=chair.fired + 1, last_crew=tuple(job.seated)
    )
    if job.kind == "hit":
        _hit(desk, outfit, job, result, kills, fate)
    else:
        _rampage(desk, outfit, job, result, fate)
    for cover in saved:
        desk.tell(e.Covered(cover))
    if result in ("botch", "blown") and "second_car" not in saved:
        _lose_crew(desk, outfit, job, result, victim, fate)
    respect = desk.rules.orders.success_respect * (succeeds and not job.assured)
    desk.gain(outfit, respect=respect, heat=desk.rules.of(job.kind).heat[result])


def _miss(desk: Desk, job: c.Job, fate: Stream) -> JobResult:
    weights = desk.rules.of(job.kind).misses
    return fate.pick([result for result, weight in weights.items() for _ in range(weight)])


def _hit(desk: Desk, outfit: str, job: c.Job, result: JobResult, kills: bool, fate: Stream) -> None:
    mark = job.target
    secrecy.forget(desk, outfit, mark)
    if result == "success" and kills:
        harm.kill(desk, mark, outfit)
    elif result == "success":
        harm.hurt(desk, mark, "wounded")
    elif result == "near" and fate.below(2):
        harm.hurt(desk, mark, "grazed")
    elif result == "near":
        harm.frighten(desk, mark)


def _rampage(desk: Desk, outfit: str, job: c.Job, result: JobResult, fate: Stream) -> None:
    rules, town = desk.rules.rampage, job.target
    defenders = desk.defenders(town)
    if result == "success":
        for person in defenders:
            roll = fate.below(100)
            if roll < rules.killed or (job.assured and person == desk.links.doomed()):
                harm.kill(desk, person, outfit)
            elif roll < rules.killed + rules.hurt:
                harm.hurt(desk, person, "wounded")
        towns.wreck(desk, town, rules.levels, fate)
        if not desk.defenders(town):
            towns.hand_over(desk, town, outfit)
    elif result == "near":
        if defenders:
            harm.hurt(desk, fate.pick(defenders), "grazed")
        towns.wreck(desk, town, 1, fate)


def _lose_crew(
    desk: Desk, outfit: str, job: c.Job, result: JobResult, victim: str, fate: Stream
) -> None:
    person, police = fate.pick(job.seated), fate.below(2)
    if result == "botch" and police:
        harm.jail(desk, person, desk.rules.harm.jailed)
    elif result == "botch":
        harm.hurt(desk, person, "wounded")
    elif police:
        harm.jail(desk, person, None)
    else:
        harm.kill(desk, person, victim if victim != outfit else "")
    if result == "blown":
        boss = desk.chair(outfit).boss
        desk.sway(job.target, boss, desk.rules.opinion.grief)
        if victim not in ("", outfit):
            desk.world.change(victim, c.Chair, vendetta=outfit)
            desk.tell(e.Vendetta(victim, boss))
