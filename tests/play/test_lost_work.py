"""Nothing that a player has done is lost: to another game, another copy, damage or a signal."""

import json
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.core import drafts
from game.core.dice import Dice
from game.play import keeping
from game.play.career import Career
from game.rules.campaign.scenario import Beginning
from game.saves import format, shelf
from game.saves.disk import previous, write_safely
from game.scene import turns
from tests.cli.driving import VILLA, heist
from tools.rigging import console_at

posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no such call")


def campaign(*lines, seed="test"):
    """Plays one and leaves it. Returns its autosave."""
    before = set(shelf.newest_first())
    heist("campaign", "--seed", seed, "--json", typed=["skip tutorial", *lines])
    (autosave,) = filter(shelf.is_autosave, set(shelf.newest_first()) - before)
    return autosave


def day(path):
    return keeping.load(path).view.city.day


def files(home):
    found = [path for path in home.rglob("*") if path.is_file()]
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in found}


def test_opening_a_save_writes_nothing(heist_home):
    autosave = campaign("slot 1")
    heist(*VILLA, "--json", typed=["wait", "save"])
    before = files(heist_home)
    for path in shelf.newest_first():
        assert heist("load", path, "--text", typed=["look", "status", "1"]).status == 0
    assert autosave in before
    assert files(heist_home) == before


def test_no_number_of_campaigns_or_jobs_deletes_a_campaign(monkeypatch):
    monkeypatch.setattr(shelf, "AUTOSAVES_KEPT", 1)
    autosaves = [campaign() for _ in range(3)]
    for _ in range(2):
        heist(*VILLA, "--json", typed=["wait"])
    assert all(path.exists() for path in autosaves)


def test_a_game_has_one_autosave_however_often_its_slot_is_played_on():
    autosave = campaign("slot 1")
    for _ in range(3):
        heist("load", shelf.slot(1), "--json", typed=["wait 1 days"])
    assert shelf.newest_first("campaign-*.json") == [autosave]
    assert day(autosave) == 2


def test_a_slot_with_no_identity_has_one_autosave_too():
    saved = format.decode(campaign().read_bytes(), "")
    shelf.slot(1).write_bytes(format.encode(replace(saved, identity="../../elsewhere")))
    for _ in range(2):
        heist("load", shelf.slot(1), "--json", typed=["wait 1 days"])
    assert sorted(map(day, shelf.newest_first("campaign-*.json"))) == [1, 2]


def test_playing_on_from_an_old_slot_keeps_the_furthest_that_you_got():
    autosave = campaign("slot 1", *["wait 1 days"] * 3)
    for _ in range(2):
        assert "furthest" in heist("load", shelf.slot(1), "--json", typed=["wait 1 hours"]).err
    (furthest,) = shelf.newest_first("furthest-*")
    assert (day(autosave), day(furthest)) == (1, 4)


@pytest.mark.parametrize(("lines", "days"), [([], [3]), (["wait 1 days"], [2, 3])])
def test_two_copies_on_one_autosave_lose_nothing_and_say_so(lines, days):
    autosave = campaign()
    one, other = (console_at(keeping.load(autosave)) for _ in range(2))
    one.submit("wait 2 days")
    assert one.keep() == ""
    for line in lines:
        other.submit(line)
    assert "Another copy" in other.keep()
    assert (one.keep(), other.keep()) == ("", "")
    assert day(autosave) == 3
    assert sorted(map(day, shelf.newest_first())) == days


@pytest.mark.parametrize("damage", [b"", bytes(4096), b'{"heist_save":1,"check'])
def test_a_damaged_slot_is_set_aside_and_its_previous_save_outlives_it(damage):
    autosave = campaign("slot 1", "wait 1 days", "slot 1", "wait 1 days")
    shelf.slot(1).write_bytes(damage)
    assert heist("load", autosave, "--json", typed=["slot 1"]).objects[-1]["ok"]
    assert (day(shelf.slot(1)), day(previous(shelf.slot(1)))) == (3, 1)
    assert [path.read_bytes() for path in shelf.folder().glob("*damaged*")] == [damage]


def test_a_damaged_autosave_does_not_replace_its_previous_save():
    autosave = campaign()
    heist("load", autosave, "--json", typed=["wait 1 days"])
    autosave.write_bytes(bytes(99))
    heist("load", previous(autosave), "--json", typed=["wait 2 days"])
    assert (day(autosave), day(previous(autosave))) == (3, 1)


