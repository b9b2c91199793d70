"""A scene's hint in the terminal always names a move that can be typed."""

import re

import pytest

from game.rules.campaign.outings import go_in
from tests.campaign.rig import Rig, begin


def in_a_scene(scene):
    rig = begin(luck="fair", seed="typed")
    go_in(rig.story, scene)
    rig.set().career.job = rig.career._scene(rig.career.game.outing())
    return Rig(rig.career)


@pytest.mark.parametrize("scene", ["ashworth_soiree", "mutual_by_day", "undercroft"])
def test_typing_what_the_hints_say_plays_a_scene_through(scene):
    rig = in_a_scene(scene)
    for _ in range(90):
        told = rig.read("hint")
        if "It is time to `accuse`" in told:
            return
        named = re.findall("`([^`]+)`", told)
        rig.type(named[-1])
        if not rig.job:
            return
    pytest.fail("the hints go round in circles")
