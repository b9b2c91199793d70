"""Handing out a burglary as the house now stands, and taking back what came of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.command import Command
from game.core.dice import Dice
from game.core.offers import Offer, first_reason
from game.core.quotes import NO_WARNING, Factor, Quote, factors, total
from game.core.reasons import Reason
from game.rules.burglary.outcome import Outcome
from game.rules.burglary.rulebook import Thief
from game.rules.burglary.target import NIGHTS, Night, Target, Terms
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign import links
from game.rules.campaign.components import STORY
from game.rules.campaign.scenario import START
from game.rules.campaign.state import CampaignState
from game.rules.city import casing, clock, houses, kit, law
from game.rules.city import components as town
from game.rules.city.arrivals import hear_of
from game.rules.city.book import DAYS, House, Ware
from game.rules.city.components import BOSS

ALWAYS = "daily 0-24"
Edits = dict[str, Any]


class Commission(NamedTuple):
    """A burglary to play. The edits are to its map's properties; None takes a piece away."""

    target: str
    terms: Terms
    map_edits: Edits
    piece_edits: dict[str, Edits | None]


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    for house in story.city.known_houses():
        city, coming = story.city, clock.tonight(story.city, house.hour)
        tonight = _start(story, house, coming, house.id)
        arrives = city.now + clock.until_night(city, coming, house.hour)
        been = arrives < city.dossier(house.id).shut_until
        yield tonight.changed(blocked=first_reason(been and Reason("campaign.once_a_night")))
        for night, day in enumerate(DAYS):
            yield _start(story, house, night, f"{house.id} {day}").changed(listed=False)


def _start(story: CampaignState, house: House, night: int, typed: str) -> Offer[Quote]:
    city = story.city
    hours = clock.until_visit(city, house, night)
    if len(city.dossier(house.id).facts) < house.required:
        warning = Reason("campaign.not_cased")
    elif clock.knows_the_night(city, house) and night != house.best_night:
        warning = Reason("campaign.wrong_night")
    else:
        warning = NO_WARNING
    go = partial(_go_in, story, house, night, hours)
    return Offer(Command(START, typed), go, None, Quote(hours, warning=warning), ("", house.id))


def _go_in(story: CampaignState, house: House, night: int, hours: int) -> None:
    # A generated house may close during the wait.
    if clock.wait(story.city, hours) and house.id in story.city.houses:
        story.world.put(STORY, c.Burgling(house.id, NIGHTS[night], story.city.now % 24))
        story.tell(e.WentIn(house.id))


def haste(story: CampaignState) -> tuple[Factor, ...]:
    heat = story.desk.chair(story.desk.yours).heat // story.rules.links.heat_per_turn
    return law.haste(story.city) + factors((Reason("campaign.haste_heat"), heat))


def thief(story: CampaignState) -> Thief:
    city, rulebook = story.city, story.scenario.rulebook
    born, craft, ranks = rulebook.recruit(city.sheet.id), city.craft, kit.ranks(city)
    studied = craft.ranks.get("arcane", 0) - born.ranks.get("arcane", 0)
    return replace(
        born,
        ranks=ranks,
        health=max(1, born.health - craft.wounds),
        mana=max(0, born.mana + studied * rulebook.spells.mana_per_rank - craft.mana_spent),
        prepared=kit.prepared(city),
        draughts=craft.draughts,
    )


def commission(story: CampaignState, id: str, night: Night, hour: int | None = None) -> Commission:
    city, secured = story.city, story.scenario.secured
    dossier, dice, level = city.dossier(id), city.dice, houses.security(city, city.houses[id])
    target = secured(id, level) if secured and level > 1 else story.target(id)
    # What only a higher level has to tell comes with knowing all the rest.
    facts = list(cased(story, id))
    if not casing.unknown_facts(city, city.houses[id]):
        facts += [fact for fact in target.facts if fact not in facts]
    known = {who: city.regard(who).suspicion for who in target.people if who in city.book.people}
    terms = Terms(
        thief=thief(story),
        night=night,
        cased=tuple(filter(target.facts.__contains__, facts)),
        dice=Dice(f"{dice.seed} {id} {dossier.visits}", dice.luck),
        hour=hour,
        suspicion=dossier.suspicion | known,
        impresses=houses.shelves(city, city.houses[id]).restocks_in is None,
        security=level,
        kit=kit.carried(city),
    )
    least = target.cadence * story.rules.links.least_cadence // 100
    cadence = max(1, least, target.cadence - total(haste(story)))
    edits = _stock(story, target) | _locks(story, target) | _absent(story, target)
    edits |= dict.fromkeys(dossier.draughts_taken)
    if city.marked(f"extras:{id}:{level}"):
        edits |= dict.fromkeys(_extras(story, target))
    for spot, text in _retold(story, target).items():
        edits[spot] = (edits.get(spot) or {}) | {"text": text}
    edits |= _caches(story, target, {id for id, edit in edits.items() if edit is None})
    return Commission(id, terms, {"cadence": cadence}, edits)


