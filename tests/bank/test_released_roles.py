"""A full game saved by the first release finishes under the rules that it began with."""

import gzip
from pathlib import Path

from game.core.command import Command
from game.play.match import Match
from game.saves import format
from tests.bank.rigging import of_kind

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures"


def saved(name):
    return format.decode(gzip.decompress((FIXTURES / f"{name}.json.gz").read_bytes()), name)


def plays(match, *lines):
    return [event for line in lines for event in match.play(Command.parse(line))]


def from_its_start():
    """The released game's rules, box and crew of three, with Otto the traitor."""
    match = Match.from_save(saved("full_1"), "full_1").afresh()
    assert match.secret(1).traitor
    plays(match, "ready", "ready", "ready")
    return match


def test_one_seat_can_still_spend_the_whole_budget():
    match = from_its_start()
    plays(match, "buy police_radio")
    assert match.view.full.plans == ("police_radio",) and match.view.full.act == "heist"


def test_one_seats_word_still_turns_the_traitor_who_then_wins_with_the_crew():
    match = from_its_start()
    plays(match, *["pass"] * 3, *["end"] * 6, "steady", "steady")
    verbs = {option.command.verb for option in match.options}
    assert "accuse" in verbs and "frisk" not in verbs
    goal, events = match.view.goal, plays(match, "accuse otto")
    assert of_kind(events, "accused")[0].guilty and not of_kind(events, "vote_called")
    assert match.view.goal == goal and match.view.seats("inside") == [0, 1, 2]
    table = match.game._table
    for seat in range(3):
        table.change_robber(seat, status="escaped" if seat else "inside", loot=20)
    plays(match, "escape")
    while match.view.full.act == "getaway":
        table.throw = lambda why, dice=1: (6,)
        rolls = table.cards.chase[match.view.full.chase.card].choices
        plays(match, f"choose {next(n for n, one in enumerate(rolls, 1) if one.roll)}")
    plays(match, "cheat", "share", "share")
    assert [(take.share, take.won) for take in match.view.full.takes] == [
        (40, True),
        (10, True),
        (10, True),
    ]
    assert match.view.full.debrief is None


def test_the_saved_game_itself_plays_to_its_end_with_no_newer_move():
    match, verbs = Match.from_save(saved("full_1"), "full_1"), set()
    while not match.over:
        verbs |= {option.command.verb for option in match.options}
        match.play([option.command for option in match.options if not option.blocked][-1])
    assert not verbs & {"frisk", "snoop", "convict"} and match.view.full.inquiry is None
    assert {take.won for take in match.view.full.takes} == {match.view.won}
