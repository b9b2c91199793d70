"""A taste of each sweep in tools/."""

import os

import pytest

from game.content import catalogue
from game.gui.screens.dialog import Dialog
from game.saves.disk import write_safely
from tools import fuzz, kill_saves, monkey, specimens

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")


def survive(case, seed):
    if error := specimens.fault_in(case, seed):
        raise AssertionError(seed) from error


@forks
def test_a_kill_while_saving():
    assert kill_saves.run(8, "test")["kills"] == 8


@forks
def test_a_kill_while_saving_leaves_a_draft_only_until_the_next_save(tmp_path):
    dead, live = (tmp_path / f".heist.{pid}.1.new" for pid in (999_999_999, os.getppid()))
    dead.touch()
    live.touch()
    write_safely(tmp_path / "new.json", b"{}")
    assert (dead.exists(), live.exists()) == (False, True)


@pytest.mark.parametrize("name", fuzz.cases())
def test_damaged_input(name):
    survive(fuzz.cases()[name], f"{name}:test:0")


@pytest.mark.parametrize("form", ["tmx", "tmj"])
def test_the_fuzzers_house_is_sound_until_it_is_damaged(form):
    with specimens.sandbox():
        assert catalogue.site(str(fuzz.write_house(form))).target.items


@pytest.mark.parametrize("name", ["settings", "contract", "full", "campaign", "recording"])
def test_random_input_in_the_window(name):
    survive(monkey.cases(steps=16)[name], f"{name}:test:0")


def test_the_monkey_would_notice_a_screen_with_no_way_out(monkeypatch):
    def trap(app, chance):
        app.push(Dialog(app, "Stuck", "", {"Stay": None}))
        monkeypatch.setattr(app, "frame", lambda *_: None)
        monkeypatch.setattr(monkey.Monkey, "step", lambda _: None)

    error = specimens.fault_in(lambda chance: monkey.run(trap, 0, chance), "")
    assert "no way out of Dialog" in str(error)
