"""What the journal says to do next."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core.command import Command
from game.core.offers import Offer
from game.core.quotes import Quote
from game.rules.campaign import acts, finale, informer, links, preparations
from game.rules.campaign.scenario import START
from game.rules.campaign.script import ACCUSE, EVERYONE, LIE_LOW, Effects
from game.rules.campaign.state import CampaignState
from game.rules.campaign.story_view import StoryView
from game.rules.city import clock, houses, talk
from game.rules.city.book import CASE, LEAN, SCOUT
from game.rules.city.view import CityView
from game.rules.outfit import crews, defence, odds, orders
from game.rules.outfit.book import PROTECT, SPEND, JobKind
from game.rules.outfit.view import DeskView

FIRST_LEANS = 2
MAIN_SKILLS = 3
FAIR_ODDS = 50
"""Below these, the other kind of job is suggested if it is likelier."""
WEEKS_IN_HAND = 2
"""The Mondays whose wages are kept back from lessons, and leaned for when they are lacking."""
WORTH_PREPARING = 15
"""Odds this far below the most that they can be are worth spending on."""
LAST_DAYS = 1
"""A job that could end the campaign is left this long, in case of a truce."""
WAIT = Command("wait")


class NextStep(NamedTuple):
    key: str
    command: Command
    about: str = ""
    keeps: int = 0
    """The coin that it must leave."""


def next_step(
    story: CampaignState,
    city: CityView,
    desk: DeskView,
    told: StoryView,
    offers: Mapping[Command, Offer[Quote]],
) -> NextStep | None:
    """The first thing worth doing that can be done now. There is one until the game is over."""
    for step in _worth_doing(story, city, desk, told):
        offer = offers.get(step.command)
        if offer and not offer.blocked:
            left = city.standing.cash + offer.forecast().cash
            if left >= step.keeps:
                return step
    return None


def _wages(story: CampaignState, desk: DeskView, weeks: int) -> int:
    """What the towns will not cover."""
    return weeks * max(0, desk.wages - desk.takings - acts.weekly_cash(story))


def _worth_doing(
    story: CampaignState, city: CityView, desk: DeskView, told: StoryView
) -> Iterator[NextStep]:
    needs = {need.what: need.met for need in finale.needs(story)}
    if told.peril is not None and told.peril <= LAST_DAYS:
        yield NextStep("lie_low", Command(LIE_LOW))
    yield from _answering(story, desk, told, needs, pressing=True)
    yield NextStep("cell", Command("serve"))
    if city.visit and city.visit.leaning:
        person = city.people[city.visit.person]
        if not person.patient:
            yield NextStep("spare", Command("back off"), city.visit.person)
        yield NextStep("demand_truce", Command("demand", "truce"), city.visit.person)
        yield NextStep("demand", Command("demand", "money"), city.visit.person)
        yield NextStep("demand", Command("back off"), city.visit.person)
    if city.hunted:
        yield NextStep("bounty", Command("pay", "bounty"), story.city.book.trader("law"))
    yield from _lesson(story, city, desk)
    ripe = needs["holds"] and needs["blows"] and needs["stake"]
    if ripe and len(finale.crew(story)) < len(story.rules.finale.usual_crew):
        yield from (NextStep("bank_crew", Command("bring", id)) for id in finale.able(story))
    yield NextStep("bank", Command(START, story.rules.finale.id))
    yield from _defending(story, city)
    yield from _answering(story, desk, told, needs, pressing=False)
    yield from _unmasking(story)
    yield from _showing(story, city)
    leans = sum("leaned" in person.marks for person in city.people.values())
    if leans < FIRST_LEANS:
        yield from _leaning(story, city, "lean", again=False)
    # A job takes long to fire, so an idle desk comes before anything that can wait.
    yield from _blow(story, desk)
    if needs["holds"] and not needs["stake"]:
        yield from _leaning(story, city, "lean_stake", again=True)
    yield NextStep("sell", Command("sell", "loot"), story.city.book.trader("fence"))
    if city.standing.cash < max(
        story.city.rules.standing.broke_below, _wages(story, desk, WEEKS_IN_HAND)
    ):
        yield from _leaning(story, city, "lean_broke", again=True)
    yield from _burglary(story, city, desk, needs)
    yield from _spoiling(story, desk, told)
    yield from _preparing(story, desk, told)
    if len(finale.able(story)) < len(story.rules.finale.usual_crew):
        strangers = [id for id in desk.members("") if desk.people[id].health.condition == "active"]
        for id in sorted(strangers, key=lambda id: -desk.people[id].opinion):
            yield NextStep("recruit", Command("befriend", id), id)
    if desk.job and desk.job.started:
        yield NextStep("fuse", WAIT, desk.job.target)
    lacking = next((what for what, met in needs.items() if not met), "nothing")
    yield NextStep(f"wait_{lacking}", Command("wait", "7 days"))


def _defending(story: CampaignState, city: CityView) -> Iterator[NextStep]:
    for outfit, job in defence.threats(story.desk).items():
        for id in city.held:
            if city.people[id].patient and defence.speaks_for(story.desk, id) == outfit:
                yield NextStep("truce", Command(LEAN, id), id)
        if odds.odds(story.desk, outfit, job).percent > story.desk.rules.orders.floor:
            yield NextStep("protect", Command(PROTECT, job.target), job.target)


def _answering(
    story: CampaignState, desk: DeskView, told: StoryView, met: dict[str, bool], *, pressing: bool
) -> Iterator[NextStep]:
    """The rival's moves wait for weeks, so they are left until they can be spoilt or are close."""
    keeps = _wages(story, desk, WEEKS_IN_HAND) + story.rules.finale.stake * (
        met["blows"] and met["holds"]
    )
    for matter in told.matters:
        last_stand = matter.id == story.script.rules.warnings.last_stand
        if pressing != last_stand:
            continue
        close = matter.due - story.city.day <= story.script.rules.pace.reminder
        answers = sorted(matter.answers, key=lambda answer: -_prudence(answer.effects, last_stand))
        answers.sort(key=lambda answer: -answer.effects.nerve > max(0, _spare_nerve(story, desk)))
        for answer in matter.answers[:1] if matter.of_the_plan and not close else answers:
            reserve = keeps * (answer.effects.cash < 0 and not last_stand)
            yield NextStep("matter", answer.command, matter.id, reserve)


