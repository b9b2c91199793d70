"""What the careful bot would do in a person's place."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from game.bots.careful.turn import careful
from game.core.command import Command
from game.core.offers import Move
from game.play.players import dice_for
from game.rules.bank.forecast import Forecast
from game.rules.bank.full.components import SecretCards
from game.rules.bank.view import View


def advise(
    view: View, moves: Iterable[Move[Forecast | None]], seed: Callable[[], str], moves_made: int
) -> Command:
    """Others may read it, so it is for a loyal seat with no agenda. The heist needs no `seed`."""
    if view.full:
        view = view._replace(evening=view.full._replace(secret=SecretCards()))
    known = {move.command: move.forecast for move in moves if move.forecast}
    offered = {command: partial(known.__getitem__, command) for command in known}
    return careful(view, offered, lambda: dice_for(seed(), moves_made))
