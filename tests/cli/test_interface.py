"""The promises of docs/interface.md."""

import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.content import catalogue
from game.core.events import Event
from game.play import keeping
from game.rules.burglary import events
from game.text.burglary.parser import typing
from tests.cli.driving import IN_THE_STUDY, VILLA, heist
from tests.helpers import EVIDENCE, SAFE_RUN, SAFE_RUN_FILE
from tests.tiled.drawing import SHED_RUN, shed

ROOT = Path(__file__).parents[2]
VIEW_KEYS = {"mode", "over", "turn", "room", "noise", "alarm", "watch", "cadence", "carrying"}
VIEW_KEYS |= {"evidence", "haul", "outcome"}


def test_the_safe_run_as_json():
    ran = heist("burglary", "--json", "--dice", "worst", typed=SAFE_RUN_FILE.read_bytes())
    listing, *playing, last = ran.objects
    assert (ran.status, ran.err, len(playing)) == (0, "", len(SAFE_RUN))
    assert listing["view"]["mode"] == "targets"
    assert "/heist start ashworth_villa" in [option["command"] for option in listing["options"]]
    for reply in (*playing, last):
        assert reply.keys() >= {"ok", "text", "events", "options", "view"}
        assert reply["ok"]
        assert reply["view"].keys() >= VIEW_KEYS
        assert all("kind" in event for event in reply["events"])
    for reply in playing:
        assert any(option["blocked"] is None for option in reply["options"])
    view = last["view"]
    assert (view["over"], view["outcome"], last["options"]) == (True, "clean", [])
    assert (set(view["evidence"]), view["cadence"]) == (EVIDENCE, 30)


def test_a_real_process_answers_each_line_at_once_and_prints_nothing_else():
    command = [sys.executable, "-m", "game", *VILLA, "--json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, **pipes) as game:
        assert json.loads(game.stdout.readline())["view"]["turn"] == 0
        game.stdin.write(b"\nwait\n")
        game.stdin.flush()
        assert json.loads(game.stdout.readline())["view"]["turn"] == 1
        assert game.communicate() == (b"", b"")
    assert game.returncode == 0


def test_starting_up_imports_no_rules_or_maps():
    script = "import sys, game.cli, game.saves.shelf; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"game.rules", "game.content.catalogue", "pytmx", "prompt_toolkit"} & set(loaded)


def test_one_object_for_each_line_that_is_not_blank():
    typed = b"\n \t\nlook\n\xff\xfe\n\0\n" + b"x" * 50_000 + b"\n" + b" " * 5000 + b"x\n\nwait"
    replies = heist(*VILLA, "--json", typed=typed).objects
    assert [reply["ok"] for reply in replies] == [True, True, False, False, False, False, True]
    assert all(reply["view"] == replies[0]["view"] for reply in replies[:-1])
    assert "1,000" in replies[4]["text"]


SCRIPT = "\n".join(SHED_RUN)


@pytest.mark.parametrize(
    "typed",
    [
        SCRIPT.encode("utf-8-sig"),
        SCRIPT.replace("\n", "\r\n").encode("utf-16"),
        SCRIPT.replace("\n", "\r\n\r\n  ").encode(),
        SCRIPT.replace("\n", "\r").encode(),
        SCRIPT.upper().encode(),
        SCRIPT.replace("_", " ").replace(" ", "\u00a0").title().encode(),
    ],
    ids=["bom", "utf-16", "crlf and blanks", "cr", "upper", "spaces"],
)
def test_a_script_plays_the_same_however_it_was_saved(tmp_path, typed):
    game = ("burglary", shed(tmp_path), "--json", "--seed", "1")
    assert heist(*game, typed=typed) == heist(*game, typed=SHED_RUN)


def test_main_reads_whatever_stands_in_for_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("wait\nquit\nwait\n"))
    assert main([*VILLA, "--json"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 3


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("burgle", "burglary"),
        ("load", "FILE"),
        ("burglary --text --json", "not allowed"),
        ("burglary --text --class rouge", "Did you mean rogue?"),
        ("burglary --text --rank 99", "0 to 10"),
        ("burglary --text --night noon", "no night"),
        ("burglary --text --dice loaded", "best"),
    ],
)
def test_wrong_usage(arguments, said):
    ran = heist(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err


def test_help_and_a_lost_game_are_status_0():
    assert heist("--help").status == 0
    typed = ["sneak foyer", "take house_key", *["dance"] * 12, "submit"]
    ran = heist(*VILLA, "--json", typed=typed)
    assert (ran.status, ran.view["over"]) == (0, True)
    assert ran.view["outcome"] != "clean"


def test_flags_set_the_terms(tmp_path):
    flags = ["--class", "Mage", "--rank", "7", "--uncased", "--night", "Friday", "--dice", "BEST"]
    heist("--text", *VILLA, *flags, typed=[f"save {tmp_path / 's'}"])
    terms = keeping.load(tmp_path / "s").game.terms
    assert (terms.thief.id, terms.thief.ranks["arcane"]) == ("mage", 7)
    assert (terms.cased, terms.night, terms.dice.luck) == ((), "fri", "best")


@pytest.mark.parametrize("seed", ["", "Тать 盗 🗝", "../<b>{0}</b>\n%s", "\udcff"], ids=ascii)
def test_any_seed_is_kept_and_repeats(tmp_path, seed):
    game = ("burglary", shed(tmp_path), "--json", "--seed", seed)
    typed = [*SHED_RUN[:2], f"save {tmp_path / 's'}"]
    assert heist(*game, typed=typed) == heist(*game, typed=typed)
    assert keeping.load(tmp_path / "s").game.terms.dice.seed == seed.replace("\udcff", "\\udcff")


@pytest.mark.parametrize("stop", [0, 1, 5, len(SAFE_RUN) + 1], ids=["list", "0", "mid", "over"])
def test_a_game_saved_at_any_moment_goes_on_the_same(tmp_path, stop):
    path, lines = tmp_path / "New Folder" / "Ça Va.SAV", SAFE_RUN_FILE.read_text().splitlines()
    typed = [*lines[:stop], f"SAVE {path}", *lines[stop:]]
    whole = heist("burglary", "--json", "--seed", "test", typed=typed).objects
    opening, *rest = heist("load", path, "--json", typed=lines[stop:]).objects
    assert (opening["view"], opening["options"]) == (whole[stop]["view"], whole[stop]["options"])
    assert rest == whole[stop + 2 :]


def test_text_in_a_pipe_is_plain():
    out = heist(*VILLA, "--text", typed=[*IN_THE_STUDY, "\x1b[2J"]).out
    assert "> lockpick desk_drawer\n" in out
    assert "\x1b" not in out


def test_the_page_lists_the_whole_surface():
    page = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
    reply = heist(*VILLA, "--json", typed=["/heist abort"]).objects[-1]
    kinds = [kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__]
    names = [
        *reply,
        *reply["view"],
        *reply["view"]["result"],
        *catalogue.rulebook().verbs,
        *typing().free,
    ]
    names += [kind.__struct_config__.tag for kind in kinds]
    names += re.findall(r"--\w+", heist("burglary", "--help").out)
    assert [name for name in names if not re.search(f"`{name}[` ]", page)] == []


def test_output_is_utf8_where_no_locale_is_set(monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stdin", io.StringIO("sauté\n"))
    main([*VILLA, "--text"])
    assert "try to sauté".encode() in out.buffer.getvalue()
