"""Something that plays a seat from that seat's view alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from game.core.command import Command
from game.core.dice import Dice, Stream
from game.rules.bank.game import Bank, BankOption
from game.rules.bank.view import View


class Player(Protocol):
    """It remembers nothing between moves, so a loaded game goes on exactly as it would have."""

    def __call__(
        self, view: View, options: Sequence[BankOption], chance: Callable[[], Stream]
    ) -> Command:
        """`chance` gives it dice of its own for this move."""


def dice_for(seed: str, move: int) -> Stream:
    return Dice(seed).stream("player", move)


def ask(player: Player, game: Bank, seat: int, moves_made: int) -> Command:
    def chance() -> Stream:
        # A bot's dice must not depend on who played out of order before it.
        return dice_for(game.setup.seed, moves_made - game.moves_late(seat))

    options = [offer.option() for offer in game.offers_to(seat).values() if not offer.blocked]
    return player(game.view(seat), options, chance)
