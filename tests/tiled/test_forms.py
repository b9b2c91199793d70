"""Every way that Tiled saves a map reads as the same model."""

import base64
import gzip
import json
import struct
import zlib

import pytest

from game.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from game.tiled.reader import read_map
from tests.tiled.drawing import SHEET, layer, objects, piece, png, properties, tileset, tmx

GIDS = (1, 2 | FLIP_X, 0, 1 | FLIP_Y | FLIP_DIAGONAL)
PACKED = struct.pack("<4I", *GIDS)


def only_object(path):
    (item,) = read_map(path).objects()
    return item


@pytest.mark.parametrize(
    ("data", "form"),
    [
        (",\n".join(map(str, GIDS)), 'encoding="csv"'),
        ("".join(f'<tile gid="{gid}"/>' for gid in GIDS), ""),
        (base64.b64encode(PACKED).decode(), 'encoding="base64"'),
        (base64.b64encode(zlib.compress(PACKED)).decode(), 'encoding="base64" compression="zlib"'),
        (base64.b64encode(gzip.compress(PACKED)).decode(), 'encoding="base64" compression="gzip"'),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip"],
)
def test_layer_encodings_keep_tiles_and_flips(tmp_path, data, form):
    assert read_map(tmx(tmp_path, tileset(), layer(data, form))).layers[0].gids == GIDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bom_and_crlf_change_nothing(tmp_path, encoding):
    path = tmx(tmp_path, tileset(), layer())
    plain = read_map(path)
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert read_map(path) == plain


def test_an_external_tileset_is_found_through_backslashes(tmp_path):
    embedded = read_map(tmx(tmp_path, tileset(), layer()))
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "t.tsx").write_text(tileset(SHEET.replace("sheet", "..\\sheet"), ""))
    external = tmx(tmp_path, '<tileset firstgid="1" source="sets\\t.tsx"/>', layer())
    assert read_map(external) == embedded


def test_a_sheet_is_cut_by_its_true_size_with_margin_and_spacing(tmp_path):
    png(tmp_path / "ragged.png", (75, 40))
    stale = '<image source="ragged.png" width="32" height="32"/>'
    tiles = read_map(tmx(tmp_path, tileset(stale, 'firstgid="1" margin="1" spacing="2"'))).tiles
    assert [tile.area for tile in tiles.values()] == [(1, 1, 32, 32), (35, 1, 32, 32)]


def test_a_collection_keeps_gaps_in_ids_and_parts_of_images(tmp_path):
    body = (
        f'<tile id="0">{SHEET}</tile><tile id="7" x="8" y="4" width="9" height="5">{SHEET}</tile>'
    )
    tiles = read_map(tmx(tmp_path, tileset(body))).tiles
    assert {gid: tile.area for gid, tile in tiles.items()} == {1: (0, 0, 64, 32), 8: (8, 4, 9, 5)}


def test_layers_keep_their_order_and_take_on_their_groups(tmp_path):
    group = '<group offsetx="2.5" opacity="0.5" visible="0" tintcolor="#ff0000">{}</group>'
    picture = f'<imagelayer name="sky">{SHEET}</imagelayer><imagelayer name="empty"/>'
    parts = ('<objectgroup name="under"/>', group.format(layer()), picture)
    under, ground, sky = read_map(tmx(tmp_path, tileset(), *parts)).layers
    assert (under.name, sky.name) == ("under", "sky")
    assert (ground.offset, ground.opacity, ground.visible) == ((2.5, 0), 0.5, False)
    assert ground.tint == (1, 0, 0)


@pytest.mark.parametrize(
    ("alignment", "turn", "box"),
    [("unspecified", 0, (64, 32)), ("center", 0, (48, 48)), ("unspecified", 90, (64, 64))],
)
def test_tile_objects_are_placed_by_alignment_and_rotation(tmp_path, alignment, turn, box):
    tiles = tileset(attributes=f'firstgid="1" objectalignment="{alignment}"')
    item = f'<object id="1" gid="1" x="64" y="64" rotation="{turn}"/>'
    assert only_object(tmx(tmp_path, tiles, objects(item))).box == (*box, 32, 32)


@pytest.mark.parametrize("attribute", ["type", "class"])
def test_either_spelling_of_class(tmp_path, attribute):
    item = f'<object id="1" {attribute}="Door" x="0" y="0"/>'
    assert only_object(tmx(tmp_path, objects(item))).kind == "Door"


def test_own_properties_beat_template_tile_and_class_in_that_order(tmp_path):
    members = [{"name": name, "value": "class"} for name in "abcd"]
    project = {"propertyTypes": [{"name": "Coin", "members": members}]}
    (tmp_path / "game.tiled-project").write_text(json.dumps(project))
    collider = objects('<object id="1" x="0" y="0"/>')
    tile = f'<tile id="1" type="Coin">{properties(b="tile", c="tile", d="tile")}{collider}</tile>'
    (tmp_path / "t.tsx").write_text(tileset(SHEET + tile, ""))
    (tmp_path / "coin.tx").write_text(
        '<template><tileset firstgid="1" source="t.tsx"/>'
        f'<object name="coin" gid="2">{properties(c="template", d="template")}</object></template>'
    )
    placed = f'<object id="1" template="coin.tx" x="0" y="0">{properties(d="own")}</object>'
    item = only_object(tmx(tmp_path, '<tileset firstgid="9" source="t.tsx"/>', objects(placed)))
    assert (item.name, item.kind, item.gid) == ("coin", "Coin", 10)
    assert item.properties == {"a": "class", "b": "tile", "c": "template", "d": "own"}


def test_properties_keep_their_types_and_may_have_any_name(tmp_path):
    values = {"name": "mine", "width": 3, "lit": False, "reach": 0.5, "empty": ""}
    item = only_object(tmx(tmp_path, objects(piece(1, "", "real", (0, 0), **values))))
    assert (item.name, item.properties) == ("real", values)
