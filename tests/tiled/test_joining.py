from game.tiled.joining import Collage, moved
from game.tiled.model import FLIP_X, MapObject, Tile, TileLayer, TileMap


def tile_map(width, *layers, picture=b"stone"):
    tiles = {gid: Tile("sheet", (gid, 0, 1, 1), 1) for gid in (1, 2)}
    height = len(layers[0]) // width
    return TileMap(
        width, height, 1, 1, tuple(map(TileLayer, layers)), tiles, {"sheet": picture}, {}
    )


BASE = tile_map(3, (1,) * 6)


def test_a_paste_goes_above_the_base_and_is_cut_off_at_its_edges():
    collage = Collage(BASE)
    collage.paste(tile_map(2, (1, 2, 2, 1)), 2, -1)
    done = collage.finished()
    assert [layer.gids for layer in done.layers[:2]] == [(1,) * 6, (0, 0, 2, 0, 0, 0)]
    assert (done.tiles, done.images) == (BASE.tiles, BASE.images)


def test_a_later_paste_replaces_every_layer_of_an_earlier():
    collage = Collage(BASE)
    collage.paste(tile_map(2, (1, 1), (2, 2)), 0, 0)
    collage.paste(tile_map(2, (2, 0)), 1, 0)
    assert [layer.gids[:3] for layer in collage.finished().layers[1:3]] == [(1, 2, 0), (2, 0, 0)]


def test_a_map_with_other_tilesets_keeps_its_pictures_and_flips():
    collage, wooden = Collage(BASE), tile_map(1, (2 | FLIP_X,), picture=b"wood")
    collage.paste(wooden, 0, 0)
    collage.add(wooden, [MapObject(7, "tile", ((0, 0),), gid=1)])
    done = collage.finished()
    gid, (item,) = done.layers[1].gids[0], done.objects()
    assert gid & FLIP_X and done.tile(gid).area == wooden.tile(2).area
    assert [done.images[done.tile(x).image] for x in (gid, item.gid, 1)] == [b"wood"] * 2 + [
        b"stone"
    ]


def test_added_objects_get_ids_of_their_own():
    collage, point = Collage(BASE), MapObject(7, "point", ((1, 1),))
    collage.add(BASE, [point, moved(point, (2, 3))])
    placed = [(item.id, item.gid, item.centre) for item in collage.finished().objects()]
    assert placed == [(1, 0, (1, 1)), (2, 0, (3, 4))]
