"""The campaign as a rule set: commands in, events out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event, News
from game.core.offers import Offer
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.core.rules import Rules
from game.core.world import Snapshot
from game.rules.bank.view import View as BankView
from game.rules.burglary.outcome import Outcome
from game.rules.burglary.target import Night, Target, Terms
from game.rules.campaign import (
    acts,
    burglaries,
    company,
    favours,
    finale,
    informer,
    links,
    matters,
    meters,
    outings,
    perils,
    preparations,
    pressure,
    scandals,
    spending,
    thrift,
    tutorial,
    wedges,
)
from game.rules.campaign import components as c
from game.rules.campaign.burglaries import Commission
from game.rules.campaign.components import PLOT, SECRETS, STORY
from game.rules.campaign.scenario import Beginning, Scenario
from game.rules.campaign.script import ANSWER, LIE_LOW
from game.rules.campaign.state import CampaignState
from game.rules.campaign.view import View, view
from game.rules.city import (
    casing,
    clock,
    houses,
    kit,
    law,
    legwork,
    leverage,
    scouting,
    talk,
    trade,
)
from game.rules.city.book import LEAN, Contract, House
from game.rules.outfit import components as county
from game.rules.outfit import defence, orders, perks, towns
from game.rules.outfit import events as desk_events
from game.rules.outfit.book import PROTECT
from game.rules.scenes.components import Finished

IN_THE_CELL = Reason("campaign.in_a_cell")


class Campaign(Rules[View, Quote]):
    """While a job is out, it has no moves of its own."""

    def __init__(self, scenario: Scenario, beginning: Beginning) -> None:
        self.scenario, self.beginning = scenario, beginning
        systems = [
            links.Aftermath(),
            pressure.Payroll(),
            pressure.Takeover(),
            perils.Perils(),
            acts.Acts(),
            informer.Leaking(),
            scandals.Reopening(),
            matters.Matters(),
        ]
        self._story = CampaignState(scenario, beginning, systems, links.HoldsAtTheDesk)
        self._view: View | None = None
        super().__init__()

    @property
    def offers(self) -> dict[Command, Offer[Quote]]:
        """Those that are listed, and those that can only be typed."""
        return self.offers_to(0)

    def bring_up(self, matter: str) -> None:
        """Whatever its conditions, so that a pack's matter can be tried."""
        matters.bring_up(self._story, matter)
        self.restore(self.snapshot())

    def _on_offer(self, seat: int) -> Iterator[Offer[Quote]]:
        story, city = self._story, self._story.city
        if any(story.world.has(STORY, out) for out in (c.Burgling, c.AtTheBank, c.OnAnOuting)):
            return
        at_large = chain(
            tutorial.offers(story),
            talk.offers(city),
            leverage.offers(city, partial(links.demands, story)),
            casing.offers(city),
            legwork.offers(city),
            scouting.offers(city) if self.scenario.build else (),
            burglaries.offers(story),
            kit.offers(city),
            trade.offers(city),
            law.offers(city),
            clock.offers(city, self._next_due()),
            orders.offers(story.desk),
            scandals.scheme_offers(story),
            towns.offers(story.desk),
            defence.offers(story.desk),
            perks.offers(story.desk),
            links.rank_offers(story),
            finale.offers(story),
            outings.offers(story),
            matters.offers(story),
            preparations.offers(story),
            company.offers(story),
            informer.offers(story),
            perils.offers(story),
            spending.offers(story),
            favours.offers(story),
            wedges.offers(story),
        )
        if not city.jailed:
            yield from at_large
            return
        yield from law.cell_offers(city, city.jailed.days)
        for offer in at_large:
            yield offer if _works_in_a_cell(story, offer) else _barred(offer)

    def _next_due(self) -> clock.Due | None:
        city, desk = self._story.city, self._story.desk
        job, scheme = desk.under_way(desk.yours), desk.world.find(desk.yours, county.Scheme)
        jobs = filter(None, (job, *defence.threats(desk).values()))
        days = filter(None, (*(job.fires_in for job in jobs), scheme.days if scheme else 0))
        dawn = clock.until_hour(city, city.rules.clock.dawn)
        nights = [clock.Due(dawn + 24 * (count - 1), "due") for count in days]
        if closed := scandals.closed_for(self._story):
            hours = 24 * closed - city.now % 24 + city.rules.clock.dawn
            nights.append(clock.Due(hours, "ranks_opened"))
        for house in city.known_houses():
            dossier = city.dossier(house.id)
            hours = clock.until_night(city, house.best_night, house.hour)
            # To let one best night go by is to say that the house is not wanted.
            first = city.now + hours <= dossier.cased_at + clock.WEEK
            if first and clock.knows_the_night(city, house) and not dossier.robberies:
                nights.append(clock.Due(hours, "night", house.id))
        return min((due for due in nights if due.hours), default=None)

    def offer(self, command: Command, seat: int = 0) -> Offer[Quote]:
        """Any command, listed or not. Raises `Refused`."""
        found, city = self.offers.get(command), self._story.city
        if not found and self.offers and command.verb == "wait":
            found = clock.waiting(city, command.object)
            found = _barred(found) if found and city.jailed else found
        if not found:
            raise Refused(Reason("campaign.over" if self._story.ending else "core.not_on_offer"))
        return found

    def _play(self, offer: Offer[Quote]) -> list[Event]:
        return self._run(offer.play)

    def _run(self, change: Callable[[], object]) -> list[Event]:
        story = self._story
        story.events, held = [], story.city.holds()
        theirs, cash = scandals.in_good_standing(story), story.city.standing.cash
        change()
        thrift.keep_up(story, cash)
        scandals.count_losses(story, theirs)
        spent = any(isinstance(x, desk_events.Respected) and x.respect < 0 for x in story.events)
        tutorial.keep_up(story, spent)
        matters.drop_overtaken(story)
        meters.keep_up(story)
        _count_the_news(story)
        leverage.tell_changed_holds(story.city, held)
        tutorial.introduce_clout(story, held)
        self._events, self._offers, self._view = story.events, {}, None
        return story.events

    def burglary(self) -> Commission | None:
        """The one that is out."""
        out = self._story.world.find(STORY, c.Burgling)
        return burglaries.commission(self._story, out.target, out.night, out.hour) if out else None

    @property
    def houses(self) -> dict[str, House]:
        """Those with maps, and those that have been scouted."""
        return self._story.city.houses

    def target(self, id: str) -> Target:
        return self._story.target(id)

    def fact_text(self, target: str, fact: str) -> str:
        return burglaries.fact_text(self._story, self.target(target), fact)

    def contract(self, id: str) -> Contract | None:
        return self._story.contract(id)

    def plan(self, target: str, night: Night) -> Commission:
        """The burglary as it would be, to look over beforehand."""
        return burglaries.commission(self._story, target, night)

    def take_back(self, target: str, terms: Terms, outcome: Outcome) -> list[Event]:
        return self._run(lambda: burglaries.take_back(self._story, target, terms, outcome))

    def bank_job(self) -> finale.BankJob | None:
        """The one that is out."""
        return finale.commission(self._story) if self._story.world.has(STORY, c.AtTheBank) else None

    def take_back_bank(self, bank: BankView) -> list[Event]:
        return self._run(lambda: finale.take_back(self._story, bank))

    def outing(self) -> outings.Outing | None:
        """The one that is out."""
        return outings.commission(self._story)

    def take_back_outing(self, ending: Finished, *, won: bool) -> list[Event]:
        def come_home() -> None:
            id = outings.take_back(self._story, ending)
            if won:
                preparations.won(self._story, id)
            outings.get_home(self._story, id, ending)

        return self._run(come_home)

    def view(self, seat: int | None = 0) -> View:
        self._view = self._view or view(self._story, self.offers)
        return self._view

    def waiting(self) -> tuple[int, ...]:
        return () if self._story.ending else (0,)

    def snapshot(self) -> Snapshot:
        return {
            f"{name}/{id}": components
            for name, world in self._story.worlds.items()
            for id, components in world.snapshot().items()
        }

    def resume(self, saved: Snapshot) -> None:
        """What has been added since the save starts as it would in a new campaign."""
        self.restore(self.snapshot() | saved)
        if f"story/{SECRETS}" not in saved:
            self._story.world.change(SECRETS, c.Scandals, first_terms=True)
        if not self._story.world.has(STORY, c.Burgling):
            houses.deal_again(self._story.city)

    def _restore(self, snapshot: Snapshot) -> None:
        self._view = None
        parts = [(key.partition("/"), components) for key, components in snapshot.items()]
        for name, world in self._story.worlds.items():
            world.restore({id: components for (of, _, id), components in parts if of == name})


def _count_the_news(story: CampaignState) -> None:
    editions = Counter(story.arc.editions)
    for event in (event for event in story.events if isinstance(event, News)):
        editions.update((event.kind, f"{event.kind}.{getattr(event, 'how', '')}"))
    story.world.change(PLOT, c.Arc, editions=dict(editions))


def _barred(offer: Offer[Quote]) -> Offer[Quote]:
    return offer.changed(blocked=IN_THE_CELL, listed=False)


def _works_in_a_cell(story: CampaignState, offer: Offer[Quote]) -> bool:
    """Whoever could get you out can be sent for, and word can be sent about what will not wait."""
    verb, what = offer.command
    if verb == LEAN:
        return "pardon" in story.city.book.people[what].favours
    by_word = (ANSWER, LIE_LOW, PROTECT)
    return verb in ("back off", "leave", *by_word) or offer.command == ("demand", "pardon")
