"""The desk in sentences: cards for people and towns, the job, SELF and the bank."""

from __future__ import annotations

from game.core.command import Command
from game.core.quotes import total
from game.rules.city.book import SCOUT
from game.rules.outfit.book import PROTECT, ROLES, SPEND
from game.rules.outfit.view import JobView, ProfileView
from game.saves.format import Line, Tone
from game.seats.campaign import CampaignMove, CampaignSeat
from game.text.campaign import quotes, secrets, story
from game.text.campaign.prose import name, names, prose
from game.text.words import capital, counted, listed, percent

EMPTY_SEATS = "Nobody is in a seat."
PREPARING = "`preparations` lists what can be arranged while the fuse burns."
ACTIONS = ("hit", "rampage", "befriend", "insult")
SKILLS = dict(zip(ROLES, ("Shooting", "Driving", "Muscle"), strict=True))
FEELINGS = ((50, "devoted"), (20, "warm"), (-19, "indifferent"), (-49, "cool"), (-100, "bitter"))


def condition(person: ProfileView) -> str:
    """Nothing, for someone who is active."""
    health = person.health
    if health.condition in ("active", "dead"):
        return "dead" * (health.condition == "dead")
    told = "laid up" if health.condition == "hurt" else "in prison"
    return f"{told} for {counted(health.days, 'day') if health.days else 'good'}"


def standing(seat: CampaignSeat, id: str) -> str:
    member, citizen = seat.view.desk.people[id].member, seat.book.people[id]
    if member.outfit:
        return f"{prose().ranks[member.rank]} of {name(seat, member.outfit)}"
    return citizen.calling if citizen.place else prose().ranks[""]


def opinion(amount: int) -> str:
    return f"{amount:+} ({next(word for least, word in FEELINGS if amount >= least)})"


def ties(seat: CampaignSeat, id: str) -> list[str]:
    you, person = seat.view.desk.chair.boss, seat.view.desk.people[id]
    friends = names(seat, seat.ledger.friends[id])
    others = sorted((o for o in person.opinions.items() if o[0] != you), key=lambda o: -abs(o[1]))
    thinks = ", ".join(f"{name(seat, other)} {amount:+}" for other, amount in others[:3])
    held = id in seat.view.city.held
    told = [f"Friends: {friends}." * bool(friends), f"Opinions: {thinks}." * bool(thinks)]
    clout, relation = seat.view.story.clout[id], secrets.relation(seat, id)
    told += ["You hold their secret." * held, f"{capital(relation)}." * bool(relation)]
    return [line for line in (*told, f"Clout {clout}." * bool(clout)) if line]


def _brief(seat: CampaignSeat, id: str) -> str:
    who, person = seat.ledger.people[id], seat.view.desk.people[id]
    skills = ", ".join(f"{SKILLS[role]} {who.skill(role)}" for role in ROLES)
    town = f"in {name(seat, person.member.town)}" * bool(person.member.town)
    parts = (who.name, str(who.age), standing(seat, id), town, condition(person))
    told = ", ".join(filter(None, parts))
    you = id == seat.view.desk.chair.boss
    return f"{told}. {skills}." + f" Opinion of you: {opinion(person.opinion)}." * (not you)


def members(seat: CampaignSeat, outfit: str) -> list[Line]:
    return [Line(_brief(seat, id)) for id in seat.view.desk.members(outfit)]


def _town(seat: CampaignSeat, id: str) -> str:
    town = seat.view.desk.towns[id]
    defenders = names(seat, town.defenders) or "nobody"
    whose = f"{name(seat, id)}: {name(seat, town.owner)}."
    return f"{whose} Pays {town.pays} a week. Defended by {defenders}."


def towns(seat: CampaignSeat) -> list[Line]:
    return [Line(_town(seat, id)) for id in seat.view.desk.towns]


def protections(seat: CampaignSeat) -> dict[str, CampaignMove]:
    """By the marks of the hits against you that you know of."""
    marks = (job.target for job in seat.view.desk.theirs)
    offers = {mark: seat.moves.get(Command(PROTECT, mark)) for mark in marks}
    return {mark: offer for mark, offer in offers.items() if offer}


def card(seat: CampaignSeat, id: str) -> list[Line]:
    if town := seat.view.desk.towns.get(id):
        buildings = ", ".join(f"{building} {level}" for building, level in town.levels.items())
        borders = names(seat, seat.ledger.borders[id])
        told = [_town(seat, id), seat.ledger.county.towns[id].text]
        told.append(f"Buildings: {buildings}. It borders {borders}.")
    else:
        told = [_brief(seat, id), seat.ledger.people[id].text, *ties(seat, id)]
        told += filter(None, [story.favour(seat, id)])
    verbs = (*ACTIONS, SCOUT)
    offers = [offer for verb in verbs if (offer := seat.moves.get(Command(verb, id)))]
    if protect := protections(seat).get(id):
        told += [_theirs(seat, job).text for job in seat.view.desk.theirs if job.target == id]
        offers = [protect, *offers]
    return [*map(Line, told), *(Line(quotes.weigh(offer), "note") for offer in offers)]


