"""The moves from one position share their work, which must not show in any answer."""

import pytest
from msgspec.structs import replace

from game.content import catalogue
from game.rules.burglary import components as c
from game.testing import house, play, start
from tools.random_play import Playthrough, guarded_terms

SECURITY, MOVES, LONG_WAY = 3, 12, 3


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_a_forecast_is_the_same_alone_as_in_a_whole_menu(seed):
    target = catalogue.site("strake_hall").at(SECURITY, catalogue.rulebook()).target
    terms = guarded_terms(target, seed, SECURITY)
    played = Playthrough(
        target, seed, replace(terms, room=target.watch_enters, cased=tuple(target.facts))
    )
    game, longest = played.game, 0
    while played.going and len(played.commands) < MOVES:
        together = [(o, o.forecast()) for o in game.options() if o.forecast]
        for option, expected in together:
            if expected.route:
                game.thief.answers.clear()
                assert option.forecast() == expected, option.command
                longest = max(longest, len(expected.route))
        played.step()
    assert longest >= LONG_WAY


def test_a_kept_answer_follows_a_move_a_trial_and_a_restore():
    game = start(house())
    play(game, "sneak hall")
    thief, world, before = game.thief, game.thief.job.world, game.snapshot()

    def starts():
        return {step.start for step in thief.known_steps()}

    assert starts() == {"hall"}
    with world.trial():
        world.put(thief.id, c.Place("study"))
        assert starts() == {"study"}
    assert starts() == {"hall"}
    play(game, "sneak study")
    assert starts() == {"study"}
    game.restore(before)
    assert starts() == {"hall"}
