"""`heist bank`: its flags, its JSON, its saves and its rules files."""

import gzip
import json
from pathlib import Path

import pytest

from game.content.bank.rules_files import read_levers
from game.core.dice import Dice
from game.play import keeping
from game.play.match import Match
from game.saves import format, shelf
from game.text import json_lines
from tests.bank.rigging import setup
from tests.cli.driving import fault, heist
from tools.bank_sweep import any_move
from tools.rigging import console_at, live

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures"
BANK = ("bank", "--seed", "test")


def test_the_view_has_the_promised_keys():
    (first,) = heist(*BANK, "--rules", "Classic", "--players", 3, "--json").objects
    promised = {"mode": "bank", "over": False, "round": 1, "seat": 0, "action_points": 3}
    promised |= {"tension": 0, "tension_max": 16, "countdown": None, "loot": 0}
    assert first["view"].items() >= (promised | {"escaped": [], "arrested": []}).items()
    assert all((o["blocked"] is None) == bool(o["forecast"]) for o in first["options"])


def test_the_defaults_are_two_people_under_the_standard_rules():
    view = heist(*BANK, "--json").view
    assert [seat["bot"] for seat in view["crew"]] == [None, None]
    assert view["goal"] == read_levers("standard").goal("payroll", 2)


def test_parts_of_the_full_rules_can_be_left_out():
    flags = (*BANK, "--rules", "full", "--without", "Traitor", "--without", "agendas")
    view = heist(*flags, "--json").view
    assert view["parts"] == ["planning", "abilities", "conditions", "getaway", "split"]
    assert view["act"] == "planning"
    assert "full, without agendas or traitor" in heist(*flags, "--text").out
    assert "act" not in heist(*BANK, "--without", "split", "--json").view


def test_bots_move_before_each_reply_and_the_opening():
    ran = heist(*BANK, "--players", 3, "--bots", 2, "--json", typed=["end", "", "nonsense"])
    _, ended, refused = ran.objects
    assert (ended["view"]["round"], ended["view"]["turn_of"]) == (2, 0)
    assert {1, 2} <= {event.get("seat") for event in ended["events"]}
    assert (refused["ok"], refused["view"]) == (False, ended["view"])
    (only,) = heist(*BANK, "--bots", 2, "--bot", "Aggressive", "--json").objects
    assert only["view"]["over"] and not only["options"]


def test_a_game_ends_in_text_with_who_got_out():
    ran = heist(*BANK, "--mission", "All Out", "--text", typed=["escape", "escape"])
    assert ran.status == 0 and "Otto escaped with 0 loot." in ran.out and "You lose" in ran.out


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--players 1", "--players 2 --bots 1"),
        ("--players 7", "from 2 to 6"),
        ("--players two", "invalid int"),
        ("--bots 3", "from 0 to 2"),
        ("--bots -1", "from 0 to 2"),
        ("--bot carefull", "Did you mean careful?"),
        ("--mission valt", "Did you mean vault?"),
        ("--rules full --without trator", "Did you mean traitor?"),
    ],
)
def test_wrong_usage_exits_2(flags, said):
    ran = heist(*BANK, "--text", *flags.split())
    assert (ran.status, ran.out) == (2, "") and said in ran.err


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("chip_om = 5", "Did you mean chip_on?"),
        ("extend = 'classic'", "Did you mean extends?"),
        ("extends = 'clasic'", "Did you mean classic?"),
        ("loot_dice = 0", "loot_dice cannot be 0"),
        ("loot_dice = 'three'", "a whole number"),
        ("late_tension = 0", "late_tension cannot be 0"),
        ("chip_on = 1", "one face cannot be both"),
        ("chip_on = 5\nCHIP-ON = 4", "chip_on is set twice"),
        ("goals = 3", "a table"),
        ("[goals]\npayrol = [1, 1, 1, 1, 1]", "Did you mean payroll?"),
        ("[goals]\npayroll = [1]", "goals.payroll"),
        ("[goals]\nchip_on = 5", "Move it above"),
        ("chip_on 5", "not valid TOML"),
        pytest.param("a = " + "[" * 5000 + "]" * 5000, "nests deeper", id="nested"),
    ],
)
def test_a_bad_rules_file_exits_1_and_says_why(tmp_path, text, said):
    (path := tmp_path / "mine.toml").write_text(text)
    told = fault("bank", "--rules", path)
    assert said in told and "mine.toml" in told


