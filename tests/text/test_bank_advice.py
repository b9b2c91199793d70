import re

import pytest

from game.bots.advice import advised_plan
from game.play.match import Match, default_seats, set_up
from game.rules.bank.components import Revealed
from game.text.bank.hints import hint
from tests.helpers import at_most
from tools.rigging import bots_move, console_at, show_changes


def test_a_newcomer_who_only_follows_the_hints_often_wins():
    wins = 0
    for seed in range(20):
        match = Match(set_up(default_seats(3, bots=2), "standard", None, str(seed)))
        console = console_at(match)
        while not match.view.over:
            named = [
                line
                for line in re.findall("`(.*?)`", hint(console.seat, typed=True))
                if line != "map"
            ]
            anything = [str(option.command) for option in match.options]
            assert any(console.submit(line).ok for line in (*named, "loot", *anything))
        wins += match.view.won
    assert wins >= 6


@pytest.mark.parametrize("rules", ["classic", "standard"])
@pytest.mark.parametrize("loot", [0, 99])
def test_no_hint_leads_through_a_guard_who_is_awake(rules, loot):
    """Whichever room the hint names gets a guard, until there is no way left."""
    ways_round = 0
    for seed in range(6):
        match = Match(set_up(default_seats(2), rules, None, str(seed)))
        seat, table, guarded = console_at(match).seat, match.game._table, []
        start = next(id for id in table.building.rooms if table.layout.depth(id) == 2)
        table.world.put(start, Revealed("records", 0, 1, "none", exit=False))
        table.change_robber(0, room=start, loot=loot)
        while True:
            show_changes(seat)
            if not (step := re.search("`move (..)`", hint(seat, typed=True))):
                break
            assert step[1] not in guarded
            ways_round += bool(guarded)
            guarded.append(step[1])
            table.place_guard(step[1], awake=True)
    assert ways_round


def test_a_hint_to_move_on_names_the_room_that_it_makes_for():
    named = 0
    for seed in range(3):
        seat = console_at(Match(set_up(default_seats(3), "standard", None, str(seed)))).seat
        still = at_most(2000)
        while still(not seat.view.over):
            if told := re.search("make for (..): `move (..)`", hint(seat, typed=True)):
                move, aim = advised_plan(seat.view, seat.options, seat.moves_made)
                assert (told[1].lower(), told[2]) == (aim.room, move.object)
                named += 1
            seat.send(bots_move(seat))
    assert named


def test_frisking_someone_in_another_room_says_so():
    console = console_at(Match(set_up(default_seats(4), "full", None, "1")))
    seat, still = console.seat, at_most(2000)

    def others():
        near = {move.command.object for move in seat.options if move.command.verb == "frisk"}
        return [who for who in seat.crew if near and who.character not in near | {me()}]

    def me():
        return seat.acting.character

    while still(not others()):
        seat.send(bots_move(seat))
    away = others()[0].name
    assert console.submit(f"frisk {away}").lines[0].text.startswith(f"{away} is not in your room.")
    assert console.submit(f"frisk {me()}").lines[0].text.startswith("You cannot do that to")
