"""A written map reads back as the same map."""

import pytest
from msgspec.structs import replace

from game.content import catalogue
from game.content.vocabulary import CLASSES
from game.contracts.brief import Brief
from game.contracts.offer import offer
from game.core.errors import FileFault
from game.tiled.writer import LINKS, write_map


@pytest.fixture(scope="module")
def house():
    return offer(Brief("test", 2))


def pictures(tiles):
    return {gid: replace(t, image=tiles.images[t.image]) for gid, t in tiles.tiles.items()}


def test_an_exported_house_is_the_same_game(house, tmp_path):
    write_map(house.tiles, tmp_path / "contract.tmx")
    again = catalogue.site(str(tmp_path / "contract.tmx"))
    assert again.tiles.layers == house.tiles.layers
    assert again.tiles.properties == house.tiles.properties
    assert pictures(again.tiles) == pictures(house.tiles)
    assert again.target.named == house.target.named


@pytest.mark.parametrize("taken", ["mine.tmx", "mine_images"])
def test_nothing_is_overwritten(house, tmp_path, taken):
    (tmp_path / taken).write_text("precious")
    with pytest.raises(FileFault, match="already exists"):
        write_map(house.tiles, tmp_path / "mine.tmx")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(taken, "precious")]


def test_a_missing_folder_is_a_fault(house, tmp_path):
    with pytest.raises(FileFault, match="cannot be written"):
        write_map(house.tiles, tmp_path / "nowhere" / "mine.tmx")


def test_every_link_is_written_as_one():
    rules = [pair for kind in CLASSES.values() for pair in kind.properties.items()]
    assert {name for name, rule in rules if rule.refers_to} <= LINKS
