"""A thief in the house: their skills, their stance and their ways about."""

from __future__ import annotations

from typing import Literal

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.alarm import trip
from game.rules.burglary.rulebook import Thief, by_tier
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import Item
from game.scene.actor import Actor, Attempt, until_changed
from game.scene.building import Doorway, Route, Step
from game.scene.checks import Check
from game.scene.state import Unlisted, refuse

IMPROVISE = "improvise"


class Intruder(Actor[BurglaryState]):
    def __init__(self, job: BurglaryState, id: str, sheet: Thief) -> None:
        """Puts them in the street."""
        super().__init__(job, id)
        self.job, self.sheet = job, sheet
        self._stances = job.world.by_id(c.Burglar)
        job.crew[id] = self
        job.world.spawn(
            id, c.Place(job.target.street), c.Burglar(sheet.health, sheet.mana, sheet.draughts)
        )
        self._checks: dict[tuple[str, int, int], Check] = {}
        """They come from the sheet and the rulebook, and neither changes in a job."""

    @property
    def stance(self) -> c.Burglar:
        return self._stances[self.id]

    def change(self, **fields: object) -> None:
        self.job.world.change(self.id, c.Burglar, **fields)

    @property
    def left(self) -> bool:
        """Whether they have been in and are out again."""
        return bool(self.stance.way_in) and self.room == self.job.target.street

    def bag(self, kind: str = "") -> list[Item]:
        items = (self.job.target.items[id] for id in self.carried())
        return [item for item in items if kind in ("", item.kind)]

    def burden(self, kind: Literal["heavy", "noisy", "bulky"]) -> Item | None:
        """Something in the bag that is so."""
        for item in self.job.target.burdens[kind]:
            if (held := self.job.world.find(item.id, c.Carried)) and held.by == self.id:
                return item
        return None

    def drag(self) -> int:
        return self.job.rules.workings.heavy_turns if self.burden("heavy") else 0

    def cross(self, step: Step) -> None:
        super().cross(step)
        self.job.world.remove(step.doorway.id, c.Wedged)
        trip(self.job, step.doorway)

    def uses_left(self, tool: str) -> int:
        kit = self.job.world.find(self.id, c.Kit)
        return kit.left.get(tool, 0) if kit else 0

    def source_of(self, tool: str) -> str:
        """What would be spent to use a tool: itself, a power that stands in for it, or nothing."""
        if self.uses_left(tool):
            return tool
        missing = tool in self.job.rules.gadgets and tool not in self.job.terms.kit
        return IMPROVISE if missing and self.uses_left(IMPROVISE) else ""

    def require_able(self, verb: str) -> None:
        row = self.job.rules.verb(verb)
        if (holder := self.stance.held_by) and not row.when_caught:
            raise refuse("burglary.held", person=self.job.label(holder))
        if (tool := row.tool) and not self.source_of(tool):
            kit = self.job.world.find(self.id, c.Kit)
            key = "burglary.used_up" if kit and tool in kit.left else "burglary.not_brought"
            raise Unlisted(Reason(key, tool=self.job.rules.tool(tool).name))

    def set_off(self, verb: str, attempt: Attempt) -> None:
        stance, row = self.stance, self.job.rules.verb(verb)
        if row.tool:
            self._spend(self.source_of(row.tool))
        if stance.peeking or attempt.cost:
            self.change(peeking="", mana=stance.mana - attempt.cost)
        if stance.hidden and not row.keeps_cover:
            self.change(hidden=False, cover="")

    def _spend(self, tool: str) -> None:
        left = self.job.world.get(self.id, c.Kit).left
        self.job.world.put(self.id, c.Kit(left | {tool: left[tool] - 1}))
        self.job.tell(e.Spent(tool, left[tool] - 1))

    def rank_for(self, verb: str) -> int:
        return self.sheet.ranks.get(self.job.rules.verbs[verb].skill, 0)

    def check(self, verb: str, tier: int, bonus: int = 0) -> Check:
        """d20 + rank + stat against the tier's difficulty. One ranked for the tier is certain."""
        if (key := (verb, tier, bonus)) not in self._checks:
            self._checks[key] = self._work_out_check(*key)
        return self._checks[key]

    def _work_out_check(self, verb: str, tier: int, bonus: int) -> Check:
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
        if job.target.street not in door.rooms:
            return False
        cased = door.fact in job.facts if door.fact else job.cased("layout")
        return cased or door.id == self.stance.way_in

    @until_changed
    def open_routes(self) -> dict[str, Route]:
        """Their known ways on foot, never by the street nor across a live alarm."""
        return self.job.building.routes(self.room, self.can_walk)

    def can_walk(self, step: Step) -> bool:
        job, door = self.job, step.doorway
        known = door.on_foot and job.world.has(door.id, c.Known)
        inside = step.end != job.target.street
        return known and inside and job.is_open(door) and not job.is_live(door)
