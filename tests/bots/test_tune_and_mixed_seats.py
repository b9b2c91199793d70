"""`heist tune`, and crews of different bots."""

import tomllib

import pytest

from game.content.bank.rules_files import read_levers
from tests.bots.playing import trial
from tests.cli.driving import heist

QUICK = ("--mission", "payroll", "--players", 2, "--games", 32, "--jobs", 1)


@pytest.mark.parametrize(("start", "nearer"), [(12, range(13, 30)), (70, range(10, 50))])
def test_a_goal_that_is_far_out_is_brought_nearer_and_the_table_can_be_used(
    tmp_path, start, nearer
):
    rules = tmp_path / "mine.toml"
    rules.write_text(f"[goals]\npayroll = [{start}, 1, 2, 3, 4]\n")
    run = heist("tune", rules, *QUICK)
    tuned, *others = tomllib.loads(run.out)["goals"]["payroll"]
    assert run.status == 0 and tuned in nearer and others == [1, 2, 3, 4]
    rules.write_text(run.out)
    assert read_levers(str(rules)).goal("payroll", 2) == tuned


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        (("tune", "--wins", "62"), 2, "0.62"),
        (("tune", "--wins", "nan"), 2, "0.62"),
        (("tune", "--wins", "0.5,0.6"), 2, "1 or 5"),
        (("tune", "--mission", "valut"), 2, "vault"),
        (("tune", "--players", "7"), 2, "2 to 6"),
        (("tune", "nowhere.toml"), 1, "nowhere.toml"),
        (("playtest", "--bot", "careful+serching"), 2, "searching"),
        (("playtest", "--players", 2, "--bot", "random+random+careful"), 2, "3 bots"),
        (("bank", "--text", "--bots", 1, "--bot", "random+careful"), 2, "2 bots"),
    ],
)
def test_bad_input_is_named_before_any_game(flags, status, said):
    run = heist(*flags)
    assert (run.status, run.out) == (status, "") and said in run.err


@pytest.mark.parametrize("rules", ["standard", "full"])
def test_bots_are_named_by_seat_and_the_last_takes_the_rest(rules):
    seats = trial(rules, bot="Random, searching+careful").setup("mixed").seats
    assert [seat.bot for seat in seats] == ["random", "searching", "careful", "careful"]


def test_a_mixed_playtest_plays_the_game_that_heist_bank_does():
    crew = ("--players", 3, "--bot", "aggressive+careful", "--json")
    figures = heist("playtest", *crew, "--games", 1, "--jobs", 1, "--seed", "m").objects[0]
    view = heist("bank", *crew, "--bots", 3, "--seed", "m-1").objects[0]["view"]
    assert [one["bot"] for one in view["crew"]] == ["aggressive", "careful", "careful"]
    assert (figures["median_loot"], figures["median_rounds"]) == (view["loot"], view["round"])
