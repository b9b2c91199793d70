"""All that a burglar bot is given of a game."""

from __future__ import annotations

from game.core.command import Command
from game.rules.burglary.belief import Belief
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.game import Burglary
from game.rules.burglary.rulebook import Rulebook


class Senses:
    """What the thief's seat may know, worked out only when it is asked for."""

    def __init__(self, game: Burglary) -> None:
        self.__game = game

    @property
    def rulebook(self) -> Rulebook:
        return self.__game.rulebook

    def belief(self) -> Belief:
        return self.__game.belief()

    def forecast(self, command: Command) -> Forecast | None:
        """None if the move is refused."""
        offer = self.__game.offer(command)
        return None if offer.blocked else offer.forecast()

    def open_moves(self) -> list[Command]:
        return [option.command for option in self.__game.options() if not option.blocked]

    def ways_out(self) -> list[Command]:
        return list(self.__game.ways_out().values())

    def holder(self) -> str:
        """Whoever has hold of the thief."""
        return self.__game.thief.stance.held_by

    def watch_due(self) -> int | None:
        """The turns until the watch comes, if that is known. 0 once it is in."""
        job = self.__game.thief.job
        due = job.turn if job.watch_is_in else job.watch_due(job.known_cadence)
        return None if due is None else due - job.turn
