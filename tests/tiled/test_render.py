"""`heist render`, on maps so small that each pixel can be spelt as a letter."""

import base64
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import render
from game.cli.display import unseen_display
from game.gui.stage.tiles import TileArt
from game.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from game.tiled.reader import read_map
from game.tiled.soundness import require_sound
from tests.cli.driving import heist
from tests.tiled.drawing import chunk, layer, objects, tmx

INKS = {"r": "red", "g": "green", "b": "blue", "w": "white", "k": "black", ".": (0, 0, 0, 0)}
LETTERS = {tuple(pygame.Color(ink)): letter for letter, ink in INKS.items()}
ART = '<image source="art.png"/>'


def paint(path, rows):
    rows = rows.split()
    image = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            image.set_at((x, y), INKS[letter])
    pygame.image.save(image, path)


def sheet(says="", body=ART, width=2, height=2):
    return (
        f'<tileset firstgid="1" tilewidth="{width}" tileheight="{height}" {says}>{body}</tileset>'
    )


@pytest.fixture
def drawn(tmp_path):
    """A map of 2×2 cells, of 2×2 pixels each unless told otherwise."""

    def draw(*parts, art="rg bw", **attributes):
        paint(tmp_path / "art.png", art)
        path = tmx(tmp_path, *parts, **{"tilewidth": 2, "tileheight": 2} | attributes)
        assert heist("render", path, tmp_path / "out.png") == (0, "", "")
        return pygame.image.load(tmp_path / "out.png")

    return draw


def spelt(image):
    width, height = image.get_size()
    rows = ([tuple(image.get_at((x, y))) for x in range(width)] for y in range(height))
    return " ".join("".join(LETTERS.get(pixel, "?") for pixel in row) for row in rows)


def near(pixel, wanted):
    return all(abs(a - b) <= 3 for a, b in zip(pixel, wanted, strict=True))


def test_flips_in_bands_of_one_row(drawn, monkeypatch):
    monkeypatch.setattr(render, "BAND_PIXELS", 4)
    flips = layer(f"1,{1 | FLIP_X},{1 | FLIP_Y},{1 | FLIP_DIAGONAL}")
    assert spelt(drawn(sheet(), flips)) == "rggr bwwb bwrb rggw"


@pytest.mark.parametrize(
    ("order", "wanted"),
    [("right-down", "rr bb"), ("left-down", "rg bw"), ("right-up", "bb bb"), ("left-up", "bw bw")],
)
def test_render_order_decides_which_large_tile_is_on_top(drawn, order, wanted):
    image = drawn(sheet(), layer("1,1,1,1"), tilewidth=1, tileheight=1, renderorder=order)
    assert spelt(image) == wanted


def test_a_transparent_colour_on_a_tileset_and_an_image_layer(drawn):
    keyed = '<image source="art.png" trans="{}"/>'
    picture = f'<imagelayer offsetx="2">{keyed.format("#ffffff")}</imagelayer>'
    image = drawn(sheet(body=keyed.format("ff0000")), layer("1,0,0,0"), picture)
    assert spelt(image).startswith(".grg.. bwb...")


@pytest.mark.parametrize(
    "content",
    [layer("1,0,0,0"), objects('<object gid="1" y="2"/>'), f"<imagelayer>{ART}</imagelayer>"],
    ids=["tiles", "objects", "image"],
)
def test_tint_and_opacity_reach_every_kind_of_layer(drawn, content):
    image = drawn(sheet(), f'<group tintcolor="#ff8000" opacity="0.5">{content}</group>')
    assert near(image.get_at((1, 1)), (255, 128, 0, 128))


def test_faint_layers_blend_over_each_other_and_over_nothing(drawn):
    faint = '<group opacity="0.5">{}</group>'.format
    image = drawn(sheet(), faint(layer("1,0,0,0")), faint(layer(f"{1 | FLIP_Y},0,0,0")))
    assert near(image.get_at((0, 0)), (85, 0, 170, 192))


def test_the_stage_tints_as_the_render_does(drawn, tmp_path):
    image = drawn(sheet(), f'<group tintcolor="#ff8040">{layer("1,1,1,1")}</group>')
    tiles, chunk = read_map(tmp_path / "map.tmx"), pygame.Surface((4, 4))
    with unseen_display():
        TileArt(tiles).draw_layer(chunk, tiles.layers[0], chunk.get_rect())
    assert pygame.image.tobytes(chunk, "RGB") == pygame.image.tobytes(image, "RGB")


@pytest.mark.parametrize(
    ("fill", "wanted"),
    [("stretch", "rrgg rrgg rrgg rrgg"), ("preserve-aspect-fit", ".... rrgg rrgg ....")],
)
def test_render_size_and_fill_mode(drawn, fill, wanted):
    tiles = sheet(f'tilerendersize="grid" fillmode="{fill}"', height=1)
    placed = objects('<object gid="1" y="4" width="4" height="4"/>')
    for content in (layer("1"), placed):
        assert spelt(drawn(tiles, content, width=1, height=1, tilewidth=4, tileheight=4)) == wanted


