"""The villa, and short ways to check what a move did."""

from pathlib import Path

import pytest

from game.content import catalogue
from game.core.command import Command
from game.core.errors import Refused
from game.play.orders import Orders
from game.play.session import Session
from game.testing import play

SAFE_RUN_FILE = Path(__file__).with_name("safe_run.txt")
SAFE_RUN = SAFE_RUN_FILE.read_text().splitlines()[1:]
"""Without its `/heist start`."""
MUSEUM = Path(__file__).parents[1] / "maps" / "examples" / "museum.tmx"
EVIDENCE = {"correspondence", "warren_ledger", "officer_pin"}


def villa():
    return catalogue.site("ashworth_villa").target


def villa_session(**orders):
    return Session.start(catalogue.site("ashworth_villa"), Orders(**{"seed": "test", **orders}))


def kinds(events):
    return [event.kind for event in events]


def refusal(game, line):
    """Why a line is refused, having checked that it is and that it changes nothing."""
    before = game.snapshot()
    with pytest.raises(Refused) as refused:
        play(game, line)
    assert game.snapshot() == before
    return str(refused.value)


def reason(game, line):
    """The last part of the key of that refusal."""
    refusal(game, line)
    return game.option(Command.parse(line)).blocked.key.partition(".")[2]


def at_most(passes):
    """Wraps a `while` loop's condition, so that a loop that would hang fails its test."""
    left = iter(range(passes))

    def still(condition):
        assert not condition or next(left, None) is not None, f"still going after {passes} passes"
        return condition

    return still
