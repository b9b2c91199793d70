"""Rewinds, autosaves, and the net under a bug of ours."""

import tempfile

import pytest

from game.content import catalogue
from game.core.errors import Refused
from game.play import keeping
from game.saves import shelf
from game.scene import turns
from game.testing import play
from tests.cli.driving import IN_THE_STUDY, VILLA, heist
from tests.helpers import SAFE_RUN, villa_session
from tests.tiled.drawing import SHED_RUN, shed


@pytest.mark.parametrize(("difficulty", "allowed"), [("easy", 6), ("normal", 3), ("hard", 0)])
def test_rewinds_go_by_difficulty(difficulty, allowed):
    session, views = villa_session(difficulty=difficulty), []
    for line in SAFE_RUN[:6]:
        views.append(session.view)
        play(session, line)
    for _ in range(allowed):
        session.rewind()
        assert session.view == views.pop()
    with pytest.raises(Refused):
        session.rewind()


def test_a_rewind_sends_the_watch_away_even_after_a_load(tmp_path):
    session = villa_session()
    play(session, "sneak cellar")
    while not session.view.watch:
        before = session.game.snapshot()
        play(session, "wait")
    keeping.save(session, tmp_path / "save")
    loaded = keeping.load(tmp_path / "save")
    loaded.rewind()
    assert loaded.game.snapshot() == before


def test_an_unfinished_job_is_autosaved_until_it_is_finished(monkeypatch):
    heist(*VILLA, "--text", typed=["look"])
    assert shelf.newest_first() == []
    stopped = heist(*VILLA, "--json", typed=IN_THE_STUDY)
    (path,) = shelf.newest_first()
    assert heist("load", path, "--json").view == stopped.view
    monkeypatch.chdir(path.parent)
    heist("load", path.name, "--text", typed=[*SAFE_RUN[4:], "/heist start ashworth_villa"])
    assert list(shelf.folder().iterdir()) == []


def test_an_autosave_follows_a_rewind_to_the_start():
    heist(*VILLA, "--text", typed=["wait"])
    (path,) = shelf.newest_first()
    heist("load", path, "--text", typed=["rewind"])
    assert keeping.load(path).view.turn == 0


def test_only_old_autosaves_are_pruned(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "AUTOSAVES_KEPT", 2)
    for _ in range(4):
        heist("burglary", shed(tmp_path), "--text", typed=[SHED_RUN[0], "save"])
    assert (len(shelf.newest_first("auto-*")), len(shelf.newest_first("save-*"))) == (2, 4)


@pytest.fixture
def bug(monkeypatch):
    """Strikes when a `take` has already changed the world."""
    real = turns.play

    def buggy(thief, verb, attempt):
        real(thief, verb, attempt)
        if verb == "take":
            raise RuntimeError("planted")

    monkeypatch.setattr(turns, "play", buggy)


def test_a_bug_saves_the_last_whole_turn_and_says_where(bug):
    ran = heist(*VILLA, "--json", typed=SAFE_RUN)
    (save,), (log,) = shelf.newest_first("crash-*.json"), shelf.newest_first("*.log")
    assert ran.status == 70
    assert str(save) in ran.err
    assert str(log) in ran.err
    assert "Traceback" not in ran.err
    assert "planted" in log.read_text()
    assert heist("load", save, "--json").view == ran.view


def test_a_bug_with_no_home_uses_the_temporary_folder(bug, tmp_path, monkeypatch):
    (tmp_path / "saves").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    heist(*VILLA, "--text", typed=SAFE_RUN)
    assert {path.suffix for path in tmp_path.glob("crash-*")} == {".json", ".log"}


def test_a_bug_before_play_is_logged_too(monkeypatch):
    monkeypatch.setattr(catalogue, "site", lambda name: 1 / 0)
    ran = heist(*VILLA, "--text")
    assert ran.status == 70
    assert "ZeroDivisionError" in shelf.newest_first("*.log")[0].read_text()
