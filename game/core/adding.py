"""Adds floats to the same total on every Python."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from operator import add


def add_up(values: Iterable[float]) -> float:
    """Left to right, as `sum` did until Python 3.12. A last digit can turn a bot's choice."""
    return reduce(add, values, 0)
