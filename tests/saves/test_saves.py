"""Whatever happens to a save, the player is told and nothing more is lost."""

import errno
import gzip
import json
import os
from pathlib import Path

import msgspec
import pytest

from game.content.levels import format_of
from game.saves import disk, format
from game.saves.disk import previous
from tests.cli.driving import fault, heist
from tests.helpers import EVIDENCE, SAFE_RUN
from tests.tiled.drawing import SHED_RUN, shed
from tools import save_fixture

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.fixture
def save(tmp_path):
    """Saved at turn 1, and again at turn 2."""
    path = tmp_path / "my game.json"
    typed = [SHED_RUN[0], f"save {path}", SHED_RUN[1], f"save {path}"]
    heist("burglary", shed(tmp_path), "--text", "--seed", "test", typed=typed)
    return path


def turn_of(path):
    return heist("load", path, "--json").view["turn"]


@pytest.mark.parametrize("version", range(1, format.VERSION + 1))
def test_every_format_opens_and_plays_to_a_clean_end(tmp_path, version):
    path = tmp_path / "old.json"
    path.write_bytes(gzip.decompress((FIXTURES / f"format_{version}.json.gz").read_bytes()))
    assert json.loads(path.read_bytes())["heist_save"] == version
    played = save_fixture.COMMANDS_PLAYED
    ran = heist("load", path, "--json", typed=["rewind", *SAFE_RUN[played - 1 :]])
    assert all(reply["ok"] for reply in ran.objects)
    assert (ran.view["outcome"], set(ran.view["evidence"])) == ("clean", EVIDENCE)


@pytest.mark.parametrize("version", range(1, format.VERSION + 1))
def test_every_format_of_a_guarded_job_keeps_its_workings_and_plays_to_its_end(tmp_path, version):
    path = tmp_path / "old.json"
    path.write_bytes(gzip.decompress((FIXTURES / f"guarded_{version}.json.gz").read_bytes()))
    assert format_of(format.decode(path.read_bytes(), path).map) >= 2
    ran = heist("load", path, "--json", typed=["rewind", "leave"])
    loaded, rewound, left = (reply["view"] for reply in ran.objects)
    assert loaded["security"] == 2 and loaded["people"]["dog"]["sign"] == "asleep"
    assert rewound["kit"]["mat"] == loaded["kit"]["mat"] + 1
    assert [need["met"] for need in loaded["needs"] if need["kind"] == "note"] == [True]
    assert (left["outcome"], left["result"]["traces"]) == ("clean", 1)


def test_a_save_outlives_its_map(save, tmp_path):
    (tmp_path / "map.tmx").unlink()
    (tmp_path / "sheet.png").unlink()
    assert heist("load", save, "--json", typed=SHED_RUN[2:]).view["haul"] == 40


def test_a_bom_and_crlf_change_nothing(save):
    save.write_bytes(b"\xef\xbb\xbf" + save.read_bytes().replace(b"\n", b"\r\n"))
    assert turn_of(save) == 2


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:5], "cut short"),
        (lambda data: data.replace(b'"rewinds":3', b'"rewinds":9'), "edited"),
        (lambda data: b'{"heist_save": 99, "checksum": {}}', "format 99, from a newer release"),
        (lambda data: b"Dear diary", "not a Heist save"),
        (lambda data: b'{"game":' + b"[" * 100_000, "limit of 64"),
    ],
)
def test_a_bad_save_is_named_left_alone_and_its_forerunner_offered(save, spoil, said):
    spoilt = spoil(save.read_bytes())
    save.write_bytes(spoilt)
    told = fault("load", save)
    assert said in told
    assert "heist load" in told
    assert str(previous(save)) in told
    assert not heist("burglary", "--json", typed=[f"save {save}"]).objects[-1]["ok"]
    assert save.read_bytes() == spoilt
    assert turn_of(previous(save)) == 1


@pytest.mark.parametrize("change", [{"images": {}}, {"width": 3}, {"height": 5000}, {"layers": ()}])
def test_a_sound_checksum_does_not_excuse_an_unsound_map(save, change):
    game = format.decode(save.read_bytes(), save)
    tiles = msgspec.structs.replace(game.map, **change)
    save.write_bytes(format.encode(msgspec.structs.replace(game, map=tiles)))
    assert fault("load", save).startswith(str(save))


def test_a_missing_save(tmp_path):
    assert fault("load", tmp_path / "gone") == f"{tmp_path / 'gone'}: no such file.\n"


def test_a_full_disk_costs_nothing(save, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    ran = heist("load", save, "--json", typed=["wait", f"save {save}", "wait"])
    assert [reply["ok"] for reply in ran.objects] == [True, True, False, True]
    assert "no space left" in ran.objects[2]["text"]
    assert (turn_of(save), turn_of(previous(save))) == (2, 1)
    assert not list(save.parent.rglob("*.new"))


def test_being_stopped_at_the_last_moment_costs_nothing(save, monkeypatch):
    def stop(*paths):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", stop)
        assert heist("load", save, "--text", typed=["wait", f"save {save}"]).status == 130
    assert turn_of(save) == 2


def test_a_save_too_big_to_open_is_not_written(save, monkeypatch):
    monkeypatch.setattr(disk, "FILE_BYTES", 100)
    assert "32 MB" in heist("load", save, "--text", typed=["wait", f"save {save}"]).out
    assert turn_of(save) == 2


def test_migrations_run_in_order(save, monkeypatch):
    steps = {
        format.VERSION: lambda game: game | {"rewinds": 5},
        format.VERSION + 1: lambda game: game | {"rewinds": game["rewinds"] * 2},
    }
    monkeypatch.setattr(format, "MIGRATIONS", steps)
    monkeypatch.setattr(format, "VERSION", format.VERSION + 2)
    assert format.decode(save.read_bytes(), save).rewinds == 10
