"""`heist playtest`, as a designer runs it."""

import csv
import os
import re
import shlex
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from game.bots.playtest import workers
from tests.cli.driving import heist


def playtest(*arguments):
    return heist("playtest", "--games", 6, "--players", 2, "--jobs", 1, *arguments)


def test_any_number_of_workers_gives_the_same_games(tmp_path):
    runs = [
        playtest("--rules", "classic", "--games", 45, "--jobs", n, "--json", "--csv", tmp_path / n)
        for n in "12"
    ]
    assert runs[0] == runs[1]
    assert (runs[0].status, runs[0].err, runs[0].objects[0]["games"]) == (0, "", 45)
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()


def test_the_json_keys_that_are_promised():
    (figures,) = playtest("--json").objects
    promised = """name rules players bot mission goal games win_rate win_interval median_rounds
    median_loot arrest_rate alarm_rate median_alarm_round abrupt_alarm_rate empty_roll_rate
    silent_wake_rate cards"""
    assert set(figures) >= set(promised.split())


def test_the_tables_name_cards_and_options():
    ran = playtest("--seed", "[/red]")
    assert all(text in ran.out for text in ("Win rate", "[/red]", "Tripwire", "2. Take a dive"))


def test_a_rules_file_and_a_sweep_of_its_lever_agree(tmp_path):
    (rules := tmp_path / "mine.toml").write_text("chip_on = 2\n")
    compared = playtest("--compare", rules, "--json").objects[0]["trials"]
    swept = playtest("--sweep", "chip_on=5,2", "--json").objects[0]["trials"]
    assert [trial["cards"] for trial in compared] == [trial["cards"] for trial in swept]
    assert swept[1]["empty_roll_rate"] < swept[0]["empty_roll_rate"]


def test_sweeps_multiply():
    ran = playtest("--games", 1, "--sweep", "players=2,3,4", "--sweep", "goal=0,999")
    assert re.search(r"players=3 goal=0 +100\.0%", ran.out)
    assert re.search(r"players=4 goal=999 +0\.0%", ran.out)


def test_a_seed_stays_plain_text_in_the_files(tmp_path):
    sheet, page = tmp_path / "games.csv", tmp_path / "report.html"
    playtest("--seed", "=1+<script>", "--compare", "classic", "--csv", sheet, "--report", page)
    rows = list(csv.DictReader(sheet.read_text().splitlines()))
    assert (len(rows), rows[0]["seed"]) == (12, "'=1+<script>-1")
    html = page.read_text(encoding="utf-8")
    assert "&lt;script&gt;" in html
    assert not re.search("<script|src=|href=", html)
    assert [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", html)]


@pytest.mark.parametrize(
    ("condition", "event"),
    [
        ("card=boxer", {"kind": "guard_card_drawn", "card": "boxer"}),
        ("police,wake@3", {"kind": "game_ended", "police": True}),
    ],
)
def test_a_found_seed_plays_the_same_game_in_heist_bank(condition, event):
    ran = playtest("--rules", "classic", "--games", 40, "--find", condition)
    _, *command = shlex.split(ran.err.splitlines()[-1])
    assert f"--seed={ran.out.split()[0]}" in command
    events = [e for printed in heist(*command, "--json").objects for e in printed["events"]]
    assert any(event.items() <= happened.items() for happened in events)


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        ("--games 0", 2, "whole number"),
        ("--jobs x", 2, "whole number"),
        ("--players 7", 2, "2 to 6"),
        ("--bot carful", 2, "Did you mean careful?"),
        ("--mission valut", 2, "Did you mean vault?"),
        ("--sweep chip_on", 2, "looks like"),
        ("--sweep chipon=5", 2, "Did you mean chip_on?"),
        ("--sweep chip_on=5,9", 2, "chip_on cannot be 9"),
        ("--sweep goal=lots", 2, "goal cannot be 'lots'"),
        ("--find polis", 2, "Did you mean police?"),
        ("--find card=boxr", 2, "Did you mean boxer?"),
        ("--find wake@0", 2, "a round from 1"),
        ("--find wake --compare classic", 2, "one set of rules"),
        ("--rules bad.toml", 1, "bad.toml: there is no lever"),
        ("--compare none.toml", 1, "no such file"),
        ("--csv none/games.csv", 1, "cannot be written"),
        ("--report .", 1, "not a file"),
        ("--csv out --report out", 2, "named twice"),
    ],
)
def test_a_mistake_is_reported_before_any_game(arguments, status, says, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(workers, "records")
    (tmp_path / "bad.toml").write_text("luck = 3\n")
    ran = playtest(*arguments.split())
    assert (ran.status, ran.out) == (status, "")
    assert says in ran.err


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_stops_the_workers_quietly_and_keeps_the_old_file(tmp_path):
    (sheet := tmp_path / "games.csv").write_text("old")
    arguments = ["-m", "game", "playtest", "--jobs", "2", "--find", "won", "--csv", sheet]
    with subprocess.Popen(
        [sys.executable, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, complaints = process.communicate(timeout=60)
    assert (process.returncode, complaints) == (130, b"")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
