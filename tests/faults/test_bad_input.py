"""Each kind of bad input, in the modes and commands that their own folders do not try it in."""

import builtins
import errno
import io
import os
import re
from pathlib import Path

import pygame
import pytest

from game.core.limits import FILE_BYTES
from game.gui.app import App
from game.play import keeping
from game.saves import shelf
from game.saves.disk import previous
from game.text.console import Console
from tests.cli.driving import heist
from tests.tiled.drawing import shed
from tools import specimens
from tools.driver import Driver

# How each mode begins, and moves that are open then.
MODES = {
    "burglary": (("burglary", "ashworth_villa"), ["wait"]),
    "contract": (("contract",), ["wait"]),
    "campaign": (("campaign",), ["skip tutorial"]),
    "classic": (("bank", "--rules", "classic"), ["end"]),
    "standard": (("bank",), ["end"]),
    "full": (("bank", "--rules", "full"), ["ready"]),
}
ODD = "名前 اسم 🕵 <b>&{0}%s=..\\:*"
every_mode = pytest.mark.parametrize("mode", MODES)


def play(mode, *lines, seed="fixture", typed=None):
    start, moves = MODES[mode]
    return heist(*start, "--seed", seed, "--json", typed=typed or [*moves, *lines])


def refused(*arguments):
    ran = heist(*arguments)
    assert ran.status == 1, ran.err
    assert "Traceback" not in ran.err
    return ran.err


def opener(name):
    return "replay" if "recording" in name else "load"


def specimen(name, folder):
    (path := folder / "game.json").write_bytes(specimens.saves()[name])
    return path


def files_in(folder):
    return {
        path: path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.name != ".lock"
    }


class Full(io.FileIO):
    def write(self, data):
        super().write(bytes(data)[:10])
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(params=["read_only_home", "full_disk"])
def spoil_disk(request, monkeypatch, tmp_path):
    """Simulated, since permissions do not bind root. Call it when the trouble should start."""
    real_open, real_mkdir = io.open, os.mkdir

    def ours(file):
        return not isinstance(file, int) and Path(file).absolute().is_relative_to(tmp_path)

    def open_(file, mode="r", *args, **named):
        if not (ours(file) and set(mode) & set("wxa+")):
            return real_open(file, mode, *args, **named)
        if request.param == "read_only_home":
            raise OSError(errno.EROFS, "Read-only file system")
        raw = Full(file, mode.replace("b", "").replace("t", ""))
        return raw if "b" in mode else io.TextIOWrapper(raw, "utf-8")

    def mkdir(path, *args):
        if request.param == "read_only_home" and ours(path) and not Path(path).exists():
            raise OSError(errno.EROFS, "Read-only file system")
        real_mkdir(path, *args)

    def spoil():
        monkeypatch.setattr(io, "open", open_)
        monkeypatch.setattr(builtins, "open", open_)
        monkeypatch.setattr(os, "mkdir", mkdir)

    return spoil


@pytest.fixture
def in_window(monkeypatch):
    """Runs `heist`, with `act` in the place of the window's loop."""

    def run(arguments, act):
        monkeypatch.setattr(App, "run", lambda app: act(Driver(app)))
        return heist(*arguments)

    return run


@pytest.mark.parametrize("command", ["check", "solve", "render"])
@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[: len(text) // 2], "map.tmx"),
        (lambda text: re.sub(r' width="\d+"', ' width="1001"', text, count=1), "1,000"),
        (lambda text: text + " " * FILE_BYTES, "32 MB"),
        (lambda text: text.replace("</map>", f"{'<group>' * 70}{'</group>' * 70}</map>"), "64"),
        (lambda text: '<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entit"),
    ],
    ids=["cut_short", "tiles", "bytes", "nesting", "entities"],
)
def test_a_broken_map_or_one_over_the_limits(command, spoil, said, tmp_path):
    path = shed(tmp_path)
    path.write_text(spoil(path.read_text()))
    assert said in refused(command, path, *[tmp_path / "out.png"] * (command == "render"))


@pytest.mark.parametrize("mode", ["campaign", "standard", "full"])
def test_a_script_with_a_bom_crlf_blank_lines_and_other_case(mode):
    script = "\ufeff" + "".join(f"{line.upper()}\r\n\r\n" for line in MODES[mode][1])
    assert play(mode, typed=script.encode()) == play(mode)


