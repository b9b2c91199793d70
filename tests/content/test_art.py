"""The committed pictures keep up with their generators."""

import pygame

from game.content.bank.box import shipped_box
from game.content.data import looks
from game.core.files import asset
from game.rules.bank.verbs import HAT_CARDS, SPLIT_CARDS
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


def test_every_card_of_the_bank_has_a_picture_of_its_own():
    box = shipped_box()
    decks = {"complication": box.complications, "plan": box.full.plans, "chase": box.full.chase}
    decks |= {"agenda": box.full.agendas}
    decks |= {"card": [*box.missions, *box.full.conditions, *HAT_CARDS, *SPLIT_CARDS]}
    paths = [f"cards/{deck}_{id}" for deck, ids in decks.items() for id in ids]
    paths += [f"portraits/guard_{id}" for id in box.guard_cards]
    assert len({asset("art", f"{path}.png").read_bytes() for path in paths}) == len(paths)
