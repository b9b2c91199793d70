"""Random play at each security level. `Playthrough` checks sightings and paths at every move."""

from dataclasses import replace

import pytest

from game.core.dice import Dice
from game.testing import forecast, guard, house, play, spot, start
from tests.helpers import kinds
from tests.houses import WORKED
from tools.random_play import Playthrough, guarded_terms

MILD = replace(
    WORKED,
    people={
        id: replace(p, role="resident") if id != "dog" else p for id, p in WORKED.people.items()
    },
)
"""One sighting does not end a game here, so it goes deeper."""


@pytest.mark.parametrize("security", [1, 2, 3])
def test_sightings_and_paths_come_as_foreseen(security):
    verbs = set()
    for number, target in enumerate([WORKED, MILD, MILD] * 2):
        seed = f"{security}.{number}"
        played = Playthrough(target, seed, guarded_terms(target, seed, security)).finish()
        verbs |= {command.verb for command in played.commands}
    assert sum(not played.game.rulebook.verb(verb).plain for verb in verbs) >= 6


@pytest.mark.parametrize(
    ("thief", "lines"),
    [("warrior", ["sneak attic"]), ("rogue", ["douse hall_lamp", "lockpick box"])],
)
def test_odds_between_come_true_over_many_dice(thief, lines):
    rounds = guard("study", "study", "study", "study", "hall", "hall", "study", role="resident")
    game = start(house(rounds, spot("box", "hall", opens="lock", tier=1)), thief, security=2)
    play(game, "sneak hall", *lines[:-1])
    odds, world, unseen, tries = forecast(game, lines[-1]).unseen_odds, game.snapshot(), 0, 300
    for seed in range(tries):
        game._job.dice = Dice(str(seed))
        game.restore(world)
        unseen += "seen" not in kinds(play(game, lines[-1]))
    assert 0 < odds < 1
    assert abs(unseen / tries - odds) < 3.5 * (odds * (1 - odds) / tries) ** 0.5


@pytest.mark.parametrize("security", [1, 2, 3])
def test_every_path_comes_true_while_the_thief_only_waits(security):
    game = start(WORKED, luck="fair", seed="paths", security=security)
    for _ in range(3):
        paths = {id: person.path for id, person in game.view().people.items()}
        for turn in range(1, 9):
            play(game, "wait")
            for id, path in paths.items():
                assert path[turn].room == game._job.room_of(id)
                assert path[turn].awake == (id in game._job.at_home("awake"))
