"""Follows a planned run with real dice, as a careful player would who had been shown it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.command import Command
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.game import Burglary
from game.rules.burglary.outcome import Outcome
from game.scene.events import Failed

WAIT, HIDE = Command("wait"), Command("hide")
PATIENCE = 12
"""The most moves spent on one step, in holding back and in trying again."""
LEEWAY = 0.1
"""How much less safe than was planned a step may be, and still be taken."""


class Step(NamedTuple):
    command: Command
    ends: int
    """The turn, with the best dice."""
    safety: float
    delay: float
    """The turns that real dice add to it on average, in fumbles and retries."""


def steps_of(game: Burglary, run: Sequence[Command]) -> list[Step]:
    """Plays the run, in a game that has the best dice."""
    steps = []
    for command in run:
        forecast = game.offer(command).forecast()
        each_try = sum(branch.odds * branch.turns for branch in forecast.branches)
        tries = 1 if _goes_ahead_anyway(game, command) else 1 / forecast.odds
        game.apply(command)
        delay = max(0.0, each_try * tries - forecast.best.turns)
        steps.append(Step(command, game.thief.job.turn, _safety(forecast), delay))
    return steps


def allowance(steps: Sequence[Step]) -> int:
    return math.ceil(round(sum(step.delay for step in steps), 6))


def follow(game: Burglary, steps: Sequence[Step]) -> Outcome | None:
    """It tries a failed roll again, and holds back while the forecast is worse than was planned.

    None if it loses the thread.
    """
    for step in steps:
        behind = game.thief.job.turn >= step.ends
        if not (step.command == WAIT and behind) and not _take(game, step):
            break
    return game.outcome()


def _take(game: Burglary, step: Step) -> bool:
    for _ in range(PATIENCE):
        if (safety := _weigh(game, step.command)) < 0:
            return step.command == HIDE and game.thief.stance.hidden
        move = step.command
        if safety < step.safety - LEEWAY:
            move = max((move, WAIT, HIDE), key=lambda command: _weigh(game, command))
        failed = any(isinstance(event, Failed) for event in game.apply(move))
        if move == step.command and (not failed or _goes_ahead_anyway(game, move)):
            return True
    return False


def _goes_ahead_anyway(game: Burglary, command: Command) -> bool:
    """As a sneak that fails is a walk."""
    return bool(game.rulebook.verb(command.verb).fails_as)


def _weigh(game: Burglary, command: Command) -> float:
    offer = game.offer(command)
    return -1 if offer.blocked else _safety(offer.forecast())


def _safety(forecast: Forecast) -> float:
    return sum(way.odds * way.unseen for way in forecast.branches if not way.alarm)