@pytest.mark.parametrize(
    ("repeat", "wanted"),
    [
        ('repeatx="1"', "grgrg wbwbw ..... ....."),
        ('repeaty="1"', ".rg.. .bw.. .rg.. .bw.."),
        ('repeatx="1" repeaty="1"', "grgrg wbwbw grgrg wbwbw"),
    ],
)
def test_repeating_images(drawn, repeat, wanted):
    assert spelt(drawn(f'<imagelayer offsetx="1" {repeat}>{ART}</imagelayer>')) == wanted


@pytest.mark.parametrize(
    ("says", "wanted"),
    [
        ('gid="1" y="4" width="4" height="4"', "rrgg rrgg bbww bbww"),
        ('gid="1" x="1" y="1" rotation="90"', ".... .br. .wg. ...."),
        (f'gid="{1 | FLIP_X}" x="0.75" y="2"', ".gr. .wb. .... ...."),
        ('gid="1" y="2" visible="0"', ".... .... .... ...."),
        ('width="3" height="3"', ".... .... .... ...."),
    ],
    ids=["scaled", "turned", "flipped", "hidden", "shape"],
)
def test_objects(drawn, says, wanted):
    assert spelt(drawn(sheet(), objects(f"<object {says}/>"))) == wanted


def test_an_object_at_any_angle(drawn):
    placed = objects('<object gid="1" x="16" y="16" width="16" height="16" rotation="45"/>')
    image = drawn(sheet('objectalignment="center"'), placed, width=16, height=16)
    places = (16, 10), (22, 16), (10, 16), (16, 22), (7, 7)
    assert "".join(LETTERS[tuple(image.get_at(place))] for place in places) == "rgbw."


def test_an_animation_shows_its_first_frame(drawn):
    body = f'{ART}<tile id="0"><animation><frame tileid="2"/></animation></tile>'
    image = drawn(sheet(body=body, width=1, height=1), layer("1,2,0,0"), tilewidth=1, tileheight=1)
    assert spelt(image) == "bg .."


def test_an_infinite_map_is_drawn_in_whole_chunks(drawn):
    image = drawn(sheet(), layer(chunk(-1, -1, "1")), infinite=1)
    assert (image.get_size(), image.get_bounding_rect()) == ((32, 32), (30, 30, 2, 2))


# One pixel each, in formats that pygame reads but cannot write.
ONE_PIXEL = {
    "gif": "R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=",
    "webp": "UklGRhoAAABXRUJQVlA4TA4AAAAvAAAAAAcQEf0PRET/Aw==",
}


@pytest.mark.parametrize("kind", ["jpg", "bmp", "gif", "webp"])
def test_other_image_formats_draw_and_pass_a_saves_check(drawn, tmp_path, kind):
    if kind in ONE_PIXEL:
        (tmp_path / f"dot.{kind}").write_bytes(base64.b64decode(ONE_PIXEL[kind]))
    else:
        paint(tmp_path / f"dot.{kind}", "k")
    image = drawn(f'<imagelayer><image source="dot.{kind}"/></imagelayer>')
    assert spelt(image) == "k... .... .... ...."
    require_sound(read_map(tmp_path / "map.tmx"))


def test_an_image_embedded_in_the_map(drawn, tmp_path):
    paint(tmp_path / "inner.png", "gg kk")
    data = base64.b64encode((tmp_path / "inner.png").read_bytes()).decode()
    body = f'<image format="png"><data encoding="base64">{data}</data></image>'
    assert spelt(drawn(sheet(body=body), layer("1,0,0,0"))) == "gg.. kk.. .... ...."


@pytest.mark.parametrize(
    ("parts", "attributes", "out", "status", "named"),
    [
        ([sheet(), layer()], {}, "out.png", 1, "image art.png: no such file"),
        ([], {"orientation": "hexagonal"}, "out.png", 1, "hexagonal"),
        ([], {"tilewidth": 10_000, "width": 4}, "out.png", 1, "32,768"),
        ([], {"tilewidth": 20_000}, "out.png", 1, "10,000 pixels"),
        ([], {}, "gone/out.png", 1, "cannot be written"),
        ([], {}, "map.tmx", 2, ".png"),
        ([sheet(body='<image source="sheet.png"/>')], {}, "sheet.png", 2, "own images"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, parts, attributes, out, status, named):
    path = tmx(tmp_path, *parts, **attributes)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    ran = heist("render", path, tmp_path / out)
    assert (ran.status, ran.out, named in ran.err) == (status, "", True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_it_needs_no_display(tmp_path):
    command = [sys.executable, "-m", "game", "render", tmx(tmp_path), tmp_path / "out.png"]
    blind = {k: v for k, v in os.environ.items() if "DISPLAY" not in k} | {"SDL_VIDEODRIVER": "x11"}
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], env=blind, capture_output=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")
