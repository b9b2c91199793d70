"""What a map names but never draws is no fault, and stays out of saves."""

import io

import pygame
import pytest
from msgspec.structs import replace

from game.content import catalogue
from game.core.errors import FileFault
from game.play.orders import Orders
from game.play.recording import record
from game.play.session import Session
from game.tiled.reader import read_map
from game.tiled.soundness import require_sound
from tests.cli.driving import heist
from tests.tiled.drawing import layer, objects, png, properties, shed, tileset, tmx

PHOTO = '<image source="../photo.png" width="64" height="32"/>'
GONE = '<image source="gone.png" width="64" height="32"/>'
RED, GREEN = (200, 10, 10, 255), (10, 200, 10, 255)


@pytest.fixture
def folder(tmp_path):
    """Beside it is a picture of two tiles, one red and one green."""
    photo = pygame.Surface((64, 32))
    photo.fill(RED)
    photo.fill(GREEN, (32, 0, 32, 32))
    pygame.image.save(photo, tmp_path / "photo.png")
    (tmp_path / "shed").mkdir()
    return tmp_path / "shed"


def saved_colours(path, security=1):
    session = Session.start(catalogue.read(path), Orders(security=security))
    saved = session.to_save()
    assert record(session).start.map == saved.map == Session.from_save(saved, "").to_save().map
    images = [pygame.image.load(io.BytesIO(data)) for data in saved.map.images.values()]
    return {tuple(image.get_at((x, 5))) for image in images for x in (5, 40)} & {RED, GREEN}


@pytest.mark.parametrize(
    "more",
    [
        "",
        f'<imagelayer visible="0">{PHOTO}</imagelayer>',
        f'<imagelayer opacity="0">{PHOTO}</imagelayer>',
        f'<imagelayer offsetx="900">{PHOTO}</imagelayer>',
        f'<group visible="0">{layer("3,4,3,4")}</group>',
        objects('<object id="9" gid="3" x="0" y="32" visible="0"/>'),
    ],
)
def test_a_picture_that_is_not_drawn_is_not_saved(folder, more):
    assert not saved_colours(shed(folder, says=tileset(PHOTO, 'firstgid="3"') + more))


def test_of_a_sheet_outside_the_project_only_the_drawn_tiles_are_saved(folder):
    path = shed(folder, says=tileset(PHOTO, 'firstgid="3"'), ground=layer("1,1,1,3"))
    assert saved_colours(path) == {RED}
    assert "photo.png: it is outside the map's project" in heist("check", path).err
    (folder.parent / "all.tiled-project").write_text('{"folders": ["."]}')
    assert "is outside" not in heist("check", path).err


def test_a_tiles_other_picture_is_saved(folder):
    alt = '<tile id="0"><properties><property name="alt" type="int" value="1"/></properties></tile>'
    path = shed(folder, says=tileset(PHOTO + alt, 'firstgid="3"'), ground=layer("1,1,1,3"))
    assert saved_colours(path) == {RED, GREEN}


@pytest.mark.parametrize("security", [1, 2])
def test_a_save_at_any_level_holds_the_pictures_of_every_level(folder, security):
    def rug(gid, more="", **says):
        return (
            f'<object id="{gid + 9}" gid="{gid}" x="0" y="32" {more}>{properties(**says)}</object>'
        )

    says = properties(format=2) + tileset(PHOTO, 'firstgid="3"')
    path = shed(folder, rug(3, until=1), rug(4, security=2), says=says)
    assert saved_colours(path, security) == {RED, GREEN}
    path = shed(folder, rug(3, security=2), rug(4, 'visible="0"', security=3), says=says)
    assert saved_colours(path, security) == {RED}


@pytest.mark.parametrize(
    "missing",
    [
        '<tileset firstgid="3" source="gone.tsx"/>',
        '<tileset firstgid="3" source=":/automap-tiles.tsx"/>',
        tileset(GONE, 'firstgid="3"'),
        tileset('<image source="gone.png"/>', 'firstgid="3"'),
        tileset(f'<tile id="0">{GONE}</tile>', 'firstgid="3"'),
    ],
)
def test_a_missing_file_is_a_fault_only_if_it_is_used(folder, missing):
    out = folder / "out.png"
    assert heist("render", tmx(folder, tileset(), missing, layer()), out).status == 0
    assert "Nothing drawn uses it" in heist("check", shed(folder, says=missing)).err
    for use in (layer("1,1,1,3"), objects('<object id="1" gid="3" x="0" y="32"/>')):
        ran = heist("render", tmx(folder, tileset(), missing, use), out)
        assert ran.status == 1 and "no such file" in ran.err


@pytest.mark.parametrize("names", ["aaaaa", "abcde"])
def test_images_are_limited_in_total(folder, names):
    png(folder / "a.png", (2800, 2800))
    for name in set(names) - {"a"}:
        (folder / f"{name}.png").write_bytes((folder / "a.png").read_bytes())
    layers = [f'<imagelayer><image source="{name}.png"/></imagelayer>' for name in names]
    with pytest.raises(FileFault, match="limit of 128 MB in total"):
        read_map(tmx(folder, *layers))


def test_a_saved_maps_images_have_the_same_limit(folder):
    png(folder / "a.png", (2800, 2800))
    tiles = read_map(tmx(folder, '<imagelayer><image source="a.png"/></imagelayer>'))
    (data,) = tiles.images.values()
    require_sound(replace(tiles, images=tiles.images | dict.fromkeys("unused", data)))
    with pytest.raises(ValueError, match="128 MB in total"):
        require_sound(replace(tiles, layers=tiles.layers * 5))


def test_images_outside_the_project_get_one_note_for_their_folder(folder):
    (folder.parent / "other.png").write_bytes((folder.parent / "photo.png").read_bytes())
    other = tileset(PHOTO.replace("photo", "other"), 'firstgid="9"')
    path = shed(folder, says=tileset(PHOTO, 'firstgid="3"') + other, ground=layer("1,1,9,3"))
    told = heist("check", path).err
    assert told.count("is outside") == 1 and "(and 1 more in its folder)" in told
