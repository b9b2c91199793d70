"""A designer makes, checks, solves and plays a scene of each kind, with no Python."""

import json
import os
import re

import pytest

from game.content import catalogue
from game.content.scenes import books
from game.hosts.scene import SceneHost
from game.play import scene_maps
from game.play.orders import Orders
from game.play.own_maps import OwnMaps
from game.seats.scene import SceneSeat
from game.text.scenes.console import SceneConsole
from tests.cli.driving import fault, heist

every_kind = pytest.mark.parametrize("kind", books.kinds())


def new_map(kind, folder):
    ran = heist("new-map", folder / "my_own", "--kind", kind)
    assert ran.status == 0, ran.err
    return folder / "my_own" / "my_own.tmx"


def rewrite(file, pattern, new):
    text, count = re.subn(pattern, new, file.read_text(encoding="utf-8"), count=1)
    assert count == 1
    file.write_text(text, encoding="utf-8")
    os.utime(file, ns=(0, file.stat().st_mtime_ns + 10**9))


@every_kind
def test_a_starter_has_no_faults_and_its_solved_run_wins(kind, tmp_path):
    file = new_map(kind, tmp_path)
    checked = heist("check", file)
    assert (checked.status, checked.err) == (0, "")
    assert "can be won on 10 of 10 seeds" in checked.out
    run = heist("solve", file, "--seed", "mine").out.splitlines()
    played = heist("scene", file, "--dice", "best", "--seed", "mine", "--json", typed=run)
    assert (played.view["kind"], played.view["won"]) == (kind, True)
    assert played.objects[0]["text"].startswith("My Own")
    project = json.loads(file.with_name("heist.tiled-project").read_bytes())
    assert {entry["name"] for entry in project["propertyTypes"]} >= books.classes(kind).keys()
    assert "-m game scene %mapfile" in [command["arguments"] for command in project["commands"]]


def test_a_scene_in_the_maps_folder_is_listed_as_one_and_is_no_broken_burglary():
    new_map(books.kinds()[0], catalogue.own_maps())
    listed = heist("burglary", "--json").view
    assert "my_own" in listed["scenes"]
    assert "my_own" not in listed["targets"]
    assert OwnMaps().notice == ""
    assert heist("scene", "my_own", "--json").view["scene"] == "my_own"
    assert "heist scene" in fault("burglary", "my_own")


def test_the_wrong_command_or_kind_says_which_is_right(tmp_path):
    assert "heist burglary" in fault("scene", "ashworth_villa")
    assert "heist scene undercroft" in fault("burglary", "undercroft")
    assert "Did you mean undercroft?" in fault("scene", "undercraft")
    assert "Did you mean delve?" in heist("new-map", tmp_path / "x", "--kind", "delv").err
    file = new_map("delve", tmp_path)
    rewrite(file, 'value="delve"', 'value="Delv"')
    assert "Did you mean delve?" in fault("scene", file)
    assert "Did you mean delve?" in heist("check", file).err


def test_saving_the_map_restarts_the_scene_and_a_broken_one_leaves_it(tmp_path):
    file = new_map("conversation", tmp_path)
    console = SceneConsole(SceneSeat(SceneHost.start(str(file), Orders())))
    console.watch(file)
    assert console.submit("wait").ok
    rewrite(file, 'value="conversation"', 'value="party"')
    assert not console.submit("wait").ok
    assert console.seat.view.turn == 1
    rewrite(file, 'value="party"', 'value="conversation"')
    assert "starts again" in console.submit("wait").text
    assert console.seat.view.turn == 0


def test_a_burglarys_project_beside_a_scene_changes_nothing(tmp_path):
    file = new_map("infiltration", tmp_path)
    own = scene_maps.read(file).setting.entries
    heist("new-map", tmp_path / "house")
    for name in ("heist.tiled-project", "objecttypes.xml"):
        file.with_name(name).write_bytes((tmp_path / "house" / name).read_bytes())
    assert scene_maps.read(file).setting.entries == own