def test_a_slot_from_a_newer_release_is_left_alone():
    autosave = campaign()
    shelf.slot(1).write_bytes(newer := b'{"heist_save": 99}')
    assert not heist("load", autosave, "--json", typed=["slot 1"]).objects[-1]["ok"]
    assert shelf.slot(1).read_bytes() == newer


@pytest.mark.parametrize("name", ["campaign-mine.json", "auto-mine.json"])
def test_a_save_that_the_player_named_is_never_an_autosave(name, monkeypatch):
    monkeypatch.setattr(shelf, "AUTOSAVES_KEPT", 0)
    mine = shelf.folder() / name
    campaign(f"save {mine}")
    saved = mine.read_bytes()
    heist("load", mine, "--json", typed=["wait 1 days"])
    heist(*VILLA, "--json", typed=["wait"])
    assert mine.read_bytes() == saved


def test_a_recording_that_the_player_named_is_never_pruned(monkeypatch):
    monkeypatch.setattr(shelf, "RECORDINGS_KEPT", 0)
    mine = shelf.recordings() / "job-mine.json"
    heist(*VILLA, "--json", typed=["wait", f"record {mine}", "record"])
    assert mine.exists()


def test_save_does_not_write_over_another_games_autosave():
    autosave = campaign()
    assert not heist(*VILLA, "--json", typed=[f"save {autosave}"]).objects[-1]["ok"]
    assert day(autosave) == 1


def test_a_lost_campaign_can_be_gone_back_into():
    autosave = campaign()
    lost = heist("load", autosave, "--text", typed=["wait 45 days"] * 60)
    assert "The story is over." in lost.out
    assert keeping.load_command(autosave) in lost.out
    before = keeping.load(autosave)
    assert before.view.city.day > 1
    assert not before.view.over


def test_a_campaign_saved_on_a_job_remembers_the_day_before_it(tmp_path):
    career = Career(Beginning("rogue", Dice("test", "best")))
    console = console_at(career)
    for line in ("skip tutorial", *["/heist case ashworth_villa"] * 6):
        console.submit(line)
    before = career.to_save()
    console.submit("/heist start ashworth_villa")
    keeping.save(career, tmp_path / "out.json")
    loaded = keeping.load(tmp_path / "out.json")
    assert loaded.job
    assert loaded.before_last_move == before


@posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_being_told_to_stop_saves_the_game(stop):
    command = [sys.executable, "-m", "game", *VILLA, "--json"]
    pipe, root = subprocess.PIPE, Path(__file__).parents[2]

    def heed():
        signal.signal(getattr(signal, stop), signal.SIG_DFL)

    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=root, preexec_fn=heed) as game:
        game.stdin.write(b"wait\n")
        game.stdin.flush()
        assert [json.loads(game.stdout.readline())["view"]["turn"] for _ in range(2)] == [0, 1]
        game.send_signal(getattr(signal, stop))
        assert game.wait(30) == 130
    assert keeping.load(*shelf.newest_first()).view.turn == 1


@posix
def test_a_stop_in_the_middle_of_a_move_waits_for_its_end(monkeypatch):
    def stopped(*arguments, play=turns.play):
        signal.raise_signal(signal.SIGTERM)
        play(*arguments)

    monkeypatch.setattr(turns, "play", stopped)
    assert heist(*VILLA, "--json", typed=["wait", "wait"]).status == 130
    assert keeping.load(*shelf.newest_first()).commands == ["wait"]


@posix
def test_the_file_and_then_its_folder_are_synced(tmp_path, monkeypatch):
    path, synced = tmp_path / "save.json", []

    def fsync(file):
        synced.append((stat.S_ISDIR(os.fstat(file).st_mode), path.exists()))

    monkeypatch.setattr(os, "fsync", fsync)
    write_safely(path, b"{}")
    assert synced == [(False, False), (True, True)]


def test_a_file_that_is_held_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals = [PermissionError(13, "in use")] * 3

    def held(draft, target, rename=Path.replace):
        if refusals:
            raise refusals.pop()
        rename(draft, target)

    monkeypatch.setattr(drafts.time, "sleep", lambda _: None)
    monkeypatch.setattr(Path, "replace", held)
    write_safely(tmp_path / "save.json", b"new")
    assert (tmp_path / "save.json").read_bytes() == b"new"
