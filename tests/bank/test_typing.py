"""Typing is forgiving, and whatever is not understood is refused free."""

import pytest

from game.core.command import Command
from game.play.match import Match, default_seats, set_up
from game.text.bank import reports
from tests.bank.rigging import Rig, card
from tools.rigging import console_at


def meant(rig, line):
    commands = []
    reply = console_at(rig._fresh()).submit(line, lambda command: commands.append(command))
    return str(commands[0]) if commands else reply


def test_a_room_goes_by_compass_square_or_face_up_name():
    rig = Rig()
    rig.put(rig.path[1])
    room = rig.entrance
    side = next(side for side, id in reports.ways(rig.view, rig.me.room).items() if id == room)
    spellings = (
        *(f"move {side}", side, side[0], f"Go {side[0].upper()}!", f"mo {side[:3]}", f"to {side}"),
        *(room, f"MOVE {room.upper()}", f"move to room {room[0]} {room[1]}"),
        *("lobby", "walk into the lobby", "move lob"),
    )
    assert {meant(rig, line) for line in spellings} == {f"move {room}"}
    assert f"Did you mean `move {room}`?" in meant(rig, "move loby").text


def test_a_far_room_gets_the_first_step_and_a_face_down_name_gets_nothing():
    rig = Rig()
    assert f"`move {rig.path[1]}`" in meant(rig, f"move {rig.path[3]}").text
    assert meant(rig, "move vault").text == meant(rig, "move ballroom").text


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Take the money", "loot"),
        ("loo", None),
        ("pick the lock", "pick"),
        ("smash it", "force"),
        ("dis guard", "distract"),
        ("leave", "escape"),
        ("end turn", "end"),
    ],
)
def test_verbs_have_prefixes_and_synonyms(line, command):
    found = meant(Rig(), line)
    assert found == command if command else "`loot` or `look`" in found.text


def test_a_card_is_answered_by_number_or_label():
    rig = Rig(guard_card=card()).face_guard()
    assert {meant(rig, line) for line in ("2", "2.", "choose 2", "pick 2", "b")} == {"choose 2"}
    for line in ("4", "0", "choose", "end", "-1"):
        assert not meant(rig, line).ok


def test_pick_means_the_cuffs_to_someone_wearing_them():
    rig = Rig()
    assert not meant(rig, "pick cuffs").ok
    rig.put(rig.entrance, held=True)
    assert meant(rig, "pick") == meant(rig, "pick my handcuffs") == "pick cuffs"


@pytest.mark.parametrize(
    "line",
    [
        *(
            "xyzzy",
            "lot",
            "1",
            "²",
            "push",
            "undo",
            "move",
            "move z9",
            "move up",
            "end 3",
            "/heist",
        ),
        *("# n", "!!!", "hide the body", "help xyzzy", "look a9", "\x00", "{0}", "n" * 1001),
    ],
)
def test_nonsense_is_refused_free(line):
    match = Rig().match
    before, reply = match.game.snapshot(), console_at(match).submit(line)
    assert not reply.ok and reply.text
    assert (match.game.snapshot(), match.moves_made) == (before, 0)


@pytest.mark.parametrize("line", ["look", "l", "map", "status", "options", "hint", "help", "?"])
def test_a_free_command_works_before_and_after_the_end(line):
    rig = Rig()
    console = console_at(rig.match)
    for _ in range(3):
        made, reply = rig.match.moves_made, console.submit(line)
        assert reply.ok and reply.text and rig.match.moves_made == made
        console.submit("escape")
    assert rig.view.over and console.submit("n").text == "The game is over."


def test_help_quotes_this_games_numbers():
    told = console_at(Rig(loot_dice=4, chip_on=5, bust_on=0).match).submit("help loot").text
    assert told == "loot: Roll 4 dice: each 5 or 6 is a chip."


def test_the_map_has_every_room_and_a_gap_for_every_door():
    match = Rig().match
    rows = console_at(match).submit("map").text.splitlines()[:-1]
    assert sum(row.count("?") for row in rows) == 15
    gaps = sum(row.count("-   -") for row in rows)
    assert gaps == sum(door[0] == door[3] for door in match.view.building.doorways)


def test_completions_are_open_moves():
    console = console_at(Rig().match)
    assert console.completions("e") == ["escape", "end"]


def test_in_the_window_a_bot_waits_to_be_asked():
    match = Match(set_up(default_seats(2, 1), "classic", None, "test"))
    console = console_at(match, in_window=True)
    assert console.bot_move() is None
    told = console.play(Command("end")).lines
    assert match.view.seat == 1 and match.story == list(told)
    assert "Wait for" in console.submit("end").text and console.submit("status").ok
    assert console.bot_move().ok
