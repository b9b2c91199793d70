"""One campaign's worlds, side by side."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import esper

from game.core.events import Event, News
from game.core.world import World
from game.rules.burglary.target import Target
from game.rules.campaign import components as c
from game.rules.campaign import events as e
from game.rules.campaign.components import PLOT, SECRETS, STORY
from game.rules.campaign.scenario import BankTerms, Beginning, Scenario
from game.rules.city import houses, overnight
from game.rules.city.book import Contract, House, MoneyTerms, Sheet
from game.rules.city.city import City
from game.rules.outfit import overnight as in_the_county
from game.rules.outfit.components import Job
from game.rules.outfit.desk import Desk, Links


class CampaignState:
    def __init__(
        self,
        scenario: Scenario,
        beginning: Beginning,
        systems: Sequence[esper.Processor],
        links: Callable[[CampaignState], Links],
    ) -> None:
        self.scenario, self.rules, self.beginning = scenario, scenario.rules, beginning
        self.script = scenario.script
        self.plan = beginning.dice.stream("plan").pick(sorted(self.script.rules.plans))
        """The id of the rival's."""
        self.events: list[Event] = []
        self.world = World(systems)
        grip, bank = c.Grip(self.rules.grip.starts), c.BankPlan(self.rules.finale.usual_crew)
        self.world.spawn(STORY, c.Lesson(), grip, c.Record(), bank)
        self.world.spawn(PLOT, c.Docket(), c.Arc(), c.Leaks())
        self.world.spawn(SECRETS, c.Scandals())
        sheet, nights = _sheet(scenario, beginning.thief), overnight.in_order()
        self.city = City(
            scenario.book,
            sheet,
            beginning.dice,
            nights,
            self.tell,
            self._dawn,
            lambda job: self._built(job)[0],
            lambda id: id in scenario.ledger.people and self.desk.in_prison(id),
            self._ties,
            self._money_terms,
            lambda heat: self.desk.gain(self.desk.yours, heat=heat),
        )
        nights = in_the_county.in_order()
        self.desk = Desk(scenario.ledger, beginning.dice, nights, self.tell, links(self))
        self.worlds = {"story": self.world, "city": self.city.world, "desk": self.desk.world}
        self._told_by_dawn = 0
        houses.deal(self.city)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def _built(self, contract: Contract) -> tuple[House, Target]:
        assert self.scenario.build
        return self.scenario.build(contract)

    def contract(self, id: str) -> Contract | None:
        return next((contract for contract in self.city.contracts() if contract.id == id), None)

    def target(self, id: str) -> Target:
        contract = self.contract(id)
        return self._built(contract)[1] if contract else self.scenario.targets[id]

    def _ties(self, person: str) -> set[str]:
        desk = self.desk
        if person not in desk.ledger.people:
            return set()
        outfit, opinion = desk.member(person).outfit, desk.opinion(person, desk.you)
        ties = {
            "yours": outfit == desk.yours,
            "was_yours": outfit != desk.yours == desk.ledger.people[person].outfit,
            "rival": outfit not in ("", desk.yours),
            "seated": bool(self.job and person in self.job.crew),
            "devoted": opinion >= desk.rules.schemes["befriend"].joins_from,
            "sour": opinion < 0,
            "leaking": self.leaks.open,
        }
        return {mark for mark, holds in ties.items() if holds}

    def _money_terms(self) -> MoneyTerms:
        rules = self.city.rules.leaning
        return rules.first_money if self.scandals.first_terms else rules.money

    def _dawn(self) -> str:
        if self.ending:
            return "campaign_ended"
        self._told_by_dawn, jailed = len(self.events), self.city.jailed
        self.desk.world.process(self.desk)
        self.city.world.process(self.city)
        self.world.process(self)
        freed = jailed is not None and self.city.jailed is None
        news = next((event.kind for event in self.this_dawn if isinstance(event, News)), "")
        return "campaign_ended" if self.ending else news or "released" * freed

    def dealt(self, matter: str) -> str:
        """That matter, or whichever the seed has put in its place."""
        others = (id for id, one in self.script.matters.items() if one.instead_of == matter)
        ids = [matter, *sorted(others)]
        # A save keeps the one that has come up, whatever has been written since.
        come = next((id for id in ids if id in self.docket.raised), "")
        return come or self.beginning.dice.stream("instead", matter).pick(ids)

    @property
    def plan_moves(self) -> list[str]:
        """The rival's, one for each act."""
        return [self.dealt(id) for id in self.script.rules.plans[self.plan].moves]

    @property
    def docket(self) -> c.Docket:
        return self.world.get(PLOT, c.Docket)

    @property
    def arc(self) -> c.Arc:
        return self.world.get(PLOT, c.Arc)

    @property
    def leaks(self) -> c.Leaks:
        return self.world.get(PLOT, c.Leaks)

    @property
    def scandals(self) -> c.Scandals:
        return self.world.get(SECRETS, c.Scandals)

    @property
    def bank_terms(self) -> BankTerms:
        rules = self.rules.finale
        return (
            rules.first_terms if self.scandals.first_terms else BankTerms(rules.holds, rules.blows)
        )

    @property
    def job(self) -> Job | None:
        """Yours that is under way, unless it is the tutorial's."""
        job = self.desk.under_way(self.desk.yours)
        return job if job and not job.assured else None

    @property
    def in_the_tutorial(self) -> bool:
        """Whether its fuse is burning."""
        return self.desk.under_way(self.desk.yours) is not self.job

    @property
    def this_dawn(self) -> list[Event]:
        return self.events[self._told_by_dawn :]

    @property
    def lesson(self) -> c.Lesson:
        return self.world.get(STORY, c.Lesson)

    @property
    def record(self) -> c.Record:
        return self.world.get(STORY, c.Record)

    def note(self, **fields: object) -> None:
        self.world.change(STORY, c.Record, **fields)

    def loosen(self, points: int) -> None:
        if points := min(points, self.grip):
            self.world.change(STORY, c.Grip, points=self.grip - points)
            self.tell(e.GripLoosened(points, self.grip))

    @property
    def rival_boss(self) -> str:
        return self.desk.chair(self.scenario.ledger.county.rival).boss

    @property
    def grip(self) -> int:
        return self.world.get(STORY, c.Grip).points

    @property
    def ending(self) -> str:
        ending = self.world.find(STORY, c.Ending)
        return ending.how if ending else ""

    def end(self, how: c.How) -> None:
        if not self.ending:
            self.world.put(STORY, c.Ending(how))
            self.tell(e.CampaignEnded(how))


def _sheet(scenario: Scenario, thief_class: str) -> Sheet:
    thief, stat_for = scenario.rulebook.recruit(thief_class), scenario.rulebook.rolls.stat_for
    bonuses = {skill: thief.stats.get(stat, 0) for skill, stat in stat_for.items()}
    kit = thief.prepared, thief.draughts, scenario.rulebook.workings.kit_size
    return Sheet(thief.id, thief.ranks, bonuses, thief.health, *kit)
