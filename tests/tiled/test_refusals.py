"""What is not read is refused by name, and what is too big names its limit."""

import base64
import struct
import zlib

import pytest

from game.core.limits import FILE_BYTES
from tests.cli.driving import fault
from tests.tiled.drawing import SHEET, layer, png, shed, tileset, tmx


@pytest.mark.parametrize(
    ("attributes", "named"),
    [
        ({"orientation": "isometric"}, "isometric"),
        ({"orientation": "staggered"}, "staggered"),
        ({"orientation": "hexagonal"}, "hexagonal"),
        ({"orientation": "oblique"}, "oblique"),
        ({"width": 1001}, "1,000×1,000"),
        ({"tilewidth": 10**30}, "10,000 pixels"),
        ({"tileheight": 10_001}, "10,000 pixels"),
        ({"width": 0}, "width"),
        ({"tilewidth": "wide"}, "malformed"),
    ],
)
def test_grids(tmp_path, attributes, named):
    assert named in fault("burglary", shed(tmp_path, **attributes))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "not a Tiled map"),
        ('<map width="2"><layer', "cut short"),
        ("<tileset/>", "<tileset>"),
        ('{"type": "map", "layers": [', "cut short"),
        ('{"type": "map", "layers": [7]}', "malformed"),
        ('{"type": "tileset"}', "<tileset>"),
        ("[]", "not a Tiled map"),
        pytest.param("[" * 65 + "]" * 65, "limit of 64", id="deep JSON"),
        pytest.param('{"a":' * 100_000, "limit of 64", id="bottomless JSON"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entity"),
        ("<map>" + "<group>" * 64, "limit of 64"),
    ],
)
def test_documents(tmp_path, text, named):
    path = tmp_path / "map.tmx"
    path.write_text(text)
    said = fault("burglary", path)
    assert said.startswith(str(path))
    assert named in said


BOMB = base64.b64encode(zlib.compress(bytes(1_000_000))).decode()


@pytest.mark.parametrize(
    ("ground", "named"),
    [
        (layer("AAAA", 'encoding="base64" compression="zstd"'), "cannot be read"),
        (layer("AAAA", 'encoding="base64" compression="lzma"'), "not lzma"),
        (layer(BOMB, 'encoding="base64" compression="zlib"'), "where the map has 4"),
        (layer("1,2,1"), "3 tiles"),
        (layer("1,2,1,99"), "the tile at 1, 1 is in no tileset"),
    ],
    ids=["damaged", "lzma", "bomb", "short", "unknown tile"],
)
def test_layers(tmp_path, ground, named):
    (said,) = fault("burglary", shed(tmp_path, ground=ground)).splitlines()
    assert named in said


def test_a_missing_map_a_folder_and_a_misspelt_target(tmp_path):
    assert "no such file" in fault("burglary", tmp_path / "gone.tmx")
    assert "not a file" in fault("burglary", tmp_path)
    assert "Did you mean ashworth_villa?" in fault("burglary", "ashworth_vila")


def test_every_missing_file_is_named(tmp_path):
    placed = '<objectgroup><object id="4" template="gone.tx"/></objectgroup>'
    parts = ('<tileset firstgid="9" source="gone.tsx"/>', tileset(SHEET.replace("sheet", "gone")))
    said = fault("burglary", tmx(tmp_path, *parts, placed))
    assert all(name in said for name in ("gone.tsx", "gone.png", "gone.tx:"))


def test_a_broken_project_is_named(tmp_path):
    (tmp_path / "mine.tiled-project").write_text("{")
    assert "mine.tiled-project" in fault("burglary", shed(tmp_path))


def test_size_limits(tmp_path):
    with (tmp_path / "huge.tmx").open("wb") as file:
        file.truncate(FILE_BYTES + 1)
    assert "32 MB" in fault("burglary", tmp_path / "huge.tmx")
    assert "32 MB" in fault("burglary", tmx(tmp_path, *[layer()] * 9, width=1000, height=1000))

    png(tmp_path / "big.png", (600, 600))
    specks = tileset(SHEET.replace("sheet", "big"), tile=1)
    assert "250,000 tiles" in fault("burglary", tmx(tmp_path, specks))

    path, sheet = shed(tmp_path), tmp_path / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:16] + struct.pack(">II", 9000, 9000))
    assert "32 MB" in fault("burglary", path)
