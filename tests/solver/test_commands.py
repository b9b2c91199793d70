"""`heist solve` and `heist check`, on the shipped maps and on broken ones."""

import pytest

from game.content import catalogue
from game.core.files import data_root
from game.solver.review import review_levels
from tests.cli.driving import heist
from tests.tiled.drawing import piece, properties, shed

SHIPPED = sorted(path.stem for path in (data_root() / "maps").glob("*.tmx"))
RAILS = ("rogue", "mage", "warrior")


@pytest.mark.parametrize(
    ("target", "thief", "rank"),
    [
        *((target, thief, ("--rank", 8)) for target in SHIPPED for thief in RAILS),
        *(("ashworth_villa", thief, ()) for thief in RAILS),
    ],
)
def test_the_run_printed_ends_clean_with_every_prize(target, thief, rank):
    run = heist("solve", target, "--class", thief, *rank, "--budget", 600)
    assert run.status == 0, run.err
    played = heist(
        "burglary",
        target,
        "--class",
        thief,
        *rank,
        "--dice",
        "best",
        "--json",
        typed=run.out.splitlines(),
    )
    prizes = {item.id for item in catalogue.site(target).target.items.values() if item.prize}
    assert all(reply["ok"] for reply in played.objects)
    assert played.view["outcome"] == "clean"
    assert prizes <= set(played.view["carrying"])
    assert f"{played.view['turn']} turns" in run.err


@pytest.mark.parametrize("target", SHIPPED)
def test_every_shipped_map_is_free_of_faults(target):
    """.ci/run has `heist check` play them too."""
    assert review_levels(catalogue.site(target), []) == ([], [], [])


def test_solve_exits_1_with_no_run_and_3_with_no_budget(tmp_path):
    rushed = shed(tmp_path, says=properties(cadence=3))
    assert heist("solve", rushed)[:2] == (1, "")
    assert "within the cadence of 3 turns" in heist("check", rushed).err
    assert heist("solve", "ashworth_villa", "--budget", 2)[:2] == (3, "")
    assert heist("solve", "ashworth_villa", "--budget", 0).status == 2


LOFT = piece(6, "Room", "loft", (400, 64, 64, 64))
FAULTS = {
    "object 6 (loft): no way leads here": (LOFT,),
    "object 7 (ring): it is in loft, which cannot be reached": (
        LOFT,
        piece(7, "Item", "ring", (410, 70)),
    ),
    "object 7 (ring): it is in the street": (piece(7, "Item", "ring", (10, 170)),),
    "object 7 (safe): its key, key, is behind this very lock": (
        piece(7, "HotSpot", "safe", (0, 64, 32, 32), opens="lock", tier=1, key=8),
        piece(8, "Item", "key", (4, 70), kind="key", inside=7),
    ),
    "object 9 (chest): its key, other, is behind this very lock": (
        piece(7, "HotSpot", "safe", (0, 64, 32, 32), opens="lock", tier=1, key=10),
        piece(8, "Item", "other", (4, 70), kind="key", inside=7),
        piece(9, "HotSpot", "chest", (96, 64, 32, 32), opens="lock", tier=1, key=8),
        piece(10, "Item", "key", (4, 70), kind="key", inside=9),
    ),
    "object 7 (safe): its key, coins, is not one": (
        piece(7, "HotSpot", "safe", (0, 64, 32, 32), opens="lock", key=5),
    ),
    "object 7 (box): it has a key but no lock": (
        piece(7, "HotSpot", "box", (0, 64, 32, 32), key=8),
        piece(8, "Item", "key", (4, 70), kind="key"),
    ),
    "no class of rank 8 can win it": (
        piece(7, "HotSpot", "safe", (0, 64, 32, 32), opens="lock", tier=5),
        piece(8, "Item", "crown", (4, 70), inside=7, prize=True),
        piece(9, "Person", "owner", (20, 110), asleep="daily 0-24"),
        piece(10, "HotSpot", "inner", (0, 64, 32, 32), opens="lock", tier=5, inside=7, stuck=True),
        piece(11, "Item", "orb", (4, 70), inside=10, prize=True),
    ),
}


@pytest.mark.parametrize("told", FAULTS)
def test_check_names_each_fault(tmp_path, told):
    checked = heist("check", shed(tmp_path, *FAULTS[told]))
    assert (checked.status, checked.out) == (1, "")
    assert "map.tmx: " in checked.err and told in checked.err


def test_check_lists_faults_of_every_kind_at_once(tmp_path):
    path = shed(
        tmp_path,
        LOFT,
        piece(7, "Rom", "attic", (0, 0, 8, 8)),
        piece(8, "Door", "hatch", (300, 0, 8, 8)),
    )
    (tmp_path / "sheet.png").unlink()
    told = heist("check", path).err
    for fault in (
        "sheet.png",
        "Did you mean Room?",
        "(hatch): a Door joins two rooms",
        "(loft): no way",
    ):
        assert fault in told
