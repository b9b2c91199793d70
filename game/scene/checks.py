"""A roll of the die against a difficulty."""

from functools import cache

import msgspec

from game.scene.events import Result


class Check(msgspec.Struct, frozen=True):
    """The die plus a bonus against a difficulty. One that is `certain` can only be fumbled."""

    sides: int
    bonus: int
    difficulty: int
    certain: bool
    fumble_up_to: int = 0
    fumble_turns: int = 0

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
