from typing import get_args

import pytest

from game.content.vocabulary import CLASSES, MAP, TILE_CLASSES
from game.rules.bank.box import Lock, TileRole
from game.rules.burglary.target import NIGHTS, ItemKind, Reveals
from game.scene.building import DoorKind
from game.scene.things import Opens, RevealedBy


@pytest.mark.parametrize(
    ("spec", "key", "known"),
    [
        (CLASSES[MAP], "best_night", NIGHTS),
        (CLASSES["Door"], "kind", get_args(DoorKind)),
        (CLASSES["HotSpot"], "opens", get_args(Opens)),
        (CLASSES["HotSpot"], "revealed_by", get_args(RevealedBy)),
        (CLASSES["Item"], "kind", get_args(ItemKind)),
        (CLASSES["Fact"], "reveals", get_args(Reveals)),
        (TILE_CLASSES[MAP], "role", get_args(TileRole)),
        (TILE_CLASSES["Stash"], "lock", get_args(Lock)),
    ],
)
def test_a_map_may_choose_exactly_what_the_rules_know(spec, key, known):
    assert set(spec.properties[key].choices) == set(known)


def test_a_map_that_states_no_format_has_the_first():
    assert CLASSES[MAP].properties["format"].default == 1
