"""The careful bot."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.bots.aggressive import aggressive
from game.core.command import Command
from game.core.dice import Stream
from game.rules.bank.actions import KEEP
from game.rules.bank.game import Move
from game.rules.bank.view import View


def careful(view: View, options: Sequence[Move], chance: Callable[[], Stream]) -> Command:
    return KEEP if view.looting else aggressive(view, options, chance)