def _prudence(effects: Effects, last_stand: bool) -> float:
    """A rule of thumb that takes no account of how things stand."""
    people = sum(n * (4 if who == EVERYONE else 1) for who, n in effects.opinion.items()) / 8
    losses = 12 * bool(effects.releases or effects.leaves) + sum(effects.away.values()) / 5
    law = effects.heat / 2 + effects.bounty / 30 + effects.exposure / 4
    purse = effects.cash / 30 + effects.nerve / 3
    return effects.odds + purse + people - losses - law - effects.grip * (9 if last_stand else 1.5)


def _spare_nerve(story: CampaignState, desk: DeskView) -> int:
    """What can be spent, and still leave the next order affordable when this job fires."""
    rules = story.desk.rules
    regained = (desk.job.fires_in if desk.job else 0) * rules.boss.nerve_a_day
    return desk.chair.nerve + regained - rules.hit.nerve


def _spoiling(story: CampaignState, desk: DeskView, told: StoryView) -> Iterator[NextStep]:
    scheme = story.desk.rules.schemes["befriend"]
    for matter in told.matters:
        in_time = matter.due - story.city.day > scheme.days
        for move in matter.toward if in_time and _spare_nerve(story, desk) >= scheme.nerve else ():
            about, keeps = move.object.split()[-1], _wages(story, desk, WEEKS_IN_HAND)
            yield NextStep(f"spoil_{move.verb}", move, about, keeps * (move.verb == SCOUT))


def _unmasking(story: CampaignState) -> Iterator[NextStep]:
    """Only once the player has had a leak's time in which to work it out."""
    leaks = story.leaks
    if leaks.open and len(left := informer.consistent(leaks.suspects, leaks.clues[:-1])) == 1:
        yield NextStep("accuse", Command(ACCUSE, left[0]), left[0])


