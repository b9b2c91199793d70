"""The boss's chores in the city. Each returns whether it made a move."""

from __future__ import annotations

from game.bots.campaign.office import Office
from game.rules.campaign.scenario import START
from game.rules.city.book import CASE, FULLY, LEAN, SCOUT

BEARABLE_BOUNTY = 99
POOR_HAUL = 100
COOLING_OFF = 14
"""Days to stay away from a house, for each visit that brought little."""
HARDEST, TRIES = 3, 2
NOTICE = 10
"""The days that it takes to scout and rob a house, with some to spare."""
GADGETS = ("smoke", "meat", "noisemaker")
SKILLS = {
    "magic": ("arcane", "stealth", "perception"),
    "loud": ("strength", "stealth", "perception"),
}
SILENT = ("lockpicking", "stealth", "perception")


def settle_with_the_law(office: Office) -> bool:
    city = office.view.city
    if city.cell_days is not None:
        bribe = office.quote("bribe")
        cheap = bribe is not None and -bribe.cash * 5 < city.standing.cash
        return office.attempt("bribe" if cheap else "serve")
    return city.standing.bounty > BEARABLE_BOUNTY and office.attempt("pay", "bounty")


def sell(office: Office) -> bool:
    return office.attempt("sell", "loot")


def lean(office: Office) -> bool:
    """For money, while the stake is short, and never on someone who would strike back."""
    city = office.view.city
    if city.standing.cash >= office.rules.finale.stake:
        return False
    for id in sorted(city.held, key=lambda id: -city.people[id].purse):
        person = city.people[id]
        if person.would_pay and office.attempt(LEAN, id):
            return office.attempt("demand", "money") or office.attempt("back off")
    return False


def _short_of(office: Office) -> set[str]:
    return {need.what for need in office.view.bank.needs if not need.met}


def spoiling_house(office: Office) -> str:
    """One with evidence on somebody who could spoil the rival's move, if any."""
    moves = [move for matter in office.view.story.matters for move in matter.toward]
    owners = {move.object for move in moves if move.verb == SCOUT}
    targets = office.view.city.targets.items()
    return next((id for id, t in targets if t.owner in owners and t.evidence_left), "")


def next_house(office: Office) -> str:
    """The least tried and easiest of those with something that the bank still asks for, if any."""
    view, short = office.view, _short_of(office)
    boss, worth_it = view.desk.bosses[office.ledger.county.rival], []
    for id, target in view.city.targets.items():
        visits = office.visits.get(id, [])
        poor = sum(haul < POOR_HAUL for _, haul in visits)
        if visits and view.city.day < visits[-1][0] + poor * poor * COOLING_OFF:
            continue
        secrets = bool(target.evidence_left or not visits)
        tries = len(visits) + target.security - 1
        blow = secrets and target.owner == boss and not view.record.boss_robbed
        scouted = secrets and not target.at
        if (scouted or id in (*view.story.papers, spoiling_house(office))) and len(visits) < TRIES:
            worth_it.append((-1, target.tier, True, id))
        elif (
            (blow and "blows" in short)
            or (secrets and "holds" in short)
            or (target.restocks_in is None and "stake" in short)
        ):
            worth_it.append((tries, target.tier, not blow, id))
    return min(worth_it)[-1] if worth_it else ""


def scout(office: Office) -> bool:
    """A rival to disgrace, or else somebody with clout, once the easy houses are done."""
    view, book, id = office.view, office.book, next_house(office)
    target, story = view.city.targets.get(id), view.story
    if target and not target.at:
        return False
    if any(may_scout(office, id) and office.attempt(SCOUT, id) for id in _to_disgrace(office)):
        return True
    easy = target and target.tier < HARDEST and target.security == 1
    if "holds" not in _short_of(office) or (easy and len(office.visits.get(id, ())) < TRIES):
        return False
    # A nobody's secret may still lead on to somebody, but a house never robbed is the surer thing.
    if office.style == "nobodies" and target and not target.robberies:
        return False

    def promise(id: str) -> tuple[bool, bool, int, bool]:
        gain = story.clout[id] - story.counted.get(id, 0)
        # Members of outfits may be killed, which ends a hold on them.
        sworn = bool(view.desk.people[id].member.outfit)
        return not gain, book.scouted_tier(id) == HARDEST, -gain, sworn == bool(gain)

    people = (id for id in sorted(book.with_secrets, key=promise) if id not in view.city.held)
    return any(may_scout(office, id) and office.attempt(SCOUT, id) for id in people)


def may_scout(office: Office, person: str) -> bool:
    return office.style != "nobodies" or not office.book.clout(person)


def _to_disgrace(office: Office) -> list[str]:
    """The rival's lesser people, if a blow is wanted and no secret in hand would deal it."""
    view, job = office.view, office.view.desk.job
    wanted = "blows" in _short_of(office) or view.grip >= office.rules.grip.pressed_from - NOTICE
    theirs = [
        id
        for id in view.desk.members(office.ledger.county.rival)
        if id not in view.record.struck and not (job and job.target == id)
        if view.story.clout[id] <= 1 and id not in view.story.spent
    ]
    if not wanted or view.story.closed_for > NOTICE or not set(theirs).isdisjoint(view.city.held):
        return []
    return sorted(
        theirs, key=lambda id: -office.rules.grip.hit.get(view.desk.people[id].member.rank, 0)
    )


def burgle(office: Office) -> bool:
    """One step toward the next house: case it, get ready, wait for the night, go in."""
    if not (id := next_house(office)):
        return False
    city = office.view.city
    target = city.targets[id]
    if target.sources:
        if office.attempt(CASE, f"{id} {FULLY}") or office.attempt(CASE, id):
            return True
        least_trust = office.book.rules.trust.will_talk_from
        if not target.ready or city.people[target.sources[0]].trust >= 2 * least_trust:
            return office.attempt("rest")
    if target.security > 1 and _pack_gadgets(office):
        return True
    if _get_ready(office, office.view.city.targets[id].tier + bool(target.robberies)):
        return True
    return office.attempt("wait", f"for {id}") or office.attempt(START, id)


def _pack_gadgets(office: Office) -> bool:
    spare = office.view.city.standing.cash > office.view.desk.wages
    return any(
        office.attempt("pack", id) or (spare and office.attempt("buy", id)) for id in GADGETS
    )


def _get_ready(office: Office, tier: int) -> bool:
    """Buy ranks toward certainty at that tier, the main skill first."""
    view, certain = office.view, office.rulebook.rolls.certain_at_rank
    city, rules = view.city, office.book.rules
    skills = SKILLS.get(office.rulebook.classes[view.thief.id].rail, SILENT)
    for id, skill in city.gear.items():
        if skill in skills and office.attempt("pack", id):
            return True
    # Once only money stands between the boss and the bank, it is not for spending.
    saving = all(need.met for need in view.bank.needs if need.what != "stake")
    purse = city.standing.cash - view.desk.wages - office.rules.finale.stake * saving
    for skill in skills:
        if city.ranks.get(skill, 0) >= certain[min(tier, len(certain) - 1)]:
            continue
        tools = [id for id, tool in rules.tools.items() if tool.skill == skill]
        buys = [("buy", id) for id in tools if len(city.craft.packed) < city.slots]
        for move in (*buys, ("train", skill)):
            if (quote := office.quote(*move)) and -quote.cash <= purse:
                return office.attempt(*move)
    return False
