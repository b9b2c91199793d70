"""The county's world and definitions, with the questions that every rule asks of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

import esper

from game.core.dice import Dice
from game.core.events import Event
from game.core.quotes import Factor
from game.core.reasons import Reason
from game.core.world import World
from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit.book import DEFENDERS, Helps, JobKind, Ledger
from game.rules.outfit.components import COUNTY


class Links(Protocol):
    """What the rest of a campaign does for the player's jobs."""

    def assured_fuse(self, kind: JobKind, target: str) -> int | None:
        """The days on a job that cannot fail, or None for any other."""

    def doomed(self) -> str:
        """Who does not survive the job that cannot fail."""

    def edges(self, victim: str, target: str) -> tuple[Factor, ...]:
        """Added to the odds."""

    def would_lose(self, mark: str) -> Reason:
        """A warning of what a hit on them would cost or waste, or nothing."""

    def hush(self) -> tuple[Factor, ...]:
        """Added to each day's exposure."""


class Desk:
    def __init__(
        self,
        ledger: Ledger,
        dice: Dice,
        overnight: Sequence[esper.Processor],
        tell: Callable[[Event], None],
        links: Links,
    ) -> None:
        self.ledger, self.rules, self.dice = ledger, ledger.rules, dice
        self.tell, self.links, self.yours = tell, links, ledger.county.yours
        self._members: dict[str, list[str]] = {}
        self._members_at = -1
        self.world = world = World(overnight)
        world.spawn(COUNTY, c.Calendar())
        for id, outfit in ledger.county.outfits.items():
            world.spawn(id, c.Chair(outfit.boss, self.rules.boss.nerve_starts), c.Exposure())
        for id, town in ledger.county.towns.items():
            world.spawn(id, c.Turf(town.owner, dict(town.buildings)))
        for id, who in ledger.people.items():
            member = c.Member(who.outfit, who.rank, who.town)
            world.spawn(id, member, c.Health(), c.Opinions(dict(who.opinions)))

    @property
    def nights(self) -> int:
        return self.world.get(COUNTY, c.Calendar).nights

    @property
    def you(self) -> str:
        return self.chair(self.yours).boss

    def name(self, id: str) -> str:
        county = self.ledger.county
        return (self.ledger.people.get(id) or county.towns.get(id) or county.outfits[id]).name

    def chair(self, outfit: str) -> c.Chair:
        return self.world.get(outfit, c.Chair)

    def adjust(self, outfit: str, *, nerve: int = 0, respect: int = 0, heat: int = 0) -> None:
        """As `gain`, without telling of it."""
        was, rules = self.chair(outfit), self.rules.boss
        self.world.change(
            outfit,
            c.Chair,
            nerve=max(0, min(rules.nerve_most, was.nerve + nerve)),
            respect=max(0, was.respect + respect),
            heat=max(0, min(rules.heat_most, was.heat + heat)),
        )

    def gain(self, outfit: str, *, nerve: int = 0, respect: int = 0, heat: int = 0) -> None:
        self.adjust(outfit, nerve=nerve, respect=respect, heat=heat)
        if outfit == self.yours and respect:
            self.tell(e.Respected(respect))
        if outfit == self.yours and heat > 0:
            self.tell(e.Heated(heat, self.chair(outfit).heat))

    def short_of(self, price: int) -> Reason | None:
        have = self.chair(self.yours).nerve
        return Reason("outfit.short_of_nerve", price=price, have=have) if price > have else None

    def perk(self, outfit: str, helps: Helps) -> int:
        perks = (self.rules.perks.get(id) for id in self.chair(outfit).perks) if outfit else ()
        return sum(perk.amount for perk in perks if perk and perk.helps == helps)

    def job(self, outfit: str) -> c.Job | None:
        """Drafted or under way."""
        return self.world.find(outfit, c.Job)

    def under_way(self, outfit: str) -> c.Job | None:
        job = self.job(outfit)
        return job if job and job.fires_in is not None else None

    def jobs(self) -> list[tuple[str, c.Job]]:
        """By outfit, yours first. A save may hold an outfit that the county no longer has."""
        jobs = [pair for pair in self.world.each(c.Job) if pair[0] in self.ledger.county.outfits]
        return sorted(jobs, key=lambda pair: pair[0] != self.yours)

    def member(self, person: str) -> c.Member:
        return self.world.get(person, c.Member)

    def health(self, person: str) -> c.Health:
        return self.world.get(person, c.Health)

    def alive(self, person: str) -> bool:
        return self.health(person).condition != "dead"

    def active(self, person: str) -> bool:
        return self.health(person).condition == "active"

    def in_prison(self, person: str) -> bool:
        return self.health(person).condition == "jailed"

    def adult(self, person: str) -> bool:
        return self.ledger.people[person].age >= self.rules.adult

    def members(self, outfit: str) -> list[str]:
        """The living, in the ledger's order."""
        if self._members_at != self.world.changes:
            self._members, self._members_at = {}, self.world.changes
        if outfit not in self._members:
            of, people = self.world.by_id(c.Member), self.ledger.people
            self._members[outfit] = [p for p in people if of[p].outfit == outfit and self.alive(p)]
        return self._members[outfit].copy()

    def underlings(self) -> list[str]:
        return [id for id in self.members(self.yours) if id != self.you]

    def turf(self, town: str) -> c.Turf:
        return self.world.get(town, c.Turf)

    def towns(self, outfit: str) -> list[str]:
        return [id for id in self.ledger.county.towns if self.turf(id).owner == outfit]

    def defenders(self, town: str) -> list[str]:
        owner = self.turf(town).owner
        return [
            id
            for id in self.ledger.people
            if (member := self.member(id)).town == town and member.outfit == owner
            if member.rank in DEFENDERS and self.active(id) and self.adult(id)
        ]

    def victim(self, job: c.Job) -> str:
        """The outfit that a job is aimed at, if any."""
        return self.member(job.target).outfit if job.kind == "hit" else self.turf(job.target).owner

    def opinion(self, person: str, of: str) -> int:
        held, rules = self.world.get(person, c.Opinions).of, self.rules.opinion
        if of in held:
            return held[of]
        if of in self.ledger.friends[person]:
            return rules.of_a_friend
        own, other = self.member(person), self.member(of)
        if not (own.outfit and other.outfit):
            return 0
        if own.outfit != other.outfit:
            return rules.of_a_rival
        return rules.of_own_boss if other.rank == "boss" else rules.of_own_outfit

    def sway(self, person: str, of: str, amount: int) -> None:
        most, held = self.rules.opinion.most, self.world.get(person, c.Opinions).of
        now = max(-most, min(most, self.opinion(person, of) + amount))
        self.world.put(person, c.Opinions(held | {of: now}))

    def chance(self, percent: int, *key: object) -> bool:
        """Whether something comes off. It is a high roll, so the best dice favour it."""
        return self.dice.roll(100, *key) > 100 - percent
