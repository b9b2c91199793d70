"""A hint for the terminal, which always names something to type."""

from __future__ import annotations

import re
from contextlib import suppress

from game.bots.scenes import learner
from game.core.dice import Dice
from game.core.errors import Refused
from game.core.offers import Option
from game.rules.scenes.view import Forecast
from game.seats.scene import SceneMove, SceneSeat
from game.text.scenes import parser, wording


def hint(seat: SceneSeat) -> str:
    """The scene's own, and then a careful player's move unless it names an open one itself."""
    told = wording.hint(seat, typed=True)
    if any(_is_open(seat, line) for line in re.findall("`([^`]+ [^`]+)`", told)):
        return told
    return f"{told} {_careful_move(seat)}".strip()


def _is_open(seat: SceneSeat, line: str) -> bool:
    with suppress(Refused):
        verb, rest = parser.split(seat, line)
        if verb in seat.book.verbs:
            return not seat.weigh(parser.parse(seat, verb, rest)).blocked
    return False


def _option(move: SceneMove, forecast: Forecast) -> Option[Forecast]:
    return Option(move.command, move.about, None, lambda: forecast)


def _careful_move(seat: SceneSeat) -> str:
    """The bot goes by the player's own view. The answer to a riddle is not told."""
    moves = [_option(move, move.forecast) for move in seat.options if move.forecast]
    chance = Dice("hint").stream(str(seat.moves_made))
    command = learner(seat.book.kind)(seat.view, moves, seat.book, chance)
    row = seat.book.verbs[command.verb]
    if row.asks and command.object:
        return wording.say("work_it_out", verb=command.verb)
    return wording.say("careful_move", command=command)
