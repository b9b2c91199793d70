"""`heist new-map`, and the starter house."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from game.content import catalogue
from game.content.vocabulary import CLASSES
from tests.cli.driving import heist


@pytest.fixture
def house(tmp_path):
    assert heist("new-map", tmp_path / "Rose's Cottage").status == 0
    return tmp_path / "Rose's Cottage" / "roses_cottage.tmx"


def test_the_starter_has_no_faults_and_its_solution_wins(house):
    assert "no faults. A Rogue" in heist("check", house).out
    run = heist("solve", house).out.splitlines()
    view = heist("burglary", house, "--dice", "best", "--seed", "1", "--json", typed=run).view
    assert view["outcome"] == "clean" and view["haul"] > 0


def test_the_starter_shows_one_of_everything(house):
    target = catalogue.read(house).target
    assert target.title == "Roses Cottage"
    kinds = CLASSES["Fact"].properties["reveals"].choices
    assert {fact.reveals for fact in target.facts.values()} == set(kinds)
    assert any(person.asleep for person in target.people.values())
    assert any(person.role == "guard" and person.round for person in target.people.values())
    assert any(spot.key for spot in target.spots.values())
    assert "starter" not in catalogue.target_files()


def test_the_starter_is_plain_at_security_1_and_has_a_second_level(house):
    site = catalogue.read(house)
    assert not (site.target.has_workings or site.target.escalations or site.target.twists)
    second = site.at(2, catalogue.rulebook()).target
    assert second.spots["strongbox"].switch == "fuse_box" and second.escalations
    run = heist("solve", house, "--security", 2).out.splitlines()
    played = heist("burglary", house, "--security", 2, "--dice", "best", "--json", typed=run)
    assert "flip fuse_box" in run and played.view["outcome"] == "clean"


def test_the_folder_needs_nothing_outside_itself(house):
    for file in house.parent.rglob("*"):
        if file.suffix in (".tmx", ".tsx", ".tx"):
            for source in re.findall(r' (?:source|template)="(.*?)"', file.read_text("utf-8")):
                used = (file.parent / source).resolve()
                assert used.is_file() and used.is_relative_to(house.parent.resolve())


def test_tileds_check_command_runs(house):
    check = json.loads(house.with_name("heist.tiled-project").read_text())["commands"][0]
    words = [word.replace("%mapfile", str(house)) for word in shlex.split(check["arguments"])]
    said = subprocess.check_output([check["command"], *words], cwd=check["workingDirectory"])
    assert b"no faults" in said


def test_among_the_players_maps_it_is_a_target():
    ran = heist("new-map", catalogue.own_maps() / "nook")
    assert ran.out.rstrip().endswith(str(catalogue.own_maps()))
    assert catalogue.site("nook").target.title == "Nook"


def test_the_current_folder_gives_its_name(tmp_path, monkeypatch):
    (tmp_path / "nook").mkdir()
    monkeypatch.chdir(tmp_path / "nook")
    assert heist("new-map", ".").status == 0 and Path("nook.tmx").is_file()


@pytest.mark.parametrize("mine", ["nook", "nook/nook.tmx", "nook/objecttypes.xml", "nook/tilesets"])
def test_nothing_is_overwritten_or_left_half_done(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    before = set(tmp_path.rglob("*"))
    ran = heist("new-map", tmp_path / "nook")
    assert (ran.status, ran.out) == (1, "") and ran.err.startswith(str(tmp_path / "nook"))
    assert set(tmp_path.rglob("*")) == before and (tmp_path / mine).read_text() == "mine"


@pytest.mark.parametrize("name", ["", "!!", "Ashworth Villa"])
def test_a_name_that_cannot_be_a_targets_is_wrong_usage(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert heist("new-map", name).status == 2 and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "name", ["con", "NUL", "aux.old", "prn ", "con.", "Com1", "lpt³", "CONIN$", "con!", "nul/nook"]
)
def test_a_name_that_windows_keeps_is_wrong_usage(tmp_path, name):
    ran = heist("new-map", tmp_path / name)
    assert ran.status == 2 and "Windows" in ran.err and not list(tmp_path.iterdir())


def test_one_command_mends_a_project_whose_installation_has_moved(house):
    file = house.with_name("heist.tiled-project")
    project = json.loads(file.read_text())
    project["commands"].append({"name": "Mine", "command": "git", "arguments": "status"})
    moved = json.loads(json.dumps(project))
    for command in moved["commands"][:-1]:
        command |= {"command": str(house.parent / "gone"), "workingDirectory": "gone"}
    file.write_text(json.dumps(moved))
    assert "new-map --mend" in heist("check", house).err
    assert heist("new-map", "--mend", house.parent).status == 0
    assert json.loads(file.read_text()) == project and not heist("check", house).err


def test_an_exported_contract_has_the_same_project(house, tmp_path):
    for name in ("one.tmx", "two.tmx"):
        assert heist("contract", "--seed", "a", "--export", tmp_path / "out" / name).status == 0
    for name in ("heist.tiled-project", "objecttypes.xml"):
        assert (tmp_path / "out" / name).read_bytes() == house.with_name(name).read_bytes()
