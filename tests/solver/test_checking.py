"""What `check` and `solve` tell a designer about ranks, floors and the grid."""

import pytest

from game.content import catalogue
from game.solver.search import best_terms, solve
from game.solver.visited import VisitedStates
from game.testing import door, guard, house, item, sleeper, spot
from tests.cli.driving import heist
from tests.tiled.drawing import SHED, objects, piece, properties, tileset, tmx

RULES = catalogue.rulebook()


def painted(folder, *things, says="", floors=""):
    def layer(name, cells):
        data = f'<data encoding="csv">{",".join(cells)}</data>'
        return f'<layer name="{name}" width="10" height="7">{data}</layer>'

    layers = layer("Lawn", "1" * 70) + (floors and layer("Floors", floors))
    return tmx(folder, says, tileset(), layers, objects(*SHED, *things), width=10, height=7)


@pytest.mark.parametrize(("tier", "rank"), [(1, "starting ranks"), (2, "rank 5"), (3, "rank 8")])
def test_check_tries_the_rank_that_the_map_is_played_at(tmp_path, tier, rank):
    told = heist("check", painted(tmp_path, says=properties(tier=tier))).out
    assert f"A Rogue can win it at {rank}," in told and "may not be the shortest" in told


def test_check_says_when_only_a_higher_rank_can_win(tmp_path):
    checked = heist(
        "check",
        painted(
            tmp_path,
            piece(7, "HotSpot", "safe", (0, 64, 32, 32), opens="lock", tier=3),
            piece(8, "Item", "crown", (4, 70), inside=7, prize=True),
            piece(9, "HotSpot", "chest", (96, 64, 32, 32), opens="lock", tier=3),
            piece(10, "Item", "orb", (100, 70), inside=9, prize=True),
            piece(11, "Person", "owner", (20, 110), asleep="daily 0-24"),
            piece(12, "Person", "wife", (40, 110), asleep="daily 0-24"),
            says=properties(cadence=9),
        ),
    )
    assert checked.status == 0 and "only at a higher rank" in checked.out


def test_solve_names_its_rank(tmp_path):
    path = painted(tmp_path, says=properties(tier=2))
    assert "at rank 4" in heist("solve", path, "--rank", 4).err
    told = heist("solve", path).err
    assert "at starting ranks" in told and "--rank 5" in told


def test_a_room_with_no_tiles_is_a_fault_and_one_on_the_lawn_gets_a_note(tmp_path):
    def annex(y, door_y):
        room = piece(6, "Room", "annex", (192, y, 64, 64))
        return room, piece(7, "Door", "annex_door", (192, door_y, 32, 32))

    checked = heist("check", painted(tmp_path, *annex(256, 224)))
    assert checked.status == 1 and "(annex): no tiles are painted" in checked.err
    checked = heist("check", painted(tmp_path, *annex(64, 128), floors="2222200000" * 7))
    assert checked.status == 0 and "(annex): it has only the layer Lawn" in checked.err


@pytest.mark.parametrize(("x", "advice"), [(199, "annex is off the tile grid"), (224, "Move it")])
def test_a_door_that_falls_short_says_why(tmp_path, x, advice):
    annex = piece(6, "Room", "annex", (x, 64, 64, 64))
    told = heist("check", painted(tmp_path, annex, piece(7, "Door", "gap", (160, 64, 32, 32)))).err
    assert "touches only shed" in told and advice in told


def test_a_folder_points_to_the_map_inside_it(tmp_path):
    assert "no .tmx map in it" in heist("check", tmp_path).err
    path = painted(tmp_path)
    assert f"Name the map inside it: {path}" in heist("check", tmp_path).err


def test_the_temple_is_proved_well_within_the_budget():
    target = catalogue.site("temple_vault").target
    solution = solve(target, best_terms(target, RULES, "rogue", 8), RULES, 1500)
    assert (solution.verdict, solution.turns) == ("shortest", 26)


@pytest.mark.parametrize(
    ("bed", "people"), [("hall", ()), ("study", ()), ("hall", (guard("attic", "loft"),))]
)
def test_passing_over_states_loses_no_run(monkeypatch, bed, people):
    pieces = [door("first", "hall", "study", tier=1), sleeper(bed), *people]
    for id in ("safe", "desk"):
        pieces += [spot(id, "study", opens="lock", tier=1)]
        pieces += [item(f"{id}_gem", "study", inside=id, prize=True)]
    target = house(*pieces)
    terms = best_terms(target, RULES, "rogue")
    quick = solve(target, terms, RULES)
    monkeypatch.setattr(VisitedStates, "is_new", lambda met, node: True)
    plain = solve(target, terms, RULES)
    assert (quick.verdict, quick.turns) == (plain.verdict, plain.turns)