def _preparing(story: CampaignState, desk: DeskView, told: StoryView) -> Iterator[NextStep]:
    job = desk.job
    if job and job.odds.percent <= job.odds.ceiling - WORTH_PREPARING:
        for choice in sorted(told.preparations, key=lambda choice: -choice.effects.odds):
            costless = not (choice.effects.pressure or choice.effects.nerve)
            if choice.effects.odds and costless:
                yield NextStep(
                    "prepare", choice.command, job.target, _wages(story, desk, WEEKS_IN_HAND)
                )


def _lesson(story: CampaignState, city: CityView, desk: DeskView) -> Iterator[NextStep]:
    lesson, ways = story.lesson, story.rules.tutorial.ways
    if lesson.stage == "sit_down":
        yield NextStep("sit_down", Command("choose", next(iter(ways))), story.rules.tutorial.guide)
    elif lesson.stage == "job":
        kind, target = ways[lesson.way]
        if not desk.job or desk.job.target != target:
            yield NextStep(f"first_{kind}", Command(kind, target), target)
        else:
            yield from _staffing(story, desk)
            if desk.job.started:
                house = story.rules.tutorial.house
                if house in city.targets and not story.city.dossier(house).visits:
                    yield from _going_in(story, city, house, "first_case")
                yield NextStep("first_fuse", WAIT, target)
    elif lesson.stage == "self":
        perks, (kind, _) = story.desk.rules.perks, ways[lesson.way]
        for id in sorted(perks, key=lambda id: perks[id].helps != kind):
            yield NextStep("self", Command(SPEND, id), id)


def _advisable(story: CampaignState, desk: DeskView) -> bool:
    """Whether the job on the desk is one to advise."""
    job, shown = story.desk.job(story.desk.yours), desk.job
    if not (job and shown) or shown.victim == story.desk.yours:
        return False
    return not orders.warning(story.desk, job, shown.odds.percent)


def _staffing(story: CampaignState, desk: DeskView) -> Iterator[NextStep]:
    if desk.job:
        yield NextStep("fill", Command("fill"), desk.job.target)
        if _advisable(story, desk):
            yield NextStep("start", Command("start"), desk.job.target)


def _blow(story: CampaignState, desk: DeskView) -> Iterator[NextStep]:
    """The likeliest job against the rival, in the manner chosen at the sit-down if that will do."""
    job, fuse = desk.job, story.desk.rules.orders.fuse
    if job and (job.discovered or job.odds.percent < story.desk.rules.orders.long_odds):
        yield NextStep("fill", Command("fill"), job.target)
        # A fresh fuse is worth it when it would earn its odds faster than what is left of this one.
        best = max(_aims(story, desk.chair.nerve + job.nerve * job.started).values(), default=0)
        if job.odds.percent * fuse < best * job.fires_in:
            yield NextStep("pull_out", Command("pull out"))
    yield from _staffing(story, desk)
    settled = job and (job.started or _advisable(story, desk))
    if settled or not (aims := _aims(story, desk.chair.nerve)):
        return
    chosen, held = "rampage" if story.lesson.way == "loud" else "hit", story.city.holds()

    def promise(aim: tuple[JobKind, str]) -> tuple[bool, bool, int]:
        fair = aims[aim] >= FAIR_ODDS
        # Killing someone ends a hold on them.
        return fair and aim[1] not in held, fair and aim[0] == chosen, aims[aim]

    kind, target = max(aims, key=promise)
    yield NextStep(kind, Command(kind, target), target)


def _aims(story: CampaignState, nerve: int) -> dict[tuple[JobKind, str], int]:
    """The sound jobs against the rival that this much Nerve would start, with their best odds."""
    desk, rival, found = story.desk, story.scenario.ledger.county.rival, {}
    aims: list[tuple[JobKind, str]] = [("hit", id) for id in desk.members(rival)]
    aims += [("rampage", id) for id in desk.towns(rival)]
    for aim in aims:
        job = orders.drafted(desk, desk.yours, *aim)
        if odds.nerve(desk, desk.yours, job) > nerve or orders.unfit_target(desk, desk.yours, *aim):
            continue
        percent = odds.odds(desk, desk.yours, crews.filled(desk, desk.yours, job)).percent
        if not orders.warning(desk, job, percent):
            found[aim] = percent
    return found


