"""The desk in sentences: cards for people and towns, the job, SELF and the bank."""

from __future__ import annotations

from game.core.command import Command
from game.core.quotes import total
from game.rules.campaign.burglaries import START
from game.rules.city.scouting import SCOUT
from game.rules.outfit.book import ROLES
from game.rules.outfit.defence import PROTECT
from game.rules.outfit.perks import SPEND
from game.rules.outfit.view import JobView, ProfileView
from game.saves.format import Line, Tone
from game.seats.campaign import CampaignMove, CampaignSeat
from game.text.campaign import quotes
from game.text.campaign.prose import name, prose
from game.text.words import capital, counted, listed, percent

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


def standing(career: CampaignSeat, id: str) -> str:
    member, citizen = career.view.desk.people[id].member, career.book.people[id]
    if member.outfit:
        return f"{prose().ranks[member.rank]} of {name(career, member.outfit)}"
    return citizen.calling if citizen.place else prose().ranks[""]


def opinion(amount: int) -> str:
    return f"{amount:+} ({next(word for least, word in FEELINGS if amount >= least)})"


def ties(career: CampaignSeat, id: str) -> list[str]:
    you, person = career.view.desk.chair.boss, career.view.desk.people[id]
    friends = listed([name(career, friend) for friend in career.ledger.friends[id]])
    others = sorted((o for o in person.opinions.items() if o[0] != you), key=lambda o: -abs(o[1]))
    thinks = ", ".join(f"{name(career, other)} {amount:+}" for other, amount in others[:3])
    held = id in career.view.city.held
    told = [f"Friends: {friends}." * bool(friends), f"Opinions: {thinks}." * bool(thinks)]
    return [line for line in (*told, "You hold their secret." * held) if line]


def _brief(career: CampaignSeat, id: str) -> str:
    who, person = career.ledger.people[id], career.view.desk.people[id]
    skills = ", ".join(f"{SKILLS[role]} {who.skill(role)}" for role in ROLES)
    town = f"in {name(career, person.member.town)}" * bool(person.member.town)
    told = ", ".join(
        filter(None, (who.name, str(who.age), standing(career, id), town, condition(person)))
    )
    you = id == career.view.desk.chair.boss
    return f"{told}. {skills}." + f" Opinion of you: {opinion(person.opinion)}." * (not you)


def members(career: CampaignSeat, outfit: str) -> list[Line]:
    return [Line(_brief(career, id)) for id in career.view.desk.members(outfit)]


def _town(career: CampaignSeat, id: str) -> str:
    town = career.view.desk.towns[id]
    defenders = listed([name(career, person) for person in town.defenders]) or "nobody"
    whose = f"{name(career, id)}: {name(career, town.owner)}."
    return f"{whose} Pays {town.pays} a week. Defended by {defenders}."


def towns(career: CampaignSeat) -> list[Line]:
    return [Line(_town(career, id)) for id in career.view.desk.towns]


def protections(career: CampaignSeat) -> dict[str, CampaignMove]:
    """By the marks of the hits against you that you know of."""
    marks = (job.target for job in career.view.desk.theirs)
    offers = {mark: career.moves.get(Command(PROTECT, mark)) for mark in marks}
    return {mark: offer for mark, offer in offers.items() if offer}


def card(career: CampaignSeat, id: str) -> list[Line]:
    if town := career.view.desk.towns.get(id):
        buildings = ", ".join(f"{building} {level}" for building, level in town.levels.items())
        borders = listed([name(career, other) for other in career.ledger.borders[id]])
        told = [_town(career, id), career.ledger.county.towns[id].text]
        told.append(f"Buildings: {buildings}. It borders {borders}.")
    else:
        told = [_brief(career, id), career.ledger.people[id].text, *ties(career, id)]
    verbs = (*ACTIONS, SCOUT)
    offers = [offer for verb in verbs if (offer := career.moves.get(Command(verb, id)))]
    if protect := protections(career).get(id):
        told += [_theirs(career, job).text for job in career.view.desk.theirs if job.target == id]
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
    return terms or ["Nobody is in a seat."]


