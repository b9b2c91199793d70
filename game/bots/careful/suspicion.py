"""Who the traitor is likely to be, from the hats that the whole table has seen."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from game.core.adding import add_up
from game.rules.bank.full.components import Huddle
from game.rules.bank.full.huddles import cover_cards
from game.rules.bank.levers import Levers

RATS = 0.5
"""How often a traitor in a huddle is taken to rat."""
LIKELY = 0.45
"""Enough to accuse on, while a mistake costs only tension."""
SURE = 0.75
"""Enough when it would cost a round."""


def suspicion(
    huddles: Iterable[Huddle], levers: Levers, seats: int, innocent: Iterable[int]
) -> dict[int, float]:
    """The odds that each seat is the traitor. What is left over is that there is none."""
    cover = cover_cards(levers)
    return _suspicion(tuple(huddles), cover.count("rat") / len(cover), seats, tuple(innocent))


@lru_cache(maxsize=64)
def _suspicion(
    huddles: tuple[Huddle, ...], stray: float, seats: int, innocent: tuple[int, ...]
) -> dict[int, float]:
    """`stray` is the odds that the cover card is a rat."""
    # The odds of 0, 1 and 2 rats in a hat, without the traitor and with.
    honest = (1 - stray, stray, 0.0)
    crooked = ((1 - RATS) * (1 - stray), RATS * (1 - stray) + (1 - RATS) * stray, RATS * stray)
    nobody, weights = float(seats), {seat: 1.0 for seat in range(seats) if seat not in innocent}
    for huddle in huddles:
        nobody *= honest[huddle.rats]
        for seat in weights:
            weights[seat] *= (crooked if seat in huddle.seats else honest)[huddle.rats]
    total = nobody + add_up(weights.values())
    return {seat: weight / total for seat, weight in weights.items() if weight}
