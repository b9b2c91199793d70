"""The city's world and definitions, with the questions that every rule asks of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import esper

from game.core.dice import Dice
from game.core.events import Event
from game.core.quotes import Factor, factors, total
from game.core.reasons import Reason
from game.core.world import World
from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city.book import SPENT, CityBook, Contract, House, MoneyTerms, Sheet
from game.rules.city.components import BOSS, house_id

DIE = 20


class City:
    def __init__(
        self,
        book: CityBook,
        sheet: Sheet,
        dice: Dice,
        overnight: Sequence[esper.Processor],
        tell: Callable[[Event], None],
        dawn: Callable[[], str],
        build: Callable[[Contract], House],
        in_prison: Callable[[str], bool],
        ties: Callable[[str], set[str]],
        money_terms: Callable[[], MoneyTerms],
        add_heat: Callable[[int], None],
    ) -> None:
        """`dawn` runs the rest of the world's night, and gives any news that needs the player.

        `ties` gives the marks that someone has from outside the city.
        """
        self.ties, self.money_terms, self.add_heat = ties, money_terms, add_heat
        self._holds: tuple[int, dict[str, list[str]]] = (-1, {})
        self.book, self.rules, self.sheet, self.dice = book, book.rules, sheet, dice
        self.tell, self.dawn, self._build, self.in_prison = tell, dawn, build, in_prison
        self.world = world = World(overnight)
        standing = c.Standing(self.rules.standing.starting_cash)
        craft = c.Craft(dict(sheet.ranks), sheet.draughts)
        world.spawn(BOSS, c.Clock(self.rules.clock.starts), standing, craft, c.Memory())
        for id, person in book.people.items():
            world.spawn(id, c.Regard(person.trust, person.trust), c.Pressure())
        for id in book.houses:
            world.spawn(house_id(id), c.Dossier(), c.Shelves())

    @property
    def now(self) -> int:
        return self.world.get(BOSS, c.Clock).hours

    @property
    def day(self) -> int:
        return self.now // 24 + 1

    @property
    def standing(self) -> c.Standing:
        return self.world.get(BOSS, c.Standing)

    @property
    def craft(self) -> c.Craft:
        return self.world.get(BOSS, c.Craft)

    @property
    def visit(self) -> c.Visit | None:
        return self.world.find(BOSS, c.Visit)

    @property
    def jailed(self) -> c.Jailed | None:
        return self.world.find(BOSS, c.Jailed)

    def name(self, person: str) -> str:
        return self.book.people[person].name

    def gain(self, **amounts: int) -> None:
        """Add to cash, bounty, notoriety or a standing, within its bounds."""
        limits = self.rules.standing
        bounds = {"guard": (limits.guard_least, 0), "guild": (0, limits.guild_most)}
        for key, amount in amounts.items():
            least, most = bounds.get(key, (0, 10**9))
            value = max(least, min(most, getattr(self.standing, key) + amount))
            self.world.change(BOSS, c.Standing, **{key: value})

    def short_of(self, price: int) -> Reason | None:
        cash = self.standing.cash
        return Reason("city.short_of_cash", price=price, cash=cash) if price > cash else None

    def marked(self, mark: str) -> bool:
        return mark in self.world.get(BOSS, c.Memory).marks

    def mark(self, mark: str, holds: bool = True) -> None:
        """Sets a story mark or, unless it `holds`, clears it."""
        if mark and holds != self.marked(mark):
            others = tuple(m for m in self.world.get(BOSS, c.Memory).marks if m != mark)
            self.world.change(BOSS, c.Memory, marks=(*others, mark) if holds else others)

    def count(self, key: str) -> int:
        return self.world.get(BOSS, c.Memory).counts.get(key, 0)

    def tally(self, key: str) -> int:
        """Count one more, and return how many there were before."""
        counts = self.world.get(BOSS, c.Memory).counts
        self.world.change(BOSS, c.Memory, counts=counts | {key: counts.get(key, 0) + 1})
        return counts.get(key, 0)

    def regard(self, person: str) -> c.Regard:
        return self.world.get(person, c.Regard)

    def mark_person(self, person: str, mark: str) -> None:
        if mark not in (marks := self.regard(person).marks):
            self.world.change(person, c.Regard, marks=(*marks, mark))

    def today(self, person: str) -> c.Today:
        return self.world.find(person, c.Today) or c.Today()

    def note_today(self, person: str, **fields: object) -> None:
        self.world.put(person, self.today(person))
        self.world.change(person, c.Today, **fields)

    def shift_trust(self, person: str, amount: int, *, for_good: bool = False) -> None:
        was, most = self.regard(person), self.rules.trust.most
        trust = max(0, min(most, was.trust + amount))
        # It always drifts back to where they will talk, so no fact is lost for good.
        floor = self.rules.trust.will_talk_from
        rests_at = max(floor, min(most, was.rests_at + amount * for_good))
        self.world.change(person, c.Regard, trust=trust, rests_at=rests_at)
        if trust != was.trust:
            self.tell(e.TrustChanged(person, trust - was.trust, trust))

    def dossier(self, target: str) -> c.Dossier:
        return self.world.get(house_id(target), c.Dossier)

    def change_dossier(self, target: str, **fields: object) -> None:
        self.world.change(house_id(target), c.Dossier, **fields)

    def contracts(self) -> list[Contract]:
        scouted = (part.contract for _, part in self.world.each(c.Scouted))
        return [contract for contract in scouted if self.book.prize(contract)]

    @property
    def houses(self) -> dict[str, House]:
        return self.book.houses | {job.id: self._build(job) for job in self.contracts()}

    def known_houses(self) -> list[House]:
        return [
            house
            for house in self.houses.values()
            if not house.address.after or self.marked(f"robbed:{house.address.after}")
            if not house.address.comes_later or self.marked(f"due:{house.id}")
        ]

    def goods(self, kept: str = "stash") -> list[c.Goods]:
        return [goods for _, goods in self.world.each(c.Goods) if goods.kept == kept]

    def holds(self) -> dict[str, list[str]]:
        """The secrets that the evidence in the stash proves, by their owner. Do not change it."""
        if self._holds[0] != self.world.changes:
            self._holds = self.world.changes, self._proved()
        return self._holds[1]

    def _proved(self) -> dict[str, list[str]]:
        held: dict[str, list[str]] = {}
        for goods in self.goods():
            for id in self.book.proves.get(goods.ware.id, ()):
                secret = self.book.secrets[id]
                if self.can_be_held(secret.owner) and (
                    not secret.needs or self.marked(secret.needs)
                ):
                    held.setdefault(secret.owner, []).append(id)
        return held

    def can_be_held(self, person: str) -> bool:
        marks = self.regard(person).marks
        return "dead" not in marks and SPENT.isdisjoint(marks)

    def willing(self, person: str) -> bool:
        """Whether they would do anything for you without a demand."""
        marks = self.regard(person).marks
        return not ("struck" in marks or "dead" in marks or self.in_prison(person))

    def obliging(self) -> list[str]:
        """Those you hold who are free and have not struck back. Only they help unasked."""
        return list(filter(self.willing, self.holds()))

    def bonus(self, skill: str) -> int:
        return self.craft.ranks.get(skill, 0) + self.sheet.bonuses[skill]

    def skill(self, skill: str) -> tuple[Factor, ...]:
        return factors((Reason("city.skill", skill=skill), self.bonus(skill)))

    def roll(self, skill: str, terms: tuple[Factor, ...], difficulty: int, key: str) -> bool:
        die = self.dice.roll(DIE, key, self.tally(key))
        passed = die + total(terms) >= difficulty
        self.tell(e.Rolled(skill, die, total(terms), difficulty, "passed" if passed else "failed"))
        return passed


def odds(terms: tuple[Factor, ...], difficulty: int) -> float:
    return max(0, min(DIE, DIE + 1 + total(terms) - difficulty)) / DIE
