"""Everything the boss knows of the county."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.quotes import Factor
from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit import crews, odds, orders, secrecy, towns
from game.rules.outfit.book import JobKind
from game.rules.outfit.desk import Desk


@dataclass(frozen=True, slots=True)
class ProfileView:
    member: c.Member
    health: c.Health
    opinion: int
    """Of you."""
    opinions: dict[str, int]
    """Those that are out of the ordinary."""


@dataclass(frozen=True, slots=True)
class TownView:
    owner: str
    levels: dict[str, int]
    pays: int
    defenders: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class JobView:
    outfit: str
    kind: JobKind
    target: str
    victim: str
    crew: tuple[str, ...]
    refusing: dict[str, Reason]
    """Who is seated but would not go today, and why."""
    odds: odds.Odds
    fires_in: int
    started: bool
    nerve: int
    exposure: int
    """In whole points."""
    leaks: tuple[Factor, ...]
    risk: float
    discovered: bool
    heat: int
    """What a success would add."""
    protected: bool


@dataclass(frozen=True, slots=True)
class DeskView:
    chair: c.Chair
    bosses: dict[str, str]
    people: dict[str, ProfileView]
    towns: dict[str, TownView]
    job: JobView | None
    """Yours, drafted or under way."""
    theirs: tuple[JobView, ...]
    """The rivals' jobs that have come to light."""
    scheme: c.Scheme | None
    takings: int
    wages: int

    def members(self, outfit: str) -> list[str]:
        return [id for id, person in self.people.items() if person.member.outfit == outfit]


def view(desk: Desk) -> DeskView:
    county, yours, job = desk.ledger.county, desk.yours, desk.job(desk.yours)
    return DeskView(
        chair=desk.chair(yours),
        bosses={id: desk.chair(id).boss for id in county.outfits},
        people={id: _profile(desk, id) for id in desk.ledger.people},
        towns={id: _town(desk, id) for id in county.towns},
        job=_job(desk, yours, job) if job else None,
        theirs=tuple(_job(desk, *known) for known in secrecy.known_jobs(desk)),
        scheme=desk.world.find(yours, c.Scheme),
        takings=towns.takings(desk, yours),
        wages=towns.wages(desk, yours),
    )


def _profile(desk: Desk, id: str) -> ProfileView:
    opinions = desk.world.get(id, c.Opinions).of
    return ProfileView(desk.member(id), desk.health(id), desk.opinion(id, desk.you), opinions)


def _town(desk: Desk, id: str) -> TownView:
    turf = desk.turf(id)
    return TownView(turf.owner, turf.levels, towns.pays(desk, id), tuple(desk.defenders(id)))


def _job(desk: Desk, outfit: str, job: c.Job) -> JobView:
    days, secret = job.fires_in or orders.fuse(desk, job), job.kind == "hit"
    refusals = {person: crews.refusal(desk, outfit, job, person) for person in job.seated}
    return JobView(
        outfit=outfit,
        kind=job.kind,
        target=job.target,
        victim=desk.victim(job),
        crew=job.crew,
        refusing={person: why for person, why in refusals.items() if why},
        odds=odds.odds(desk, outfit, job),
        fires_in=days,
        started=job.fires_in is not None,
        nerve=job.nerve or odds.nerve(desk, outfit, job),
        exposure=odds.exposure(desk, outfit, job) // 10,
        leaks=odds.leaks(desk, outfit, job) if secret else (),
        risk=odds.risk(desk, outfit, job, days) if secret else 0,
        discovered=odds.discovered(desk, outfit, job),
        heat=desk.rules.of(job.kind).heat["success"],
        protected=job.protected,
    )
