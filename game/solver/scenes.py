"""Finds a winning run of a scene of any kind, by playing the real rules.

It follows a guide that sees only what a player would. When that loses, it goes back to some
earlier move and tries another way.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.command import Command
from game.core.dice import Dice, Stream
from game.core.offers import Option
from game.rules.scenes.book import SceneBook
from game.rules.scenes.game import SceneGame
from game.rules.scenes.view import Forecast, View

BUDGET = 6000
LONGEST_DETOUR = 4
LONGEST_RUN = 600
"""In moves. Some take no time, so a guide could go on for ever."""
OpenMoves = Sequence[Option[Forecast]]
Policy = Callable[[View, OpenMoves, SceneBook, Stream], Command]
"""Picks a move. It remembers nothing: the view has all that has been learnt."""


class SceneRun(NamedTuple):
    commands: tuple[Command, ...] | None
    """None if the budget ran out first."""
    turns: int
    commands_tried: int


def open_moves(game: SceneGame) -> OpenMoves:
    return [option for option in game.options() if not option.blocked]


def play_out(game: SceneGame, policy: Policy, chance: Stream) -> list[Command]:
    """To the end, or for `LONGEST_RUN` moves."""
    played: list[Command] = []
    while game.waiting() and len(played) < LONGEST_RUN:
        played.append(policy(game.view(), open_moves(game), game.book, chance))
        game.apply(played[-1])
    return played


def solve(game: SceneGame, guide: Policy, budget: int = BUDGET) -> SceneRun:
    """From where the game stands. It is left at the end of the last run tried."""
    start, chance = game.snapshot(), Dice("solver").stream()
    run: list[Command] = []
    tried = 0
    while True:
        run += play_out(game, guide, chance)
        tried += max(1, len(run))
        if game.view().won or tried >= budget:
            return SceneRun(tuple(run) if game.view().won else None, game.state.turn, tried)
        game.restore(start)
        # A run is most often lost early, and the guide would simply undo a single odd move.
        del run[min(chance.below(len(run)), chance.below(len(run))) :]
        for command in run:
            game.apply(command)
        for _ in range(1 + chance.below(LONGEST_DETOUR)):
            # A move that ends the scene would be a guess, which proves nothing.
            moves = [o.command for o in open_moves(game)]
            if moves := [move for move in moves if not game.book.verbs[move.verb].asks]:
                run.append(chance.pick(moves))
                game.apply(run[-1])
