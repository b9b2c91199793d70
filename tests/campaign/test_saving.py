"""A saved campaign goes on as it would have."""

import pytest

from game.saves import shelf
from tests.campaign.rig import VILLA, begin, load, window
from tests.helpers import SAFE_RUN

WEEK = (
    *[f"/heist case {VILLA}"] * 3,
    "rest",
    *[f"/heist case {VILLA}"] * 3,
    "buy felt soles",
    f"/heist start {VILLA} thursday",
    *SAFE_RUN[:5],
    "rewind",
    *SAFE_RUN[4:],
    "talk to lady",
    "ask about husband",
    "lean on her",
    "demand money",
    "show pin to tom",
    "ask about son",
    "sell loot",
    *["lean on thomas", "demand money", "rest"] * 2,
    "wait 9 days",
    "wait 14 days",
)


def assert_alike(rig, twin):
    assert twin.state() == rig.state()
    assert twin.console.as_json() == rig.console.as_json()
    assert (twin.career.view, twin.career.journal) == (rig.career.view, rig.career.journal)


def test_saved_and_loaded_at_every_step(tmp_path):
    rig, twin = (begin(luck="fair", calm=False) for _ in range(2))
    for number, line in enumerate(WEEK):
        assert twin.console.submit(line) == rig.console.submit(line), line
        twin.type(f"save {tmp_path / str(number)}")
        twin = load(tmp_path / str(number))
        assert_alike(rig, twin)
    assert rig.city.marked("tom_past") and "struck" in rig.view.people["captain_thomas"].marks


def test_saved_in_a_cell():
    rig = begin(calm=False)
    rig.get_caught()
    rig.type("slot 1")
    twin = load(shelf.slot(1))
    assert twin.console.submit("serve") == rig.console.submit("serve")
    assert_alike(rig, twin)


def test_slots_are_apart_and_one_used_in_a_job_holds_the_campaign():
    rig = begin()
    rig.type("treat bram", "slot 1")
    first = rig.state()
    rig.go_in()
    rig.type(SAFE_RUN[0], f"slot {shelf.SLOTS}")
    assert load(shelf.slot(1)).state() == first
    assert_alike(rig, load(shelf.slot(shelf.SLOTS)))


@pytest.mark.parametrize("slot", ["", "0", str(shelf.SLOTS + 1), "one", "1 2"])
def test_there_is_no_other_slot(slot):
    assert "Which slot" in begin().refusal(f"slot {slot}")
    assert not shelf.newest_first()


def test_one_autosave_follows_the_campaign_through_a_job_and_a_load():
    rig = begin()
    for line in ("talk to bram", f"/heist start {VILLA}", SAFE_RUN[0], "/heist abort"):
        rig.type(line)
        rig.console.keep()
        (file,) = shelf.newest_first()
        assert_alike(rig, rig := load(file))


def test_the_window_autosaves_and_saves_to_a_slot():
    with window() as player:
        player.tap("Bram")
        before = player.career.game.snapshot()
        player.tap("pause", "Title screen", "Continue")
        assert player.career.game.snapshot() == before
        player.tap("pause", "Save", "Slot 2")
        assert load(shelf.slot(2)).career.game.snapshot() == before
