"""What the careful bot would do in a person's place."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from game.bots.careful.turn import Intention, decide
from game.core.command import Command
from game.core.offers import Move
from game.play.players import dice_for
from game.rules.bank.forecast import Forecast
from game.rules.bank.full.view import Hand
from game.rules.bank.view import View


def advise(view: View, moves: Iterable[Move[Forecast | None]], moves_made: int) -> Command:
    return advised_plan(view, moves, moves_made).move


def advised_plan(view: View, moves: Iterable[Move[Forecast | None]], moves_made: int) -> Intention:
    """Others may read it, so it is for a loyal seat with no agenda, and knows no seed."""
    if view.full:
        view = view._replace(evening=view.full._replace(secret=Hand()))
    # A person decides for themselves what to make of a call.
    view = view._replace(talk=None)
    known = {move.command: move.forecast for move in moves if move.forecast}
    offered = {command: partial(known.__getitem__, command) for command in known}
    return decide(view, offered, lambda: dice_for(" ".join(view.building.doorways), moves_made))