def secrecy(job: JobView) -> str:
    if job.discovered:
        return f"Discovered: the odds can be no more than {job.odds.ceiling}%."
    daily = total(job.leaks) / 10
    return f"Exposure grows by {daily:g} a day. The chance of discovery is {percent(job.risk)}."


def why(job: JobView) -> list[str]:
    """The odds, term by term."""
    terms = [f"{factor.why}: {factor.amount:+}" for factor in job.odds.factors]
    if total(job.odds.factors) > job.odds.ceiling:
        terms.append(f"The most they can be: {job.odds.ceiling}")
    return terms


def desk(seat: CampaignSeat) -> list[Line]:
    job = seat.view.desk.job
    if job is None:
        return []
    seats = zip(job.crew, seat.ledger.rules.of(job.kind).seats, strict=True)
    crew = ", ".join(f"{name(seat, person) or 'nobody'} ({role})" for person, role in seats)
    second = f"EXPOSURE {job.exposure}" if job.kind == "hit" else f"HEAT +{job.heat}"
    state = "under way" if job.started else f"a draft, for {job.nerve} Nerve"
    start = seat.moves.get(Command("start"))
    warning = start.forecast.warning if start and job.odds.percent else ""
    way_out = " `pull out` costs nothing." * job.started
    return [
        Line(f"{job.kind.upper()} on {name(seat, job.target)}: {state}. THE CREW: {crew}."),
        *(Line(str(refusal), "warning") for refusal in job.refusing.values()),
        Line(f"ODDS {job.odds.percent}%. {second}. FIRES IN {counted(job.fires_in, 'day')}."),
        Line(f"{'; '.join(why(job))}." if job.odds.factors else EMPTY_SEATS, "note"),
        *([Line(secrecy(job), "note")] if job.kind == "hit" else []),
        *([Line(f"{warning}{way_out}", "warning")] if warning else []),
        *([Line(PREPARING, "note")] if seat.view.story.preparations else []),
    ]


def afoot(seat: CampaignSeat) -> list[Line]:
    """Your scheme, and what is known of the rivals' jobs."""
    view, lines = seat.view.desk, []
    if scheme := view.scheme:
        doing = f"{prose().labels[scheme.kind]} {name(seat, scheme.target)}"
        lines.append(Line(f"{doing}: {counted(scheme.days, 'day')} to go."))
    return [*lines, *(_theirs(seat, job) for job in view.theirs)]


def _theirs(seat: CampaignSeat, job: JobView) -> Line:
    aim = f"{capital(name(seat, job.outfit))}: {job.kind.upper()} on {name(seat, job.target)}"
    tone: Tone = "danger" if job.victim == seat.ledger.county.yours else "note"
    told = f"{aim}, {job.odds.percent}%, in {counted(job.fires_in, 'day')}."
    return Line(told + " Protected." * job.protected, tone)


def _answers(seat: CampaignSeat) -> list[Line]:
    guards = [Line(quotes.weigh(offer), "note") for offer in protections(seat).values()]
    return guards + story.peril(seat)


def rivals(seat: CampaignSeat) -> list[Line]:
    view, lines = seat.view.desk, []
    for id, boss in view.bosses.items():
        if id != seat.ledger.county.yours:
            held = listed([name(seat, t) for t, town in view.towns.items() if town.owner == id])
            who = f"{capital(name(seat, id))}, under {name(seat, boss)}"
            lines.append(Line(f"{who}, hold {held or 'no town'}. `members {id}` lists them."))
    jobs = [_theirs(seat, job) for job in view.theirs] or [Line("You know of no job of theirs.")]
    lines += story.plan(seat)[1:]
    return [*lines, Line(f"The Diggers' grip: {seat.view.grip} of 100."), *jobs, *_answers(seat)]


def action(seat: CampaignSeat) -> list[Line]:
    return [*desk(seat), *afoot(seat), *_answers(seat)] or [Line("Nothing is under way.")]


def self_(seat: CampaignSeat) -> list[Line]:
    perks = seat.ledger.rules.perks
    offers = [offer for command, offer in seat.moves.items() if command.verb == SPEND]
    texts = {id: f" {perk.text}" for id, perk in perks.items()}
    return [Line(quotes.weigh(offer) + texts.get(offer.command.object, "")) for offer in offers]
