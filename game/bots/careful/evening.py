"""The careful bot in the acts around the heist."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.command import Command
from game.core.dice import Stream


def outside_the_heist(act: str, offered: Sequence[Command], dice: Stream) -> Command:
    buys = [command for command in offered if command.verb == "buy"]
    return dice.pick(buys) if buys else offered[0]
