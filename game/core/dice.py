"""Dice that depend on the seed and on what is rolled for, never on the order of rolling."""

import random
from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

import msgspec

T = TypeVar("T")
Luck = Literal["fair", "best", "worst"]


class Stream:
    """Built on seeding with text and calling random(): the one sequence Python keeps stable."""

    def __init__(self, name: str) -> None:
        self._random = random.Random(name).random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, cards: Iterable[T]) -> list[T]:
        return sorted(cards, key=lambda _: self._random())


class Dice(msgspec.Struct, frozen=True):
    """High is always good for the player, which is what lets `luck` fix every roll."""

    seed: str
    luck: Luck = "fair"

    def roll(self, sides: int, *key: object) -> int:
        if self.luck != "fair":
            return sides if self.luck == "best" else 1
        return 1 + self.stream(*key).below(sides)

    def stream(self, *key: object) -> Stream:
        """A named run of choices, for shuffles and bots. Luck has no say in it."""
        return Stream("\x1f".join(map(str, (self.seed, *key))))
