"""An infinite map becomes a finite one, moved so that its top left is 0, 0."""

import pytest

from game.core.errors import FileFault
from game.tiled.reader import read_map
from tests.cli.driving import heist
from tests.tiled.drawing import (
    PACKERS,
    SHED_RUN,
    SHEET,
    chunk,
    layer,
    objects,
    packed,
    piece,
    shed,
    tileset,
    tmj,
    tmx,
)


def painted(tiles, number=0):
    gids = tiles.layers[number].gids
    return {divmod(n, tiles.width)[::-1]: gid for n, gid in enumerate(gids) if gid}


def test_negative_chunks_move_everything_together(tmp_path):
    ground = layer(chunk(-2, -1, "0,1", width=2) + chunk(0, 0, "2") + chunk(64, 0, "0"))
    parts = (
        ground,
        layer(""),
        objects(piece(1, "", "", (-32, -32))),
        f"<imagelayer>{SHEET}</imagelayer>",
    )
    tiles = read_map(tmx(tmp_path, tileset(), *parts, infinite=1, width=5000))
    assert (tiles.width, tiles.height, tiles.origin) == (32, 32, (-16, -16))
    assert (painted(tiles), painted(tiles, 1)) == ({(15, 15): 1, (16, 16): 2}, {})
    assert (next(tiles.objects()).centre, tiles.layers[3].offset) == ((480, 480), (512, 512))


@pytest.mark.parametrize("compression", PACKERS)
def test_packed_chunks_in_either_format(tmp_path, compression):
    plain = read_map(tmx(tmp_path, tileset(), layer(chunk(-1, 3, "2")), infinite=1))
    data, form = packed([2], compression), f'encoding="base64" compression="{compression}"'
    assert read_map(tmx(tmp_path, tileset(), layer(chunk(-1, 3, data), form), infinite=1)) == plain
    said = {"type": "tilelayer", "name": "ground", "encoding": "base64", "compression": compression}
    said["chunks"] = [{"x": -1, "y": 3, "width": 1, "height": 1, "data": data}]
    assert read_map(tmj(tmp_path, said, infinite=True)) == plain


def test_the_grid_grows_to_hold_objects_but_the_picture_does_not(tmp_path):
    ground = layer(chunk(0, 0, '<tile gid="1"/>'), "")
    tiles = read_map(
        tmx(tmp_path, tileset(), ground, objects(piece(1, "", "", (-40, 0))), infinite=1)
    )
    assert (tiles.width, painted(tiles), tiles.picture) == (18, {(2, 0): 1}, (64, 0, 512, 512))
    assert next(tiles.objects()).centre == (24, 0)


def test_the_limit_is_on_painted_cells_and_not_on_their_chunks(tmp_path):
    def reaching(x):
        return tmx(tmp_path, tileset(), layer(chunk(-1, 0, "1") + chunk(x, 0, "1")), infinite=1)

    assert read_map(reaching(998)).width == 1000
    for x in (999, 10**12):
        with pytest.raises(FileFault, match="1,000×1,000"):
            read_map(reaching(x))


def test_a_fault_names_the_cell_as_tiled_does(tmp_path):
    with pytest.raises(FileFault, match="the tile at -3, -4 is in no tileset"):
        read_map(tmx(tmp_path, tileset(), layer(chunk(-3, -4, "99")), infinite=1))


def test_it_plays_as_the_finite_map_does(tmp_path):
    def played(path):
        return heist("burglary", path, "--json", "--seed", "same", typed=SHED_RUN)

    plain = played(shed(tmp_path))
    assert plain.view["over"]
    assert played(shed(tmp_path, ground=layer(chunk(-20, -3, "1")), infinite=1)) == plain
