"""Waiting in all its forms, and how forgiving the command line is."""

import pytest

from game.text.campaign.parser import typing
from tests.campaign.rig import OUT, VILLA, begin

FREE = ["look", "status", "hint", "journal", "pinboard", "people", "inventory", "options", "help"]


@pytest.mark.parametrize(
    ("line", "day", "hour"),
    [
        ("wait", 4, 22),
        ("z", 4, 22),
        ("wait an hour", 1, 10),
        ("wait 3h", 1, 12),
        ("wait for two days", 3, 9),
        ("wait a week", 8, 9),
        ("wait 365 days", 366, 9),
        ("wait until 22:00", 1, 22),
        ("wait until 9", 2, 9),
        ("wait tonight", 1, 22),
        ("wait till tomorrow", 2, 8),
        ("wait until wed", 3, 8),
        ("wait until monday", 8, 8),
        ("wait until friday night", 5, 22),
        ("wait until sunday 14", 7, 14),
        ("wait for the villa", 4, 22),
        ("wait for the best night at the villa", 4, 22),
        ("sleep", 2, 8),
    ],
)
def test_waiting_from_monday_at_nine(line, day, hour):
    rig = begin().knowing()
    rig.type(line)
    assert (rig.view.day, rig.view.hour) == (day, hour)


def test_with_nothing_due_a_bare_wait_runs_to_the_morning():
    rig = begin()
    rig.type("talk to bram", "wait")
    assert (rig.view.day, rig.view.hour, rig.view.visit) == (2, 8, None)


@pytest.mark.parametrize(
    "span", ["0 days", "366 days", "9" * 30 + " days", "1.5 days", "until 25", "until", "for godot"]
)
def test_a_wait_that_makes_no_sense_is_refused(span):
    assert begin().refusal(f"wait {span}")


def test_the_small_hours_belong_to_the_night_before():
    rig = begin().knowing()
    rig.type("wait until friday 2")
    for line in ("wait for the villa", "wait until thursday night"):
        assert rig.refusal(line) == "This is the night."
    rig.type("rob the villa")
    assert (rig.job.game.terms.night, rig.view.hour) == ("thu", 2)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("  Talk To BRAM! ", "talk to bram"),
        ("visit the fence", "talk to ida_crake"),
        ("see sorr", "talk to mother_sorrel"),
        ("case the villa with tom", f"/heist case {VILLA} beggar_tom"),
        ("ask whisper about the villa", f"/heist case {VILLA} whisper"),
        ("buy bram a drink", "treat bram"),
        ("buy a drink for Bram", "treat bram"),
        ("heist case villa", f"/heist case {VILLA}"),
        ("case ashworth", f"/heist case {VILLA}"),
        ("blackmail Lady Ashworth", "lean on lady_ashworth"),
        ("show Tom the officer's pin", "show officer_pin to beggar_tom"),
        ("buy a sleeping draught", "buy draught"),
        ("sell the gold watch", "sell gold_watch"),
        ("rob the villa on friday", f"/heist start {VILLA} friday"),
    ],
)
def test_other_ways_to_say_it(line, meant):
    one, other = (begin().holding("correspondence", "officer_pin", "gold_watch") for _ in range(2))
    assert one.type(line) == other.type(meant)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("talk to wisper", "Did you mean `talk to whisper`?"),
        ("tlak to bram", "Did you mean `talk to`?"),
        ("talk to ashworth", "Which"),
        ("talk", "Which"),
        ("juggle", "don't know how"),
        ("lockpick door", "not on a burglary"),
        ("/heist abort", "inside a house"),
        ("undo", "Only a move in a burglary"),
        ("", "not a command"),
        ("x" * 100_000, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_unclear_costs_nothing_and_gets_advice(line, answer):
    assert answer in begin().refusal(line)


@pytest.mark.parametrize("whom", ["Bram about the", "him about", "bram about", "about"])
def test_asking_the_person_you_are_with_about_a_topic(whom):
    one, other = begin(), begin()
    line = f"ask {whom} butler"
    assert one.type("talk to bram", line) == other.type("talk to bram", "ask about butler")


def test_asking_someone_else_says_to_call_on_them():
    rig = begin()
    assert "`talk to bram`" in rig.refusal("ask bram about the butler")
    rig.type("talk to tom")
    assert "`talk to bram`" in rig.refusal("ask bram about the butler")


@pytest.mark.parametrize("line", ["bribe guard", "bribe the turnkey"])
def test_a_bribe_may_name_whom_it_is_for(line):
    rig = begin(cash=1000)
    assert "not in a cell" in rig.refusal(line)
    rig.get_caught()
    rig.type(line)
    assert rig.view.cell_days is None


def test_free_commands_are_free():
    rig = begin().holding("correspondence")
    before = rig.state()
    rig.type(*FREE, "/heist", "plan villa", "forecast lean on lady")
    rig.type(*(f"help {verb}" for verb in typing().moves))
    assert rig.state() == before


def test_completion_offers_only_what_is_open():
    rig = begin().holding("correspondence")
    assert rig.console.completions("lean o") == ["lean on lady_ashworth"]


def test_no_second_job_starts_inside_the_first():
    rig = begin()
    rig.go_in()
    assert "already" in rig.refusal(f"/heist start {VILLA}")


def test_the_citys_free_commands_take_no_turn_in_a_job():
    rig = begin()
    rig.go_in()
    rig.type(OUT)
    noisy = []
    for line in (*FREE, "plan"):
        before = rig.state()
        rig.console.submit(line)
        noisy += [line] * (rig.state() != before)
    assert noisy == []


def test_in_a_job_the_journal_does_not_say_that_the_story_is_over():
    rig = begin()
    rig.go_in()
    assert "story is over" not in rig.read("journal")
