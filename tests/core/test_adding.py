"""`sum` of floats changed in Python 3.12, so no game may lean on it."""

import builtins
import sys

from game.bots.campaign.office import burgle
from game.content import catalogue
from game.contracts.brief import Brief
from game.contracts.offer import prove
from game.core.adding import add_up
from game.play.orders import Orders
from game.play.session import Session
from tests.bots.playing import figures


def test_floats_are_added_from_left_to_right():
    assert add_up([0.1] * 10) == 0.9999999999999999
    assert add_up([1e100, 1.0, -1e100]) == 0


def test_no_game_or_bot_sums_floats(monkeypatch):
    real, callers = sum, set()

    def watched(*arguments):
        total = real(*arguments)
        if isinstance(total, float):
            callers.add(sys._getframe(1).f_globals["__name__"])
        return total

    monkeypatch.setattr(builtins, "sum", watched)
    figures(5, "full")
    prove(Brief("adding", 1))
    burgle(Session.start(catalogue.site("ashworth_villa"), Orders(seed="adding")))
    assert not {module for module in callers if module.startswith("game.")}
