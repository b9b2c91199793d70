"""Packs' houses, people and room pieces, in single jobs and in the campaign."""

import io
import re

import pygame
import pytest

from game.content import catalogue
from game.contracts import delve, rooms
from game.contracts.delve.pieces import chambers
from game.core import packs
from game.gui.app import App
from game.gui.burglary.targets import Targets
from game.packs.starter import pack_files
from game.play import changed_rules, contracts, scene_maps
from game.play.career import Career
from game.play.orders import Orders
from game.play.own_maps import OwnMaps
from game.play.reloading import MapWatch
from game.play.session import Session
from game.rules.campaign.components import PLOT, Arc
from game.saves.settings import load_settings
from game.text.burglary import describe
from game.text.campaign import epilogue
from tests.campaign.rig import VILLA, Player, Rig, begin, of
from tests.packs.making import write_pack
from tools.rigging import resume

MAPS = packs.GAME.root / "maps"
CROWD = [f"quay_{letter}" for letter in "abcdefghijkl"]
CITY = """
[places]
{id}_hut = {{ name = "the hut", at = [272, 76] }}
[people.{id}_nell]
name = "Nell"
calling = "a pilot"
place = "{id}_hut"
[targets.{id}_nell_house]
owner = "{id}_nell"
"""
LATER = 'from_day = 3\nfrom_act = 2\nnews = "Word comes from the quay."\n'
STORY = {
    "assets/data/city/secrets/nell.toml": """[quay_wreck]
owner = "quay_nell"
title = "The wreck"
text = "She moved the buoy."
weight = 4
evidence = "quay_chart"
label = "chart"
""",
    "assets/data/campaign/matters/nell.toml": """[quay_tide]
title = "The tide"
by = "quay_nell"
weight = 1000
text = "It is going out."
answers.go = { label = "Go", says = "You go." }
answers.stay = { label = "Stay", says = "You stay." }
""",
}
BUOY = (
    '<tileset firstgid="9000" name="own" tilewidth="32" tileheight="32" tilecount="1" columns="1">'
    '<image source="buoy.png" width="32" height="32"/></tileset>'
)


def buoy():
    art, file = pygame.Surface((32, 32)), io.BytesIO()
    art.fill("orange")
    pygame.image.save(art, file, "png")
    return file.getvalue()


def with_a_buoy(piece):
    """A room piece, with a thing from a tileset of its own."""
    thing = '<object id="999" gid="9000" x="32" y="96" width="32" height="32"/></objectgroup>'
    text = piece.read_text(encoding="utf-8").replace("<layer ", f"{BUOY}<layer ", 1)
    return text.replace("</objectgroup>", thing, 1)


def with_nell(id, others=(), when=""):
    """Her house names her, as a source and as the owner of its secret, only as Nell."""
    house = pack_files(id, id)["maps/vane_house.tmx"].decode()
    house = house.replace(f"{id}_hester", "Nell").replace('value="Bram"', 'value="Nell"')
    crowd = (f'[people.{x}]\nname = "{x[-1]}"\ncalling = "x"\nplace = "{id}_hut"\n' for x in others)
    file = 'name = "Nell"\nage = 40\nskills = [1, 1, 1]\ntext = "A pilot."\n'
    return {
        "maps/nell_house.tmx": house,
        "assets/data/city/city.toml": CITY.format(id=id) + when + "".join(crowd),
        "assets/data/outfit/people.toml": "".join(
            f"[{x}]\n{file}" for x in (f"{id}_nell", *others)
        ),
    }


@pytest.fixture(scope="module", autouse=True)
def two(tmp_path_factory):
    root = tmp_path_factory.mktemp("packs")
    dock = with_nell("dock", when=LATER)
    dock |= {"maps/shed.tmx": dock["maps/nell_house.tmx"], "maps/ruin.tmx": "no map"}
    dock["assets/data/city/city.toml"] += "[targets.dock_ruin]\n"
    quay = with_nell("quay", CROWD) | STORY
    quay["maps/pikes_pawnshop.tmx"] = re.sub(
        r'(name="title"[^>]* value=")[^"]*',
        r"\1Pike and Son",
        (MAPS / "pikes_pawnshop.tmx").read_text(encoding="utf-8"),
    )
    quay["maps/scenes/mutual_by_day.tmx"] = (MAPS / "scenes/mutual_by_day.tmx").read_bytes()
    for folder, pattern in (("contracts/rooms", "hall*"), ("delve/rooms", "*footing*")):
        quay[f"maps/{folder}/buoy.png"] = buoy()
        for piece in (MAPS / folder).glob(pattern):
            name = piece.name if pattern == "hall*" else "buoyed.tmx"
            quay[f"maps/{folder}/{name}"] = with_a_buoy(piece)
    with packs.using([write_pack(root / "dock", dock), write_pack(root / "quay", quay)]):
        yield root


def test_a_house_joins_only_with_an_address_and_a_broken_one_is_named():
    maps = OwnMaps()
    assert set(maps.targets) == {"dock_nell_house", "quay_nell_house"}
    assert "ruin.tmx of the pack Dock" in maps.notice


