"""Something that plays a seat from that seat's view alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Protocol

from game.core.command import Command
from game.core.dice import Dice, Stream
from game.rules.bank.box import GameBox
from game.rules.bank.forecast import Forecast
from game.rules.bank.game import Bank
from game.rules.bank.view import View

Offered = Mapping[Command, Callable[[], Forecast]]
"""The open moves, each with how to work out its forecast."""
Chance = Callable[[], Stream]


class Player(Protocol):
    """It remembers nothing between moves, so a loaded game goes on exactly as it would have."""

    def __call__(self, view: View, offered: Offered, chance: Callable[[], Stream]) -> Command:
        """`chance` gives it dice of its own for this move."""


class BoxReader:
    """A player who has also looked through the box, as anyone at the table may."""

    def __call__(
        self, view: View, offered: Offered, chance: Chance, box: GameBox | None = None
    ) -> Command:
        """With no `box`, it supposes the one that a new game would have."""
        raise NotImplementedError


def dice_for(seed: str, move: int) -> Stream:
    return Dice(seed).stream("player", move)


def ask(player: Player, game: Bank, seat: int, moves_made: int) -> Command:
    def chance() -> Stream:
        # A bot's dice must not depend on who played out of order before it.
        return dice_for(game.setup.seed, moves_made - game.moves_late(seat))

    offers = game.offers_to(seat).items()
    offered = {move: o.forecast for move, o in offers if not o.blocked}
    if isinstance(player, BoxReader):
        return player(game.view(seat), offered, chance, game.box)
    return player(game.view(seat), offered, chance)
