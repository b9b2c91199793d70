"""The `random` bot: the floor that any plan should beat."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.core.command import Command
from game.core.dice import Stream
from game.rules.bank.game import BankOption
from game.rules.bank.view import View


def haphazard(view: View, options: Sequence[BankOption], chance: Callable[[], Stream]) -> Command:
    return chance().pick([option.command for option in options if not option.blocked])