def test_rules_that_are_not_there_are_named(tmp_path):
    assert "Did you mean classic?" in fault("bank", "--rules", "clasic")
    assert "gone.toml" in fault("bank", "--rules", tmp_path / "gone.toml")
    assert fault("bank", "--rules", tmp_path) and fault("bank", "--rules", "")


def test_a_rules_file_may_have_a_bom_crlf_and_any_case(tmp_path):
    clean = (
        "extends = 'classic'\n\nchip_on = 5\nbust_voids_roll = true\n[goals]\nvault = [1,2,3,4,5]"
    )
    (tmp_path / "clean.toml").write_text(clean)
    (tmp_path / "odd.toml").write_bytes(clean.upper().replace("\n", "\r\n").encode("utf-8-sig"))
    levers = read_levers(str(tmp_path / "clean.toml"))
    assert read_levers(str(tmp_path / "odd.toml")) == levers
    assert (levers.chip_on, levers.track(2), levers.goal("vault", 3)) == (5, 14, 2)


@pytest.mark.parametrize("waiting", ["looting", "card"])
def test_a_save_in_the_middle_of_a_choice_goes_on_the_same(tmp_path, waiting):
    console, chance = console_at(Match(setup(4, track_base=200))), Dice("test").stream()
    while not getattr(console.seat.view, waiting):
        console.play(any_move(live(console.seat).game, chance))
    assert console.submit(f"save {tmp_path / 'My Game.json'}").ok
    assert keeping.load(tmp_path / "My Game.json").story == console.seat.story[-200:]
    lines, replies = [], []
    for _ in range(10):
        lines.append(str(any_move(live(console.seat).game, chance)))
        replies.append(
            json.loads(json.dumps(json_lines.report(console, console.submit(lines[-1]))))
        )
    assert heist("load", tmp_path / "My Game.json", "--json", typed=lines).objects[1:] == replies


def test_a_save_outlives_its_rules_file_and_the_autosave_ends_with_the_game(tmp_path):
    (rules := tmp_path / "mine.toml").write_text("action_points = 7")
    heist(*BANK, "--rules", rules, "--text", typed=["escape"])
    rules.unlink()
    (autosave,) = shelf.newest_first()
    opening, ended = heist("load", autosave, "--json", typed=["escape"]).objects
    assert opening["view"]["action_points"] == 7 and ended["view"]["over"]
    assert not shelf.newest_first()


@pytest.mark.parametrize("version", range(1, format.VERSION + 1))
def test_every_format_opens_at_its_guard_card_and_plays_to_an_end(tmp_path, version):
    path = tmp_path / "old.json"
    path.write_bytes(gzip.decompress((FIXTURES / f"bank_{version}.json.gz").read_bytes()))
    assert json.loads(path.read_bytes())["heist_save"] == version
    console, chance = console_at(keeping.load(path)), Dice("test").stream()
    assert "must choose" in console.opening().text
    while not console.seat.view.over:
        assert console.play(any_move(live(console.seat).game, chance)).ok


@pytest.mark.parametrize("version", range(1, format.VERSION + 1))
def test_every_format_of_the_full_game_opens_at_its_huddle_and_plays_to_an_end(tmp_path, version):
    path = tmp_path / "old.json"
    path.write_bytes(gzip.decompress((FIXTURES / f"full_{version}.json.gz").read_bytes()))
    opening = heist("load", path, "--text").out
    assert "Hand the keyboard" in opening and "role is" not in opening
    console, chance = console_at(keeping.load(path)), Dice("test").stream()
    assert console.seat.view.full.act == "huddle"
    while not console.seat.view.over:
        assert console.play(any_move(live(console.seat).game, chance)).ok
    assert "The traitor" in console.submit("status").text
