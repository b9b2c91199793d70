"""The committed pictures keep up with their generators."""

import pygame

from game.content.data import looks
from game.core.files import asset
from tools.art import icons
from tools.art.props.catalogue import PROPS
from tools.art.props.collection import tiles


def test_every_icon_is_saved_at_its_size():
    for path, picture in icons.pictures().items():
        saved = pygame.image.load(asset("art", f"{path}.png"))
        assert saved.get_size() == (picture.width, picture.height), path


def test_no_prop_takes_the_file_of_another():
    names = [tile.name for tile in tiles(PROPS)]
    assert len(set(names)) == len(names)


def test_every_look_has_a_whole_sheet_and_a_portrait():
    for folder, size in (("figures", (384, 240)), ("portraits", (64, 64))):
        pictures = [pygame.image.load(asset("art", folder, f"{look}.png")) for look in looks()]
        assert {picture.get_size() for picture in pictures} == {size}
