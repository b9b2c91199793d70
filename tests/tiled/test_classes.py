"""Class defaults from a project, and properties that hold classes and lists."""

import pytest

from game.tiled.reader import read_map, sources
from tests.tiled.drawing import SHEET, objects, piece, project, tileset, tmj, tmx

STATS = [{"name": "hp", "type": "int", "value": 1}, {"name": "speed", "type": "float", "value": 2}]
HERO = [{"name": "stats", "type": "class", "propertyType": "Stats", "value": {"hp": 3}}]


def test_a_class_within_a_class_keeps_each_level_of_default(tmp_path):
    project(tmp_path, {"Stats": STATS, "Hero": HERO})
    said = {
        "name": "who",
        "type": "class",
        "propertytype": "Hero",
        "value": {"stats": {"speed": 4}},
    }
    twin = (
        '<properties><property name="who" type="class" propertytype="Hero"><properties>'
        '<property name="stats" type="class" propertytype="Stats"><properties>'
        '<property name="speed" type="float" value="4"/>'
        + "</properties></property>" * 2
        + "</properties>"
    )
    paths = (
        tmj(tmp_path, properties=[said], **{"class": "Hero"}),
        tmx(tmp_path, twin, **{"class": "Hero"}),
    )
    for path in paths:
        found = read_map(path).properties
        assert found == {"stats": {"hp": 3, "speed": 2}, "who": {"stats": {"hp": 3, "speed": 4}}}
        assert isinstance(found["who"]["stats"]["speed"], float)


def test_lists_hold_any_type(tmp_path):
    project(tmp_path, {"Stats": STATS})
    items = [
        {"type": "int", "value": 10},
        {"type": "list", "value": [{"type": "bool", "value": True}]},
        {"type": "class", "propertytype": "Stats", "value": {}},
    ]
    twin = (
        '<properties><property name="l" type="list"><item type="int" value="10"/>'
        '<item type="list"><item type="bool" value="true"/></item>'
        '<item type="class" propertytype="Stats"/></property></properties>'
    )
    said = [{"name": "l", "type": "list", "value": items}]
    for path in (tmj(tmp_path, properties=said), tmx(tmp_path, twin)):
        assert read_map(path).properties == {"l": [10, [True], {"hp": 1, "speed": 2}]}


@pytest.mark.parametrize(("listed", "found"), [(".", {"hp": 1, "speed": 2}), ("other", {})])
def test_a_project_above_counts_if_it_lists_the_folder(tmp_path, listed, found):
    project(tmp_path, {"Stats": STATS}, folders=[listed])
    (inner := tmp_path / "maps").mkdir()
    (item,) = read_map(tmx(inner, objects(piece(1, "Stats", "", (0, 0))))).objects()
    assert item.properties == found


def test_the_object_types_file_of_tiled_1_8(tmp_path):
    project(tmp_path, {}, objectTypesFile="types.xml")
    (tmp_path / "types.xml").write_text(
        '<objecttypes><objecttype name="Bat"><property name="hp" type="int" default="4"/>'
        "</objecttype></objecttypes>"
    )
    (item,) = read_map(tmx(tmp_path, objects(piece(1, "Bat", "", (0, 0))))).objects()
    assert item.properties == {"hp": 4}


def test_sources_lists_each_file_once_and_missing_ones_too(tmp_path):
    project(tmp_path, {})
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "t.tsx").write_text(tileset(SHEET.replace("sheet", "../sheet"), ""))
    parts = '<tileset firstgid="1" source="sets/t.tsx"/>', f"<imagelayer>{SHEET}</imagelayer>"
    path = tmx(tmp_path, *parts, objects('<object id="1" template="gone.tx"/>'))
    names = "map.tmx", "game.tiled-project", "sets/t.tsx", "sheet.png", "gone.tx"
    assert sources(path) == [tmp_path.resolve() / name for name in names]


def test_sources_never_raises(tmp_path):
    (tmp_path / "cut.tmx").write_text("<map")
    for path in (tmp_path / "cut.tmx", tmp_path / "gone.tmx", tmp_path, tmx(tmp_path, width="x")):
        assert sources(path) == [path.resolve()]
    assert len(sources(tmp_path / "a\0b")) == 1
