"""The example museum, whose every working is map data."""

import pytest

from game.content import catalogue
from game.content.campaign.refit import refitted
from game.rules.campaign.burglaries import ALWAYS, Commission
from game.solver.review import review_levels
from tests.campaign import rig
from tests.cli.driving import heist
from tests.helpers import MUSEUM
from tests.tiled.drawing import piece, properties, shed

TO_THE_SHUTTER = [
    *("feed dog", "sneak yard", "lockpick lodge_door", "sneak lodge", "examine note"),
    *("cut telephone", "sneak gallery", "hide", "wait", "pickpocket guard", "sneak office"),
    *("dial safe", "take takings", "flip lever"),
]
AND_OUT = [
    *("sneak great_hall", "hide", "wait", "wait", "sneak egyptian_room", "sneak boiler_room"),
    *("flip fuse_box", "sneak great_hall", "sneak gem_room", "use case_key", "swap star"),
    *("sneak shutter", "sneak library", "slip_through library_window"),
]


def played(run, *flags):
    return heist("burglary", MUSEUM, "--rank", 5, "--dice", "best", "--json", *flags, typed=run)


def test_check_has_nothing_to_say_of_any_level():
    assert not any(review_levels(catalogue.read(MUSEUM), []))


@pytest.mark.parametrize("security", [1, 2, 3])
def test_its_solution_wins(security):
    run = heist("solve", MUSEUM, "--rank", 5, "--security", security).out.splitlines()
    assert {"pickpocket guard", "flip fuse_box", "swap star"} <= set(run)
    assert ("photograph dig_map" in run) == (security > 1)
    assert played(run, "--security", security).view["outcome"] == "clean"


def test_a_typed_run_uses_every_working():
    ran = played(TO_THE_SHUTTER + AND_OUT, "--kit", "meat")
    assert not [reply["text"] for reply in ran.objects if not reply["ok"]]
    assert (ran.view["outcome"], ran.view["haul"]) == ("clean", 610)


def test_the_case_rings_unless_its_fuse_is_out():
    run = [*TO_THE_SHUTTER, "sneak shutter"]
    assert not played(run, "--kit", "meat").view["alarm"]
    assert played([*run, "use case_key"], "--kit", "meat").view["alarm"]


def test_the_campaign_plays_its_first_level():
    folder = catalogue.own_maps()
    folder.mkdir(parents=True, exist_ok=True)
    text = MUSEUM.read_text("utf-8").replace(
        "../tilesets", (MUSEUM.parents[1] / "tilesets").as_posix()
    )
    (folder / MUSEUM.name).write_text(text, "utf-8")
    campaign = rig.begin()
    campaign.type("/heist start museum")
    target = campaign.job.site.target
    assert target.spots["gem_case"].switch == "fuse_box" and "dig_map" not in target.items


def test_a_guard_whom_the_campaign_sends_away_leaves_his_key_at_his_post():
    edits = {"guard": {"away": ALWAYS}, "office_door": {"tier": 0}, "star": None}
    target = refitted(catalogue.read(MUSEUM), Commission("museum", None, {}, edits)).target
    key = target.items["case_key"]
    assert (key.carried_by, key.room) == ("", "gallery") and "star" not in target.items


def test_an_emptied_hiding_place_stays_if_a_switch_is_in_it(tmp_path):
    things = [
        piece(6, "HotSpot", "panel", (9, 70, 8, 8), opens="panel"),
        piece(7, "HotSpot", "fuse", (9, 70, 8, 8), inside=6, works="switch"),
        piece(8, "Lamp", "lamp", (9, 70), switch=7),
        piece(9, "HotSpot", "box", (9, 70, 8, 8), inside=6, opens="lock", key=10),
        piece(10, "Item", "key", (9, 70), inside=6),
    ]
    site = catalogue.read(shed(tmp_path, *things, says=properties(format=2)))
    gone = dict.fromkeys(("panel", "fuse", "box", "key"))
    target = refitted(site, Commission("shed", None, {}, gone)).target
    assert target.things.keys() & gone == {"panel", "fuse"}
