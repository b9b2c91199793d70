"""Dice that depend on the seed and on what is rolled for, never on the order of rolling."""

import random
from typing import Literal

import msgspec

Luck = Literal["fair", "best", "worst"]


class Dice(msgspec.Struct, frozen=True):
    """High is always good for the player, which is what lets `luck` fix every roll."""

    seed: str
    luck: Luck = "fair"

    def roll(self, sides: int, *key: object) -> int:
        if self.luck != "fair":
            return sides if self.luck == "best" else 1
        # Seeding with text and calling random() is the one sequence Python keeps stable.
        stream = random.Random("\x1f".join(map(str, (self.seed, *key))))
        return 1 + int(stream.random() * sides)
