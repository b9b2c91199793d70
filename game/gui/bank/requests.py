"""What the bank's screens can ask for."""

from typing import NamedTuple

from game.rules.bank.box import Setup


class SetUpBank(NamedTuple):
    setup: Setup
    seed: str = ""
