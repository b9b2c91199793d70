"""Properties of any game. `Playthrough` checks options, refusals and forecasts at every move."""

import gc
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import esper
import pytest

from game.content import catalogue
from game.play.session import UNLIMITED, Session
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import NIGHTS
from game.saves.format import decode, encode
from game.testing import door, guard, house, item, resident, room, sleeper, spot, start
from tests.helpers import villa
from tools import sweep
from tools.random_play import Playthrough

CROWDED = house(
    room("attic", private=True, owner="lady"),
    door("pipe", "hall", "loft", kind="drainpipe", tier=1),
    door("second", "study", "attic", tier=1),
    spot("box", "study", opens="lock", tier=2),
    item("letter", "study", inside="box", value=80, sensitivity=4, fragile=True),
    item("vial", "hall", kind="draught"),
    sleeper("hall"),
    sleeper("loft", "cook"),
    resident("lady", "attic"),
    guard("loft", "loft", "attic", "study", "attic"),
    cadence=16,
)


@pytest.fixture(scope="module")
def games():
    targets = [villa()] * 70 + [CROWDED] * 100
    return [Playthrough(target, str(seed)).finish() for seed, target in enumerate(targets)]


def replay(played):
    return Burglary(played.game.target, played.game.terms, played.game.rulebook)


def test_random_play_covers_every_class_night_and_amount_of_casing(games):
    terms = [played.game.terms for played in games if played.game.target is villa()]
    assert {each.thief.id for each in terms} == set(catalogue.rulebook().classes)
    assert {each.night for each in terms} == set(NIGHTS)
    assert {0, 2, 4} <= {len(each.cased) for each in terms}


def test_random_play_goes_deep(games):
    reached = Counter(kind for played in games for kind in {e.kind for e in played.events})
    assert all(reached[kind] >= 40 for kind in ("alarm_raised", "struck", "watch_arrived", "woke"))
    assert all(reached[kind] >= 10 for kind in ("took", "broke_away", "talked_down", "noticed"))
    assert {played.game.view().outcome for played in games} >= {"clean", "seen", "fled", "caught"}


@pytest.mark.parametrize(("low", "high"), [(0, 0.5), (0.5, 0.7), (0.7, 1)])
def test_things_come_off_as_often_as_the_forecast_says(games, low, high):
    rolls = [roll for played in games for roll in played.rolls if low <= roll[0] < high]
    spread = sum(odds * (1 - odds) for odds, _ in rolls) ** 0.5
    assert len(rolls) > 150
    assert abs(sum(came_off - odds for odds, came_off in rolls)) < 3.5 * spread


def test_games_side_by_side_do_not_disturb_each_other(games):
    tables = [(played, replay(played), []) for played in games[60:80]]
    for move in range(max(len(played.commands) for played, _, _ in tables)):
        for played, game, events in tables:
            if move < len(played.commands):
                events += game.apply(played.commands[move])
    for played, game, events in tables:
        assert events == played.events and game.snapshot() == played.game.snapshot()


def test_a_loaded_game_goes_on_and_rewinds_as_if_never_saved(games):
    site = catalogue.site("ashworth_villa")
    for number, played in enumerate(games[:8], start=1):
        session = Session(site, played.game.terms, UNLIMITED)
        opening, events = session.game.snapshot(), []
        for move, command in enumerate(played.commands, start=1):
            events += session.play(command)
            if move == max(1, len(played.commands) * number // 8):
                view = session.view
                session = Session.from_save(decode(encode(session.to_save()), "save"), "save")
                assert session.view == view
        assert events == played.events and session.game.outcome() == played.game.outcome()
        for _ in played.commands:
            session.rewind()
        assert session.game.snapshot() == opening


def test_one_seed_is_one_game_in_any_process(games):
    script = (
        "from tests.helpers import villa; from tools.random_play import Playthrough\n"
        "for seed in '0123': print(ascii(Playthrough(villa(), seed).finish().events))"
    )
    for hash_seed in ("1", "2"):
        printed = subprocess.run(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            text=True,
            check=True,
        )
        assert printed.stdout.splitlines() == [ascii(played.events) for played in games[:4]]


def test_the_worlds_of_games_let_go_are_freed():
    gc.collect()
    start(house())
    before = len(esper.list_worlds())
    for seed in range(10):
        Playthrough(CROWDED, str(seed)).step()
    gc.collect()
    start(house())
    assert len(esper.list_worlds()) <= before


def test_the_sweep_prints_outcomes_by_class(capsys):
    assert sweep.main(["--games", "3"]) == 0
    header, *rows, _ = (line.split() for line in capsys.readouterr().out.splitlines())
    assert header[:3] == ["class", "games", "clean"]
    assert sum(int(row[1]) for row in rows) == 3
