"""Starting a job or a scene in a chosen room."""

import pytest
from msgspec.structs import replace

from game import modes
from game.content import catalogue
from game.core.command import Command
from game.core.errors import FileFault
from game.hosts.burglary import BurglaryHost
from game.hosts.scene import SceneHost
from game.play.orders import STAY, Orders
from game.play.scene_session import SceneSession
from game.rules.scenes.delve.doorways import way_out
from game.saves import format
from game.seats import opening
from game.seats.burglary import BurglarySeat
from tests.cli.driving import heist
from tests.tiled.drawing import SHED_RUN, shed

PARTY = "ashworth_soiree"


def test_a_job_begun_inside_can_be_won_but_counts_for_nothing(tmp_path):
    site, earned = catalogue.read(shed(tmp_path)), {}
    for room, run in {"": SHED_RUN, "shed": SHED_RUN[1:]}.items():
        seat = BurglarySeat(BurglaryHost.start(site, Orders(seed="1", room=room)))
        for move in run:
            seat.send(Command.parse(move))
        assert seat.update.ending.outcome.everything
        earned[room] = seat.host.counts, bool(seat.host.medals())
    assert earned == {"": (True, True), "shed": (False, False)}


@pytest.mark.parametrize(
    ("command", "room"),
    [(("burglary", "pikes_pawnshop"), "back_room"), (("scene", PARTY), "library")],
)
def test_it_saves_loads_and_replays_from_that_room(tmp_path, command, room):
    file, flags = tmp_path / "kept.json", ("--security", "2", "--seed", "1", "--json")
    first = heist(*command, "--room", room, *flags, typed=["wait", f"save {file}"])
    assert (first.objects[0]["view"]["room"], first.view["security"]) == (room, 2)
    host = opening.load(file).host
    assert host.practice and not host.counts

    heist("load", str(file), "--json", typed=["wait", "/heist abort", "abort"])
    (recording,) = (catalogue.own_maps().parent / "recordings").glob("*.json")
    recorded = opening.recorded(recording)
    assert recorded.verdict.startswith("Verified") and recorded.start.view.room == room

    saved = format.decode(file.read_bytes(), file)
    damaged = replace(saved, terms=replace(saved.terms, room="nowhere"))
    with pytest.raises(FileFault, match="no room to start in"):
        modes.part(saved.mode, "running").from_save(damaged, file)


def test_tileds_number_for_a_thing_stands_for_its_room():
    site = catalogue.site("pikes_pawnshop")
    number = site.pieces["sea_chest"].object.id
    played = heist("burglary", "pikes_pawnshop", "--room", str(number), "--json")
    assert played.view["room"] == site.target.spots["sea_chest"].room


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("burglary pikes_pawnshop --room bakroom", "Did you mean back_room?"),
        (f"scene {PARTY} --room libary", "Did you mean library?"),
        ("burglary pikes_pawnshop --room 99999", "no object 99999"),
        ("burglary pikes_pawnshop --room %objectid", "select a room in Tiled"),
        ("burglary --room study", "needs a target"),
    ],
)
def test_a_room_that_is_not_there_is_refused(words, told):
    played = heist(*words.split(), "--text")
    assert played.status == 2 and told in played.err


def test_a_scene_restarts_in_the_room_that_the_player_is_in():
    host = SceneHost.start(PARTY, Orders(seed="1", room="library"))
    assert host.restarted(host.site, Orders(room=STAY)).start_room == "library"
    assert host.restarted(host.site, Orders()).counts


def test_a_delve_begun_below_knows_its_way_back():
    site = SceneHost.start("undercroft", Orders(seed="1")).site
    *_, deepest = site.building.hops(site.setting.start)
    state = SceneSession.start(site, Orders(seed="1", room=deepest)).game.state
    assert way_out(state)[0] >= site.building.hops(deepest)[site.setting.start] > 0
