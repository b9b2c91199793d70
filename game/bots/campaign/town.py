"""The boss's chores in the city. Each returns whether it made a move."""

from __future__ import annotations

from game.bots.campaign.office import Office
from game.rules.campaign.scenario import START
from game.rules.city.book import CASE, LEAN, SCOUT

BEARABLE_BOUNTY = 99
POOR_HAUL = 100
COOLING_OFF = 14
"""Days to stay away from a house, for each visit that brought little."""
HARDEST, TRIES = 3, 2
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
        if person.purse and person.patient and office.attempt(LEAN, id):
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
        blow = secrets and target.owner == boss and not view.record.boss_robbed
        if id in (*view.story.papers, spoiling_house(office)) and len(visits) < TRIES:
            worth_it.append((-1, target.tier, True, id))
        elif (
            (blow and "blows" in short)
            or (secrets and "holds" in short)
            or (target.restocks_in is None and "stake" in short)
        ):
            worth_it.append((len(visits), target.tier, not blow, id))
    return min(worth_it)[-1] if worth_it else ""


def scout(office: Office) -> bool:
    """When short of holds, and the next house is the hardest or has been tried twice."""
    id, people = next_house(office), office.book.people
    if "holds" not in _short_of(office):
        return False
    easy = id and office.view.city.targets[id].tier < HARDEST
    if easy and len(office.visits.get(id, ())) < TRIES:
        return False
    held, desk = office.view.city.held, office.view.desk
    # Members of outfits may be killed, which ends a hold on them.
    safest = sorted(
        office.book.with_secrets,
        key=lambda id: (people[id].wealth, bool(desk.people[id].member.outfit)),
    )
    return any(office.attempt(SCOUT, id) for id in safest if id not in held)


def burgle(office: Office) -> bool:
    """One step toward the next house: case it, get ready, wait for the night, go in."""
    if not (id := next_house(office)):
        return False
    city = office.view.city
    target = city.targets[id]
    if target.sources:
        if office.attempt(CASE, id):
            return True
        least_trust = office.book.rules.trust.will_talk_from
        if not target.ready or city.people[target.sources[0]].trust >= 2 * least_trust:
            return office.attempt("rest")
    if _get_ready(office, office.view.city.targets[id].tier + bool(target.robberies)):
        return True
    return office.attempt("wait", f"for {id}") or office.attempt(START, id)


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