def desk(career: CampaignSeat) -> list[Line]:
    job = career.view.desk.job
    if job is None:
        return []
    roles = career.ledger.rules.of(job.kind).seats
    crew = ", ".join(
        f"{name(career, p) or 'nobody'} ({r})" for p, r in zip(job.crew, roles, strict=True)
    )
    second = f"EXPOSURE {job.exposure}" if job.kind == "hit" else f"HEAT +{job.heat}"
    state = "under way" if job.started else f"a draft, for {job.nerve} Nerve"
    start = career.moves.get(Command("start"))
    warning = start.forecast.warning if start and job.odds.percent else ""
    return [
        Line(f"{job.kind.upper()} on {name(career, job.target)}: {state}. THE CREW: {crew}."),
        *(Line(refusal, "warning") for refusal in job.refusing.values()),
        Line(f"ODDS {job.odds.percent}%. {second}. FIRES IN {counted(job.fires_in, 'day')}."),
        Line(f"{'; '.join(why(job)).removesuffix('.')}.", "note"),
        *([Line(secrecy(job), "note")] if job.kind == "hit" else []),
        *(
            [Line(warning + " `pull out` costs nothing." * job.started, "warning")]
            if warning
            else []
        ),
    ]


def afoot(career: CampaignSeat) -> list[Line]:
    """Your scheme, and what is known of the rivals' jobs."""
    view, lines = career.view.desk, []
    if scheme := view.scheme:
        doing = prose().labels[scheme.kind]
        lines.append(
            Line(f"{doing} {name(career, scheme.target)}: {counted(scheme.days, 'day')} to go.")
        )
    return [*lines, *(_theirs(career, job) for job in view.theirs)]


def _theirs(career: CampaignSeat, job: JobView) -> Line:
    aim = f"{capital(name(career, job.outfit))}: {job.kind.upper()} on {name(career, job.target)}"
    tone: Tone = "danger" if job.victim == career.ledger.county.yours else "note"
    told = f"{aim}, {job.odds.percent}%, in {counted(job.fires_in, 'day')}."
    return Line(told + " Protected." * job.protected, tone)


def _answers(career: CampaignSeat) -> list[Line]:
    return [Line(quotes.weigh(offer), "note") for offer in protections(career).values()]


def rivals(career: CampaignSeat) -> list[Line]:
    view, lines = career.view.desk, []
    for id, boss in view.bosses.items():
        if id != career.ledger.county.yours:
            held = listed([name(career, t) for t, town in view.towns.items() if town.owner == id])
            who = f"{capital(name(career, id))}, under {name(career, boss)}"
            lines.append(Line(f"{who}, hold {held or 'no town'}. `members {id}` lists them."))
    jobs = [_theirs(career, job) for job in view.theirs] or [Line("You know of no job of theirs.")]
    return [
        *lines,
        Line(f"The Diggers' grip: {career.view.grip} of 100."),
        *jobs,
        *_answers(career),
    ]


def action(career: CampaignSeat) -> list[Line]:
    return [*desk(career), *afoot(career), *_answers(career)] or [Line("Nothing is under way.")]


def self_(career: CampaignSeat) -> list[Line]:
    perks = career.ledger.rules.perks
    offers = [offer for command, offer in career.moves.items() if command.verb == SPEND]
    texts = {id: f" {perk.text}" for id, perk in perks.items()}
    return [Line(quotes.weigh(offer) + texts.get(offer.command.object, "")) for offer in offers]


def bank_tension(career: CampaignSeat) -> str:
    terms = quotes.breakdown(career.view.bank.tension)
    more = total(career.view.bank.tension)
    starts = f"{abs(more)} {'higher' if more > 0 else 'lower'} than usual" if more else "as usual"
    return prose().desk["tension"].format(starts=starts + f" ({terms})" * bool(terms))


def bank(career: CampaignSeat) -> list[Line]:
    view, rules = career.view.bank, career.game.scenario.rules.finale
    offer = career.moves.get(Command(START, rules.id))
    crew = listed([name(career, id) for id in view.crew]) or "nobody"
    return [
        Line(f"{capital(rules.name)}: the finale. Tries left: {view.tries_left}.", "good"),
        *(Line(f"{prose().needs[n.what]}: {n.have} of {n.needed}.") for n in view.needs),
        Line(f"Crew: {crew}. {bank_tension(career)}"),
        *([Line(quotes.weigh(offer, briefly=True), "note")] if offer else []),
    ]
