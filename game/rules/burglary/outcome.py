"""How a job ends, and what it leaves for the campaign to take up."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.components import JOB, THIEF
from game.rules.burglary.rulebook import Level, Rulebook
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import Item, Target
from game.rules.burglary.traits import Law


@dataclass(frozen=True, slots=True)
class Outcome:
    kind: c.OutcomeKind
    cause: c.EndCause
    turns: int
    loot: tuple[str, ...]
    haul: int
    worth: dict[str, int]
    """Of each piece of loot, after any damage."""
    evidence: tuple[Item, ...]
    seized: tuple[str, ...]
    traces: int
    suspicion: dict[str, Level]
    minds: dict[str, c.Suspicion]
    thief: c.Burglar
    draughts_found: tuple[str, ...]
    bounty: int
    fine: int
    notoriety: int
    murders: tuple[str, ...]
    watch_hostile_days: int
    guild_standing: int
    guard_standing: int
    intel_wiped: bool
    tally: dict[str, int]
    """The score, line by line."""
    score: int
    grade: str
    everything: bool = False
    """The thief is out, with every goal met."""


def end(job: BurglaryState, cause: c.EndCause) -> None:
    """Close the job. Only a thief who walks out keeps what they carry."""
    seized = tuple(item.id for item in job.stolen()) if cause in ("searched", "beaten") else ()
    if cause != "left":
        for item in job.carried():
            job.world.remove(item.id, c.Carried)
            job.world.put(item.id, c.Stowed())
    if cause == "abort":
        for id, _ in job.world.each(c.Place):
            if id in job.target.items:
                job.world.remove(id, c.Place)
                job.world.put(id, c.Stowed())
    for thief in job.crew.values():
        thief.change(held_by="")
    job.world.put(JOB, c.Ended(cause, seized))
    job.tell(e.JobEnded(_kind(job, cause), cause))


def _kind(job: BurglaryState, cause: c.EndCause) -> c.OutcomeKind:
    if cause in ("searched", "beaten"):
        return "caught"
    if cause == "thrown_out":
        return "seen"
    if job.alarm:
        return "fled"
    if cause != "left":
        return "aborted"
    witnessed = any(mind.saw_at is not None for _, mind in job.world.each(c.Suspicion))
    return "seen" if witnessed or job.victims() else "clean"


def grades(target: Target, rules: Rulebook) -> dict[str, int]:
    """The least score for each. In a small house, the top one asks only for what it can yield."""
    scoring, items = rules.scoring, target.items.values()
    evidence = sum(item.sensitivity >= rules.consequences.evidence_from for item in items)
    # The watch leaves no time for everything, so only half of the lesser loot is counted.
    haul = sum(i.value if i.prize else i.value // 2 for i in items if i.kind == "loot")
    whole = haul + evidence * scoring.per_evidence + scoring.unseen + scoring.no_trace
    top = max(1, *scoring.grades.values())
    return {name: least * min(whole, top) // top for name, least in scoring.grades.items()}


def outcome(job: BurglaryState) -> Outcome | None:
    ended = job.world.find(JOB, c.Ended)
    if ended is None:
        return None
    rules, kind = job.rules.consequences, _kind(job, ended.cause)
    loot, evidence = job.stolen(), job.evidence()
    haul = sum(job.worth(item) for item in loot)
    murders = tuple(job.at_home("dead"))
    assaults = len(job.victims()) - len(murders)
    notoriety = len(murders) * rules.murder_notoriety + assaults * rules.assault_notoriety
    traces, left = job.traces(), ended.cause == "left"
    # A photograph or a plant is paid for, though nothing is carried out.
    fees = [i for i in job.target.prizes if left and i.goal in ("photograph", "plant")]
    fees = [item for item in fees if job.is_met(item)]
    haul += sum(item.value for item in fees)
    evidence = evidence if left else []
    gained = bool(loot or fees)
    traceless = kind == "clean" and not traces and gained
    met = all(map(job.is_met, job.target.prizes)) and not (job.target.no_trace and traces)
    minds = {id: mind for id, mind in job.world.each(c.Suspicion) if not job.world.has(id, Law)}
    met_watch = job.world.has(JOB, c.MetWatch)
    sensitivity = sum(job.target.items[id].sensitivity for id in ended.seized)
    bounty = sensitivity * rules.bounty_per_sensitivity + met_watch * rules.watch_bounty
    fine = rules.fine if kind == "caught" else 0

    guild = gained * rules.guild_per_job + traceless * rules.guild_no_trace

    scoring = job.rules.scoring
    # A bonus for time would give the cadence away to a thief who never cased it.
    spare = max(0, (job.known_cadence or 0) - job.turn)
    tally = {
        "haul": haul,
        "evidence": len(evidence) * scoring.per_evidence,
        "unseen": scoring.unseen if kind == "clean" and gained else 0,
        "no_trace": scoring.no_trace if traceless else 0,
        "time": spare * scoring.per_turn_spare if evidence and not job.alarm else 0,
        "bounty": -bounty - fine,
        "notoriety": -notoriety * scoring.per_notoriety,
    }
    score = max(0, sum(tally.values()))
    earned = [name for name, least in grades(job.target, job.rules).items() if score >= least]
    return Outcome(
        kind=kind,
        cause=ended.cause,
        turns=job.turn,
        loot=tuple(item.id for item in loot),
        haul=haul,
        worth={item.id: job.worth(item) for item in loot},
        evidence=tuple(evidence),
        seized=ended.seized,
        traces=traces,
        suspicion={id: job.level(id) for id in minds if job.level(id) != "clear"},
        minds=minds,
        thief=job.world.get(THIEF, c.Burglar),
        draughts_found=tuple(item.id for item in job.carried() if item.kind == "draught"),
        bounty=bounty,
        fine=fine,
        notoriety=notoriety,
        murders=murders,
        watch_hostile_days=rules.murder_watch_days if murders else 0,
        guild_standing=guild * job.terms.impresses,
        guard_standing=rules.watch_standing if met_watch or kind == "caught" else 0,
        intel_wiped=ended.cause == "abort",
        tally={line: points for line, points in tally.items() if points},
        score=score,
        grade=max(earned, key=scoring.grades.__getitem__),
        everything=left and met and gained,
    )