def _stock(story: CampaignState, target: Target) -> dict[str, Edits | None]:
    book = story.city.book

    def edits(ware: Ware) -> Edits:
        told = {"name": ware.id, "label": ware.label, "value": ware.value}
        if not (proved := book.proves.get(ware.id)):
            return told | {"text": str(Reason("campaign.restocked_text"))}
        secret = book.secrets[proved[0]]
        owner = book.people[secret.owner].name
        about = {"sensitivity": secret.weight, "secret_of": owner, "secret": secret.text}
        return told | about | {"text": str(Reason("campaign.evidence_text", owner=owner))}

    changed = houses.shelves(story.city, story.city.houses[target.id]).changed
    return {place: edits(ware) if ware else None for place, ware in changed.items()}


def _extras(story: CampaignState, target: Target) -> list[str]:
    """Loot and errands that only a higher security level has. They pay in coin, once."""
    stock = story.city.houses[target.id].stock
    return [id for id, item in target.items.items() if item.kind == "loot" and id not in stock]


def _retold(story: CampaignState, target: Target) -> dict[str, str]:
    """New text for what would otherwise name the wrong person's evidence."""
    book, house, found = story.city.book, story.city.houses[target.id], {}
    for place, ware in houses.shelves(story.city, house).changed.items():
        text, item = house.address.dealt.get(place), target.items.get(place)
        if text and item and item.inside:
            proved = book.proves.get(ware.id) if ware else None
            owner = book.people[book.secrets[proved[0]].owner].name if proved else None
            found[item.inside] = text.format(owner=owner or Reason("campaign.struck_out"))
    return found


def fact_text(story: CampaignState, target: Target, id: str) -> str:
    """As it stands today."""
    fact = target.facts[id]
    if id not in houses.emptied_caches(story.city, story.city.houses[target.id]):
        return fact.text
    if fact.reveals == "object" and all(d.fact != id for d in target.building.doorways.values()):
        return str(Reason("campaign.emptied_object", label=fact.label))
    return str(Reason("campaign.emptied_place", text=fact.text))


def cased(story: CampaignState, house: str) -> dict[str, str]:
    """The facts learnt that its map still has, with their text."""
    target, learnt = story.target(house), story.city.dossier(house).facts
    return {id: fact_text(story, target, id) for id in learnt if id in target.facts}


def _caches(story: CampaignState, target: Target, gone: set[str]) -> dict[str, Edits | None]:
    """A hiding place with nothing left in it is left off the map, and so off the plan."""
    facts = houses.emptied_caches(story.city, story.city.houses[target.id])
    edits: dict[str, Edits | None] = {id: {"text": fact_text(story, target, id)} for id in facts}
    for spot in (spot for spot in target.spots.values() if spot.fact in facts):
        within = [t.id for t in target.things.values() if spot in target.containers(t)]
        if within and all(id in gone or id in target.spots for id in within):
            edits |= dict.fromkeys([spot.id, *within])
    return edits


def _locks(story: CampaignState, target: Target) -> dict[str, Edits | None]:
    city, house = story.city, story.city.houses[target.id]
    doors = [door for door in target.building.doorways.values() if door.on_foot and door.tier]
    spots = [spot for spot in target.spots.values() if spot.opens == "lock"]
    tiers = {door.id: door.tier for door in doors} | {spot.id: spot.tier for spot in spots}
    edits: dict[str, Edits | None] = {
        id: {"tier": houses.better_lock(city, house, tier)} for id, tier in tiers.items()
    }
    if "key" in city.dossier(target.id).favours:
        # A household that relocks its doors needs them to keep their locks.
        unlocked = {"ajar": True} if target.escalations else {"tier": 0}
        edits |= {door.id: dict(unlocked) for door in doors}
    return edits


