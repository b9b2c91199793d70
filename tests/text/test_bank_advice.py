import re

from game.play.match import Match, default_seats, set_up
from game.text.bank.hints import hint
from tools.rigging import console_at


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
