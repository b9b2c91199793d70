"""The boss's chores at the desk. Each returns whether it made a move."""

from __future__ import annotations

from game.bots.campaign.office import Office
from game.rules.outfit.book import DEFENDERS, Helps

WEIGHED = 3
"""How many jobs are drafted, to see their odds."""
USUAL_ODDS, POOR_ODDS = 70, 0.3
BLOW = 15
"""What any success is worth, in points of grip, for counting toward the bank."""
CLOUT = 8
"""A point of it, in points of grip."""
FULL_STRENGTH = 6
PERKS: dict[str, tuple[Helps, ...]] = {
    "quiet": ("hit", "exposure", "defence", "takings"),
    "loud": ("rampage", "defence", "takings"),
    "bloodless": ("takings", "defence"),
}


def manner(office: Office) -> str:
    """Scouting only nobodies is no manner of its own."""
    return "quiet" if office.style == "nobodies" else office.style


def spend_respect(office: Office) -> bool:
    owned, perks = office.view.desk.chair.perks, office.ledger.rules.perks
    for helps in PERKS[manner(office)]:
        for id, perk in perks.items():
            if perk.helps == helps and id not in owned:
                return office.attempt("spend", id)
    return office.attempt("spend", "stealth")


def order_a_job(office: Office) -> bool:
    desk, rules = office.view.desk, office.ledger.rules
    kind = "hit" if manner(office) == "quiet" else "rampage"
    price = rules.hit.nerve if kind == "hit" else rules.rampage.nerve
    if (desk.job and desk.job.started) or desk.chair.nerve < price:
        return False
    aims = _marks(office) if kind == "hit" else _towns(office)
    # With no rival town in reach, even the loud style orders a hit.
    if not aims:
        kind, aims = "hit", _marks(office)
    odds = {}
    for target in list(aims)[:WEIGHED]:
        office.attempt(kind, target)
        quote = office.quote("fill")
        odds[target] = (quote and quote.odds) or 0
    best = max(odds, key=lambda id: odds[id] * aims[id], default="")
    if best and odds[best] >= POOR_ODDS:
        if best != list(odds)[-1]:
            office.attempt(kind, best)
        if office.attempt("fill") and office.attempt("start"):
            return True
    office.attempt("pull out")
    return False


def _marks(office: Office) -> dict[str, int]:
    """With what each is worth, the most promising first."""
    desk, rules = office.view.desk, office.ledger.rules.hit
    record = office.view.record
    counted = () if office.need("blows").met else record.struck
    ranks = {
        id: desk.people[id].member.rank
        for id in desk.members(office.ledger.county.rival)
        if office.quote("hit", id) and id not in counted
    }
    # The dead have no clout.
    lost = {id: CLOUT * office.view.story.counted.get(id, 0) for id in ranks}
    worth = {id: BLOW + office.rules.grip.hit.get(rank, 0) - lost[id] for id, rank in ranks.items()}
    hope = {id: worth[id] * (USUAL_ODDS - rules.guarded.get(ranks[id], 0)) for id in ranks}
    return {id: worth[id] for id in sorted(hope, key=lambda id: -hope[id])}


def _towns(office: Office) -> dict[str, int]:
    towns, rival = office.view.desk.towns, office.ledger.county.rival
    near = [id for id in towns if towns[id].owner == rival and office.quote("rampage", id)]
    return dict.fromkeys(sorted(near, key=lambda id: len(towns[id].defenders)), BLOW)


def review_the_job(office: Office) -> bool:
    job, desk = office.view.desk.job, office.view.desk
    if not (job and job.started):
        return False
    if office.attempt("fill"):
        return True
    # Starting again pays when a fresh fuse would earn its odds faster than this one.
    slow = job.odds.percent * office.ledger.rules.orders.fuse < USUAL_ODDS * job.fires_in
    spoilt = job.discovered and slow and len(desk.members(job.victim)) > 1
    if spoilt or (job.victim != office.ledger.county.rival):
        office.attempt("pull out")
        order_a_job(office)
        return not office.view.desk.job or office.view.desk.job.target != job.target
    return False


def can_spare(office: Office, nerve: int) -> bool:
    """And still give the next order on the day that this job fires."""
    desk, rules = office.view.desk, office.ledger.rules
    regained = (desk.job.fires_in if desk.job else 0) * rules.boss.nerve_a_day
    return desk.chair.nerve + regained - nerve >= rules.hit.nerve


def post_defenders(office: Office) -> bool:
    desk, yours = office.view.desk, office.ledger.county.yours
    raids = [job for job in desk.theirs if job.kind == "rampage" and job.victim == yours]
    if not raids or not can_spare(office, office.ledger.rules.towns.post_nerve):
        return False
    town = min(raids, key=lambda job: job.fires_in).target
    guards = [id for id in desk.members(yours) if desk.people[id].member.rank in DEFENDERS]
    return any(office.attempt("post", f"{id} to {town}") for id in guards)


def protect_the_boss(office: Office) -> bool:
    quote = office.quote("protect", office.view.desk.chair.boss)
    return bool(
        quote and not quote.warning and office.attempt("protect", office.view.desk.chair.boss)
    )


def recruit(office: Office) -> bool:
    desk, people = office.view.desk, office.ledger.people
    short = len(office.view.bank.able) < FULL_STRENGTH or (desk.job and "" in desk.job.crew)
    if not short or desk.scheme:
        return False
    needed = len(office.view.bank.able) < len(office.rules.finale.usual_crew)
    if not (needed or can_spare(office, office.ledger.rules.schemes["befriend"].nerve)):
        return False
    free = [id for id in desk.members("") if desk.people[id].health.condition == "active"]
    free.sort(key=lambda id: -desk.people[id].opinion - 5 * sum(people[id].skills))
    return any(office.attempt("befriend", id) for id in free)
