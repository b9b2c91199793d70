"""From a map's objects to a house that can be robbed."""

import pytest

from game.content import catalogue
from game.content.hours import read_hours
from tests.cli.driving import fault, heist
from tests.tiled.drawing import SHED, SHED_RUN, objects, piece, properties, shed, tmx

LOFT = piece(6, "Room", "loft", (400, 64, 64, 64))


def target(path):
    return catalogue.site(str(path)).target


def test_a_small_map_plays(tmp_path):
    view = heist("burglary", shed(tmp_path), "--json", typed=SHED_RUN).view
    assert (view["outcome"], view["haul"]) == ("clean", 40)


def test_geometry_places_things_doors_and_stairs(tmp_path):
    hung = piece(7, "HotSpot", "Old Print", (0, 16, 32, 32))
    foot = piece(8, "Door", "ladder", (128, 64, 16, 16), kind="stairs", to=9)
    top = piece(9, "Door", "ladder_top", (410, 70, 16, 16))
    house = target(shed(tmp_path, LOFT, hung, foot, top))
    assert house.spots["old_print"].room == "shed"
    doors = {id: set(door.rooms) for id, door in house.building.doorways.items()}
    assert doors == {"shed_door": {"lane", "shed"}, "ladder": {"shed", "loft"}}


def test_case_and_a_designers_own_notes_are_forgiven(tmp_path):
    safe = piece(7, "hotspot", "Safe", (0, 64, 8, 8), Opens="LOCK", tier="2", todo="redraw")
    spot = target(shed(tmp_path, safe)).spots["safe"]
    assert (spot.opens, spot.tier) == ("lock", 2)


BROKEN = {
    piece(10, "Rom", "attic", (0, 0, 8, 8)): "Did you mean Room?",
    piece(11, "Item", "coins", (9, 70)): "object 5 has the same name",
    piece(12, "Item", "all", (9, 70)): "keeps the name",
    piece(13, "Item", "a/b", (9, 70)): "a name that players can type",
    piece(14, "Item", "lost", (900, 900)): "in no Room",
    piece(15, "Item", "dear", (9, 70), value=-1): "from 0 to",
    piece(16, "Item", "slip", (9, 70), valeu=3): "Did you mean value?",
    piece(17, "Item", "orphan", (9, 70), inside=99): "HotSpot",
    piece(18, "Item", "secret", (9, 70), revealed_by="search"): "nothing can reveal it",
    piece(19, "HotSpot", "safe", (9, 70, 8, 8), opens="lok"): "Did you mean lock?",
    piece(20, "HotSpot", "knot", (9, 70, 8, 8), inside=20): "inside itself",
    piece(21, "Door", "nowhere", (9, 70, 8, 8)): "touches only shed",
    piece(22, "Person", "cook", (9, 70), asleep="nights"): "thu 22-6",
    piece(23, "Person", "maid", (9, 70), look="butlr"): "Did you mean butler?",
    piece(24, "Person", "loiterer", (9, 170)): "in the street",
    piece(25, "Person", "box", (9, 70, 8, 8)): "Draw it as a point",
    piece(26, "Route", "leap", (9, 70), '<polyline points="0,0 400,0"/>'): "no door leads",
}


def test_every_fault_is_told_at_once_with_file_object_and_cure(tmp_path):
    path = shed(tmp_path, LOFT, *BROKEN, piece(30, "Person", "walker", (9, 70), route=26))
    (tmp_path / "sheet.png").unlink()
    image, *lines = fault("burglary", path).splitlines()
    assert "sheet.png" in image
    assert len(lines) == len(BROKEN)
    for id, cure in enumerate(BROKEN.values(), 10):
        assert any(line.startswith(f"{path}: object {id} (") and cure in line for line in lines)


def test_faults_of_the_whole_map(tmp_path):
    assert "exactly one Room" in fault("burglary", tmx(tmp_path))
    assert "no way in" in fault("burglary", tmx(tmp_path, objects(*SHED[:2])))
    assert "newer release" in fault("burglary", shed(tmp_path, says=properties(format=4)))


@pytest.mark.parametrize("name", ["out_house", "back_room", "room_on_top", "the", "地下室", "x__1"])
def test_a_listed_move_can_be_typed_whatever_the_id(tmp_path, name):
    room = piece(7, "Room", name, (192, 64, 64, 64))
    path = shed(tmp_path, room, piece(8, "Door", "room", (160, 64, 32, 32)))
    view = heist("burglary", path, "--json", typed=["sneak shed", f"sneak {name}"]).view
    assert view["room"] == name


def test_schedules_run_past_midnight_and_the_weeks_end():
    assert read_hours("Sunday 23 – 1, tue 5-6") == {167, 0, 29}
    assert len(read_hours("daily 21-6")) == 7 * 9
