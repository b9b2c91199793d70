"""The bank: what it takes to try it, who goes in, and what comes of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import FREE, Factor, Quote, factors, total
from game.core.reasons import Reason
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS
from game.rules.bank.view import View as BankView
from game.rules.campaign import clout
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign.components import STORY
from game.rules.campaign.scenario import START
from game.rules.campaign.state import CampaignState
from game.rules.city import clock, law
from game.rules.outfit import harm

MOST_CREW = MOST_SEATS - 1
"""The boss has a seat too."""


class Need(NamedTuple):
    what: str
    have: int
    needed: int

    @property
    def met(self) -> bool:
        return self.have >= self.needed


class BankJob(NamedTuple):
    crew: tuple[str, ...]
    lead_all: bool
    tension: int
    """Added to where the track starts."""
    seed: str
    advantages: tuple[str, ...]
    held: tuple[str, ...]
    goal_percent: int


def plan(story: CampaignState) -> c.BankPlan:
    return story.world.get(STORY, c.BankPlan)


def able(story: CampaignState) -> list[str]:
    desk = story.desk
    return [p for p in desk.underlings() if desk.active(p) and desk.adult(p)]


def crew(story: CampaignState, most: int = MOST_CREW) -> tuple[str, ...]:
    fit = able(story)
    return tuple(person for person in plan(story).crew if person in fit)[:most]


def hand(story: CampaignState) -> tuple[str, ...]:
    """Who owes a favour at the bank. Gratitude does not stretch so far: they must be held."""
    return tuple(id for id in story.city.obliging() if id not in story.record.favours_called)


def goal_percent(story: CampaignState) -> int:
    """A save from before clout has had no chance to prepare, and is asked for the least."""
    by_difficulty = story.rules.finale.goal_percent
    return by_difficulty["easy" if story.scandals.first_terms else story.beginning.difficulty]


def needs(story: CampaignState) -> tuple[Need, ...]:
    rules, terms = story.rules.finale, story.bank_terms
    return (
        Need("holds", clout.total(story), terms.holds),
        Need("blows", story.record.blows, terms.blows),
        Need("stake", story.city.standing.cash, rules.stake),
        Need("crew", len(crew(story)), FEWEST_SEATS - 1),
    )


def tension(story: CampaignState) -> tuple[Factor, ...]:
    rules, spare = story.rules.finale, clout.total(story) - story.bank_terms.holds
    heat = story.desk.chair(story.desk.yours).heat
    return factors(
        (Reason("campaign.tension_heat"), heat // rules.heat_per_tension),
        (Reason("campaign.tension_bounty"), story.city.standing.bounty // rules.bounty_per_tension),
        (Reason("campaign.tension_tries"), story.record.bank_tries * rules.tension_per_try),
        (Reason("campaign.tension_holds"), -(max(0, spare) // rules.holds_per_tension)),
    )


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    rules, going, lead_all = story.rules.finale, crew(story), plan(story).lead_all
    short = next((need for need in needs(story) if not need.met), None)
    days = plan(story).not_before - story.city.day
    blocked = first_reason(
        short and Reason(f"campaign.needs_{short.what}", have=short.have, needed=short.needed),
        days > 0 and Reason("campaign.bank_on_guard", day=plan(story).not_before),
    )
    last = story.record.bank_tries == rules.tries - 1
    warning = Reason(
        "campaign.last_chance" if last else "campaign.arrests_are_final", fine=rules.boss_fine
    )
    quote = Quote(cash=-rules.stake, factors=tension(story), warning=warning)
    yield Offer(Command(START, rules.id), partial(_go_in, story), blocked, quote, ("", rules.id))
    full = first_reason(len(going) >= MOST_CREW and Reason("campaign.car_full", seats=MOST_CREW))
    for person in able(story):
        others = tuple(other for other in going if other != person)
        verb, after = ("excuse", others) if person in going else ("bring", (*going, person))
        change = partial(_change, story, verb, person, crew=after)
        blocked = None if person in going else full
        yield Offer(Command(verb, person), change, blocked, FREE, ("", person))
    whom = "one" if lead_all else "all"
    change = partial(_change, story, whom, "", lead_all=not lead_all)
    yield Offer(Command("lead", whom), change, quote=FREE)


def _change(story: CampaignState, how: str, person: str, **fields: object) -> None:
    story.world.change(STORY, c.BankPlan, **fields)
    story.tell(e.BankCrewChanged(how, person))


def _go_in(story: CampaignState) -> None:
    story.city.gain(cash=-story.rules.finale.stake)
    clock.wait(story.city, 0)
    story.world.put(STORY, c.AtTheBank())
    story.tell(e.WentIn(story.rules.finale.id))


def commission(story: CampaignState) -> BankJob:
    seed = f"{story.beginning.dice.seed} bank {story.record.bank_tries}"
    more, chosen = total(tension(story)), plan(story)
    return BankJob(
        crew(story),
        chosen.lead_all,
        more,
        seed,
        chosen.advantages,
        hand(story),
        goal_percent(story),
    )


def take_back(story: CampaignState, bank: BankView) -> None:
    # A job in a released save has no seat for the boss, and so may have one more of the crew.
    boss = [story.desk.you] if bank.finale else []
    rules, record, went = story.rules.finale, story.record, [*boss, *crew(story, MOST_SEATS)]
    arrested = [went[seat] for seat in bank.seats("arrested")]
    story.world.remove(STORY, c.AtTheBank)
    story.note(
        bank_tries=record.bank_tries + 1,
        bank_loot=bank.loot,
        favours_called=(*record.favours_called, *(bank.finale.used.called if bank.finale else ())),
        taken_at_the_bank=story.desk.you in arrested,
    )
    for person in arrested:
        if person != story.desk.you:
            harm.jail(story.desk, person, None)
    if not bank.won and (coin := bank.loot_out * rules.coin_per_loot):
        story.city.gain(cash=coin)
        story.note(haul=record.haul + coin, bank_loot=bank.loot_out)
        story.tell(e.LootFenced(bank.loot_out, coin))
    if bank.won:
        story.end("won")
    elif story.record.bank_tries >= rules.tries:
        story.end("bank_holds")
    else:
        story.city.mark("bank_failed")
        story.world.change(STORY, c.BankPlan, not_before=story.city.day + rules.cools_for)
        story.tell(e.BankFailed(rules.cools_for))
        story.desk.gain(story.desk.yours, heat=rules.failure_heat)
        if story.record.taken_at_the_bank:
            law.arrest(story.city, "caught", rules.boss_fine)
