"""Timing things side by side."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    name: str
    value: float
    limit: float
    detail: str


def interleaved(rounds: int, *tasks: Callable[[int], object], spell: int = 1) -> list[list[float]]:
    """Each task's seconds in each round. Taking turns spreads the machine's moods over all.

    A `spell` of several rounds at a time keeps one task from always finding the cache cold.
    """
    times: list[list[float]] = [[] for _ in tasks]
    for first in range(0, rounds, spell):
        for task, taken in zip(tasks, times, strict=True):
            for round in range(first, min(rounds, first + spell)):
                start = time.perf_counter()
                task(round)
                taken.append(time.perf_counter() - start)
    return times


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[min(len(times) - 1, int(len(times) * share))]


def ratio(name: str, ours: float, baseline: float, limit: float) -> Row:
    return Row(name, ours / baseline, limit, f"{ours * 1e3:.2f} ms / {baseline * 1e3:.2f} ms")