def _showing(story: CampaignState, city: CityView) -> Iterator[NextStep]:
    """Evidence that proves more than it seems to."""
    book = story.city.book
    for person in city.held:
        for secret in city.secrets_of(person):
            needs = [book.secrets[other].needs for other in book.proves[secret.evidence]]
            if any(mark and not story.city.marked(mark) for mark in needs):
                yield NextStep("show", Command("show", f"{secret.evidence} to {person}"), person)


def _leaning(story: CampaignState, city: CityView, key: str, *, again: bool) -> Iterator[NextStep]:
    for id in sorted(city.held, key=lambda id: -city.people[id].purse):
        person, rich = city.people[id], story.city.book.people[id].wealth > 1
        first = rich and "leaned" not in person.marks
        if person.purse and person.patient and (again or first):
            yield NextStep(key, Command(LEAN, id), id)


def _scouting(story: CampaignState, city: CityView, key: str, keeps: int) -> Iterator[NextStep]:
    people, held = story.city.book.people, city.held
    for id in sorted(story.city.book.with_secrets, key=lambda id: people[id].wealth):
        if id not in held:
            yield NextStep(key, Command(SCOUT, id), id, keeps)


def _burglary(
    story: CampaignState, city: CityView, desk: DeskView, met: dict[str, bool]
) -> Iterator[NextStep]:
    """A house just scouted, or the least tried and easiest that has what the bank asks for."""
    book, held, worth_it = story.city.book, city.held, []
    for house in story.city.known_houses():
        wares = [ware for ware in houses.stock(story.city, house).values() if ware]
        owners = {book.secrets[id].owner for w in wares for id in book.proves.get(w.id, ())}
        fresh = any(id not in held and story.desk.alive(id) for id in owners)
        blow = not met["blows"] and links.shames_the_boss(story, house, wares)
        rich = wares and city.targets[house.id].restocks_in is None
        visits = story.city.dossier(house.id).visits
        papers = house.id in preparations.papers_wanted(story)
        scouted = bool(story.contract(house.id) and (owners or papers) and not visits)
        if scouted or blow or (fresh and not met["holds"]) or (rich and not met["stake"]):
            worth_it.append((not scouted, visits, house.tier, not blow, house.id))
    known, visits, tier, plain, id = min(worth_it, default=(True, 0, 0, True, ""))
    # Scouting a poor owner is better than the hardest house, or a third try at any.
    too_hard = known and plain and (visits > 1 or tier >= story.city.rules.scouting.top_tier)
    if (too_hard or not id) and not (met["holds"] and met["stake"]):
        key = "scout_stake" if met["holds"] else "scout"
        # With no other house to rob, it is how the wages will be found.
        yield from _scouting(story, city, key, _wages(story, desk, 1) if id else 0)
    if not id:
        return
    # Lessons would eat the stake, if that is all there is to rob for.
    if tier > 1 and not (plain and met["holds"]):
        rulebook, trainer = story.scenario.rulebook, book.trader("training")
        skills = rulebook.classes[story.city.sheet.id].own_skills[:MAIN_SKILLS]
        keeps = _wages(story, desk, WEEKS_IN_HAND)
        for skill in sorted(skills, key=lambda skill: city.ranks.get(skill, 0)):
            if city.ranks.get(skill, 0) < rulebook.rolls.certain_at_rank[tier]:
                yield NextStep("train", Command("train", skill), trainer, keeps)
    yield from _going_in(story, city, id, "case" if plain else "case_boss")


def _going_in(story: CampaignState, city: CityView, id: str, key: str) -> Iterator[NextStep]:
    target = city.targets[id]
    yield NextStep(key, Command(CASE, id), id)
    if not all(talk.unavailable(story.city, source) for source in target.sources):
        yield NextStep("case_tomorrow", Command("rest"), id)
    if clock.knows_the_night(story.city, story.city.houses[id]):
        yield NextStep("night", Command("wait", f"for {id}"), id)
        yield NextStep("rob", Command(START, id), id)
    yield NextStep("rob_blind", Command(START, id), id)
