"""Skill checks and spell costs."""

from dataclasses import dataclass
from functools import cache

from game.rules.burglary.events import Result
from game.rules.burglary.state import BurglaryState


@dataclass(frozen=True, slots=True)
class Check:
    """d20 + rank + stat against a difficulty. A thief ranked for the tier is `certain`."""

    sides: int
    bonus: int
    difficulty: int
    certain: bool
    fumble_up_to: int = 0

    def result(self, die: int) -> Result:
        if self.certain:
            return "fumble" if die <= self.fumble_up_to else "success"
        return "success" if die + self.bonus >= self.difficulty else "failure"

    def chances(self) -> dict[Result, float]:
        """Each result that can come up, with its odds."""
        return _chances(self)

    @property
    def possible(self) -> bool:
        return self.result(self.sides) != "failure"

    @property
    def odds(self) -> float:
        return 1 - self.chances().get("failure", 0)


@cache
def _chances(check: Check) -> dict[Result, float]:
    results = [check.result(die) for die in range(check.sides, 0, -1)]
    return {result: results.count(result) / check.sides for result in dict.fromkeys(results)}


def by_tier(table: tuple[int, ...], tier: int) -> int:
    return table[max(0, min(tier, len(table) - 1))]


def rank(job: BurglaryState, skill: str) -> int:
    return job.terms.thief.ranks.get(skill, 0)


def skill_check(
    job: BurglaryState, skill: str, tier: int, bonus: int = 0, fumbles: bool = False
) -> Check:
    rules = job.rules.rolls
    stat = job.terms.thief.stats.get(rules.stat_for[skill], 0)
    return Check(
        sides=rules.sides,
        bonus=rank(job, skill) + stat + bonus,
        difficulty=by_tier(rules.difficulty, tier),
        certain=rank(job, skill) >= by_tier(rules.certain_at_rank, tier),
        fumble_up_to=rules.fumble_up_to if fumbles else 0,
    )


def verb_check(job: BurglaryState, verb: str, tier: int, bonus: int = 0) -> Check:
    row = job.rules.verbs[verb]
    return skill_check(job, row.skill, tier, row.bonus + bonus, row.fumbles)


def spell_rank_needed(job: BurglaryState, tier: int) -> int:
    return by_tier(job.rules.rolls.certain_at_rank, max(1, tier))


def spell_cost(job: BurglaryState, verb: str, tier: int) -> int:
    rules = job.rules.spells
    spare = rank(job, job.rules.verbs[verb].skill) - spell_rank_needed(job, tier)
    discount = max(0, spare) // rules.ranks_per_discount
    if verb in job.terms.thief.prepared:
        discount += rules.prepared_discount
    return max(rules.least_cost, by_tier(rules.cost, tier) - discount)
