"""Par is a run that can be followed with real dice."""

import math

import pytest

from game.content import catalogue
from game.hosts.burglary import BurglaryHost
from game.play import par
from game.play.following import steps_of
from game.play.orders import Orders
from game.play.session import Session

VILLA = "ashworth_villa"


def started(**orders):
    return Session.start(catalogue.site(VILLA), Orders(**{"seed": "par", **orders}))


def rooms(view):
    return {id: [stop.room for stop in person.path] for id, person in view.people.items()}


@pytest.mark.parametrize("seed", "abc")
def test_the_run_is_played_back_from_where_everyone_started(seed):
    host = BurglaryHost(started(seed=seed, security=2, kit=("smoke",)))
    start, found = host.update().view, host.par(math.inf)
    playback, run = host.par_run()
    assert rooms(playback.update().view) == rooms(start)
    assert playback.update().view.kit == start.kit
    for command in run:
        update = playback.send(0, command).update
    outcome = update.ending.outcome
    assert (outcome.kind, outcome.everything) == ("clean", True)
    assert outcome.turns + found.allowance == found.turns


def test_a_lock_that_can_be_fumbled_is_allowed_for():
    assert par.ParSearch(started().game).work(math.inf).allowance > 0


def test_following_the_run_with_real_dice_usually_works():
    within = []
    for thief in ("rogue", "warrior", "ranger"):
        search = par.ParSearch(started(thief=thief).game)
        found, best = search.work(math.inf), started(thief=thief, luck="best").game
        steps = steps_of(best, search.run())
        for seed in "abcde":
            outcome = search.rehearse(steps, seed)
            within.append(bool(outcome and outcome.everything and outcome.turns <= found.turns))
    assert sum(within) > len(within) / 2


def test_a_search_that_finds_nothing_says_so(monkeypatch):
    monkeypatch.setattr(par, "BUDGET", 2)
    found = par.ParSearch(started().game).work(math.inf)
    assert (found.verdict, found.has_run) == ("no_careful_run", False)
