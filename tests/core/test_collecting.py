"""A pause of the garbage collector leaves it as it was found."""

import gc

import pytest

from game.core.collecting import collector_paused
from game.core.errors import Refused


def test_the_collector_runs_again_after_a_refusal() -> None:
    with pytest.raises(Refused), collector_paused():
        assert not gc.isenabled()
        raise Refused("No.")
    assert gc.isenabled()


def test_a_collector_that_was_stopped_stays_stopped() -> None:
    with collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
