"""A thief in the house: their skills, their stance and their ways about."""

from __future__ import annotations

from game.rules.burglary import components as c
from game.rules.burglary.rulebook import Thief, by_tier
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import Item
from game.scene.actor import Actor, Attempt
from game.scene.building import Doorway, Route, Step
from game.scene.checks import Check
from game.scene.state import refuse


class Intruder(Actor[BurglaryState]):
    def __init__(self, job: BurglaryState, id: str, sheet: Thief) -> None:
        """Puts them in the street."""
        super().__init__(job, id)
        self.job, self.sheet = job, sheet
        job.crew[id] = self
        job.world.spawn(
            id, c.Place(job.target.street), c.Burglar(sheet.health, sheet.mana, sheet.draughts)
        )
        self._routes: tuple[object, dict[str, Route]] = (None, {})

    @property
    def stance(self) -> c.Burglar:
        return self.job.world.get(self.id, c.Burglar)

    def change(self, **fields: object) -> None:
        self.job.world.change(self.id, c.Burglar, **fields)

    @property
    def left(self) -> bool:
        """Whether they have been in and are out again."""
        return bool(self.stance.way_in) and self.room == self.job.target.street

    def bag(self, kind: str = "") -> list[Item]:
        items = (self.job.target.items[id] for id in self.carried())
        return [item for item in items if kind in ("", item.kind)]

    def require_able(self, verb: str) -> None:
        if (holder := self.stance.held_by) and not self.job.rules.verb(verb).when_caught:
            raise refuse("burglary.held", person=self.job.label(holder))

    def set_off(self, verb: str, attempt: Attempt) -> None:
        stance = self.stance
        if stance.peeking or attempt.cost:
            self.change(peeking="", mana=stance.mana - attempt.cost)
        if stance.hidden and not self.job.rules.verb(verb).keeps_cover:
            self.change(hidden=False, cover="")

    def rank_for(self, verb: str) -> int:
        return self.sheet.ranks.get(self.job.rules.verbs[verb].skill, 0)

    def check(self, verb: str, tier: int, bonus: int = 0) -> Check:
        """d20 + rank + stat against the tier's difficulty. One ranked for the tier is certain."""
        rules, row, rank = self.job.rules.rolls, self.job.rules.verbs[verb], self.rank_for(verb)
        return Check(
            sides=rules.sides,
            bonus=rank + self.sheet.stats.get(rules.stat_for[row.skill], 0) + row.bonus + bonus,
            difficulty=by_tier(rules.difficulty, tier),
            certain=rank >= by_tier(rules.certain_at_rank, tier),
            fumble_up_to=rules.fumble_up_to if row.fumbles else 0,
            fumble_turns=rules.fumble_turns,
        )

    def is_exit(self, door: Doorway) -> bool:
        job = self.job
        cased = door.fact in job.facts if door.fact else job.cased("layout")
        return job.target.street in door.rooms and (cased or door.id == self.stance.way_in)

    def open_routes(self) -> dict[str, Route]:
        """Their known ways on foot, never by the street."""
        if self._routes[0] != self.job.world.changes:
            routes = self.job.building.routes(self.room, self._can_walk)
            self._routes = self.job.world.changes, routes
        return self._routes[1]

    def _can_walk(self, step: Step) -> bool:
        job, door = self.job, step.doorway
        known = door.on_foot and job.world.has(door.id, c.Known)
        return known and step.end != job.target.street and not job.is_shut(door.id)
