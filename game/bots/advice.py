"""What the careful bot would do in a person's place."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.bots.careful.turn import careful
from game.core.command import Command
from game.core.offers import Move, Offer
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
    offers = (Offer[Forecast](m.command, lambda: None, m.blocked, m.forecast) for m in moves)
    return careful(view, [offer.option() for offer in offers], lambda: dice_for(seed(), moves_made))