def _absent(story: CampaignState, target: Target) -> dict[str, Edits | None]:
    city, dossier = story.city, story.city.dossier(target.id)
    known = [id for id in target.people if id in city.book.people]
    gone = [*dossier.dead, *(id for id in known if "dead" in city.regard(id).marks)]
    gone += filter(city.in_prison, known)
    if "guard" in dossier.favours:
        guards = [p for p in target.people.values() if p.role == "guard" and p.id not in gone]
        # The one who is there most, which is the one most likely to be in the way.
        guards.sort(key=lambda guard: len(guard.away | guard.asleep))
        gone += [guard.id for guard in guards[:1]]
    return {id: {"away": ALWAYS} for id in gone}


def take_back(story: CampaignState, id: str, terms: Terms, outcome: Outcome) -> None:
    city = story.city
    story.world.remove(STORY, c.Burgling)
    story.tell(e.CameBack(id, outcome.kind, outcome.haul))
    # Its map may have gone from the player's folder since the job began.
    if house := city.houses.get(id):
        was = houses.security(city, house)
        _leave_house(story, house, outcome)
        if (level := houses.security(city, house)) > was:
            story.tell(e.SecurityRaised(id, level))
    city.gain(bounty=outcome.bounty, notoriety=outcome.notoriety, guard=outcome.guard_standing)
    city.world.change(
        BOSS,
        town.Standing,
        charges=(*city.standing.charges, *outcome.murders),
        hostile_days=max(city.standing.hostile_days, outcome.watch_hostile_days),
    )
    draughts = outcome.thief.draughts + len(outcome.draughts_found)
    city.world.change(
        BOSS,
        town.Craft,
        draughts=min(city.rules.trade.draughts_most, draughts),
        wounds=min(city.sheet.health - 1, city.sheet.health - outcome.thief.health),
        mana_spent=city.craft.mana_spent + terms.thief.mana - outcome.thief.mana,
        prepared=(),
    )
    clock.pass_hours(city, 1)
    if outcome.kind == "caught" and not city.jailed:
        law.arrest(city, "caught", outcome.fine)


def _leave_house(story: CampaignState, house: House, outcome: Outcome) -> None:
    city, id = story.city, house.id
    was, heard_of = city.dossier(id), city.known_houses()
    # A return before the house restocks is not a new robbery, so the locks stay as they are.
    afresh = bool(outcome.loot) and houses.shelves(city, house).restocks_in is None
    # A photograph of evidence is as good as the thing itself.
    worth = {item.id: item.value for item in outcome.evidence} | outcome.worth
    wares, level = houses.carry_off(city, house, worth), houses.security(city, house)
    extra = max(0, outcome.haul - sum(ware.value for ware in wares)) * (level > 1)
    city.gain(cash=extra)
    city.mark(f"extras:{id}:{level}" * bool(extra))
    if coin := extra + sum(ware.value for ware in wares if ware.coin):
        story.tell(e.Pocketed(coin))
    links.robbed(story, house, wares)
    # Waiting in the street for the watch is only a slow way to abort.
    stayed_out = outcome.cause == "too_late"
    if stayed_out and was.facts:
        story.tell(e.NeverWentIn(id))
    city.gain(guild=outcome.guild_standing)
    staff = sum(who not in city.book.people for who in outcome.murders)
    story.note(
        haul=story.record.haul + outcome.haul, staff_killed=story.record.staff_killed + staff
    )
    first = afresh and not was.robberies
    story.desk.gain(story.desk.yours, respect=story.rules.links.robbery_respect * first)
    household = {who: m.points for who, m in outcome.minds.items() if who not in city.book.people}
    city.change_dossier(
        id,
        facts=() if outcome.intel_wiped or stayed_out else was.facts,
        favours=(),
        visits=was.visits + 1,
        robberies=was.robberies + afresh,
        suspicion={who: points for who, points in (was.suspicion | household).items() if points},
        draughts_taken=(*was.draughts_taken, *outcome.draughts_found),
        shut_until=city.now + clock.until_hour(city, city.rules.clock.dawn),
        dead=(*was.dead, *outcome.murders),
    )
    for person in sorted(outcome.minds.keys() - household.keys()):
        city.world.change(person, town.Regard, suspicion=outcome.minds[person].points)
        if outcome.minds[person].intruded_on and "cold" not in city.regard(person).marks:
            city.mark_person(person, "cold")
            city.shift_trust(person, -city.rules.trust.cold, for_good=True)
        if person in outcome.murders:
            links.murdered(story, person)
    city.mark(f"robbed:{id}" * bool(outcome.loot))
    city.mark(f"noticed:{id}" * (outcome.kind in ("seen", "fled", "caught")))
    city.mark(f"traceless:{id}" * ("no_trace" in outcome.tally))
    for other in city.known_houses():
        if other not in heard_of:
            hear_of(city, other)
