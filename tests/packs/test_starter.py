"""`heist new-pack`, and the example pack."""

import re
import tomllib

import pygame
import pytest

from game.content import catalogue
from game.content.bank.box import shipped_box
from game.content.bank.rules_files import SHIPPED, read_levers
from game.content.campaign.scenario import scenario_with
from game.content.installed import open_pack
from game.core.files import asset
from game.core.packs import using
from tests.cli.driving import heist
from tools.art import starter_pack

SOURCE = asset("starter", "pack")


@pytest.fixture(scope="module")
def two(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    assert heist("new-pack", folder / "Rosé's Harbour").status == 0
    assert heist("new-pack", folder / "港", "--id", "Quay2").status == 0
    return open_pack(folder / "Rosé's Harbour"), open_pack(folder / "港")


def test_it_is_named_after_its_folder_or_its_id(two):
    assert [(x.id, x.manifest.title) for x in two] == [
        ("rosesharbour", "Rosés Harbour"),
        ("quay2", "港"),
    ]


def test_two_examples_work_side_by_side_and_change_nothing_of_the_games(two):
    rules, box = {name: read_levers(name) for name in SHIPPED}, shipped_box()
    with using(two):
        houses = [catalogue.site(f"{pack.id}_vane_house").target for pack in two]
        city = scenario_with(houses).book
        for id in (pack.id for pack in two):
            secret = city.secrets[f"{id}_ten_minutes"]
            assert secret.owner == f"{id}_hester" and secret.owner in city.directory.people
            assert secret.evidence in city.houses[f"{id}_vane_house"].stock
            assert f"{id}_ten_minutes" in city.threaded
            assert f"{id}_alarm_clock" in catalogue.rulebook().gadgets.keys() & city.rules.gadgets
            assert f"{id}_jonah" in shipped_box().characters
            assert f"{id}_time_lock_room" in shipped_box().tiles
            assert read_levers(f"{id}_against_the_clock").action_points == 4
        assert box.complications.items() < shipped_box().complications.items()
        for name, before in rules.items():
            after = read_levers(name)
            assert before.goals.items() < after.goals.items()
            assert before.action_points == after.action_points


def test_everything_that_a_map_or_a_template_names_is_there_for_tiled(two):
    files = [x for x in two[0].root.rglob("*") if x.suffix in (".tmx", ".tsx", ".tx")]
    named = [x.parent / y for x in files for y in re.findall('source="(.*?)"', x.read_text())]
    assert len(named) > 200 and all(path.is_file() for path in named)


def test_each_file_says_what_it_is_for_and_the_readme_lists_it():
    readme = (SOURCE / "README.txt").read_text()
    for path in SOURCE.rglob("*.toml"):
        lines = path.read_text().splitlines()
        assert lines[0].startswith("# ") and lines[1].startswith("# ")
        assert tomllib.loads("\n".join(lines))
        assert (
            path.name == "pack.toml"
            or f"{path.parent.name}/{path.name}".removeprefix("data/") in readme
        )


def test_the_pictures_are_as_the_tool_draws_them():
    for name, drawn in (
        ("gadgets/alarm_clock", starter_pack.alarm_clock()),
        ("cards/complication_cuckoo", starter_pack.cuckoo()),
    ):
        kept = pygame.image.load(starter_pack.FOLDER / f"{name}.png")
        assert pygame.image.tobytes(kept, "RGBA") == pygame.image.tobytes(drawn.surface, "RGBA")


@pytest.mark.parametrize(
    "words", [("",), ("1922",), ("港",), ("con",), ("a" * 25,), ("x", "--id", "my_pack")]
)
def test_a_name_that_makes_no_id_writes_nothing(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert heist("new-pack", *words).status == 2 and not list(tmp_path.iterdir())


def test_nothing_is_overwritten(tmp_path):
    (mine := tmp_path / "harbour" / "README.txt").parent.mkdir()
    mine.write_text("mine")
    ran = heist("new-pack", mine.parent)
    assert ran.status == 1 and "already holds README.txt" in ran.err
    assert list(mine.parent.iterdir()) == [mine] and mine.read_text() == "mine"
