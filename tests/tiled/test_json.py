"""A map in JSON reads as its twin in TMX does."""

import json

import pytest

from game.tiled.model import FLIP_X
from game.tiled.reader import read_map
from tests.tiled.drawing import (
    JSON_SHEET,
    PACKERS,
    SHEET,
    layer,
    objects,
    packed,
    properties,
    tileset,
    tmj,
    tmx,
)

GIDS = [1, 2 | FLIP_X, 0, 1]
GROUND = {"type": "tilelayer", "name": "ground", "data": [1, 2, 2, 1]}


def group(*items):
    return {"type": "objectgroup", "objects": items}


@pytest.mark.parametrize("compression", PACKERS)
def test_packed_layers_in_either_format(tmp_path, compression):
    data, form = packed(GIDS, compression), f'encoding="base64" compression="{compression}"'
    xml = read_map(tmx(tmp_path, tileset(), layer(data, form)))
    said = GROUND | {"data": data, "encoding": "base64", "compression": compression}
    assert read_map(tmj(tmp_path, said)) == xml
    assert list(xml.layers[0].gids) == GIDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_content_tells_the_format_whatever_the_name_and_encoding(tmp_path, encoding):
    path = tmj(tmp_path, GROUND, file="map.json")
    path.write_text(path.read_text(), encoding=encoding)
    assert read_map(path) == read_map(tmx(tmp_path, tileset(), layer()))


def test_groups_and_image_layers(tmp_path):
    sky = {
        "type": "imagelayer",
        "image": "sheet.png",
        "repeatx": True,
        "transparentcolor": "#ff00ff",
    }
    look = {"offsetx": 2.5, "opacity": 0.5, "visible": False, "tintcolor": "#ff0000"}
    empty = {"type": "imagelayer", "image": ""}
    ours = tmj(tmp_path, {"type": "group", "layers": [GROUND, sky, empty]} | look)
    twin = (
        f'<group offsetx="2.5" opacity="0.5" visible="0" tintcolor="#ff0000">{layer()}'
        '<imagelayer repeatx="1"><image source="sheet.png" trans="ff00ff"/></imagelayer></group>'
    )
    assert read_map(ours) == read_map(tmx(tmp_path, tileset(), twin))


@pytest.mark.parametrize(
    ("said", "xml", "shape"),
    [
        ({"point": True}, "<point/>", "point"),
        ({"ellipse": True}, "<ellipse/>", "ellipse"),
        ({"capsule": True}, "<capsule/>", "ellipse"),
        ({"text": {"text": "Hi"}}, "<text>Hi</text>", "text"),
        (
            {"polyline": [{"x": 0, "y": 0}, {"x": 2, "y": 1.5}]},
            '<polyline points="0,0 2,1.5"/>',
            "polyline",
        ),
    ],
)
def test_shapes(tmp_path, said, xml, shape):
    box = {"id": 1, "class": "Door", "x": 3, "y": 4, "width": 5, "rotation": 90}
    twin = f'<object id="1" type="Door" x="3" y="4" width="5" rotation="90">{xml}</object>'
    (item,) = read_map(tmj(tmp_path, group(box | said))).objects()
    assert [item] == list(read_map(tmx(tmp_path, objects(twin))).objects())
    assert item.shape == shape


def test_tilesets_and_templates_mix_with_xml(tmp_path):
    tile = {"id": 1, "type": "Coin", "properties": [{"name": "v", "type": "int", "value": 5}]}
    (tmp_path / "t.tsj").write_text(json.dumps(JSON_SHEET | {"type": "tileset", "tiles": [tile]}))
    coin = {"tileset": {"firstgid": 1, "source": "t.tsj"}, "object": {"gid": 2, "name": "coin"}}
    (tmp_path / "coin.tj").write_text(json.dumps(coin | {"type": "template"}))
    placed = objects('<object id="1" template="coin.tj" name="" x="0" y="32"/>')
    (item,) = read_map(tmx(tmp_path, '<tileset firstgid="9" source="t.tsj"/>', placed)).objects()
    assert (item.name, item.kind, item.gid, item.properties) == ("coin", "Coin", 10, {"v": 5})


def test_a_template_brings_a_tileset_that_the_map_lacks(tmp_path):
    (tmp_path / "t.tsx").write_text(tileset(attributes=""))
    (tmp_path / "coin.tx").write_text(
        f'<template><tileset firstgid="1" source="t.tsx"/><object class="Old" gid="{2 | FLIP_X}"/>'
        "</template>"
    )
    tiles = read_map(tmj(tmp_path, group({"id": 1, "template": "coin.tx", "type": "New"})))
    (item,) = tiles.objects()
    assert (item.kind, item.gid, tiles.tile(item.gid).area) == ("New", 4 | FLIP_X, (32, 0, 32, 32))


def test_the_tables_that_tiled_wrote_before_1_2(tmp_path):
    old = JSON_SHEET | {"firstgid": 1, "tileproperties": {"1": {"alt": 0}}}
    ours = tmj(tmp_path, tilesets=[old], properties={"title": "Old", "tier": 2})
    twin = tileset(f'{SHEET}<tile id="1">{properties(alt=0)}</tile>')
    assert read_map(ours) == read_map(tmx(tmp_path, properties(title="Old", tier=2), twin))


def test_groups_nest_as_deep_as_in_xml(tmp_path):
    nest = GROUND
    for _ in range(60):
        nest = {"type": "group", "layers": [nest]}
    assert read_map(tmj(tmp_path, nest)).layers[0].gids == (1, 2, 2, 1)