def test_a_house_waits_for_its_day_and_its_act_and_its_news_is_told_once():
    rig = begin(calm=False)
    assert not of(rig.days(3), "heard_of") and "dock_nell_house" not in rig.view.targets
    rig.story.world.change(PLOT, Arc, act=2)
    assert "Word comes from the quay." in rig.read("wait 1 days")
    assert "dock_nell_house" in rig.view.targets and not of(rig.days(2), "heard_of")


def test_a_name_in_a_packs_map_is_that_packs_person():
    rig = begin()
    assert "quay_nell" in rig.view.targets["quay_nell_house"].sources
    rig.type("/heist case quay_nell_house quay_nell", "leave")
    rig.holding("quay_winding_log").type("lean on quay nell", "demand money")
    assert list(rig.view.held) == ["quay_nell"]
    rig.story.end("won")
    assert epilogue.fates(rig.set().console.seat)["quay_nell"]


def test_a_scouted_house_does_not_take_the_place_of_a_drawn_one():
    rig = begin(cash=500)
    rig.city.mark(f"robbed:{VILLA}")
    rig.set().type("scout quay nell")
    titles = {id: one.title for id, one in rig.view.targets.items() if "quay" in id}
    assert sorted(titles.values()) == ["Nell's House", "Vane House"]


def test_packs_join_a_campaign_under_way_and_their_matter_comes_up():
    with packs.aside():
        rig = begin(calm=False, cash=2000)
        rig.days(2)
        saved = rig.career.to_save()
    rig = Rig(Career.from_save(saved, "a save"))
    assert "quay_nell_house" in rig.view.targets
    assert "at the hut" in rig.read("talk to quay nell")
    assert "quay_tide" in [event.matter for event in of(rig.days(7), "matter_raised")]


def test_every_marker_is_shown_in_turn_and_none_covers_another():
    app = App(load_settings()[0], (1024, 640))
    try:
        resume(app, begin().career)
        player, seen = Player(app), []
        for _ in range(2):
            boxes = app.screen.markers.taken
            assert all(len(box.inflate(-5, -5).collidelistall(boxes)) == 1 for box in boxes)
            seen += [button.label for button in app.screen.buttons]
            player.tap("More of the city")
        assert {"Nell", "Vane House", *(id[-1] for id in CROWD)} <= set(seen)
        app.show(jobs := Targets(app, Orders()))
        assert jobs.whose["dock_shed"] == "From the pack Dock"
        for _ in jobs.pages:
            player.tap("More targets")
        assert jobs.page == 0
    finally:
        app.close()


def test_a_replaced_house_or_scene_is_played_and_says_so_and_sets_no_score():
    listed = "\n".join(line.text for line in describe.targets(cased=True))
    assert "Pike and Son (changed by the pack Quay)" in listed
    assert "Vane House (from the pack Dock)" in listed
    assert begin().career.site("pikes_pawnshop").target.title == "Pike and Son"
    assert changed_rules.in_a_burglary("pikes_pawnshop")
    assert changed_rules.in_a_scene("mutual_by_day", "infiltration")
    assert scene_maps.designers_file("mutual_by_day").is_relative_to(packs.in_use()[1].root)
    assert not changed_rules.in_a_burglary(VILLA) and not changed_rules.in_a_burglary("dock_shed")


def test_a_map_saved_in_a_pack_is_read_again_under_its_own_id():
    file = catalogue.designers_file("dock_shed")
    watch = MapWatch(file)
    file.write_text(file.read_text(encoding="utf-8") + "\n", encoding="utf-8")
    assert watch.saved_again().target.id == "dock_shed"


def test_a_piece_brings_its_own_tileset_through_saves_levels_and_export(tmp_path):
    assert rooms.piece_files()["hall"][0].is_relative_to(packs.in_use()[1].root)
    site = contracts.seeded("buoy", 1)
    loaded = Session.from_save(Session.start(site, Orders()).to_save(), "a save").site
    exported = catalogue.read(contracts.export(loaded, tmp_path / "out.tmx"))
    for one in (loaded.at(2, catalogue.rulebook()), exported):
        assert buoy() in one.saved_tiles.images.values()


def test_the_delve_digs_a_packs_chamber():
    assert "quay_buoyed" in [chamber.id for chamber in chambers()]
    assert any(buoy() in delve.generate(str(seed)).images.values() for seed in range(8))


def test_the_daily_is_the_same_house_for_everyone(monkeypatch):
    monkeypatch.setattr(contracts, "daily_seed", lambda: "daily_2031_01_01")
    site = contracts.daily()
    levelled = contracts.levelled(Session.start(site, Orders()).site)
    with packs.aside():
        usual = contracts.daily().saved_tiles
    assert levelled.saved_tiles == usual and buoy() not in usual.images.values()


@pytest.mark.parametrize(
    ("change", "differs"),
    [("[gadgets.wedge]\nlasts = 9", True), ('[gadgets.wedge]\nname = "cale"', False)],
)
def test_changed_numbers_set_no_score_but_changed_words_do(tmp_path, change, differs):
    with packs.using([write_pack(tmp_path / "soft", {"assets/data/burglary.toml": change})]):
        assert changed_rules.in_a_burglary(VILLA) is differs
