"""The slips of someone who makes the example pack their own, and what is said of each."""

import io
import re

import pytest
from PIL import Image

from game.cli import main
from game.content.pack_records import PackRecord
from game.core.errors import FileFault
from game.core.packs import GAME
from game.packs.checking import check, trials
from game.packs.checking.findings import Findings
from game.packs.checking.pictures import check_pictures
from game.play import pack_store
from tests.packs.making import write_pack
from tests.packs.test_checking import data, lines, png

MOTHS = '[complications.lane_moths]\nlevel = 1\ntitle = "M"\ntext = "M"\neffects = [["slow"]]'
ODILE = {
    "outfit/people.toml": 'lane_odile = { name = "Odile", age = 9, skills = [1,0,3], text = "x" }',
    "city/secrets/odile.toml": """
        [lane_dark]
        owner = "lane_odile"
        title = "The dark street"
        text = "x"
        weight = 4
        evidence = "lane_rota"
        label = "rota"
    """,
}


def quick(tmp_path, files):
    return check(write_pack(tmp_path / "lane", files), thorough=False)


def test_a_changed_lever_is_among_the_changes(tmp_path):
    files = {"bank/classic.toml": "action_points = 4", "bank/full.toml": "wake_on = 4"}
    report = quick(tmp_path, data(files))
    assert (report.faults, report.changes) == ([], ["the bank's rules (action_points, wake_on)"])


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    root = tmp_path_factory.mktemp("example") / "lane"
    assert main(["new-pack", str(root)]) == 0
    return root


def test_the_example_has_no_notes_and_changes_nothing(example):
    report = quick(example.parent, {})
    assert (report.faults, report.notes, report.changes) == ([], [], [])


def test_a_cards_picture_under_a_name_that_will_not_show_is_noted(tmp_path):
    wrong = ("card_moths", "complication moths", "complication_moth", "lane_moths")
    art = {f"assets/art/cards/{name}.png": png(96, 64) for name in (*wrong, "complication_owl")}
    assert sorted(quick(tmp_path, data({"bank/complications.toml": MOTHS}) | art).notes) == sorted(
        f"assets/art/cards/{name}.png: to be shown for lane_moths, name it complication_moths.png."
        for name in wrong
    )
    assert (
        quick(tmp_path, {"assets/art/cards/complication_lane_moths.png": png(96, 64)}).notes == []
    )


def test_gathering_gives_the_notes_too(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(trials, "run_trials", lambda *_: None)
    files = data({"bank/complications.toml": MOTHS}) | {"assets/art/cards/moths.png": png(96, 64)}
    assert main(["pack", str(write_pack(tmp_path / "lane", files).root)]) == 0
    assert "name it complication_moths.png" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "whose", "mends"),
    [
        ("lane_rota", "Odile", []),
        ("winding_log", "Odile", ["name it lane_rota."]),
        ("rota", "Odil", ["name it lane_rota and set its secret_of to lane_odile."]),
    ],
)
def test_an_item_that_misses_its_secret_is_noted(
    tmp_path, monkeypatch, example, name, whose, mends
):
    monkeypatch.setattr(trials, "run_trials", lambda *_: None)
    house = (example / "maps/vane_house.tmx").read_text("utf-8")
    house = re.sub(r'"\w+_winding_log"', f'"{name}"', re.sub(r'"\w+_hester"', f'"{whose}"', house))
    report = check(write_pack(tmp_path / "lane", data(ODILE) | {"maps/house.tmx": house}))
    told = [note.partition("If it should, ")[2] for note in report.notes if "lane_dark" in note]
    assert (report.faults, told) == ([], mends)


def test_numbers_out_of_range_and_a_long_list_of_choices(tmp_path):
    files = ODILE | {
        "outfit/people.toml": ODILE["outfit/people.toml"].replace("3]", "7]"),
        "city/city.toml": 'places.lane_gas = { name = "the gasworks", at = [500, 528] }',
        "campaign/threads.toml": 'lane_qqqqqqqqqqqq = { to = "bram", why = "x", says = "x" }',
    }
    thread, place, skill = lines(quick(tmp_path, data(files)))
    assert "Use one of: lane_dark, " in thread and thread.endswith(" more.")
    assert "places.lane_gas.at: its second number must be from 0 to 384" in place
    assert "from 0 to 5, not 7" in skill


@pytest.mark.parametrize(
    "words", ["burglary lane_house", "scene lane_ball", "bank --characters vera,lane_wick"]
)
def test_naming_something_of_a_pack_that_is_off_says_so(tmp_path, capsys, words):
    pack_store.put(write_pack(tmp_path / "lane", {}), PackRecord())
    for on in (True, False):
        pack_store.switch("lane", on=on)
        assert main([*words.split(), "--text"])
        assert ("`heist packs --on lane`" in capsys.readouterr().err) is not on


def test_each_file_that_replaces_one_of_the_games_is_noted(tmp_path):
    tiles, art = "maps/bank/tiles", "assets/art"
    tile = GAME.find(*tiles.split("/"), "boiler_room.tmx").read_bytes()
    files = {f"{tiles}/{name}.tmx": tile for name in ("boiler_room", "boiler_room_2")}
    pictures = ("portraits/watchman", "cards/card_rat", "cards/plan_skylight")
    assert quick(tmp_path, files | {f"{art}/{x}.png": png(96, 64) for x in pictures}).notes == [
        f"{tiles}/boiler_room.tmx: it replaces the game's room tile of that name. "
        "To add yours instead, rename it, as in boiler_room_3.tmx.",
        f"{art}/cards: 2 pictures replace the game's: card_rat.png, plan_skylight.png.",
        f"{art}/portraits/watchman.png: it replaces the game's picture of that name. "
        "To add yours instead, rename it.",
    ]


@pytest.mark.parametrize(
    ("mode", "colour", "saving", "noted"),
    [
        ("RGB", "white", {}, True),
        ("RGBA", "white", {}, True),
        ("P", 0, {}, True),
        ("RGBA", 0, {}, False),
        ("P", 0, {"transparency": 0}, False),
        ("RGB", "white", {"transparency": (255, 255, 255)}, False),
    ],
)
def test_a_figure_with_no_transparency_is_noted(tmp_path, mode, colour, saving, noted):
    Image.new(mode, (384, 240), colour).save(sheet := io.BytesIO(), "PNG", **saving)
    name = "assets/art/figures/odile.png"
    found = Findings(write_pack(tmp_path / "lane", {name: sheet.getvalue()}))
    check_pictures([found.pack.root / name], found)
    assert not found.faults and ["not transparent" in x for x in found.notes] == [True] * noted


def with_version(tmp_path, typed):
    manifest = f'format = 1\nid = "lane"\ntitle = "Lane"\nVersion = {typed}  # Raise it.\n'
    return write_pack(tmp_path / "lane", {"pack.toml": manifest})


@pytest.mark.parametrize("typed", ["1.10", "1.1", "2.0", "3"])
def test_a_version_without_quotes_is_read_as_typed(tmp_path, typed):
    assert with_version(tmp_path, typed).manifest.version == typed


@pytest.mark.parametrize("typed", ["1.2.3", "v2", "1.0b"])
def test_a_version_that_needs_quotes_says_so(tmp_path, typed):
    with pytest.raises(FileFault, match=f'Put the version in quotes: version = "{typed}"'):
        with_version(tmp_path, typed)
