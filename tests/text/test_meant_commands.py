"""What is typed does what was meant, and what is printed is only text."""

import dataclasses
import sys
import unicodedata

import pytest
from msgspec.structs import replace

from game.core.command import Command
from game.core.streams import styled
from game.play.orders import Orders
from game.play.session import Session
from game.saves import format
from game.testing import door, house, play
from tests.cli.driving import VILLA, heist
from tests.helpers import villa_session
from tests.tiled.drawing import shed
from tools.rigging import console_at, live

ESCAPES = "\x1b]52;c;aGk=\x07\x9b2J\x7f\x08\u202e"


@pytest.mark.parametrize(
    ("start", "line", "where"),
    [
        (VILLA, "lean on captain_thomas", "campaign"),
        (VILLA, "/heist case ashworth_villa", "campaign"),
        (("burglary",), "/heist case ashworth_villa", "campaign"),
        (VILLA, "loot", "bank"),
        (("bank",), "douse lamp", "house"),
        (("bank",), "rampage docks", "campaign"),
        (("campaign",), "execute", "house"),
        (("campaign",), "hack", "bank"),
    ],
)
def test_another_modes_command_is_refused_free_with_where_it_works(start, line, where):
    before, reply = heist(*start, "--json", typed=[line]).objects
    assert (reply["ok"], reply["view"]) == (False, before["view"])
    assert where in reply["text"]


def test_leave_goes_out_by_the_window_that_you_came_in_by():
    typed = ["slip_through street_window", "leave"]
    ran = heist("contract", "--tier", "1", "--seed", "b0", "--dice", "best", "--json", typed=typed)
    assert ran.view["outcome"] == "clean"


def behind_two_walls(luck):
    walls = (
        door("front", "street", "hall", kind="wall"),
        door("second", "study", "attic", kind="wall"),
    )
    site = dataclasses.replace(villa_session().site, target=house(*walls, tier=3))
    session = Session.start(site, Orders(luck="best"))
    play(session, "climb front", "sneak study", "climb second", "sneak loft")
    later = Session.start(site, Orders(luck=luck))
    later.game.restore(session.game.snapshot())
    later._refresh()
    return console_at(later)


def test_leave_takes_every_climb_on_the_way():
    console = behind_two_walls("best")
    assert console.submit("leave").ok
    assert live(console.seat).commands == [
        "sneak attic",
        "climb second",
        "sneak hall",
        "climb front",
    ]
    assert console.seat.view.outcome == "clean"


def test_leave_stops_at_a_surprise():
    console = behind_two_walls("worst")
    console.submit("leave")
    assert not console.seat.view.over
    assert len(live(console.seat).commands) <= 2
    assert live(console.seat).game.ways_out()["front"] == Command("climb", "second")


@pytest.mark.parametrize("typed", ['"a b.json"', "'a b.json'", "“a b.json”", "a b.json"])
def test_quotes_around_a_file_name_are_not_part_of_it(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    heist(*VILLA, "--text", typed=[f"save {typed}"])
    assert [path.name for path in tmp_path.glob("*.json")] == ["a b.json"]


def assert_only_text(ran, word="planted"):
    printed = ran.out + ran.err
    assert word in printed
    assert {c for c in printed if unicodedata.category(c) == "Cc" or c == "\u202e"} == {"\n"}


def test_a_maps_control_characters_are_not_printed(tmp_path):
    title = '<property name="title" value="planted&#x9b;2J&#x7f;&#x202e;"/>'
    path = shed(tmp_path, says=f"<properties>{title}</properties>")
    assert_only_text(heist("burglary", path, "--text", typed=["look", "status"]))


@pytest.mark.parametrize("command", ["bank", "playtest", "print"])
def test_a_rules_files_control_characters_are_not_printed(command, tmp_path):
    (rules := tmp_path / "rules.toml").write_text('"planted\\u001b[2J\\u0007" = 1')
    assert_only_text(heist(command, "--rules", rules))


def test_a_recordings_control_characters_are_not_printed(tmp_path):
    path = tmp_path / "job.json"
    heist(*VILLA, "--text", typed=["wait", f"record {path}"])
    recording = format.decode(path.read_bytes(), path)
    path.write_bytes(format.encode(replace(recording, commands=(f"planted{ESCAPES}",))))
    assert_only_text(heist("replay", path, "--text"))


def test_a_seeds_or_a_flags_control_characters_are_not_printed():
    assert_only_text(
        heist("playtest", "--games", "1", "--jobs", "1", "--seed", f"planted{ESCAPES}")
    )
    assert_only_text(heist("solve", "x", f"planted{ESCAPES}"))


def test_a_terminal_gets_our_colours_and_nobody_elses_escapes(capsys):
    screen = styled(
        sys.stdout,
        force_terminal=True,
        color_system="standard",
        no_color=False,
        legacy_windows=False,
    )
    screen.print(f"[bold]planted{ESCAPES}", style="red")
    assert capsys.readouterr().out == "\x1b[31m[bold]planted�]52;c;aGk=��2J���\x1b[0m\n"