@pytest.mark.parametrize("command", [("playtest",), ("playtest", "--compare"), ("print",)])
def test_an_unknown_key_or_an_impossible_value_in_a_rules_file(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text("loot_dise = 2\nwake_on = -1")
    said = refused(*command, *["--rules"] * (len(command) == 1), "mine.toml")
    assert "Did you mean loot_dice?" in said
    assert "wake_on cannot be -1" in said


@pytest.mark.parametrize("name", ["targets", "standard", "campaign", "recording"])
def test_a_save_that_is_cut_short_edited_or_from_a_newer_release(name, tmp_path):
    path = specimen(name, tmp_path)
    sound = path.read_bytes()
    previous(path).write_bytes(sound)
    for data, said in (
        (sound[:-20], "cut short"),
        (sound.replace(b'"summary":"', b'"summary":"x'), "edited"),
        (sound.replace(b'"heist_save":', b'"heist_save":9'), "newer release"),
    ):
        path.write_bytes(data)
        told = refused(opener(name), path, "--text")
        assert said in told
        assert str(previous(path)) in told
        assert path.read_bytes() == data


@every_mode
def test_a_full_disk_or_a_read_only_home_in_play(mode, spoil_disk, tmp_path):
    save = f"save {tmp_path / 'mine.json'}"
    play(mode, save)
    before = files_in(tmp_path)
    spoil_disk()
    ran = play(mode, save, "save", "look")
    assert ran.status == 0
    assert [reply["ok"] for reply in ran.objects[-3:]] == [False, False, True]
    assert ran.err.count("Autosave failed") == 1
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("name", ["standard", "on_a_job"])
def test_a_full_disk_or_a_read_only_home_in_the_window(name, spoil_disk, in_window, tmp_path):
    def act(player):
        player.type("twait" if name == "on_a_job" else "tend")
        player.press(pygame.K_RETURN)
        player.app.keep_settings()
        notices.extend(player.app.notices.texts)

    path, notices = specimen(name, tmp_path), []
    spoil_disk()
    assert in_window(("load", path), act).status == 0
    assert any("Autosave failed" in notice for notice in notices)
    assert list(files_in(tmp_path)) == [path]


@pytest.mark.parametrize(
    "command",
    [
        ("render", "map.tmx", "old.png"),
        ("print", "old.pdf"),
        ("new-map", "mine"),
        ("new-pack", "yours"),
        ("contract", "--seed", "fixture", "--export", "mine/house.tmx"),
        ("playtest", "--games", "1", "--jobs", "1", "--csv", "old.csv"),
        ("playtest", "--games", "1", "--jobs", "1", "--report", "old.html"),
    ],
    ids=lambda command: command[-1],
)
def test_a_full_disk_or_a_read_only_home_for_a_command(command, spoil_disk, tmp_path, monkeypatch):
    monkeypatch.setattr("game.printing.book.pdf", lambda *_: (b"%PDF" * 99, 1))
    monkeypatch.chdir(tmp_path)
    shed(tmp_path)
    if command[-1].startswith("old"):
        Path(command[-1]).write_text("the old one")
    before = files_in(tmp_path)
    spoil_disk()
    assert "cannot be" in refused(*command)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("mode", ["contract", "campaign"])
def test_broken_settings_in_a_terminal(mode, tmp_path):
    (tmp_path / "settings.json").write_text("{")
    ran = play(mode)
    assert (ran.status, ran.err.count("defaults are in use")) == (0, 1)


@pytest.mark.parametrize("start", ["contract", "campaign", "standard", "targets", "recording"])
def test_no_display(start, tmp_path, monkeypatch):
    def fail():
        raise pygame.error("No available video device")

    monkeypatch.setattr(pygame.display, "init", fail)
    arguments = MODES[start][0] if start in MODES else (opener(start), specimen(start, tmp_path))
    said = refused(*arguments, "--seed", "fixture")
    assert "no display" in said
    assert f"heist {arguments[0]}" in said
    assert "--text" in said


@pytest.mark.parametrize("mode", ["contract", "campaign", "full"])
def test_names_and_seeds_in_any_script_or_with_markup(mode, tmp_path, in_window):
    def pause(player):
        player.press(pygame.K_ESCAPE)

    path = tmp_path / "名前 &{0}%s'.json"
    ran = play(mode, f"save {path}", seed=ODD)
    assert ODD.replace("\\", "\\\\") in path.read_text(encoding="utf-8")
    assert heist("load", path, "--json").view == ran.view
    assert in_window(("load", path), pause).status == 0


def test_names_in_any_script_or_with_markup_for_a_new_map(tmp_path):
    assert heist("new-map", tmp_path / "名前 &{0}%s'").status == 0
    (house,) = tmp_path.glob("*/*.tmx")
    assert heist("burglary", house, "--json", typed=["wait", "save"]).objects[-1]["ok"]


@every_mode
def test_over_the_limits_a_typed_line(mode):
    *_, before, reply = play(mode, "wait " * 201).objects
    assert (reply["ok"], reply["view"]) == (False, before["view"])
    assert "1,000 characters" in reply["text"]


@pytest.mark.parametrize("command", [("load",), ("replay",), ("bank", "--rules")])
def test_over_the_limits_a_save_a_recording_or_a_rules_file(command, tmp_path):
    path = tmp_path / "big.toml"
    path.write_text(("a = " if "bank" in command else '{"game":') + "[" * 100_000)
    assert "limit of 64" in refused(*command, path, "--text")
    os.truncate(path, FILE_BYTES + 1)
    assert "32 MB" in refused(*command, path, "--text")


def saved_and_logged(ran):
    (save,), (log,) = shelf.newest_first("crash-*.json"), shelf.newest_first("*.log")
    assert ran.status == 70
    assert str(save) in ran.err
    assert str(log) in ran.err
    assert "ZeroDivisionError" in log.read_text()
    return save


@every_mode
def test_a_bug_of_ours_in_a_terminal(mode, monkeypatch):
    monkeypatch.setattr(Console, "_free", lambda *_: 1 / 0)
    ran = play(mode, "save")
    assert heist("load", saved_and_logged(ran), "--json").view == ran.view


@pytest.mark.parametrize("name", ["contract", "bank", "full", "campaign", "on_a_job"])
def test_a_bug_of_ours_in_the_window(name, in_window, tmp_path):
    path = specimen(name, tmp_path)
    save = saved_and_logged(in_window(("load", path), lambda player: 1 / 0))
    assert keeping.load(save).game.snapshot() == keeping.load(path).game.snapshot()


@pytest.mark.parametrize(
    "command", ["replay", "check", "solve", "render", "new-map", "print", "playtest"]
)
def test_a_bug_of_ours_in_a_command(command, monkeypatch):
    module = {"new-map": "new_map", "print": "print_box"}.get(command, command)
    monkeypatch.setattr(f"game.cli.{module}.run", lambda args: 1 / 0)
    ran = heist(command, *["a", "b"][: {"render": 2, "playtest": 0}.get(command, 1)])
    assert ran.status == 70
    assert str(shelf.newest_first("*.log")[0]) in ran.err
