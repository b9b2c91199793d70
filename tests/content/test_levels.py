"""One map holds every security level, and a map of format 1 is untouched by them."""

import shutil

import pygame
import pytest

from game.content import catalogue
from tests.cli.driving import heist
from tests.tiled.drawing import SHED_RUN, layer, piece, properties, shed
from tools import tiled_project

RULES = catalogue.rulebook()
FORMAT_2 = properties(format=2)
THEIR_OWN = {"security": "high", "until": "dawn", "alarm": 7, "switch": "left", "goal": "win"}
THEIR_OWN |= {"a@b": 1, "mail@2": "x", "shutter": True, "heavy": "very", "indoors": "no"}


def test_a_property_holds_from_its_level_on_and_a_link_follows_a_namesake(tmp_path):
    safe = piece(6, "HotSpot", "safe", (9, 70, 8, 8), opens="lock", key=7, tier_3=3, tier_2=2)
    early = piece(7, "Item", "key", (9, 70), kind="key", until=1)
    late = piece(8, "Item", "key", (9, 70), kind="key", inside=4, security=2)
    site = catalogue.read(shed(tmp_path, safe, early, late, says=FORMAT_2))
    levels = [site.at(level, RULES).target for level in (1, 2, 3)]
    assert [(t.spots["safe"].tier, t.spots["safe"].key) for t in levels] == [
        (tier, "key") for tier in (0, 2, 3)
    ]
    assert [target.items["key"].inside for target in levels] == ["", "tin", "tin"]


@pytest.mark.parametrize("project", [False, True])
def test_a_map_of_format_1_may_use_the_new_names_for_its_own_ends(tmp_path, project):
    def played(own, *scenery):
        things = [
            piece(6, "HotSpot", "safe", (9, 70, 8, 8), opens="lock", **own),
            piece(7, "Item", "urn", (9, 70), value=5, **own),
            piece(8, "Door", "hatch", (96, 128, 32, 32), **own),
            piece(9, "Fact", "tip", (9, 70), **own),
            piece(10, "", "rug", (9, 70), **own),
        ]
        path = shed(tmp_path, *things, *scenery, says=properties(**own, twists=3, no_trace="x"))
        site = catalogue.read(path)
        assert site.at(3, RULES).pieces.keys() == site.pieces.keys()
        run = ["sneak hatch", "take urn", *SHED_RUN[1:3], "sneak hatch"]
        return heist("burglary", path, "--seed", "a", "--json", typed=run).objects

    if project:
        shutil.copy(tiled_project.PROJECT, tmp_path)
    plain = played({})
    assert plain[-1]["view"]["outcome"] == "clean"
    assert played(THEIR_OWN, piece(11, "Escalation", "safe", (9, 70), turn="left")) == plain


def test_render_draws_one_level_or_else_every_object(tmp_path):
    def post(id, x, **says):
        return f'<object id="{id}" gid="1" x="{x}" y="32">{properties(**says)}</object>'

    def drawn(*flags):
        assert heist("render", path, tmp_path / "out.png", *flags).status == 0
        picture = pygame.image.load(tmp_path / "out.png")
        return [bool(picture.get_at((x, 9)).a) for x in (9, 40)]

    posts = post(6, 0, until=1), post(7, 32, security=2)
    path = shed(tmp_path, *posts, says=FORMAT_2, ground=layer("0,0,0,0"))
    assert drawn() == [True, True]
    assert (drawn("--security", 1), drawn("--security", 3)) == ([True, False], [False, True])
