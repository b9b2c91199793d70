"""Saves with a sound checksum and unsound contents, and sound ones that must never be refused."""

import base64
import gzip
import hashlib
import json
from random import Random

import pytest

from game.bots.scenes import learner
from game.content import catalogue
from game.core.dice import Dice
from game.gui.app import App
from game.play import keeping
from game.play.orders import Orders
from game.play.session import Session
from game.rules.burglary.invariants import check_saved
from game.saves import format
from game.saves.settings import Settings
from game.solver.scenes import play_out
from tests.cli.driving import fault, heist
from tools import save_fixture, specimens
from tools.driver import Driver
from tools.rigging import console_at, resume


def rewritten(name, change, folder):
    game = json.loads(specimens.saves()[name])["game"]
    change(game)
    body = json.dumps(game)
    checksum = hashlib.sha256(body.encode()).hexdigest()
    path = folder / "game.json"
    path.write_text(f'{{"heist_save":{format.VERSION},"checksum":"{checksum}","game":{body}}}')
    return path


def far_off(game):
    objects = next(layer["objects"] for layer in game["map"]["layers"] if layer.get("objects"))
    objects[0]["points"][0][1] = 1e300


def every(tag, **fields):
    def change(game):
        parts = [part for some in game["world"].values() for part in some if part["is"] == tag]
        assert parts
        for part in parts:
            part.update(fields)

    return change


def without(id, tag):
    def change(game):
        parts = game["world"][id]
        parts.remove(next(part for part in parts if part["is"] == tag))

    return change


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("format", every("last_seen", point=99)),
        ("format", every("noise", total=10**30)),
        ("format", lambda game: game["history"][-1]["was"].update({"@thief": None})),
        ("standard", lambda game: game["map"].update(images={})),
        (
            "standard",
            lambda game: [*game["map"]["tiles"].values()][-1].update(transparent=[999] * 3),
        ),
        ("format", every("round", step=-1)),
        ("format", every("burglar", held_by="nobody")),
        ("standard", lambda game: game["setup"].update(seats=game["setup"]["seats"][:1])),
        ("standard", lambda game: game["setup"]["seats"][0].update(character="nobody")),
        (
            "standard",
            lambda game: [*game["box"]["characters"].values()][-1].update(colour=[256] * 3),
        ),
        (
            "bank",
            lambda game: game["world"].pop(next(k for k, v in game["world"].items() if not v)),
        ),
        ("campaign", every("turf", owner="nobody")),
        ("full", lambda game: game["box"].update(tiles={})),
        ("full", far_off),
        ("format", lambda game: game["map"].update(tile_width=10**30)),
        ("standard", every("aim", kind="-1")),
        ("full", every("coins", seats=[])),
        ("guarded", lambda game: game["world"]["gallery"].pop(0)),
        ("guarded", lambda game: [*game["map"]["tiles"].values()][-1].update(offset=[10**30, 0])),
        ("bank", every("robber", loot=-1000)),
        ("full", every("revealed", exit=False)),
        ("standard", lambda game: game["setup"]["seats"].pop(1)),
        ("conversation", every("noted", table="none of them")),
        ("full", every("guard", room="nowhere")),
        ("full", every("act", waiting=[])),
        ("full", every("act", name="over")),
        *(("full", without("@table", tag)) for tag in ("meetings", "bought", "doubts", "coins")),
        ("campaign", every("lesson", way="sideways")),
        (
            "campaign",
            lambda game: game["world"]["story/@story"].append({"is": "ending", "how": ""}),
        ),
    ],
)
def test_a_save_that_is_edited_and_given_a_new_checksum(name, change, tmp_path):
    path = rewritten(name, change, tmp_path)
    assert fault("load", path).startswith(str(path))


def test_a_delve_that_has_forgotten_the_way_out_still_gives_a_hint(tmp_path):
    path = rewritten("delve", without("well_hole_arch", "known"), tmp_path)
    assert console_at(keeping.load(path)).submit("hint").ok


def test_a_save_whose_kit_holds_what_is_not_owned(tmp_path):
    path = rewritten("campaign", every("craft", packed=["nothing"]), tmp_path)
    assert heist("load", path, "--json", typed=["inventory"]).objects[-1]["ok"]


def test_a_save_with_damaged_images_is_played_without_them(tmp_path):
    def cut(game):
        images = game["map"]["images"]
        for key, data in images.items():
            images[key] = base64.b64encode(base64.b64decode(data)[:60]).decode()

    app = App(Settings(), (1024, 640))
    try:
        resume(app, keeping.load(rewritten("format", cut, tmp_path)))
        Driver(app).command("wait")
    finally:
        app.close()


def test_whatever_play_leads_to_is_never_taken_for_damage():
    site, chance = catalogue.site("ashworth_villa"), Random(1)
    for seed in "abc":
        session = Session.start(site, Orders(rank=8, seed=seed))
        fresh = session.afresh().game
        while not session.view.over and len(session.commands) < 40:
            moves = [move.command for move in session.options if not move.blocked]
            session.play(chance.choice([move for move in moves if "abort" not in str(move)]))
            check_saved(fresh, session.game.snapshot())


def test_a_dropped_item_is_not_taken_for_damage(tmp_path):
    (path := tmp_path / "game.json").write_bytes(specimens.saves()["format"])
    assert heist("load", path, "--json", typed=["drop all", f"save {path}"]).objects[1]["ok"]
    assert not keeping.load(path).view.haul


@pytest.mark.parametrize("kind", ["conversation", "infiltration", "delve"])
def test_a_stored_scene_opens_and_plays_to_an_end(kind, tmp_path):
    session = keeping.load(fixture(kind, 1, tmp_path))
    assert (session.game.book.kind, len(session.commands)) == (kind, 15)
    play_out(session.game, learner(kind), Dice("on").stream())
    assert session.over


def test_every_mode_has_a_fixture():
    assert specimens.saves().keys() == save_fixture.MODES.keys()


@pytest.mark.parametrize("version", range(1, format.VERSION + 1))
@pytest.mark.parametrize("name", ["targets", "contract", "standard", "on_a_job"])
def test_every_format_opens_and_plays_on(name, version, tmp_path):
    line = {"targets": "/heist start ashworth_villa", "standard": "end"}.get(name, "/heist abort")
    ran = heist("load", fixture(name, version, tmp_path), "--json", typed=[line])
    assert ran.objects[-1]["ok"]


@pytest.mark.parametrize("version", range(1, format.VERSION + 1))
@pytest.mark.parametrize(
    "name", ["recording", "guarded_recording", "scene_recording", "bank_recording"]
)
def test_every_format_of_recording_plays_back(name, version, tmp_path):
    """It need not be verified: the rules may have changed since."""
    ran = heist("replay", fixture(name, version, tmp_path), "--text")
    assert "\n> " in ran.out
    assert ran.status == 0 or "Not verified" in ran.err


def fixture(name, version, folder):
    packed = (specimens.FIXTURES / f"{name}_{version}.json.gz").read_bytes()
    (path := folder / "game.json").write_bytes(gzip.decompress(packed))
    return path
