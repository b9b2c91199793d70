"""Recordings, and the debrief that is made from one."""

import pytest
from msgspec.structs import replace

from game.play import keeping
from game.play.debrief import debrief_of, replayed
from game.saves import format, shelf
from game.testing import play
from game.text.burglary import debrief as words
from tests.cli.driving import VILLA, heist
from tests.helpers import SAFE_RUN, villa_session

WAKES_HIM = ("sneak foyer", "bash plate_chest", "take silver_salver", "sneak servant_entrance")


def the_recording():
    (file,) = shelf.recordings().glob("*.json")
    return file


def rewritten(file, **changes):
    """With a sound checksum, as a release with other rules would have left it."""
    file.write_bytes(format.encode(replace(format.decode(file.read_bytes(), file), **changes)))
    return file


def test_a_job_is_recorded_when_it_ends_without_the_moves_taken_back():
    heist(*VILLA, "--text", typed=[SAFE_RUN[0], "wait", "rewind", *SAFE_RUN[1:]])
    replayed = heist("replay", the_recording(), "--text")
    assert replayed.status == 0
    assert [line[2:] for line in replayed.out.splitlines() if line.startswith("> ")] == SAFE_RUN
    assert "Verified: all 14 moves" in replayed.out and "outcome clean" in replayed.out


def test_a_job_saved_half_way_is_still_recorded_from_its_start(tmp_path):
    heist(*VILLA, "--text", typed=[*SAFE_RUN[:5], f"save {tmp_path / 'half'}"])
    assert not shelf.recordings().exists()
    heist("load", tmp_path / "half", "--text", typed=SAFE_RUN[5:])
    *moves, verdict = heist("replay", the_recording(), "--json").objects
    assert (len(moves), moves[-1]["view"]["haul"]) == (15, 420)
    assert verdict == {"verified": True, "differs_at": None}


def test_a_campaigns_burglary_is_recorded_as_a_job_by_itself():
    typed = ["/heist start ashworth_villa thursday", *SAFE_RUN[:6], "sneak servant_entrance"]
    heist("campaign", "--text", "--dice", "best", typed=typed)
    assert "haul 180" in heist("replay", the_recording(), "--text").out


@pytest.mark.parametrize("rules", ["standard", "full"])
def test_a_bank_job_is_recorded_with_its_bots_moves(rules):
    played = heist("bank", "--players", 2, "--bots", 2, "--rules", rules, "--seed", "r", "--json")
    *moves, verdict = heist("replay", the_recording(), "--json").objects
    assert verdict["verified"] and moves[-1]["view"] == played.view


def test_face_down_cards_cannot_be_got_at_by_recording_early():
    refused = heist("bank", "--rules", "full", "--json", typed=["record"]).objects[-1]
    assert not refused["ok"] and "face down" in refused["text"]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda r: {"commands": (*r.commands[:3], "wait", *r.commands[4:])}, "move 4, `wait`"),
        (lambda r: {"commands": ("take moon", *r.commands[1:])}, "move 1"),
        (lambda r: {"result": r.result | {"score": 9999}}, "it ends differently"),
        (lambda r: {"hashes": r.hashes[1:]}, "damaged"),
    ],
)
def test_a_recording_that_no_longer_comes_out_the_same_says_where(change, told):
    heist(*VILLA, "--text", typed=SAFE_RUN)
    file = the_recording()
    replayed = heist(
        "replay", rewritten(file, **change(format.decode(file.read_bytes(), file))), "--text"
    )
    assert replayed.status == 1 and told in replayed.err


def test_a_save_and_a_recording_each_name_the_command_that_opens_them(tmp_path):
    heist(
        *VILLA, "--text", typed=[SAFE_RUN[0], f"save {tmp_path / 's'}", f"record {tmp_path / 'r'}"]
    )
    assert "heist load" in heist("replay", tmp_path / "s", "--text").err
    assert "heist replay" in heist("load", tmp_path / "r", "--text").err
    assert "unfinished" in heist("replay", tmp_path / "r", "--text").out


def test_only_the_newest_recordings_are_kept(monkeypatch):
    monkeypatch.setattr(shelf, "RECORDINGS_KEPT", 2)
    session = villa_session()
    for _ in range(4):
        keeping.record(session)
    assert len(list(shelf.recordings().glob("*.json"))) == 2


@pytest.mark.parametrize(
    ("lines", "orders", "cause", "move"),
    [
        (WAKES_HIM[:3], {}, "woke", "take silver_salver"),
        (("sneak foyer", "walk parlour"), {"night": "mon"}, "seen", "walk parlour"),
        (("sneak scullery", *["wait"] * 29), {}, "watch", "wait"),
        (
            ("sneak foyer", "pry plate_chest", "sneak servant_entrance"),
            {},
            "close_call",
            "pry plate_chest",
        ),
    ],
)
def test_the_debrief_names_the_move_that_gave_you_away(lines, orders, cause, move):
    session = villa_session(luck="best", **orders)
    play(session, *lines)
    debrief = debrief_of(session)
    assert (debrief.slip.cause, str(debrief.moments[debrief.slip.moment].command)) == (cause, move)
    assert "_" not in " ".join(words.slip(debrief)) and "{" not in " ".join(words.slip(debrief))


def test_it_blames_the_loud_move_as_well_as_the_last_straw_and_plots_both_dials():
    session = villa_session(luck="best")
    play(session, *WAKES_HIM[:3])
    debrief = debrief_of(session)
    assert "Bash plate chest" in words.slip(debrief)[1]
    assert [moment.noise for moment in debrief.moments] == [0, 0, 40, 43]
    assert [bool(moment.suspicion) for moment in debrief.moments] == [False, False, False, True]


def test_taking_over_goes_on_from_that_move_with_the_same_dice():
    session = villa_session()
    play(session, *SAFE_RUN)
    again = replayed(session, 6)
    play(again, *SAFE_RUN[6:])
    assert again.practice and again.game.snapshot() == session.game.snapshot()


def test_a_recording_is_found_by_its_name_alone():
    heist(*VILLA, "--text", typed=SAFE_RUN)
    assert "Verified" in heist("replay", the_recording().name, "--text").out
