"""The `random` bot: the floor that any plan should beat."""

from __future__ import annotations

from collections.abc import Callable

from game.core.command import Command
from game.core.dice import Stream
from game.play.players import Offered
from game.rules.bank.view import View


def haphazard(view: View, offered: Offered, chance: Callable[[], Stream]) -> Command:
    return chance().pick(list(offered))
