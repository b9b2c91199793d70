"""Finds the goal at which a crew of bots wins a given share of its games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing

from game.bots.playtest import workers
from game.bots.playtest.trials import Trial
from game.core.adding import add_up
from game.rules.bank.box import GameBox

ELASTICITY = 0.8
"""One point of win rate is worth about this many per cent of the goal."""
STAGES = (1, 1, 2, 4)
"""How the games are shared out. The early stages only get near."""
NEAR = 0.15
"""A stage whose win rate is further than this from the aim says little about the answer."""
HIGHEST_GOAL = 1000


def stages(games: int) -> list[int]:
    return [max(1, games * share // sum(STAGES)) for share in STAGES]


def tuned(
    box: GameBox,
    trials: Sequence[Trial],
    wins: Sequence[float],
    *,
    seed: str,
    games: int,
    jobs: int,
    advance: Callable[[], None],
) -> list[tuple[int, float]]:
    """For each trial: its goal, and the win rate of the last stage.

    Bots play to the goal, so one run cannot give it. Each stage tries the best guess so far, on
    new seeds, and the guess is the mean of those of the stages that came near.
    """
    goals, rates = [trial.goal for trial in trials], [0.0] * len(trials)
    guesses: list[list[tuple[float, int]]] = [[] for _ in trials]
    for stage, count in enumerate(stages(games)):
        tried = [
            trial.changed("goal", str(goal)) for trial, goal in zip(trials, goals, strict=True)
        ]
        won: Counter[int] = Counter()
        with closing(workers.records(box, tried, f"{seed} {stage}", count, jobs)) as records:
            for place, record in records:
                won[place] += record.won
                advance()
        for place, aim in enumerate(wins):
            rates[place] = won[place] / count
            guess = max(1, goals[place]) * (1 + ELASTICITY * (rates[place] - aim))
            if abs(rates[place] - aim) <= NEAR:
                guesses[place].append((guess, count))
                weight = sum(games for _, games in guesses[place])
                guess = add_up(goal * games for goal, games in guesses[place]) / weight
            goals[place] = min(HIGHEST_GOAL, max(1, round(guess)))
    return list(zip(goals, rates, strict=True))
